#include "core/analysis/network/dataflow.h"

#include <queue>

#include "core/base/strings.h"
#include "core/model/back_edges.h"

namespace savelens {
namespace {

using Role = Dataflow::Role;

/// Such as "is_training", which would otherwise send an edge to every layer.
bool isWidelyUsedFlag(const Dataflow::Vertex& vertex, const Model& model, size_t uses) {
  constexpr size_t kManyUses = 12;
  if (vertex.role != Role::Input || uses < kManyUses || !vertex.node.valid()) return false;
  const auto* type = model.body(vertex.node.body).attr(model.node(vertex.node), "dtype").first<DType>();
  return type != nullptr && *type == DType::Bool;
}

}  // namespace

Adjacency::Adjacency(const Dataflow& flow)
    : m_flow(flow),
      m_into(flow.size(), flow.wires.size(), [&](uint32_t wire) { return flow.wires[wire].to; }),
      m_outOf(flow.size(), flow.wires.size(), [&](uint32_t wire) { return flow.wires[wire].from; }) {}

uint32_t Adjacency::firstSource(uint32_t vertex) const {
  for (const uint32_t wire : into(vertex))
    if (!m_flow.wires[wire].control) return m_flow.wires[wire].from;
  return kNone;
}

void keepVertices(Dataflow& flow, std::span<const uint32_t> order) {
  std::vector<uint32_t> place(flow.size(), kNone);
  for (uint32_t i = 0; i < order.size(); ++i) place[order[i]] = i;
  if (std::ranges::is_sorted(order)) {
    for (uint32_t i = 0; i < order.size(); ++i) flow.vertices[i] = flow.vertices[order[i]];
    flow.vertices.resize(order.size());
  } else {
    std::vector<Dataflow::Vertex> vertices;
    vertices.reserve(order.size());
    for (const uint32_t vertex : order) vertices.push_back(flow.vertices[vertex]);
    flow.vertices = std::move(vertices);
  }
  for (Wire& wire : flow.wires) wire = {place[wire.from], place[wire.to], wire.port, wire.control};
  std::erase_if(flow.wires, [](const Wire& wire) { return wire.from == kNone || wire.to == kNone; });
  for (Dataflow::Operand& operand : flow.operands) operand.host = place[operand.host];
  std::erase_if(flow.operands, [](const Dataflow::Operand& operand) { return operand.host == kNone; });
}

void dropVertices(Dataflow& flow, const std::vector<bool>& dropped) {
  std::vector<uint32_t> order;
  for (uint32_t vertex = 0; vertex < dropped.size(); ++vertex)
    if (!dropped[vertex]) order.push_back(vertex);
  if (order.size() < dropped.size()) keepVertices(flow, order);
}

void sortByFlow(Dataflow& flow) {
  if (std::ranges::all_of(flow.wires, [](const Wire& wire) { return wire.from < wire.to; })) return;
  const Grouping outgoing(flow.size(), flow.wires.size(), [&](uint32_t wire) { return flow.wires[wire].from; });
  std::vector<uint32_t> inputs;
  for (uint32_t vertex = 0; vertex < flow.size(); ++vertex)
    if (flow.vertices[vertex].role == Role::Input) inputs.push_back(vertex);
  const std::vector<bool> back = findBackEdges(flow.wires, outgoing, inputs);
  std::vector<uint32_t> waiting(flow.size());
  for (size_t wire = 0; wire < back.size(); ++wire) waiting[flow.wires[wire].to] += back[wire] ? 0 : 1;
  std::priority_queue<uint32_t, std::vector<uint32_t>, std::greater<>> ready;
  for (uint32_t vertex = 0; vertex < waiting.size(); ++vertex)
    if (waiting[vertex] == 0) ready.push(vertex);
  std::vector<uint32_t> order;
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (const uint32_t wire : outgoing[order.back()])
      if (!back[wire] && --waiting[flow.wires[wire].to] == 0) ready.push(flow.wires[wire].to);
  }
  keepVertices(flow, order);
}

std::vector<bool> findOperands(const Dataflow& flow, const Adjacency& adjacency) {
  const auto isStored = [&](uint32_t vertex) {
    const Dataflow::Vertex& own = flow.vertices[vertex];
    return own.role == Role::Constant || own.role == Role::Variable
               ? adjacency.firstSource(vertex) == kNone
               : isWidelyUsedFlag(own, flow.tree->model(), adjacency.outOf(vertex).size());
  };
  return adjacency.downstream(isStored, [&](uint32_t vertex) {
    const auto isData = [&](uint32_t wire) { return !flow.wires[wire].control; };
    return flow.vertices[vertex].role != Role::Op || !isOneOf(flow.opOf(vertex), {"Identity", "ReadVariableOp"}) ||
           std::ranges::count_if(adjacency.into(vertex), isData) > 1;
  });
}

bool isPipelineEnd(std::string_view op) {
  return op.starts_with("QueueDequeue") || op == "IteratorGetNext" || op == "IteratorGetNextSync" ||
         op.starts_with("InfeedDequeue") || op == "Unstage";
}

bool readsOnlyShape(std::string_view op) {
  return isOneOf(op, {"Shape", "ShapeN", "Size", "Rank", "VariableShape", "TensorArraySizeV3", "TensorListLength",
                      "TensorListElementShape", "get_dimension_size"});
}

std::vector<bool> findFed(const Dataflow& flow, const Adjacency& adjacency) {
  return adjacency.downstream(
      [&](uint32_t vertex) { return flow.vertices[vertex].role == Role::Input || isPipelineEnd(flow.opOf(vertex)); },
      [&](uint32_t vertex) { return readsOnlyShape(flow.opOf(vertex)); });
}

}  // namespace savelens
