#pragma once

#include <span>

#include "core/formats/common/read_context.h"
#include "core/formats/graph/attr_reader.h"
#include "core/model/graph.h"

namespace savelens {

/// Adds one graph to a model, from a GraphDef or from the MetaGraphDef around one.
class GraphReader {
 public:
  GraphReader(const ReadContext& context, FileId file, bool complete);

  /// May be called again: protobuf merges a field that is repeated.
  void readGraphDef(const Fields& graphDef);
  void finish() const;

  [[nodiscard]] Graph& graph() const { return m_context.model.graphs[m_index]; }

 private:
  void readNode(const Field& field, uint32_t function, Body& body);
  void readLibrary(const Fields& library);
  void readFunction(const Field& field);
  std::vector<Argument> readArguments(const Fields& signature, uint32_t number);

  const ReadContext& m_context;
  uint32_t m_index;
  AttrReader m_attrs;
  // In the whole model so far.
  size_t m_nodes = 0;
  size_t m_functions = 0;
};

void readMetaGraph(const ReadContext& context, FileId file, const Fields& metaGraph, bool complete);

/// One of the last few nodes, if it has that name. Most inputs name one, and this spares them a search and a copy.
uint32_t findRecentNode(const Body& body, std::string_view name);

/// Gives each input and result that has none yet the first node of its name, and lists the names that are repeated.
void resolveInputs(Body& body, std::span<Argument> results = {});

}  // namespace savelens
