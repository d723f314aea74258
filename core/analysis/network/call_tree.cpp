#include "core/analysis/network/call_tree.h"

#include <numeric>

#include "core/analysis/signatures/signature_walk.h"
#include "core/base/cancellation.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/model/network.h"

namespace savelens {
namespace {

using Kind = CallTree::Frame::Kind;

/// Past either limit a call stays a call: functions that each call the next twice would double without end.
constexpr size_t kMaxExtraWeight = size_t{200'000} * 256;  // Beyond that of the file's own functions.
constexpr uint32_t kDeepestCall = 64;
constexpr size_t kLongestScope = 512;

/// Roughly the bytes that one more use of the body takes.
size_t weightOf(const Body& body) {
  size_t weight = 128 + 32 * body.allInputs.size();
  for (const Node& node : body.nodes) weight += 128 + node.name.size();
  return weight;
}

}  // namespace

NetworkSource networkOf(const Model& model) {
  const uint32_t graph = servingGraph(model);
  return {{graph, kNone}, servingSignature(model.graphs[graph])};
}

std::vector<NetworkSource> signaturesBeside(const Model& model, NetworkSource source) {
  if (source.signature == kNone) return {};
  const Graph& graph = model.graphs[source.body.graph];
  std::vector<NetworkSource> sources;
  for (uint32_t i = 0; i < graph.signatures.size(); ++i)
    if (isTraceable(graph, graph.signatures[i])) sources.push_back({source.body, i});
  return sources;
}

CallTree::CallTree(const Model& model, NetworkSource source)
    : m_model(model), m_graph(model.graphs[source.body.graph]), m_source(source), m_calls(m_graph) {
  m_weightLeft += kMaxExtraWeight;
  for (uint32_t i = 0; i < m_graph.allFunctionCount(); ++i) {
    m_functions.try_emplace(m_graph.function(i).name, i);
    m_weightLeft += m_weights.emplace_back(weightOf(m_graph.function(i).body));
  }
  const auto want = [&](std::string_view tensor) { m_ends.emplace(Input::parse(tensor).name, kNone); };
  for (const Signature& signature : m_graph.signatures)
    for (const auto* tensors : {&signature.inputs, &signature.outputs})
      std::ranges::for_each(tensorNamesOf(*tensors), want);
  for (const Asset& asset : m_graph.assets) want(asset.tensor);
  for (uint32_t node = m_graph.top.nodes.size(); node-- > 0 && !m_ends.empty();)
    if (const auto found = m_ends.find(m_graph.top.nodes[node].name); found != m_ends.end()) found->second = node;

  addFrame({.function = source.body.function});
  if (m_functions.empty()) return;
  std::vector<uint32_t> nodes;
  if (source.signature == kNone) {
    nodes.resize(body(0).nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    addBelow(nodes);
    return;
  }
  for (const std::string_view name : tensorNamesOf(m_graph.signatures[source.signature].outputs))
    nodes.push_back(find(name).site.node);
  expand(std::move(nodes));
}

void CallTree::expand(std::vector<uint32_t> targets) {
  std::vector<uint32_t> nodes = SignatureWalk(m_graph).run(std::move(targets));
  std::ranges::sort(nodes);
  addBelow(nodes);
}

void CallTree::addBelow(const std::vector<uint32_t>& nodes) {
  size_t next = m_frames.size();
  addCallees(0, nodes);
  for (std::vector<uint32_t> all; next < m_frames.size() && !CancelScope::cancelled(); ++next) {
    all.resize(body(next).nodes.size());
    std::iota(all.begin(), all.end(), 0);
    addCallees(next, all);
  }
}

void CallTree::addFrame(Frame frame) {
  frame.first = m_siteCount;
  m_siteCount += m_graph.body(frame.function).nodes.size();
  if (frame.function != kNone && !m_bodies.contains(frame.function)) {
    Known known{{m_graph, frame.function, m_calls, releases().back()}};
    for (uint32_t place = 0; const Argument& argument : m_graph.function(frame.function).arguments)
      known.arguments.try_emplace(argument.name, place++);
    m_bodies.emplace(frame.function, std::move(known));
  }
  m_frames.push_back(std::move(frame));
}

std::vector<std::pair<Kind, uint32_t>> CallTree::calleesOf(Site site) const {
  const Node& own = node(site);
  std::vector<std::pair<Kind, uint32_t>> callees;
  const auto add = [&](Kind kind, std::string_view name) {
    const auto found = m_functions.find(name);
    callees.emplace_back(kind, found != m_functions.end() ? found->second : kNone);
  };
  const auto addNamed = [&](Kind kind, std::string_view key) {
    for (const AttrFunction& function : body(site.frame).attr(own, key).all<AttrFunction>()) add(kind, function.name);
  };
  if (const XlaModule* module = own.op == "XlaCallModule" ? m_graph.moduleOf(idOf(site)) : nullptr)
    return {{Kind::Call, module->main}};
  if (own.op.ends_with("PartitionedCall") || own.op == "call") addNamed(Kind::Call, "f");
  if (isOneOf(own.op, {"If", "StatelessIf", "Case", "StatelessCase"}))
    for (const char* key : {"then_branch", "else_branch", "branches"}) addNamed(Kind::Branch, key);
  if (own.op == "While" || own.op == "StatelessWhile") {
    addNamed(Kind::LoopBody, "body");
    addNamed(Kind::LoopCondition, "cond");
    if (callees.size() != 2 || callees[0].first == callees[1].first) return {};
  }
  if (callees.empty() && m_functions.contains(own.op)) add(Kind::Call, own.op);
  return callees;
}

bool CallTree::mayEnter(uint32_t frame, uint32_t function) const {
  if (function == kNone || m_frames[frame].depth >= kDeepestCall) return false;
  for (; m_frames[frame].function != function; frame = m_frames[frame].call.frame)
    if (frame == 0) return true;
  return false;
}

void CallTree::addCallees(uint32_t frame, const std::vector<uint32_t>& nodes) {
  const size_t firstNew = m_frames.size();
  std::map<std::string_view, uint32_t> callsInScope;
  for (const uint32_t index : nodes) {
    const Site site{frame, index};
    const std::vector<std::pair<Kind, uint32_t>> callees = calleesOf(site);
    if (callees.empty() || m_callees.contains(site) || m_frames.size() + callees.size() > kMaxFrames) continue;
    size_t weight = 0;
    for (const auto& [kind, function] : callees)
      weight += mayEnter(frame, function) ? m_weights[function] : m_weightLeft + 1;
    if (weight > m_weightLeft) continue;
    m_weightLeft -= weight;
    const XlaModule* module = m_graph.moduleOf(idOf(site));
    for (const auto& [kind, function] : callees) {
      m_callees[site].push_back(m_frames.size());
      addFrame({kind, function, site, m_frames[frame].depth + 1, 0, module != nullptr ? module->hiddenArguments : 0});
    }
    if (callees.front().first == Kind::Call) ++callsInScope[parentName(node(site).name)];
  }
  for (size_t i = firstNew; i < m_frames.size(); ++i)
    nameFrame(m_frames[i], i - framesOf(m_frames[i].call).front(),
              callsInScope[parentName(node(m_frames[i].call).name)] == 1);
}

/// A call adds a scope only to tell it from another, since nearly all are named "StatefulPartitionedCall".
void CallTree::nameFrame(Frame& frame, size_t branch, bool isAlone) {
  const std::string name = nameOf(frame.call);
  const bool isGeneric =
      leafName(name).find("PartitionedCall") != std::string_view::npos || leafName(name) == "_wrapped_jax_export_main";
  frame.scope = name;
  frame.hasOwnScope = frame.kind != Kind::Call || !isGeneric || !isAlone;
  if (frame.kind == Kind::LoopCondition) frame.scope += "/condition";
  if (frame.kind == Kind::Branch && node(frame.call).op.ends_with("If")) frame.scope += branch == 0 ? "/then" : "/else";
  if (frame.kind == Kind::Branch && node(frame.call).op.ends_with("Case"))
    frame.scope += "/case_" + std::to_string(branch);
  if (frame.kind == Kind::Call && isGeneric) frame.scope = parentName(name);
  if (frame.kind == Kind::Call && frame.hasOwnScope) {
    if (isGeneric) frame.scope = joinName(frame.scope, familiarFunctionName(m_graph.function(frame.function).name));
    if (const uint32_t earlier = m_scopeUses[frame.scope]++; earlier > 0) frame.scope += '_' + std::to_string(earlier);
  }
  // Each name repeats its scopes, so those of a very deep call are given up for the outer ones.
  if (frame.scope.size() <= kLongestScope) return;
  frame.scope = m_frames[frame.call.frame].scope;
  frame.hasOwnScope = false;
}

/// The nodes of a loop or a branch repeat the name of the node that runs them, or its end.
std::string_view CallTree::shortName(Site site) const {
  const std::string_view name = node(site).name;
  const Frame& frame = m_frames[site.frame];
  if (frame.kind == Kind::Root || frame.kind == Kind::Call) return name;
  const std::string_view leaf = leafName(node(frame.call).name);
  for (size_t start = 0, end = 0; (end = name.find('/', start)) != std::string_view::npos; start = end + 1)
    if (name.substr(start, end - start) == leaf && node(frame.call).name.ends_with(name.substr(0, end)))
      return name.substr(end + 1);
  return name;
}

std::string CallTree::nameOf(Site site) const {
  return joinName(m_frames[site.frame].scope, shortName(site));
}

Site CallTree::siteOf(NodeId node) const {
  const auto frame = std::ranges::find(m_frames, node.body.function, &Frame::function);
  if (frame == m_frames.end() || node.body.graph != m_source.body.graph) return {};
  return {static_cast<uint32_t>(frame - m_frames.begin()), node.index};
}

Outlet CallTree::find(std::string_view tensor) const {
  const Input input = Input::parse(tensor);
  const auto found = m_ends.find(input.name);
  return found != m_ends.end() && found->second != kNone ? Outlet{{0, found->second}, input.port} : Outlet();
}

std::span<const uint32_t> CallTree::framesOf(Site site) const {
  const auto found = m_callees.find(site);
  return found != m_callees.end() ? found->second : std::span<const uint32_t>();
}

Outlet CallTree::sourceOf(uint32_t frame, const Input& input) const {
  const uint32_t function = m_frames[frame].function;
  if (function == kNone) return input.node != kNone ? Outlet{{frame, input.node}, input.port} : Outlet();
  const Known& known = m_bodies.at(function);
  // A bare name is an argument even if a node has that name too.
  if (const auto found = input.output().empty() ? known.arguments.find(input.name) : known.arguments.end();
      found != known.arguments.end() && (!input.control || input.node == kNone))
    return {{frame}, found->second};
  if (input.node == kNone) return {};
  uint32_t port = known.typed.portOf(input);
  // Only a function that serves as an op has named outputs of its own.
  if (const uint32_t callee = port == kNone ? m_calls.find(body(frame).nodes[input.node].op) : kNone; callee != kNone) {
    const std::vector<Argument>& results = m_graph.functions[callee].results;
    port = std::ranges::find(results, input.output(), &Argument::name) - results.begin();
  }
  return {{frame, input.node}, port};
}

Outlet CallTree::inputOf(Site site, uint32_t index) const {
  const std::span<const Input> inputs = body(site.frame).inputs(node(site));
  return index < inputs.size() && !inputs[index].control ? sourceOf(site.frame, inputs[index]) : Outlet();
}

Outlet CallTree::passedTo(uint32_t frame, uint32_t argument) const {
  const Frame& own = m_frames[frame];
  if (own.kind == Kind::Root || argument < own.hiddenArguments) return {};
  return inputOf(own.call, argument - own.hiddenArguments + (own.kind == Kind::Branch ? 1 : 0));
}

Outlet CallTree::resultOf(uint32_t frame, uint32_t index) const {
  const std::vector<Argument>& results = m_graph.function(m_frames[frame].function).results;
  return index < results.size() ? sourceOf(frame, results[index].source) : Outlet();
}

Outlet CallTree::pastIdentities(Outlet outlet) const {
  constexpr int kLongestChain = 16;
  for (int step = 0; step < kLongestChain && outlet.site.valid() && node(outlet.site).op == "Identity"; ++step)
    outlet = inputOf(outlet.site, 0);
  return outlet;
}

bool CallTree::isInvariant(uint32_t body, uint32_t argument) const {
  return pastIdentities(resultOf(body, argument)) == Outlet{{body}, argument};
}

}  // namespace savelens
