#include <algorithm>
#include <set>

#include "core/analysis/graph/variable_links.h"
#include "core/diagnosis/families.h"

namespace savelens {

constexpr Rule kPythonCallback{.id = "graph/python-callback",
                               .category = Category::Graph,
                               .title = SL_TEXT("graph", "The graph calls Python code that was not saved"),
                               .advice = SL_TEXT("graph",
                                                 "Write that step with TensorFlow ops instead of tf.py_function or "
                                                 "tf.numpy_function, or do it outside the model."),
                               .when = "A warning if no output needs it"};

namespace {

/// For each top-level node, whether an output needs it. A frozen graph names no outputs, and was cut down to them.
std::vector<bool> neededNodes(const Model& model, const Graph& graph) {
  const bool frozen = model.format == &kGraphDefFormat && !hasVariableOps(graph);
  std::vector<bool> needed(graph.top.nodes.size(), frozen);
  std::map<std::string_view, uint32_t> byName;
  for (uint32_t node = 0; node < needed.size() && !graph.signatures.empty(); ++node)
    byName.emplace(graph.top.nodes[node].name, node);
  const auto nodeOf = [&](const SignatureTensor& tensor) {
    const auto found = byName.find(Input::parse(tensor.tensor).name);
    return found == byName.end() ? kNone : found->second;
  };
  for (const Signature& signature : graph.signatures) {
    // What the signature feeds is not computed.
    std::set<uint32_t> seen{kNone};
    std::ranges::transform(signature.inputs, std::inserter(seen, seen.end()), nodeOf);
    std::vector<uint32_t> due;
    std::ranges::transform(signature.outputs, std::back_inserter(due), nodeOf);
    while (!due.empty()) {
      const uint32_t node = due.back();
      due.pop_back();
      if (!seen.insert(node).second) continue;
      needed[node] = true;
      for (const Input& input : graph.top.inputs(graph.top.nodes[node])) due.push_back(input.node);
    }
  }
  return needed;
}

bool isNeeded(const Evidence& evidence, uint32_t index, const std::vector<NodeId>& nodes) {
  const Graph& graph = evidence.model.graphs[index];
  const CallGraph& calls = evidence.analysis.calls[index];
  const std::vector<bool> needed = neededNodes(evidence.model, graph);
  std::vector<uint32_t> roots;
  for (uint32_t node = 0; node < needed.size(); ++node)
    if (needed[node]) std::ranges::copy(calls.usedBy(graph.top, graph.top.nodes[node]), std::back_inserter(roots));
  // With no signature, the saved functions are all that there is to call.
  if (std::ranges::all_of(graph.signatures, &Signature::isInternal))
    for (const SavedObject& object : graph.objects)
      for (const std::string& name : object.functions) roots.push_back(calls.find(name));
  const std::vector<bool> reached = calls.reachedFrom(roots);
  return std::ranges::any_of(nodes, [&](NodeId node) {
    return node.body.graph == index && (node.body.function == kNone ? needed[node.index] : reached[node.body.function]);
  });
}

void check(const Evidence& evidence, Report& report) {
  std::vector<NodeId> nodes;
  for (const BodyId id : evidence.completeBodies()) {
    const std::vector<Node>& all = evidence.model.body(id).nodes;
    for (uint32_t i = 0; i < all.size(); ++i)
      if (all[i].op == "PyFunc" || all[i].op == "PyFuncStateless" || all[i].op == "EagerPyFunc")
        nodes.push_back({id, i});
  }
  if (nodes.empty()) return;
  bool needed = false;
  for (uint32_t graph = 0; graph < evidence.model.graphs.size(); ++graph)
    needed = needed || isNeeded(evidence, graph, nodes);
  const std::vector<Subject> subjects = evidence.nodeSubjects(nodes);
  const auto* token =
      evidence.model.body(nodes.front().body).attr(evidence.model.node(nodes.front()), "token").first<AttrString>();
  const Message message(
      SL_TEXT("graph", "The Python function behind %1 existed only in the process that built the graph."),
      listedSubjects(subjects));
  report
      .add(kPythonCallback,
           message.then(needed ? SL_TEXT("graph", "The model loads, and fails when it is run.")
                               : SL_TEXT("graph", "No known output needs it, so this fails only if that part is run.")),
           subjects, "… callback …" + std::string(token != nullptr ? token->text : "") + " …")
      .severity = needed ? Severity::Error : Severity::Warning;
  report.findings.back().failsOnlyWhenRun = true;
}

}  // namespace

extern const Family kCallbackRules{140, kNativeFormats, {&kPythonCallback}, check};

}  // namespace savelens
