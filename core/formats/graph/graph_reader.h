#pragma once

#include "core/formats/common/reading.h"
#include "core/formats/graph/attr_reader.h"

namespace savelens {

/// Adds one graph to a model, from a GraphDef or from the MetaGraphDef around one.
class GraphReader {
 public:
  GraphReader(const Reading& reading, FileId file, bool complete);

  /// May be called again: protobuf merges a field that is repeated.
  void readGraphDef(const Fields& graphDef);
  void finish() const;

  [[nodiscard]] Graph& graph() const { return m_reading.model.graphs[m_index]; }

 private:
  void readNode(const Field& field, uint32_t function, Body& body);
  void readLibrary(const Fields& library);
  void readFunction(const Field& field);
  std::vector<Argument> readArguments(const Fields& signature, uint32_t number);

  const Reading& m_reading;
  uint32_t m_index;
  AttrReader m_attrs;
  // In the whole model so far.
  size_t m_nodes = 0;
  size_t m_functions = 0;
};

void readMetaGraph(const Reading& reading, FileId file, const Fields& metaGraph, bool complete);

}  // namespace savelens
