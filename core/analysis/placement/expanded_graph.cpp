#include "core/analysis/placement/expanded_graph.h"

#include <algorithm>

#include "core/analysis/graph/node_order.h"
#include "core/analysis/placement/device_name.h"

namespace savelens {
namespace {

constexpr std::string_view kLowering = "_lower_using_switch_merge";

/// The text that takes as much memory as an edge does.
constexpr size_t kBytesPerPart = 64;

/// What a copy of it costs.
size_t weightOf(const Body& body) {
  size_t bytes = 0;
  for (const Node& node : body.nodes) {
    bytes += node.name.size() + node.device.size() + sizeof(Attr) * node.attrCount;
    for (const AttrString& entry : body.attr(node, "_class").all<AttrString>())
      bytes += sizeof(entry) + entry.text.size();
  }
  return 1 + body.nodes.size() + body.allInputs.size() + bytes / kBytesPerPart;
}

}  // namespace

/// A node that is being expanded.
struct ExpandedGraph::Site {
  uint32_t index = 0;
  Node node;
  Origin origin;
  Handover handover;
  std::vector<Input> inputs;  ///< One for each type.
  std::span<const DType> inputTypes;
  std::span<const DType> outputTypes;
};

ExpandedGraph::ExpandedGraph(const Graph& graph, uint32_t index, const CallGraph& calls)
    : m_source(graph), m_index(index), m_calls(calls), m_isLowered(graph.functions.size()) {
  m_isExpanded = !graph.functions.empty() &&
                 std::ranges::any_of(graph.top.nodes, [&](const Node& node) { return expands(graph.top, node); });
  if (!m_isExpanded) return;
  m_expanded.top = graph.top;
  m_expansion.edgeTimes.resize(graph.top.allInputs.size());
  for (const Function& function : graph.functions) m_room += 2 * m_weights.emplace_back(weightOf(function.body));
  for (uint32_t node = 0; node < m_expanded.top.nodes.size(); ++node)
    if (expands(m_expanded.top, m_expanded.top.nodes[node])) expand(node);
  redirectInputs();
  // TensorFlow goes through its nodes as they were made. What is left of a lowered one is made last.
  std::vector<uint32_t>& order = m_expansion.order = buildOrder(graph.top);
  m_expansion.ownNodes = graph.top.nodes.size();
  for (auto node = static_cast<uint32_t>(graph.top.nodes.size()); node < m_expanded.top.nodes.size(); ++node)
    order.push_back(node);
  std::ranges::stable_partition(order, [&](uint32_t node) {
    return node >= graph.top.nodes.size() || graph.top.nodes[node].op == m_expanded.top.nodes[node].op;
  });
}

ExpandedGraph::Origin ExpandedGraph::originOf(uint32_t node) const {
  const NodeId own{{m_index}, node};
  return node < m_source.top.nodes.size() ? Origin{own, own} : m_origins[node - m_source.top.nodes.size()];
}

bool ExpandedGraph::expands(const Body& body, const Node& node) const {
  if (returnsResource(body, node)) return true;
  const auto has = [&](const char* key) { return body.attr(node, key).first<AttrString>() != nullptr; };
  return body.attr(node, kLowering).flag() && !has("_tpu_replicate") && !has("_xla_compile_id") &&
         Handover(body, node, m_calls).kind > Handover::Kind::Call;
}

void ExpandedGraph::expand(uint32_t node) {
  const Body& body = m_expanded.top;
  const Node own = body.nodes[node];
  Site site{node, own, originOf(node), Handover(body, own, m_calls)};
  const bool isLoop = site.handover.kind == Handover::Kind::Loop;
  if (const auto* first = body.attr(own, isLoop ? "cond" : "then_branch").first<AttrFunction>())
    std::ranges::stable_partition(site.handover.functions,
                                  [&](uint32_t function) { return function == m_calls.find(first->name); });
  site.inputTypes = body.attr(own, isLoop ? "T" : "Tin").all<DType>();
  site.outputTypes = body.attr(own, isLoop ? "T" : "Tout").all<DType>();
  if (site.handover.functions.empty() || site.handover.firstInput() + site.inputTypes.size() > own.inputCount) return;
  std::ranges::copy(body.inputs(own).subspan(site.handover.firstInput(), site.inputTypes.size()),
                    std::back_inserter(site.inputs));
  size_t weight = 0;
  for (const uint32_t function : site.handover.functions) {
    const Function& callee = m_source.functions[function];
    const bool isCondition = isLoop && function != site.handover.loopBody;
    // TensorFlow refuses such a node before it places anything.
    if (callee.arguments.size() != site.inputs.size() ||
        (!isCondition && callee.results.size() != site.outputTypes.size()))
      return;
    weight += m_weights[function] + callee.body.nodes.size() * (own.device.size() / kBytesPerPart) +
              4 * (site.inputs.size() + site.outputTypes.size());
  }
  m_isPartial = m_isPartial || weight > m_room;
  if (weight > m_room) return;
  m_room -= weight;
  if (site.handover.kind == Handover::Kind::Call) return inspectCall(site);
  isLoop ? lowerLoop(site) : lowerBranch(site);
}

uint64_t ExpandedGraph::now(const Site& site, Stage stage) {
  const uint64_t round = stage == Stage::Isolating ? UINT32_MAX : 2 * site.origin.depth + static_cast<uint32_t>(stage);
  return round << 32U | ++m_clock;
}

void ExpandedGraph::addInput(const Input& input, uint64_t time) {
  m_expanded.top.allInputs.push_back(input);
  m_expansion.edgeTimes.push_back(time);
}

Input ExpandedGraph::addNode(const Site& site, std::string_view op, DType type, std::span<const Input> inputs,
                             std::string_view device) {
  Body& body = m_expanded.top;
  body.nodes.push_back({.op = op,
                        .device = device,
                        .firstInput = static_cast<uint32_t>(body.allInputs.size()),
                        .inputCount = static_cast<uint32_t>(inputs.size()),
                        .firstAttr = static_cast<uint32_t>(body.allAttrs.size()),
                        .attrCount = 2});
  // A branch's results are connected when it is inlined.
  const Stage stage = op == "Merge" ? Stage::Inlining : Stage::Lowering;
  for (const Input& input : inputs)
    addInput(input, now(site, site.handover.kind == Handover::Kind::Call ? Stage::Isolating : stage));
  addAttr({"T", &m_values.emplace_back(AttrValue{std::vector{type}})});
  addAttr({"N", &m_values.emplace_back(AttrValue{std::vector<int64_t>{std::ssize(inputs)}})});
  m_origins.push_back({site.origin.node, site.origin.requester, true, site.origin.isOnlyInspected, site.origin.depth});
  return {.node = static_cast<uint32_t>(body.nodes.size() - 1)};
}

/// It asks for what its source asks for, even where a variable has overridden that.
Input ExpandedGraph::addEntry(const Site& site, std::string_view op, size_t input) {
  const uint32_t source = site.inputs[input].node;
  const Input entry = addNode(site, op, site.inputTypes[input], {&site.inputs[input], 1},
                              source != kNone ? m_expanded.top.nodes[source].device : "");
  if (source != kNone) m_origins.back().requester = originOf(source).requester;
  return entry;
}

const AttrValue* ExpandedGraph::scoped(const AttrValue& partners, const std::string& scope) {
  std::vector<AttrString> names;
  for (const AttrString& entry : partners.all<AttrString>())
    if (entry.text.starts_with(kColocationPrefix))
      names.push_back({m_names.keep(std::string(kColocationPrefix).append(scope).append(colocatedNode(entry)))});
  return &m_values.emplace_back(AttrValue{std::move(names), partners.isList});
}

void ExpandedGraph::addAttr(const Attr& attr) {
  m_expanded.top.allAttrs.push_back(&m_attrs.emplace_back(attr));
}

void ExpandedGraph::addAttrs(Attrs attrs, const std::string& scope, bool isOnlyInspected) {
  for (const Attr& attr : attrs) {
    // In a function that is only inspected, nothing has been lowered yet.
    const std::string_view key = isOnlyInspected && attr.key == kLowering ? "" : attr.key;
    addAttr({key, key == "_class" ? scoped(*attr.value, scope) : attr.value});
  }
}

std::string_view ExpandedGraph::inlinedDevice(std::string_view own, std::string_view around) {
  if (own.empty() || around.empty()) return own.empty() ? around : own;
  const std::optional<DeviceName> inner = DeviceName::parse(own);
  const std::optional<DeviceName> outer = DeviceName::parse(around);
  return inner && outer ? m_names.keep(inner->completedBy(*outer).text()) : own;
}

std::vector<Input> ExpandedGraph::addFunction(const Site& site, uint32_t function, const std::vector<Input>& arguments,
                                              bool isOnlyInspected) {
  const Function& callee = m_source.functions[function];
  Body& body = m_expanded.top;
  const auto first = static_cast<uint32_t>(body.nodes.size());
  // No name in a graph has a space.
  const std::string scope = std::to_string(first) + ' ';
  std::map<std::string_view, size_t> byName;
  for (size_t i = 0; i < arguments.size(); ++i) byName.emplace(callee.arguments[i].name, i);
  const auto argumentOf = [&](const Input& input) {
    return input.output().empty() && byName.contains(input.name) ? byName.at(input.name) : SIZE_MAX;
  };
  const auto translate = [&](const Input& input) {
    Input outer = argumentOf(input) != SIZE_MAX ? arguments[argumentOf(input)] : input;
    if (argumentOf(input) == SIZE_MAX && input.node != kNone) outer.node += first;
    outer.control = input.control;
    return outer;
  };
  const uint64_t start = now(site, Stage::Inlining);
  m_clock += arguments.size();

  for (uint32_t i = 0; i < callee.body.nodes.size(); ++i) {
    const Node& inner = callee.body.nodes[i];
    Node& node = body.nodes.emplace_back(inner);
    node.name = m_names.keep(scope + std::string(inner.name));
    node.firstInput = static_cast<uint32_t>(body.allInputs.size());
    node.firstAttr = static_cast<uint32_t>(body.allAttrs.size());
    for (const Input& input : callee.body.inputs(inner)) {
      const size_t argument = argumentOf(input);
      // Inlining connects the arguments last, in their order.
      addInput(translate(input), argument < arguments.size() && !isOnlyInspected ? start + 1 + argument : start);
    }
    addAttrs(callee.body.attrs(inner), scope, isOnlyInspected);
    if (!isOnlyInspected) node.device = inlinedDevice(inner.device, site.node.device);
    const NodeId id{{m_index, function}, i};
    const bool inherits = inner.device.empty() && !isOnlyInspected;
    m_origins.push_back({id, inherits ? site.origin.requester : id, false, isOnlyInspected, site.origin.depth + 1});
  }
  m_isLowered[function] = m_isLowered[function] || !isOnlyInspected;
  std::vector<Input> results;
  for (const Argument& result : callee.results) results.push_back(translate(result.source));
  return results;
}

void ExpandedGraph::lowerBranch(const Site& site) {
  std::vector<Input> switches;
  for (size_t i = 0; i < site.inputs.size(); ++i) {
    switches.push_back(addEntry(site, "Switch", i));
    // A Case means to ask for the same, and misspells the request.
    if (site.inputs[i].node != kNone && site.node.op.ends_with("If"))
      m_expansion.ofBranches.push_back({site.inputs[i].node, switches.back().node, Tie::Kind::Call});
  }
  const Input condition = m_expanded.top.inputs(site.node).front();
  addNode(site, "Switch", DType::Bool, {&condition, 1}, site.node.device);
  std::vector<std::vector<Input>> alternatives(site.outputTypes.size());
  for (const uint32_t function : site.handover.functions) {
    const std::vector<Input> results = addFunction(site, function, switches, false);
    for (size_t i = 0; i < results.size(); ++i) alternatives[i].push_back(results[i]);
  }
  std::vector<Input> merges;
  for (size_t i = 0; i < alternatives.size(); ++i)
    merges.push_back(addNode(site, "Merge", site.outputTypes[i], alternatives[i], site.node.device));
  replace(site, merges, site.outputTypes);
}

void ExpandedGraph::lowerLoop(const Site& site) {
  std::vector<Input> values;
  for (size_t i = 0; i < site.inputs.size(); ++i) values.push_back(addEntry(site, "Enter", i));
  for (const uint32_t function : site.handover.functions) addFunction(site, function, values, false);
  // A resource goes round unchanged.
  for (size_t i = 0; i < values.size(); ++i)
    if (site.inputTypes[i] != DType::Resource) values[i] = addNode(site, "Exit", site.inputTypes[i], {&values[i], 1});
  replace(site, values, site.outputTypes);
}

/// TensorFlow puts an Identity on each of its edges, and ties those as the function ties its arguments and results.
void ExpandedGraph::inspectCall(const Site& site) {
  Site inside = site;
  inside.origin.isOnlyInspected = true;
  std::vector<Input> arguments;
  for (size_t i = 0; i < site.inputs.size(); ++i) {
    const Input outside = addNode(site, "Identity", site.inputTypes[i], {&site.inputs[i], 1});
    m_expanded.top.allInputs[site.node.firstInput + i] = outside;
    arguments.push_back(addNode(inside, "Identity", site.inputTypes[i], {}));
    if (site.inputTypes[i] == DType::Resource)
      m_expansion.ofCalls.push_back({outside.node, arguments.back().node, Tie::Kind::Call, site.index});
  }
  const std::vector<Input> results = addFunction(site, site.handover.functions.front(), arguments, true);
  for (uint32_t port = 0; port < results.size(); ++port)
    m_returned[{site.index, port}] = {site.outputTypes[port],
                                      addNode(inside, "Identity", site.outputTypes[port], {&results[port], 1}).node};
}

void ExpandedGraph::replace(const Site& site, const std::vector<Input>& outputs, std::span<const DType> types) {
  Body& body = m_expanded.top;
  Node& node = body.nodes[site.index];
  node.op = outputs.empty() ? "NoOp" : "IdentityN";
  node.firstInput = static_cast<uint32_t>(body.allInputs.size());
  node.inputCount = static_cast<uint32_t>(outputs.size());
  node.firstAttr = static_cast<uint32_t>(body.allAttrs.size());
  node.attrCount = 1;
  const uint64_t time = now(site, Stage::Lowering);
  for (const Input& output : outputs) addInput(output, time);
  addAttr({"T", &m_values.emplace_back(AttrValue{std::vector(types.begin(), types.end()), true})});
  for (uint32_t port = 0; port < outputs.size(); ++port) m_replaced[{site.index, port}] = {outputs[port], time};
}

void ExpandedGraph::redirect(size_t index) {
  const Input input = m_expanded.top.allInputs[index];
  if (input.control) return;
  if (const auto found = m_replaced.find({input.node, input.port}); found != m_replaced.end()) {
    m_expanded.top.allInputs[index] = found->second.first;
    m_expansion.edgeTimes[index] = std::max(m_expansion.edgeTimes[index], found->second.second);
  }
  const auto returned = m_returned.find({input.node, input.port});
  if (returned == m_returned.end()) return;
  const auto [type, inside] = returned->second;
  const Site call{
      input.node, {}, originOf(input.node), Handover(m_expanded.top, m_expanded.top.nodes[input.node], m_calls)};
  const Input outside = addNode(call, "Identity", type, {&input, 1});
  m_expanded.top.allInputs[index] = outside;
  m_expansion.edgeTimes[index] = now(call, Stage::Isolating);
  if (type == DType::Resource) m_expansion.ofCalls.push_back({outside.node, inside, Tie::Kind::Resource, input.node});
}

void ExpandedGraph::redirectInputs() {
  // Nodes are added on the way, and need no redirecting.
  const size_t nodes = m_expanded.top.nodes.size();
  for (size_t node = 0; node < nodes; ++node) {  // NOLINT(modernize-loop-convert)
    const Node own = m_expanded.top.nodes[node];
    for (size_t i = own.firstInput; i < own.firstInput + own.inputCount; ++i) redirect(i);
  }
  const auto depthOf = [&](const Tie& tie) {
    return originOf(tie.call).isOnlyInspected ? -int64_t{tie.call} : int64_t{tie.call};
  };
  std::ranges::stable_sort(m_expansion.ofCalls, {}, depthOf);
}

}  // namespace savelens
