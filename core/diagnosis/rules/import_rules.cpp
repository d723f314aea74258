// What an importer asks of a graph beyond its structure.

#include <algorithm>
#include <set>

#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/node_order.h"
#include "core/analysis/graph/variable_links.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/node_tally.h"
#include "core/diagnosis/rules/rules.h"
#include "core/edit/draft.h"

namespace savelens {

constexpr Rule kMissingAttr{
    .id = "graph/missing-attr",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "Nodes lack attributes that have no default"),
    .advice = SL_TEXT("graph", "A script that adds a node must set its attributes too, such as node.attr[\"T\"].type."),
    .when = "A warning if only some releases require the attribute, and you have not named one",
    .repair = "Infer a type from the node's inputs"};
constexpr Rule kDanglingCollection{
    .id = "graph/dangling-collection",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "A collection names a node that is not in the graph"),
    .advice = SL_TEXT("graph",
                      "Keep Python objects out of the graph's collections, or export with a collection_list that omits "
                      "them. A script that removes nodes must remove their entries too."),
    .repair = "Drop the entry, unless it is that of a variable that is still there"};
constexpr Rule kNotFrozen{
    .id = "graph/not-frozen",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "The graph has variables, but not their values"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("graph",
                      "write_graph saves no weights. Save them with a Saver, or freeze the graph with "
                      "convert_variables_to_constants before you write it."),
    .when = "A lone GraphDef has variables. A note if a checkpoint lies beside it, or if it is from an event log."};

namespace {

class AttrCheck {
 public:
  explicit AttrCheck(const Evidence& evidence) : m_evidence(evidence) {}

  void checkBody(BodyId id) {
    const TypedBody typed = m_evidence.typed(id);
    const Body& body = typed.body();
    std::set<uint32_t> lacking;
    for (uint32_t i = 0; i < body.nodes.size(); ++i)
      if (!missingFrom(typed, i).empty()) lacking.insert(i);
    if (lacking.empty()) return;
    for (const uint32_t i : lacking) note(typed, {id, i});
    // In this order, an input's own type has been inferred by then.
    std::map<std::pair<uint32_t, std::string_view>, DType> inferred;
    for (const uint32_t i : buildOrder(body))
      for (const std::string_view key : lacking.contains(i) ? missingFrom(typed, i) : std::vector<std::string_view>())
        if (const DType type = infer(typed, i, key, inferred); type != DType::Invalid)
          m_types.emplace_back(NodeId{id, i}, key, inferred[{i, key}] = type);
  }

  void report(Report& report) {
    Finding* finding = m_nodes.report(m_evidence, report, kMissingAttr);
    if (finding == nullptr) return;
    if (!m_isSure) finding->severity = Severity::Warning;
    if (m_types.size() < m_missing) return;
    finding->repair = Edit{counted(m_missing, SL_TEXT("graph", "Set %1 attribute to the type of its node's input."),
                                   SL_TEXT("graph", "Set %1 attributes to the types of their nodes' inputs.")),
                           [types = std::move(m_types)](Draft& draft) {
                             for (const auto& [node, key, type] : types) draft.graph().setAttr(node, key, attrOf(type));
                           }};
  }

 private:
  static std::vector<std::string_view> missingFrom(const TypedBody& typed, uint32_t node) {
    std::vector<std::string_view> keys;
    if (typed.op(node) == nullptr) return keys;
    const Attrs attrs = typed.body().attrs(typed.body().nodes[node]);
    for (const OpAttribute& declared : typed.op(node)->attributes)
      if (!declared.values && std::ranges::find(attrs, declared.name, &Attr::key) == attrs.end())
        keys.push_back(declared.name);
    return keys;
  }

  void note(const TypedBody& typed, NodeId id) {
    const Node& node = typed.body().nodes[id.index];
    for (const std::string_view key : missingFrom(typed, id.index)) {
      ++m_missing;
      const auto needsIt = [&](const Release& release) {
        const OpInfo* op = findOp(release, node.op);
        return op == nullptr || (op->attribute(key) != nullptr && !op->attribute(key)->values);
      };
      m_isSure = m_isSure || m_evidence.analysis.target.isExact() || std::ranges::all_of(releases(), needsIt);
      m_nodes.add(id,
                  {SL_TEXT("graph", "%1 lacks the attribute “%2”, which %3 requires in TensorFlow %4."), node.name, key,
                   node.op, typed.release().name},
                  "NodeDef missing attr… '" + std::string(key) + "… from Op");
    }
  }

  /// From the first input that has the attribute for its type. Only single inputs before it are counted.
  static DType infer(const TypedBody& typed, uint32_t node, std::string_view key,
                     const std::map<std::pair<uint32_t, std::string_view>, DType>& inferred) {
    const std::span<const Input> inputs = typed.body().inputs(typed.body().nodes[node]);
    const std::vector<OpArgument>& arguments = typed.op(node)->inputs;
    for (size_t i = 0; i < std::min(inputs.size(), arguments.size()) && !inputs[i].control && !arguments[i].isList;
         ++i) {
      if (arguments[i].typeAttr == key) {
        if (const DType type = typed.typeOf(inputs[i]); type != DType::Invalid) return withoutReference(type);
        const OpInfo* source = inputs[i].node != kNone ? typed.op(inputs[i].node) : nullptr;
        const auto earlier = source != nullptr && source->outputs.size() == 1
                                 ? inferred.find({inputs[i].node, source->outputs.front().typeAttr})
                                 : inferred.end();
        if (earlier != inferred.end()) return earlier->second;
      }
      if (!arguments[i].countAttr.empty()) break;
    }
    return DType::Invalid;
  }

  const Evidence& m_evidence;
  NodeTally m_nodes;
  size_t m_missing = 0;
  bool m_isSure = false;
  std::vector<std::tuple<NodeId, std::string_view, DType>> m_types;
};

void checkCollections(const Graph& graph, Report& report) {
  absl::flat_hash_set<std::string_view> absent;
  for (const CollectionEntry& entry : graph.collections) absent.insert(entry.node);
  for (size_t node = 0; node < graph.top.nodes.size() && !absent.empty(); ++node)
    absent.erase(graph.top.nodes[node].name);
  if (absent.empty()) return;
  std::vector<CollectionEntry> entries;
  std::ranges::copy_if(graph.collections, std::back_inserter(entries),
                       [&](const CollectionEntry& entry) { return absent.contains(entry.node); });
  std::vector<Subject> subjects;
  std::set<std::string> collections;
  std::set<uint64_t> gone;
  for (const CollectionEntry& entry : entries) {
    if (absent.erase(entry.node) > 0) subjects.push_back({Subject::Kind::Path, std::string(entry.node)});
    collections.emplace(entry.collection);
    if (entry.isWholeEntry) gone.insert(entry.field.offset);
  }
  Finding& finding = report.add(
      kDanglingCollection,
      {SL_TEXT("graph",
               "Listed in the collection %1, but not in the graph: %2. Python's importer looks up every entry."),
       listed({collections.begin(), collections.end()}), listedSubjects(subjects)},
      subjects, "The name '…' refers to … not in the graph");
  // tf.saved_model.load goes by the object graph.
  if (!graph.objects.empty()) finding.severity = Severity::Warning;
  // Without its entry, a variable would be left out of every new Saver in silence.
  if (std::ranges::any_of(entries, [&](const CollectionEntry& entry) { return !gone.contains(entry.field.offset); }))
    return;
  finding.repair = Edit{counted(gone.size(), SL_TEXT("graph", "Drop %1 entry from its collection."),
                                SL_TEXT("graph", "Drop %1 entries from their collections.")),
                        [entries](Draft& draft) {
                          for (const CollectionEntry& entry : entries) draft.graph().removeFromCollection(entry);
                        }};
}

void checkFrozen(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  if (model.format != &kGraphDefFormat || model.graphs.empty() || !model.graphs.front().complete) return;
  std::vector<NodeId> variables;
  const std::vector<Node>& nodes = model.graphs.front().top.nodes;
  for (uint32_t i = 0; i < nodes.size(); ++i)
    if (isVariableOp(nodes[i].op)) variables.push_back({{0}, i});
  Subjects subjects = evidence.nodeSubjects(std::move(variables));
  if (subjects.empty()) return;
  const Message message =
      counted(subjects.size(), SL_TEXT("graph", "The graph has %1 variable, whose value a GraphDef does not hold: %2."),
              SL_TEXT("graph", "The graph has %1 variables, whose values a GraphDef does not hold: %2."),
              listedSubjects(subjects));
  Finding& finding = report.add(kNotFrozen, message, std::move(subjects), "Attempting to use uninitialized value …");
  finding.failsOnlyWhenRun = true;
  if (!model.checkpointBeside.empty()) {
    finding.severity = Severity::Note;
    finding.advice = {SL_TEXT("graph", "The checkpoint %1 lies beside it. Open that to see the values."),
                      model.checkpointBeside};
  }
  if (model.isFromEventLog()) finding.severity = Severity::Note;
}

void check(const Evidence& evidence, Report& report) {
  AttrCheck attrs(evidence);
  for (const BodyId id : evidence.completeBodies()) attrs.checkBody(id);
  attrs.report(report);
  for (const Graph& graph : evidence.model.graphs)
    if (graph.complete) checkCollections(graph, report);
  checkFrozen(evidence, report);
}

}  // namespace

extern const Family kImportRules{132, kNativeFormats, {&kMissingAttr, &kDanglingCollection, &kNotFrozen}, check};

}  // namespace savelens
