#include <algorithm>

#include "core/analysis/graph/call_graph.h"
#include "core/analysis/graph/node_types.h"
#include "core/analysis/graph/typed_body.h"
#include "core/analysis/graph/variable_links.h"
#include "core/drawing/diagram/diagram.h"
#include "core/drawing/diagram/stages.h"
#include "core/model/registry/release.h"

namespace savelens {
namespace {

bool servesTraining(const Node& node) {
  const std::string_view name = node.name;
  return isUpdateOp(node.op) || name.starts_with("gradients") || name.find("/gradients") != std::string_view::npos;
}

/// For each vertex, whether anything but constants flows into it.
std::vector<bool> varyingVertices(const Model& model, const Diagram& diagram, const Adjacency& adjacency) {
  const auto isSource = [&](const Diagram::Vertex& vertex) {
    return vertex.role == Diagram::Role::Op ? model.node(vertex.node).inputCount == 0
                                            : vertex.role != Diagram::Role::Constant;
  };
  std::vector<bool> varies(diagram.vertices.size());
  for (const Diagram::Operand& operand : diagram.operands)
    if (isSource(operand.vertex)) varies[operand.host] = true;
  for (uint32_t i = 0; i < varies.size(); ++i)
    varies[i] =
        varies[i] || isSource(diagram.vertices[i]) ||
        std::ranges::any_of(adjacency.into(i), [&](uint32_t wire) -> bool { return varies[diagram.wires[wire].from]; });
  return varies;
}

}  // namespace

Signature likelySignature(const Model& model, uint32_t graph) {
  const Diagram diagram = makeDiagram(model, {{graph}}, {.stacksRepeats = false, .groupsSiblings = false}, {});
  const Adjacency adjacency(diagram);
  const CallGraph calls(model.graphs[graph]);
  const TypedBody typed(model.graphs[graph], kNone, calls, releases().back());
  const auto tensorOf = [&](const Diagram::Vertex& vertex) {
    return SignatureTensor{std::string(vertex.name), std::string(vertex.name) + ":0",
                           typed.outputType(vertex.node.index, 0), outputShape(model, vertex.node, 0)};
  };
  Signature signature;
  std::vector<uint32_t> depth(diagram.vertices.size());
  std::vector<uint32_t> outputs;
  for (uint32_t i = 0; i < diagram.vertices.size(); ++i) {
    const Diagram::Vertex& vertex = diagram.vertices[i];
    const Node& node = model.node(vertex.node);
    if (vertex.role == Diagram::Role::Input) signature.inputs.push_back(tensorOf(vertex));
    for (const uint32_t wire : adjacency.into(i)) depth[i] = std::max(depth[i], depth[diagram.wires[wire].from] + 1);
    const bool isLeftOver = node.op == "Exit" || node.name.ends_with("/switch_t") || node.name.ends_with("/switch_f") ||
                            (node.op == "Identity" && node.name.ends_with("/read"));
    if (vertex.role == Diagram::Role::Op && adjacency.outOf(i).empty() && typed.outputCount(vertex.node.index) != 0 &&
        !isLeftOver && !servesTraining(node))
      outputs.push_back(i);
  }
  for (const Diagram::Operand& operand : diagram.operands)
    if (operand.isFirstUse && operand.vertex.role == Diagram::Role::Input)
      signature.inputs.push_back(tensorOf(operand.vertex));
  // Initializers leave arithmetic on constants behind, such as zeros/Less.
  const std::vector<bool> varies = varyingVertices(model, diagram, adjacency);
  const auto isFixed = [&](uint32_t vertex) { return !varies[vertex]; };
  if (!std::ranges::all_of(outputs, isFixed)) std::erase_if(outputs, isFixed);
  std::ranges::stable_sort(outputs, std::greater(), [&](uint32_t vertex) { return depth[vertex]; });
  for (const uint32_t vertex : outputs) signature.outputs.push_back(tensorOf(diagram.vertices[vertex]));
  return signature;
}

}  // namespace savelens
