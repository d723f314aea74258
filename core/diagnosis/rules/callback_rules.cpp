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

void check(const Evidence& evidence, Report& report) {
  std::vector<NodeId> nodes;
  for (const BodyId id : evidence.completeBodies()) {
    const std::vector<Node>& all = evidence.model.body(id).nodes;
    for (uint32_t i = 0; i < all.size(); ++i)
      if (all[i].op == "PyFunc" || all[i].op == "PyFuncStateless" || all[i].op == "EagerPyFunc")
        nodes.push_back({id, i});
  }
  if (nodes.empty()) return;
  const bool needed = evidence.isAnyNeeded(nodes);
  const Subjects subjects = evidence.nodeSubjects(nodes);
  const auto* token =
      evidence.model.body(nodes.front().body).attr(evidence.model.node(nodes.front()), "token").first<AttrString>();
  const Message message(
      SL_TEXT("graph", "The Python function behind %1 existed only in the process that built the graph."),
      listedSubjects(subjects));
  const std::string key(token != nullptr ? token->text : "…");
  const bool isOld = ordinalOf(report.target.release().name) <= ordinalOf("2.4");
  report
      .add(kPythonCallback,
           message.then(needed ? SL_TEXT("graph", "The model loads, and fails when it is run.")
                               : SL_TEXT("graph", "No known output needs it, so this fails only if that part is run.")),
           subjects,
           isOld ? "callback " + key + " is not found" : "Could not find callback with key=" + key + " in the registry")
      .severity = needed ? Severity::Error : Severity::Warning;
  report.findings.back().failsOnlyWhenRun = true;
}

}  // namespace

extern const Family kCallbackRules{140, kNativeFormats, {&kPythonCallback}, check};

}  // namespace savelens
