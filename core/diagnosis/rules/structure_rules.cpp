#include <algorithm>

#include "core/analysis/graph/node_order.h"
#include "core/analysis/graph/typed_body.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/node_tally.h"
#include "core/edit/frozen_training.h"

namespace savelens {

constexpr Text kEditedByHand = SL_TEXT("graph",
                                       "Export the graph again. A script that edits a graph must keep node names and "
                                       "inputs consistent; extract_sub_graph prunes a graph safely.");

constexpr Rule kMissingInput{.id = "graph/missing-input",
                             .category = Category::Graph,
                             .title = SL_TEXT("graph", "A node lacks an input"),
                             .advice = kEditedByHand};
constexpr Rule kDuplicateName{
    .id = "graph/duplicate-name",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "Two nodes have the same name"),
    .advice =
        SL_TEXT("graph", "When you merge graphs, import each under its own prefix with tf.import_graph_def(name=…).")};
constexpr Rule kCycle{.id = "graph/cycle",
                      .category = Category::Graph,
                      .title = SL_TEXT("graph", "The graph has a cycle outside a while loop"),
                      .advice = kEditedByHand,
                      .when = "Only for a cycle that does not pass through `NextIteration`"};
constexpr Rule kInputTypeMismatch{
    .id = "graph/type-mismatch",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "A node's input has the wrong type"),
    .advice =
        SL_TEXT("graph", "When you change a node's type, change its consumers too, or insert a Cast between them."),
    .repair = "† In a frozen graph, cut out the ops that initialize or update what are now constants"};

namespace {

struct Tallies {
  NodeTally missingInput;
  NodeTally duplicateName;
  NodeTally cycle;
  NodeTally frozenReference;
  NodeTally typeMismatch;
};

/// Null outside functions, and where the op is unknown or has no such output.
const OpArgument* namedOutput(const TypedBody& typed, const Input& input) {
  if (input.node == kNone || typed.op(input.node) == nullptr) return nullptr;
  const std::vector<OpArgument>& outputs = typed.op(input.node)->outputs;
  const auto found = std::ranges::find(outputs, input.output(), &OpArgument::name);
  return found == outputs.end() ? nullptr : &*found;
}

/// In a function, one input may stand for a whole list: an argument that is one, or an output without an index.
bool mayTakeWholeList(const TypedBody& typed, const Node& node) {
  return std::ranges::any_of(typed.body().inputs(node), [&](const Input& input) {
    const OpArgument* output = namedOutput(typed, input);
    if (output != nullptr) return input.port == 0 && (output->isList || !output->countAttr.empty());
    return typed.isArgument(input.name) && typed.typeOf(input) == DType::Invalid;
  });
}

void checkInput(const TypedBody& typed, NodeId id, size_t index, Tallies& tallies) {
  const Node& node = typed.body().nodes[id.index];
  const Input& input = typed.body().inputs(node)[index];
  const std::string_view name = node.name;
  if (input.node == kNone && !typed.isArgument(input.name))
    return tallies.missingInput.add(
        id, {SL_TEXT("graph", "%1 has the input %2, but no node has that name."), name, input.text()},
        "Node '" + std::string(name) + "': Unknown input node '" + input.text() + "'");
  if (input.control) return;
  const std::optional<uint64_t> outputs = id.body.function == kNone ? typed.outputCount(input.node) : std::nullopt;
  const bool isUnnamed = !input.output().empty() && input.node != kNone && typed.op(input.node) != nullptr &&
                         namedOutput(typed, input) == nullptr;
  if (isUnnamed || (outputs && input.port >= *outputs))
    return tallies.missingInput.add(
        id, {SL_TEXT("graph", "%1 has the input %2, but that node has no such output."), name, input.text()},
        "Node '" + std::string(name) + "': Connecting to invalid output " + std::to_string(input.port) +
            " of source node …");
  const DType wanted = typed.inputType(id.index, index);
  const DType given = typed.typeOf(input);
  if (wanted == DType::Invalid || given == DType::Invalid || wanted == given || wanted == withoutReference(given))
    return;
  const std::string says =
      "Input " + std::to_string(index) + " of node " + std::string(name) + " was passed … incompatible with expected …";
  if ((isReference(wanted) || wanted == DType::Resource) && input.node != kNone &&
      typed.body().nodes[input.node].op == "Const")
    return tallies.frozenReference.add(
        id, {SL_TEXT("graph", "%1 (%2) needs a variable, but %3 is a constant."), name, node.op, input.name}, says);
  tallies.typeMismatch.add(id,
                           {SL_TEXT("graph", "%1 expects %2 as input %3, but %4 produces %5."), name, dtypeName(wanted),
                            index, input.text(), dtypeName(given)},
                           says);
}

void checkBody(const TypedBody& typed, BodyId id, Tallies& tallies) {
  const Body& body = typed.body();
  for (const uint32_t i : body.repeatedNames)
    tallies.duplicateName.add({id, i}, {SL_TEXT("graph", "More than one node is called %1."), body.nodes[i].name},
                              "Node '" + std::string(body.nodes[i].name) + "' is not unique");
  for (uint32_t i = 0; i < body.nodes.size(); ++i) {
    const Node& node = body.nodes[i];
    const auto given = static_cast<uint64_t>(std::ranges::count(body.inputs(node), false, &Input::control));
    if (const uint64_t wanted = typed.inputCount(i).value_or(given); wanted != given) {
      if (wanted > given && mayTakeWholeList(typed, node)) continue;
      tallies.missingInput.add(
          {id, i},
          {SL_TEXT("graph", "The number of inputs of %1 is %2, but %3 expects %4."), node.name, given, node.op, wanted},
          "NodeDef expected inputs … do not match " + std::to_string(given) + " inputs specified");
      continue;
    }
    for (size_t input = 0; input < node.inputCount; ++input) checkInput(typed, {id, i}, input, tallies);
  }
  for (const std::vector<uint32_t>& cycle : findCycles(body)) {
    constexpr size_t kLongestShown = 6;
    std::vector<std::string> path;
    for (const uint32_t node : std::span(cycle).first(std::min(cycle.size(), kLongestShown)))
      path.emplace_back(body.nodes[node].name);
    path.push_back((cycle.size() > kLongestShown ? "… → " : "") + path.front());
    const Message message(
        SL_TEXT("graph", "These nodes depend on each other: %1. Only a while loop may do that, through NextIteration."),
        joined(path, " → "));
    for (const uint32_t node : cycle) tallies.cycle.add({id, node}, message, "… nodes in a cycle");
  }
}

void check(const Evidence& evidence, Report& report) {
  Tallies tallies;
  for (const BodyId id : evidence.completeBodies()) checkBody(evidence.typed(id), id, tallies);
  tallies.duplicateName.report(evidence, report, kDuplicateName);
  tallies.missingInput.report(evidence, report, kMissingInput);
  tallies.cycle.report(evidence, report, kCycle);
  tallies.typeMismatch.report(evidence, report, kInputTypeMismatch);
  Finding* finding = tallies.frozenReference.report(evidence, report, kInputTypeMismatch);
  if (finding == nullptr) return;
  std::vector<NodeId> nodes;
  for (const Subject& subject : finding->subjects.places()) nodes.push_back(subject.node);
  if (evidence.model.format == &kGraphDefFormat) finding->repair = cutTrainingOps(evidence.model.graphs.front(), nodes);
  finding->advice = SL_TEXT("graph",
                            "Freezing turned a variable into a constant while something still updates it. Freeze a "
                            "graph that was built for inference, with is_training=False.");
}

}  // namespace

extern const Family kStructureRules{
    120, kNativeFormats, {&kDuplicateName, &kMissingInput, &kCycle, &kInputTypeMismatch}, check};

}  // namespace savelens
