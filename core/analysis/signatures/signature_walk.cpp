#include "core/analysis/signatures/signature_walk.h"

#include <algorithm>
#include <set>

#include "core/analysis/graph/variable_links.h"

namespace savelens {

std::vector<std::string_view> tensorNamesOf(const std::vector<SignatureTensor>& tensors) {
  std::vector<std::string_view> names;
  for (const SignatureTensor& tensor : tensors) {
    if (!tensor.tensor.empty()) names.emplace_back(tensor.tensor);
    names.insert(names.end(), tensor.components.begin(), tensor.components.end());
  }
  return names;
}

std::string_view initOpOf(const Graph& graph) {
  const auto signature = std::ranges::find(graph.signatures, "__saved_model_init_op", &Signature::name);
  if (signature != graph.signatures.end() && !signature->outputs.empty()) return signature->outputs.front().tensor;
  for (const char* collection : {"saved_model_main_op", "legacy_init_op"})
    if (const auto entry = std::ranges::find(graph.collections, collection, &CollectionEntry::collection);
        entry != graph.collections.end())
      return entry->node;
  return {};
}

SignatureWalk::SignatureWalk(const Graph& graph)
    : m_top(graph.top), m_lastWalk(m_top.nodes.size()), m_budget(20'000'000 + 32 * m_top.allInputs.size()) {
  const auto want = [&](std::string_view tensor) { m_nodes.emplace(Input::parse(tensor).name, kNone); };
  for (const Signature& signature : graph.signatures) {
    std::ranges::for_each(tensorNamesOf(signature.inputs), want);
    std::ranges::for_each(tensorNamesOf(signature.outputs), want);
  }
  want(initOpOf(graph));
  if (graph.saver) want(graph.saver->restoreOp);
  for (uint32_t node = 0; node < m_top.nodes.size(); ++node)
    if (const auto found = m_nodes.find(m_top.nodes[node].name); found != m_nodes.end() && found->second == kNone)
      found->second = node;
}

uint32_t SignatureWalk::nodeOf(std::string_view tensor) const {
  const auto found = m_nodes.find(Input::parse(tensor).name);
  return found != m_nodes.end() ? found->second : kNone;
}

std::vector<uint32_t> SignatureWalk::run(const Signature& signature) {
  ++m_walk;
  for (const std::string_view name : tensorNamesOf(signature.inputs))
    if (const uint32_t fed = nodeOf(name); fed != kNone) m_lastWalk[fed] = m_walk;
  std::vector<uint32_t> outputs;
  for (const std::string_view name : tensorNamesOf(signature.outputs)) outputs.push_back(nodeOf(name));
  return follow(std::move(outputs));
}

std::vector<uint32_t> SignatureWalk::run(std::vector<uint32_t> targets) {
  ++m_walk;
  return follow(std::move(targets));
}

std::vector<uint32_t> SignatureWalk::runAll(const std::vector<Signature>& signatures) {
  // Feeding a placeholder cuts nothing off, so signatures that feed nothing else share one walk.
  std::map<std::set<uint32_t>, std::vector<uint32_t>> outputsByCut;
  for (const Signature& signature : signatures) {
    std::set<uint32_t> cut;
    for (const std::string_view name : tensorNamesOf(signature.inputs))
      if (const uint32_t fed = nodeOf(name); fed != kNone && m_top.nodes[fed].op != "Placeholder") cut.insert(fed);
    std::vector<uint32_t>& outputs = outputsByCut[std::move(cut)];
    for (const std::string_view name : tensorNamesOf(signature.outputs)) outputs.push_back(nodeOf(name));
  }
  std::vector<bool> isListed(m_top.nodes.size());
  std::vector<uint32_t> all;
  for (auto& [cut, outputs] : outputsByCut) {
    // From then on, what an earlier signature has reached or fed is not followed again.
    if (!isSpent()) ++m_walk;
    for (const uint32_t fed : cut) m_lastWalk[fed] = m_walk;
    for (const uint32_t node : follow(std::move(outputs))) {
      if (!isListed[node]) all.push_back(node);
      isListed[node] = true;
    }
  }
  return all;
}

std::vector<uint32_t> SignatureWalk::follow(std::vector<uint32_t> due) {
  std::vector<uint32_t> reached;
  for (; !due.empty(); ++m_steps) {
    const uint32_t node = due.back();
    due.pop_back();
    if (node == kNone || std::exchange(m_lastWalk[node], m_walk) == m_walk) continue;
    reached.push_back(node);
    for (const Input& input : m_top.inputs(m_top.nodes[node])) due.push_back(input.node);
  }
  return reached;
}

NeededParts::NeededParts(const Model& model, uint32_t graph, const CallGraph& calls) {
  const Graph& own = model.graphs[graph];
  m_nodes.assign(own.top.nodes.size(), model.format == &kGraphDefFormat && !hasVariableOps(own));
  SignatureWalk walk(own);
  for (const uint32_t node : walk.runAll(own.signatures)) m_nodes[node] = true;
  std::vector<uint32_t> roots;
  for (uint32_t node = 0; node < m_nodes.size() && !own.functions.empty(); ++node)
    if (m_nodes[node]) std::ranges::copy(calls.usedBy(own.top, own.top.nodes[node]), std::back_inserter(roots));
  // With no signature, the saved functions are all that there is to call.
  if (std::ranges::all_of(own.signatures, &Signature::isInternal))
    for (const SavedObject& object : own.objects)
      for (const std::string& name : object.functions) roots.push_back(calls.find(name));
  m_functions = calls.reachedFrom(roots);
}

}  // namespace savelens
