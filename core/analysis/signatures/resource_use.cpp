#include "core/analysis/signatures/resource_use.h"

#include <map>
#include <numeric>

#include "core/base/strings.h"

namespace savelens {
namespace {

/// The input that the node's output at that port is, or kNone.
uint32_t forwardedInput(const Node& node, uint32_t port) {
  if (isOneOf(node.op, {"Identity", "RefIdentity", "Enter", "RefEnter", "Switch", "RefSwitch"})) return 0;
  return node.op == "IdentityN" || node.op == "While" ? port : kNone;
}

const Input& originOf(const Body& body, const Input& input) {
  constexpr int kLongestChain = 64;
  const Input* origin = &input;
  for (int step = 0; step < kLongestChain && origin->node != kNone; ++step) {
    const Node& node = body.nodes[origin->node];
    const uint32_t position = forwardedInput(node, origin->port);
    if (position >= node.inputCount) break;
    origin = &body.inputs(node)[position];
  }
  return *origin;
}

uint8_t effectOf(const Node& node, uint32_t input) {
  const bool fillsFirst = isOneOf(node.op, {"Assign", "AssignVariableOp", "DeserializeIterator"}) ||
                          node.op.starts_with("InitializeTable") || node.op.starts_with("LookupTableImport");
  if (input == 0 ? fillsFirst : node.op == "MakeIterator") return ResourceUse::kFills;
  const bool asksOnly = isOneOf(node.op, {"VarIsInitializedOp", "IsVariableInitialized", "IteratorToStringHandle"}) ||
                        node.op.starts_with("LookupTableSize");
  return asksOnly || forwardedInput(node, input) == input ? 0 : ResourceUse::kReads;
}

}  // namespace

ResourceUse::ResourceUse(const Graph& graph, const CallGraph& calls) : m_graph(graph), m_calls(calls) {
  for (const Function& function : graph.functions) {
    m_firstArgument.push_back(static_cast<uint32_t>(m_effects.size()));
    m_effects.resize(m_effects.size() + function.arguments.size());
  }
  // For each argument, the arguments of callers that are handed to it.
  std::vector<std::vector<uint32_t>> givers(m_effects.size());
  for (uint32_t function = 0; function < graph.functions.size(); ++function) survey(function, givers);
  std::vector<uint32_t> due(m_effects.size());
  std::iota(due.begin(), due.end(), 0);
  while (!due.empty()) {
    const uint32_t argument = due.back();
    due.pop_back();
    for (const uint32_t giver : givers[argument]) {
      if ((m_effects[giver] | m_effects[argument]) != m_effects[giver]) due.push_back(giver);
      m_effects[giver] |= m_effects[argument];
    }
  }
}

std::vector<uint32_t> ResourceUse::receiversOf(const Handover& handover, uint32_t input) const {
  std::vector<uint32_t> receivers;
  for (const uint32_t function : handover.functions)
    if (input >= handover.firstInput() && input - handover.firstInput() < m_graph.functions[function].arguments.size())
      receivers.push_back(m_firstArgument[function] + input - handover.firstInput());
  return receivers;
}

void ResourceUse::survey(uint32_t function, std::vector<std::vector<uint32_t>>& givers) {
  const Function& own = m_graph.functions[function];
  std::map<std::string_view, uint32_t> resources;
  for (uint32_t i = 0; i < own.arguments.size(); ++i)
    if (own.arguments[i].dtype == DType::Resource)
      resources.emplace(own.arguments[i].name, m_firstArgument[function] + i);
  if (resources.empty()) return;
  for (const Node& node : own.body.nodes) {
    const Handover handover(own.body, node, m_calls);
    for (uint32_t i = 0; i < node.inputCount; ++i) {
      const Input& origin = originOf(own.body, own.body.inputs(node)[i]);
      const auto argument =
          own.body.inputs(node)[i].control || !origin.output().empty() ? resources.end() : resources.find(origin.name);
      if (argument == resources.end()) continue;
      if (handover.functions.empty()) m_effects[argument->second] |= effectOf(node, i);
      for (const uint32_t receiver : receiversOf(handover, i)) givers[receiver].push_back(argument->second);
    }
  }
}

std::vector<ResourceUse::Use> ResourceUse::usesBy(uint32_t node) const {
  const Body& top = m_graph.top;
  const Node& own = top.nodes[node];
  const Handover handover(top, own, m_calls);
  std::vector<Use> uses;
  for (uint32_t i = 0; i < own.inputCount; ++i) {
    if (top.inputs(own)[i].control) continue;
    Use& use = uses.emplace_back(Use{originOf(top, top.inputs(own)[i]).node});
    if (handover.functions.empty()) use.effects = effectOf(own, i);
    for (const uint32_t receiver : receiversOf(handover, i)) use.effects |= m_effects[receiver];
  }
  return uses;
}

}  // namespace savelens
