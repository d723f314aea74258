#include <algorithm>
#include <set>

#include "core/diagnosis/families.h"
#include "core/diagnosis/node_tally.h"
#include "core/edit/draft.h"
#include "core/model/registry/attr_text.h"

namespace savelens {

constexpr Rule kUnknownOp{.id = "graph/unknown-op",
                          .category = Category::Graph,
                          .title = SL_TEXT("graph", "The graph uses ops that TensorFlow does not have"),
                          .severity = Severity::Warning,
                          .advice = SL_TEXT("graph",
                                            "Load the library that defines them with tf.load_op_library before you "
                                            "load the model. TensorFlow Serving has to be built with it."),
                          .when = "Errors when you name a known release that is certain to reject the graph"};

constexpr Rule kUnknownAttr{
    .id = "graph/unknown-attr",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "Nodes have attributes that their op does not define"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("graph",
                      "Load it in a TensorFlow as new as the one that wrote it, or export with "
                      "strip_default_attrs=True. A tool's own attributes must start with an underscore."),
    .when = "Errors when you name a known release that is certain to reject the graph",
    .repair = "Drop the attributes, if they all have their default values"};

constexpr Rule kMissingFunction{
    .id = "graph/missing-function",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "A called function is not in the file"),
    .advice = SL_TEXT("graph", "When you copy nodes into a new GraphDef, copy its “library” too.")};

namespace {

struct UnknownOps {
  std::set<std::string> ops;
  std::vector<NodeId> nodes;
};

class OpCheck {
 public:
  explicit OpCheck(const Evidence& evidence) : m_evidence(evidence), m_release(evidence.analysis.target.release()) {}

  void checkBody(BodyId id) {
    const TypedBody typed = m_evidence.typed(id);
    for (uint32_t i = 0; i < typed.body().nodes.size(); ++i) {
      const Node& node = typed.body().nodes[i];
      if (typed.op(i) == nullptr && m_evidence.analysis.calls[id.graph].find(node.op) == kNone) addUnknownOp({id, i});
      for (const Attr& attr : typed.body().attrs(node)) {
        if (attr.key.starts_with('_')) continue;
        if (typed.op(i) != nullptr && typed.op(i)->attribute(attr.key) == nullptr) addUnknownAttr({id, i}, attr);
        for (const AttrFunction& function : attr.value->all<AttrFunction>())
          if (!isDefined(id.graph, function.name)) addMissingFunction({id, i}, function.name);
      }
    }
  }

  void report(Report& report) {
    m_missingFunctions.report(m_evidence, report, kMissingFunction);
    for (const auto& [source, unknown] : m_unknownOps) reportOps(report, source.first, source.second, unknown);
    Finding* finding = m_unknownAttrs.report(m_evidence, report, kUnknownAttr);
    if (finding == nullptr) return;
    if (refusesAttrs() && m_evidence.analysis.target.isExact()) finding->severity = Severity::Error;
    if (!m_allDefault) return;
    const Message summary =
        counted(m_stripped.size(), SL_TEXT("graph", "Drop %1 attribute, which has its default value."),
                SL_TEXT("graph", "Drop %1 attributes, which have their default values."));
    finding->repair = Edit{summary, [attrs = std::move(m_stripped)](Draft& draft) {
                             for (const auto& [node, key] : attrs) draft.graph().removeAttr(node, key);
                           }};
  }

 private:
  /// Later releases only log them.
  [[nodiscard]] bool refusesAttrs() const { return m_release.name == "1.14" || m_release.name == "2.4"; }

  /// An attribute may also name an op, or nothing.
  [[nodiscard]] bool isDefined(uint32_t graph, std::string_view name) const {
    return name.empty() || m_evidence.analysis.calls[graph].find(name) != kNone || firstReleaseWith(name) != nullptr;
  }

  void addMissingFunction(NodeId id, std::string_view name) {
    m_missingFunctions.add(
        id,
        {SL_TEXT("graph", "%1 calls %2, which is not in the graph's library."), m_evidence.model.node(id).name, name},
        m_evidence.model.node(id).op == name
            ? "Op type not registered '" + std::string(name) + "' …"
            : "Failed to find function \"" + std::string(name) + "\" in function library…");
  }

  void addUnknownOp(NodeId id) {
    const std::string_view op = m_evidence.model.node(id).op;
    if (op.starts_with("__inference_") || op.starts_with("__forward_") || op.starts_with("__backward_"))
      return addMissingFunction(id, op);
    const auto [source, added] = m_sourceOfOp.try_emplace(op);
    if (added) {
      const Release* first = firstReleaseWith(op);
      source->second = first != nullptr ? Source(first, {}) : Source(nullptr, packageOf(op));
    }
    m_unknownOps[source->second].ops.emplace(op);
    m_unknownOps[source->second].nodes.push_back(id);
  }

  void addUnknownAttr(NodeId id, const Attr& attr) {
    const Node& node = m_evidence.model.node(id);
    const OpInfo* newest = findOp(releases().back(), node.op);
    const OpAttribute* declared = newest != nullptr ? newest->attribute(attr.key) : nullptr;
    m_allDefault = m_allDefault && declared != nullptr && isDefault(*declared, *attr.value);
    if (m_allDefault) m_stripped.emplace_back(id, attr.key);
    const Text text =
        refusesAttrs()
            ? SL_TEXT("graph",
                      "%1 has the attribute “%2”, which %3 lacks in TensorFlow %4. That release rejects the graph.")
            : SL_TEXT("graph",
                      "%1 has the attribute “%2”, which %3 lacks in TensorFlow %4. That release ignores it, but older "
                      "ones reject the graph.");
    m_unknownAttrs.add(id, {text, node.name, attr.key, node.op, m_release.name},
                       refusesAttrs() ? "NodeDef mentions attr '" + std::string(attr.key) + "' not in Op…"
                                      : "NodeDef mentions attribute " + std::string(attr.key) +
                                            " which is not in the op definition: …");
  }

  void reportOps(Report& report, const Release* release, std::string_view package, const UnknownOps& unknown) const {
    const Message ops = listed({unknown.ops.begin(), unknown.ops.end()});
    const std::string first(m_evidence.model.node(unknown.nodes.front()).op);
    Finding& finding =
        report.add(kUnknownOp, {SL_TEXT("graph", "TensorFlow %1 does not have %2."), m_release.name, ops},
                   m_evidence.nodeSubjects(unknown.nodes), "Op type not registered '" + first + "' …");
    Message source = SL_TEXT("graph", "This requires a custom op library, or a newer TensorFlow than Savelens knows.");
    if (release != nullptr) {
      source = {SL_TEXT("graph", "TensorFlow %1 does."), release->name};
      finding.advice = SL_TEXT(
          "graph", "Load the model in a TensorFlow that has them, or export it from the release that has to load it.");
      if (m_evidence.analysis.target.isExact() && release->letter > m_release.letter)
        finding.severity = Severity::Error;
    } else if (package == "tf.contrib") {
      source = SL_TEXT("graph", "This requires tf.contrib, which only TensorFlow 1 has.");
      finding.advice = SL_TEXT("graph",
                               "In TensorFlow 1, use the contrib module once before loading, which registers its ops. "
                               "For TensorFlow 2, build the model without them.");
    } else if (!package.empty()) {
      source = {SL_TEXT("graph", "This requires the package %1."), package};
      finding.advice = {SL_TEXT("graph", "Run “import %1” before you load the model."), package};
    }
    finding.message = finding.message.then(source);
  }

  using Source = std::pair<const Release*, std::string_view>;  ///< Another release, or a package.

  const Evidence& m_evidence;
  const Release& m_release;
  std::map<std::string_view, Source> m_sourceOfOp;
  std::map<Source, UnknownOps> m_unknownOps;
  NodeTally m_missingFunctions;
  NodeTally m_unknownAttrs;
  std::vector<std::pair<NodeId, std::string_view>> m_stripped;
  bool m_allDefault = true;
};

void checkSavedFunctions(const Evidence& evidence, Report& report) {
  std::vector<std::string> names;
  for (uint32_t index = 0; index < evidence.model.graphs.size(); ++index)
    for (const SavedObject& object : evidence.model.graphs[index].objects)
      std::ranges::copy_if(object.functions, std::back_inserter(names), [&](const std::string& name) {
        return evidence.model.graphs[index].complete && evidence.analysis.calls[index].find(name) == kNone;
      });
  if (!names.empty() && std::ranges::count(report.findings, &kMissingFunction, &Finding::rule) == 0)
    report.add(kMissingFunction,
               {SL_TEXT("graph", "The object graph lists %1, but the graph's function library has no such function."),
                listed(names)},
               {{Subject::Kind::Path, names.front()}}, "KeyError: '" + names.front() + "'");
}

void check(const Evidence& evidence, Report& report) {
  OpCheck ops(evidence);
  for (const BodyId id : evidence.completeBodies()) ops.checkBody(id);
  ops.report(report);
  checkSavedFunctions(evidence, report);
}

}  // namespace

extern const Family kOpRules{130, kNativeFormats, {&kUnknownOp, &kUnknownAttr, &kMissingFunction}, check};

}  // namespace savelens
