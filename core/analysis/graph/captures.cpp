#include "core/analysis/graph/captures.h"

#include "core/analysis/graph/call_graph.h"

namespace savelens {
namespace {

/// Where a function takes a capture.
struct Slot {
  Capture* capture;
  uint32_t argument;
};

bool passesIt(const Graph& graph, uint32_t caller, std::span<const Input> inputs, const Slot& slot) {
  if (slot.argument >= inputs.size()) return false;
  if (caller == kNone) return inputs[slot.argument].node == slot.capture->node;
  const auto own = slot.capture->argumentOf.find(caller);
  return own != slot.capture->argumentOf.end() &&
         inputs[slot.argument].text() == graph.functions[caller].arguments[own->second].name;
}

}  // namespace

std::vector<Capture> findCaptures(const Graph& graph, const CallGraph& calls) {
  std::map<std::string_view, uint32_t> nodes;
  for (uint32_t i = 0; i < graph.top.nodes.size() && !graph.objects.empty(); ++i)
    nodes.emplace(graph.top.nodes[i].name, i);
  std::map<uint32_t, Capture> byObject;
  for (uint32_t object = 0; object < graph.objects.size(); ++object)
    if (const SavedObject& saved = graph.objects[object];
        saved.kind == SavedObject::Kind::Constant && nodes.contains(saved.name))
      byObject[object] = {object, nodes.at(saved.name)};

  // What a function has captured comes last among its arguments.
  std::multimap<uint32_t, Slot> slots;
  for (const auto& [name, objects] : graph.boundInputs) {
    const uint32_t function = calls.find(name);
    if (function == kNone || objects.size() > graph.functions[function].arguments.size()) continue;
    auto argument = static_cast<uint32_t>(graph.functions[function].arguments.size() - objects.size());
    for (const uint32_t object : objects) {
      if (const auto found = byObject.find(object); found != byObject.end()) {
        found->second.isExclusive &= found->second.argumentOf.emplace(function, argument).second;
        slots.emplace(function, Slot{&found->second, argument});
      }
      ++argument;
    }
  }
  const auto checkCalls = [&](uint32_t caller) {
    const Body& body = graph.body(caller);
    for (const Node& node : body.nodes)
      for (auto [slot, end] = slots.equal_range(directCallee(body, node, calls)); slot != end; ++slot)
        slot->second.capture->isExclusive &= passesIt(graph, caller, body.inputs(node), slot->second);
  };
  checkCalls(kNone);
  for (uint32_t function = 0; function < graph.functions.size(); ++function) checkCalls(function);

  std::vector<Capture> captures;
  for (auto& [object, capture] : byObject) captures.push_back(std::move(capture));
  return captures;
}

}  // namespace savelens
