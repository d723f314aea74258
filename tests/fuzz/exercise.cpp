#include "tests/fuzz/exercise.h"

#include "core/analysis/compare/comparison.h"
#include "core/analysis/graph/graph_size.h"
#include "core/analysis/search/search.h"
#include "core/api/examination.h"
#include "core/api/json.h"
#include "core/api/reports.h"
#include "core/api/summary_json.h"
#include "core/base/quantities.h"
#include "core/diagnosis/diagnose.h"
#include "core/drawing/picture/draw.h"
#include "core/edit/cut/cut.h"
#include "core/model/values/elements.h"
#include "core/model/values/value_reader.h"
#include "core/platform/path.h"
#include "core/restore/plan.h"

namespace savelens::test {
namespace {

void draw(const Examined& examined, const Analysis& analysis, NetworkSource source, bool isRaw) {
  const Model& model = *examined.model;
  const auto diagram = std::make_shared<const Diagram>(
      makeDiagram(model, source, isRaw ? Simplifications::none() : Simplifications(), {}));
  const auto measured = measureFor(*diagram, Colouring::Arithmetic, {}, nullptr);
  makePicture({model, examined.report, &analysis, nullptr, nullptr, measured.get()}, diagram, {}, Colouring::Arithmetic,
              Progress());
  const Picture picture =
      makePicture({model, examined.report, &analysis, nullptr, nullptr, measured.get()}, diagram,
                  isRaw ? scopesWithin(diagram->scopes, ScopeTree::kRoot) : firstOpenScopes(diagram->scopes),
                  isRaw ? Colouring::Bytes : Colouring::AssignedDevice, Progress());
  demand(!(isRaw ? dotOf(picture) : svgOf(picture, kLightPalette)).empty(), "a picture is written");
}

bool hasBrokenGraph(const Model& model) {
  return std::ranges::any_of(model.damage, [&](const Damage& damage) {
    return damage.kind == Damage::Kind::Parse && model.files[damage.file].role == FileRole::Graph;
  });
}

/// Nothing if the plan cannot be carried out.
std::optional<Examined> copyWith(const Examined& examined, const Report& report, const RepairChoices& choices) {
  Progress progress;
  const Model& model = *examined.model;
  const Plan plan = planExport(model, report, choices, progress);
  if (!plan.obstacle.empty() || plan.repairs.empty()) return std::nullopt;
  Examined copy = examine(filesOfPlan(model, plan), model.isWholeFolder ? "" : plan.open, report.target);
  const bool isSameKind = copy.model->format == model.format && model.damage.empty();
  demand(!isSameKind || !hasBrokenGraph(*copy.model), "a rewritten graph still parses");
  return copy;
}

}  // namespace

void demand(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("Broken: ") + promise);
}

Files filesOfPlan(const Model& model, const Plan& plan) {
  Files files;
  for (const PlannedFile& file : plan.files) {
    const SourcePtr source =
        file.content ? file.content : model.fileSystem->open(joinPath(model.folder, file.origin)).value_or(nullptr);
    if (source) files[file.name] = source->readRange(source->whole());
  }
  return files;
}

void exerciseValues(const Examined& examined) {
  const Model& model = *examined.model;
  for (TensorId id = 0; id < std::min<size_t>(model.tensors.size(), 40); ++id) {
    const Tensor& tensor = model.tensors[id];
    demand(previewValues(model, tensor, 4).size() <= 4, "a preview is short");
    if (tensor.shape.elements() == 0 || tensor.shape.elements() == kTooLarge) continue;
    const std::vector<uint64_t> places{std::min<uint64_t>(tensor.shape.elements() - 1, 5000)};
    const bool isRead = !readElements(model, tensor, places, Progress()).empty();
    demand(isRead || !examined.scan[id].ok() || describe(tensor.dtype).width == 0, "a sound tensor shows its values");
  }
}

void exerciseViews(const Examined& examined) {
  const Model& model = *examined.model;
  const Analysis analysis(model, examined.report.target);
  if (!model.graphs.empty()) {
    draw(examined, analysis, networkOf(model), false);
    draw(examined, analysis, {model.allBodies().back()}, true);
  }
  if (model.hasOps()) {
    uint64_t bytes = 0;
    for (const SizePart& part : sizeParts(model, analysis.calls)) bytes += part.bytes;
    demand(bytes == graphFileBytes(model), "the parts of a graph add up to it");
  }
  const Summary summary = summarizeNetwork(model, std::nullopt, {});
  demand(summary.trainable <= summary.parameters, "no more is trained than there is");
  demand(Json::accept(summaryDocument(summary, true, true)), "a summary is JSON");
  Progress progress;
  search(model, "a attr:a=1 dtype:f shape:1", progress);
  static_cast<void>(Examination{examined.model}.loadingCode());
  bugReport(model, examined.report, true, ReportFormat::Html);
  planRestore(examined.model, {}, {.gpus = {{0}, {1}}});
  if (canBeCompared(model)) compareModels(examined.model, examined.model, progress);
}

void exerciseRepairs(const Examined& examined) {
  const Model& model = *examined.model;
  const std::optional<Examined> copy = copyWith(examined, examined.report, {});
  if (copy && model.isLoadable() && model.steps.size() == 1)
    demand(std::ranges::includes(copy->values(), examined.values()), "the usual repairs change no value");
  copyWith(examined, examined.report, {.only = allRules(), .edits = {clearDevices()}});
  for (const Format* format : {&kGraphDefFormat, &kSavedModelFormat}) {
    Progress progress;
    const Plan plan =
        planExport(model, examined.report, {std::vector<const Rule*>(), {cutNetwork({format})}}, progress);
    if (plan.obstacle.empty())
      demand(!hasBrokenGraph(*examine(filesOfPlan(model, plan), plan.open).model), "a cut graph parses");
  }
  if (hasKeysToEdit(model))
    copyWith(examined, examined.report,
             {.edits = {changeKeys({.renames = {{"e", "E"}}, .drops = {"bias"}, .stripsOptimizer = true})}});
  // No small model calls for this repair.
  Report large = examined.report;
  large.add(*findRule("size/near-2gib"), {}, {}).repair = Edit{.change = moveConstants(false)};
  if (model.format != &kSavedModelFormat || !model.damage.empty()) return;
  copyWith(examined, large, {});
  copyWith(examined, large, {.edits = {clearDevices(), changeKeys({.renames = {{"e", "E"}}})}});
}

}  // namespace savelens::test
