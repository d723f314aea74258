#pragma once

#include <set>

#include "core/analysis/shapes/inference.h"
#include "core/edit/cut/cut.h"
#include "core/edit/graph_encoding.h"

namespace savelens::cut {

/// Thrown when the cut cannot be made.
struct Obstacle {
  Message reason;
};

struct Port {
  uint32_t op = kNone;
  uint32_t index = 0;

  auto operator<=>(const Port&) const = default;
};

/// A node of the copy.
struct Op {
  NewNode node;                ///< Its inputs are spelled only when it is written.
  Site site;                   ///< Of the original's node, if it has one.
  bool inheritsAttrs = false;  ///< Those of that node, but for the ones that `node` has.
  std::vector<Port> inputs;
  std::vector<uint32_t> controls;
  std::string_view lacks;  ///< An input that the original does not have.
  NodeId origin;

  /// Makes it another op, with no attribute of the original's.
  void become(std::string_view op, std::vector<std::pair<std::string_view, AttrValue>> attrs = {});
};

struct CutEnd {
  std::string key;
  Outlet outlet;
  Port port;
  DType dtype = DType::Invalid;
  Shape shape;
  std::string value;  ///< Of a setting, as the user has written it.
};

/// The top level of the copy while it is being made. A site's op has the site's number; new ones follow.
struct OpGraph {
  OpGraph(const Model& source, const CutRequest& wanted);

  [[nodiscard]] bool isFrozen() const { return request.format == &kGraphDefFormat; }
  [[nodiscard]] std::string_view kind(uint32_t op) const { return ops[op].node.op; }
  uint32_t add(std::string name, std::string_view op, std::vector<Port> sources = {});
  /// These ops and all that they need, each after its inputs as far as loops allow. `follows` is asked of each control
  /// input.
  [[nodiscard]] std::vector<uint32_t> closure(const std::vector<uint32_t>& roots,
                                              const std::function<bool(uint32_t)>& follows = {}) const;
  [[nodiscard]] std::vector<uint32_t> everyOp() const;
  [[nodiscard]] std::vector<uint32_t> outputOps() const;
  /// Changes each use of a tensor, the ends' too.
  void redirect(const std::function<Port(Port)>& change);
  /// The number of the site whose handle or reference this is, past all that only hands it on; or kNone.
  [[nodiscard]] uint32_t resourceBehind(Outlet outlet) const;
  /// That, if it is a top-level variable.
  [[nodiscard]] uint32_t variableBehind(Outlet outlet) const;
  /// Nodes with one shared name are one resource. Empty if it has none.
  [[nodiscard]] std::string_view sharedNameOf(uint32_t op) const;
  /// The file of each asset, by the op that is fed its path.
  [[nodiscard]] std::map<uint32_t, std::string> assets() const;
  [[nodiscard]] Message namesOf(const std::vector<uint32_t>& some) const;

  const Model& model;
  const CutRequest& request;
  std::shared_ptr<CallTree> tree;
  std::vector<CutEnd> inputs;
  std::vector<CutEnd> outputs;
  std::vector<CutEnd> settings;
  bool findsInputs = false;  ///< None was named, so whatever the outputs need is one.
  bool isWholeSignature = false;
  std::vector<Op> ops;
  uint32_t tableRestore = kNone;             ///< The original's restore op, if it has tables that a checkpoint holds.
  std::vector<uint32_t> setUp;               ///< What the original runs before it serves.
  std::vector<uint32_t> initializers;        ///< What the copy runs before it serves.
  std::vector<uint32_t> kept;                ///< In order.
  std::map<uint32_t, TensorId> savedValues;  ///< Of the constants that are to hold a tensor of the checkpoint.
  std::vector<Message> remarks;
};

// The steps of a cut, in order.

void findEnds(OpGraph& graph);
/// Makes the ops. A call, and a branch that is always taken, give way to their nodes.
void inlineCalls(OpGraph& graph, const Inference& facts);
/// Puts placeholders and constants in place of the inputs, and drops the branches of TensorFlow 1 that cannot be taken.
void feedInputs(OpGraph& graph, const Inference& facts);
void dropDeadBranches(OpGraph& graph, const Inference& facts);
/// Drops the control inputs that only training needs.
void filterControls(OpGraph& graph, const Inference& facts);
/// Leaves in `kept` what the outputs need.
void prune(OpGraph& graph, const Inference& facts);
/// Adds what fills the tables and the variables that no checkpoint holds.
void keepInitializers(OpGraph& graph, const Inference& facts);

/// For each op, how many branches and loops of TensorFlow 1 lie around it.
std::vector<int> contextDepths(const OpGraph& graph, const std::vector<uint32_t>& order);
/// It gives nothing unless it is fed, or an input pipeline runs.
bool needsData(std::string_view op);
bool fillsTable(std::string_view op);
bool isTableOp(std::string_view op);
/// Of that type, with one number.
NewTensor scalarOf(DType dtype, double number);
/// The constant that a setting spells, and its number if it has one.
std::pair<NewTensor, Element> valueOfSetting(const CutEnd& setting);

}  // namespace savelens::cut
