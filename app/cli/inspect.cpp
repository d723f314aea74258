
#include <algorithm>

#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/analysis/device_load.h"
#include "core/analysis/graph/compatibility.h"
#include "core/analysis/graph/graph_size.h"
#include "core/analysis/graph/summary.h"
#include "core/api/examination.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"

namespace savelens::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

void printFiles(const Model& model, Console& console) {
  if (model.files.empty()) return;
  Rows rows{headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Size"), SL_TEXT("cli", "Contents")})};
  for (const ModelFile& file : model.files)
    rows.push_back({file.name,
                    file.present ? formatBytes(file.size) : Message(SL_TEXT("cli", "missing")).render(translateText),
                    Message(roleTitle(file.role)).render(translateText)});
  console.heading(SL_TEXT("cli", "Files"));
  console.table(rows, "lrl");
}

void printImports(const Model& model, Console& console) {
  for (const Container& container : model.containers) {
    if (container.imports.empty()) continue;
    console.heading(SL_TEXT("cli", "Unpickling would import"), SL_TEXT("cli", "Savelens has not run any of it"));
    for (const std::string& name : container.imports) console.field({}, name);
  }
}

void appendStatistics(const TensorScan& scan, std::vector<std::string>& row) {
  const Statistics& numbers = scan.numbers;
  for (const double value : {numbers.min, numbers.max, numbers.mean()})
    row.push_back(scan.ok() && numbers.finite > 0 ? formatValue(value) : "");
  row.push_back(describeHealth(scan).render(translateText));
}

Message describeModule(const Model& model, const XlaModule& module) {
  const std::string node = model.qualifiedName(module.node);
  if (module.state != XlaModule::State::Read)
    return {SL_TEXT("cli", "%1: %2, not readable"), node, formatBytes(module.range.size)};
  size_t ops = 0;
  for (const auto& [name, count] : module.ops) ops += count;
  return {SL_TEXT("cli", "%1: %2, %3 ops, %4"), node, formatBytes(module.range.size), ops, module.producer};
}

void printTensors(const Examination& examined, Console& console) {
  const Model& model = *examined.model;
  const std::vector<TensorId> tensors = principalTensors(model);
  if (tensors.empty()) return;
  const TensorTotals totals = totalsOf(model, tensors);
  const Text ofVariables =
      tensors.size() > model.variableCount ? SL_TEXT("names", "Tensors") : SL_TEXT("cli", "Variables");
  console.heading(model.variableCount > 0 ? ofVariables : SL_TEXT("cli", "Constants"), totals.describe());
  Rows rows{headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Type"), SL_TEXT("cli", "Shape"), SL_TEXT("cli", "Size"),
                      SL_TEXT("cli", "Min"), SL_TEXT("cli", "Max"), SL_TEXT("cli", "Mean")})};
  if (examined.scan == nullptr) rows.front().resize(4);
  const bool hasLabels = model.hasLabels();
  if (hasLabels) rows.front().insert(rows.front().begin() + 4, help(SL_TEXT("details", "Key")));
  for (const TensorId id : tensors) {
    const Tensor& tensor = model.tensors[id];
    rows.push_back(
        {std::string(tensor.label()), dtypeName(tensor.dtype), tensor.shape.text(), formatBytes(tensor.bytes)});
    if (examined.scan != nullptr) appendStatistics((*examined.scan)[id], rows.back());
    if (hasLabels) rows.back().emplace(rows.back().begin() + 4, tensor.goesByVariable ? shortKey(tensor.name) : "");
  }
  console.table(rows, hasLabels ? "lllrlrrrl" : "lllrrrrl");
}

std::string commonest(const std::map<std::string_view, size_t>& counts) {
  std::vector<std::pair<std::string_view, size_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
  std::vector<std::string> names;
  names.reserve(sorted.size());
  for (const auto& [name, count] : sorted) names.push_back(std::string(name) + " ×" + countText(count));
  return listed(names, 8).render(translateText);
}

std::string describeTensors(const std::vector<SignatureTensor>& tensors) {
  std::vector<std::string> parts;
  parts.reserve(tensors.size());
  for (const SignatureTensor& tensor : tensors)
    parts.push_back(tensor.key + ": " + typeText(tensor.dtype, tensor.shape));
  return joined(parts, ", ");
}

void printPlacement(const Examination& examined, uint32_t graph, Console& console) {
  const DeviceLoad load = deviceLoad(*examined.model, *examined.analysis, graph);
  Rows rows{headings(
      {SL_TEXT("cli", "Device"), SL_TEXT("cli", "Nodes"), SL_TEXT("cli", "Variables"), SL_TEXT("cli", "Size")})};
  for (const auto& [device, share] : load.shares)
    rows.push_back({device == kUnplaced ? Message(SL_TEXT("cli", "cannot be placed")).render(translateText)
                                        : shortDeviceName(device),
                    countText(share.nodes), countText(share.variables), formatBytes(share.variableBytes)});
  console.heading(SL_TEXT("cli", "Placement"));
  console.table(rows, "lrrr");
}

void printGradients(const Examination& examined, uint32_t index, Console& console) {
  const Graph& graph = examined.model->graphs[index];
  const std::vector<uint64_t> bytes = gradientBytes(graph, examined.analysis->calls[index]);
  const std::vector<std::vector<NodeId>> forward = forwardNodes(*examined.model, index);
  Rows rows{headings({SL_TEXT("cli", "Function"), SL_TEXT("cli", "Exclusive size"), SL_TEXT("cli", "Gradient of")})};
  for (size_t i = 0; i < bytes.size(); ++i)
    rows.push_back(
        {graph.gradients[i].function, formatBytes(bytes[i]),
         forward[i].empty() ? graph.gradients[i].forward : examined.model->qualifiedName(forward[i].front())});
  console.heading(SL_TEXT("cli", "Custom gradients"));
  console.table(rows, "lrl");
}

void printSize(const Examination& examined, Console& console) {
  constexpr size_t kMaxParts = 8;
  constexpr uint64_t kWorthTelling = uint64_t{16} << 20U;
  uint64_t rest = examined.model->hasOps() ? graphFileBytes(*examined.model) : 0;
  if (rest < kWorthTelling) return;
  console.heading(SL_TEXT("cli", "Size of the graph"), {SL_TEXT("cli", "%1 of the 2 GiB limit"), formatBytes(rest)});
  Rows rows{headings({SL_TEXT("cli", "Part"), SL_TEXT("cli", "Size"), SL_TEXT("cli", "Kind")})};
  for (const SizePart& part : sizeParts(*examined.model, examined.analysis->calls)) {
    if (rows.size() > kMaxParts) break;
    rows.push_back({part.name.render(translateText), formatBytes(part.bytes),
                    Message(labelOf(part.kind).title).render(translateText)});
    rest -= part.bytes;
  }
  if (rest > 0) rows.push_back({Message(SL_TEXT("cli", "Other")).render(translateText), formatBytes(rest)});
  console.table(rows, "lrl");
}

void printGraph(const Examination& examined, uint32_t index, Console& console) {
  const Graph& graph = examined.model->graphs[index];
  const GraphSummary summary = summarize(graph);
  if (examined.model->hasLayers()) {
    console.heading(SL_TEXT("cli", "Graph"),
                    counted(graph.top.nodes.size(), SL_TEXT("cli", "%1 layer"), SL_TEXT("cli", "%1 layers")));
    return console.field(SL_TEXT("cli", "Classes"), commonest(summary.ops));
  }
  console.heading(SL_TEXT("cli", "Graph"),
                  counted(graph.top.nodes.size(), SL_TEXT("cli", "%1 node"), SL_TEXT("cli", "%1 nodes")));
  console.field(SL_TEXT("cli", "Tags"), joined(graph.tags, ", "));
  if (!graph.functions.empty())
    console.field(SL_TEXT("cli", "Functions"),
                  Message(SL_TEXT("cli", "%1, with %2 nodes"), graph.functions.size(), summary.functionNodes)
                      .render(translateText));
  console.field(SL_TEXT("cli", "Ops"), commonest(summary.ops));
  console.field(SL_TEXT("cli", "Devices"), commonest(summary.devices));
  for (const XlaModule& module : graph.modules)
    console.field(labelOf(SizePart::Kind::Module).title, describeModule(*examined.model, module).render(translateText));
  for (const Signature& signature : graph.signatures) {
    if (signature.isInternal()) continue;
    console.field(SL_TEXT("cli", "Signature"), signature.name + "(" + describeTensors(signature.inputs) + ") → " +
                                                   describeTensors(signature.outputs));
  }
  if (const Release* oldest = oldestRelease(graph, examined.analysis->calls[index]))
    console.field(SL_TEXT("cli", "Ops exist in"), describeOldest(*oldest).render(translateText));
  if (examined.analysis->target.gpus && graph.complete) printPlacement(examined, index, console);
  if (!graph.gradients.empty()) printGradients(examined, index, console);
}

class InspectCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    m_target.declare(app);
    addFlag(app, "--stats", m_stats, SL_TEXT("cli", "Read the values and show their minimum, maximum and mean"));
  }

  Exit run(Console& console) override {
    const Target& target = m_target.resolve(console);
    const ModelPtr model = openWithProgress(m_path, console, m_stats ? Reading::Everything : Reading::Structure);
    const Examination examined =
        examineWithProgress(model, target, m_stats ? std::optional(ScanDepth::Statistics) : std::nullopt, console);
    if (console.wantsJson()) {
      printJson(inspectionJson(examined));
    } else if (!model->hasContent()) {
      printFindings(examined.report, console);
      printImports(*model, console);
    } else {
      printIdentity(*model, target, console);
      printFiles(*model, console);
      printImports(*model, console);
      printTensors(examined, console);
      for (uint32_t graph = 0; graph < model->graphs.size(); ++graph) printGraph(examined, graph, console);
      printSize(examined, console);
      if (!examined.report.findings.empty())
        console.endLine()
            .write(
                {SL_TEXT("cli", "Found while reading: %1. Run “diagnose” for the details."), examined.report.tally()},
                Style::Warning)
            .endLine();
    }
    return model->hasContent() ? Exit::Fine : Exit::ModelHasErrors;
  }

 private:
  std::string m_path;
  TargetOptions m_target;
  bool m_stats = false;
};

}  // namespace

constexpr CommandInfo kInspect{"inspect", SL_TEXT("cli", "List a model's contents"), create<InspectCommand>};

}  // namespace savelens::cli
