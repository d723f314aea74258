#pragma once

#include "core/edit/cut/op_graph.h"
#include "core/formats/common/contents.h"

namespace savelens::cut {

/// A variable of a SavedModel.
struct SavedVariable {
  uint32_t op = kNone;
  uint32_t read = kNone;  ///< Gives its value.
  uint32_t assign = kNone;
  bool isTrainable = false;
  bool isResource = true;
};

struct Restore {
  std::vector<KeyAssignment> keys;  ///< One for each of the first variables. They get their names with the ops.
  std::vector<SavedVariable> variables;
  uint32_t fileName = kNone;
  uint32_t keyNames = kNone;
  uint32_t all = kNone;
};

/// Gives the variables their values: as constants in a frozen graph, and else through a restore op.
Restore storeVariables(OpGraph& graph, const Progress& progress);

/// For a graph of that size, which is past the limit.
Message tooLarge(const OpGraph& graph, uint64_t bytes);

/// What a node becomes once the variables that it takes are plain values. Nothing if it takes none. A gather's axis is
/// still to be added, as its third input.
std::optional<Op> withValues(const OpGraph& graph, Site site, Op op);
/// The constant for that axis.
NewNode gatherAxis(const CallTree& tree, Site site);

/// The file of each asset that the ops need, by the op that is fed its path.
std::map<uint32_t, std::string> keptAssets(const OpGraph& graph);
/// A MetaGraphDef. For a frozen graph it has only its GraphDef.
Splice writeMetaGraph(OpGraph& graph, Restore& restore, Signature& signature);
/// The functions that the ops still call, as the field of a GraphDef.
Splice writeLibrary(const OpGraph& graph);
/// As a field of a graph or a function, with the attributes that it inherits.
Splice writeNode(const OpGraph& graph, ReadWindow& file, const Op& op, bool isInFunction);

}  // namespace savelens::cut
