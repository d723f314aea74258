// Ops that load and are placed, and that XLA or the CPU then refuses.

#include <algorithm>
#include <set>

#include "core/analysis/graph/compiled_functions.h"
#include "core/analysis/placement/device_name.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/rules/rules.h"
#include "core/edit/draft.h"
#include "core/model/registry/xla_release.h"

namespace savelens {

constexpr Rule kXlaUnsupportedOp{
    .id = "xla/unsupported-op",
    .category = Category::Graph,
    .title = SL_TEXT("xla", "A compiled function has ops that XLA lacks"),
    .advice = SL_TEXT("xla", "Move these ops out of the function that has jit_compile=True, or do not compile it."),
    .when = "A warning if no output needs the function",
    .repair = "† Do not compile the function"};
constexpr Rule kChannelsFirst{
    .id = "graph/channels-first",
    .category = Category::Graph,
    .title = SL_TEXT("graph", "Ops with their channels first are placed on a CPU"),
    .severity = Severity::Warning,
    .advice = SL_TEXT(
        "graph",
        "Export the model with data_format=\"channels_last\", which takes the same weights, or run it on a GPU."),
    .when = "A convolution or a pooling is in NCHW or NCDHW, and not compiled by XLA"};

namespace {

/// Every function that leads to one of the nodes stops asking to be compiled.
Change stopCompiling(uint32_t index, const std::vector<NodeId>& nodes) {
  return [=](Draft& draft) {
    const Graph& graph = draft.model().graphs[index];
    const CallGraph calls(graph);
    std::vector<uint32_t> holders;
    for (const NodeId node : nodes) holders.push_back(node.body.function);
    const std::vector<bool> leadsThere = calls.leadingTo(holders);
    const auto isAffected = [&](uint32_t function) { return function != kNone && leadsThere[function]; };
    for (const BodyId id : draft.model().bodies()) {
      if (id.graph != index) continue;
      const Body& body = graph.body(id.function);
      if (isAffected(id.function)) draft.graph().removeAttr(id, "_XlaMustCompile");
      for (uint32_t i = 0; i < body.nodes.size(); ++i)
        if (mustCompile(body, body.nodes[i]) && std::ranges::any_of(calls.usedBy(body, body.nodes[i]), isAffected))
          draft.graph().removeAttr({id, i}, "_XlaMustCompile");
    }
    for (const SavedObject& object : graph.objects)
      if (std::ranges::any_of(object.functions, [&](const std::string& name) { return isAffected(calls.find(name)); }))
        draft.graph().clearJitCompile(object);
  };
}

Message listedOps(const Model& model, const std::vector<NodeId>& nodes) {
  std::set<std::string> ops;
  for (const NodeId node : nodes) ops.emplace(model.node(node).op);
  return listed({ops.begin(), ops.end()});
}

void checkCompiled(const Evidence& evidence, uint32_t index, const CompiledFunctions& compiled, Report& report) {
  const Graph& graph = evidence.model.graphs[index];
  std::vector<NodeId> nodes;
  bool needsXla = false;
  for (uint32_t function = 0; function < graph.functions.size(); ++function) {
    if (!compiled.contains(function) || !evidence.analysis.calls[index].isLive(function)) continue;
    const XlaRelease& release = xlaReleaseFor(evidence.analysis.target.tensorflow);
    const TypedBody typed = evidence.typed({index, function});
    const std::vector<bool> survives = compiled.survivingNodes(function, typed);
    for (uint32_t i = 0; i < survives.size(); ++i) {
      const Node& node = typed.body().nodes[i];
      if (typed.op(i) == nullptr || !survives[i] ||
          typed.body().attr(node, "_xla_outside_compilation").first<AttrString>() != nullptr)
        continue;
      if (!release.compiles.contains(node.op)) nodes.push_back({{index, function}, i});
      needsXla = needsXla || (node.op.starts_with("Xla") && typed.op(i)->kernels.empty());
    }
  }
  if (nodes.empty()) return;
  const bool isNeeded = evidence.isAnyNeeded(nodes);
  const Message message(SL_TEXT("xla", "XLA must compile %1, and has no kernel for %2."),
                        graph.functions[nodes.front().body.function].name, listedOps(evidence.model, nodes));
  Finding& finding = report.add(
      kXlaUnsupportedOp,
      message.then(isNeeded ? SL_TEXT("xla", "The model loads, and fails on the first call.")
                            : SL_TEXT("graph", "No known output needs it, so this fails only if that part is run.")),
      evidence.nodeSubjects(nodes), "Detected unsupported operations when trying to compile graph");
  finding.severity = isNeeded ? Severity::Error : Severity::Warning;
  finding.failsOnlyWhenRun = true;
  if (!needsXla)
    finding.repair =
        Edit{.summary = SL_TEXT("xla", "Run the function without XLA. It may be slower, and may round differently."),
             .change = stopCompiling(index, nodes),
             .optIn = true};
}

bool hasChannelsFirst(const Body& body, const Node& node) {
  const bool isCandidate =
      node.op.find("Conv") != std::string_view::npos || node.op.find("Pool") != std::string_view::npos;
  const auto* format = isCandidate ? body.attr(node, "data_format").first<AttrString>() : nullptr;
  return format != nullptr && format->text.starts_with("NC");
}

void checkChannels(const Evidence& evidence, uint32_t index, const CompiledFunctions& compiled, Report& report) {
  const Graph& graph = evidence.model.graphs[index];
  const std::vector<DeviceId>& devices = evidence.analysis.placements[index].devices;
  std::vector<NodeId> nodes;
  for (uint32_t i = 0; i < devices.size(); ++i)
    if (devices[i] == kCpu && hasChannelsFirst(graph.top, graph.top.nodes[i])) nodes.push_back({{index}, i});
  for (uint32_t function = 0; function < graph.functions.size(); ++function) {
    const Body& body = graph.body(function);
    for (uint32_t i = 0;
         i < body.nodes.size() && !compiled.contains(function) && evidence.analysis.calls[index].isLive(function); ++i)
      if (hasChannelsFirst(body, body.nodes[i]) &&
          (evidence.analysis.gpus == 0 || DeviceName::parse(body.nodes[i].device).value_or(DeviceName()).type == "CPU"))
        nodes.push_back({{index, function}, i});
  }
  if (nodes.empty()) return;
  const Subjects subjects = evidence.nodeSubjects(nodes);
  report
      .add(kChannelsFirst,
           {SL_TEXT("graph",
                    "TensorFlow's own CPU kernels for %1 take only channels last: %2. So this fails when it runs, "
                    "unless oneDNN takes these ops over, as it mostly does on recent x86 processors."),
            listedOps(evidence.model, nodes), listedSubjects(subjects)},
           subjects, "… only supports …NHWC… on … CPU")
      .failsOnlyWhenRun = true;
}

void check(const Evidence& evidence, Report& report) {
  for (uint32_t graph = 0; graph < evidence.model.graphs.size(); ++graph) {
    if (!evidence.model.graphs[graph].complete) continue;
    const CompiledFunctions compiled(evidence.model.graphs[graph], evidence.analysis.calls[graph]);
    checkCompiled(evidence, graph, compiled, report);
    checkChannels(evidence, graph, compiled, report);
  }
}

}  // namespace

extern const Family kKernelRules{155, kNativeFormats, {&kXlaUnsupportedOp, &kChannelsFirst}, check};

}  // namespace savelens
