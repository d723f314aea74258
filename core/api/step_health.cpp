#include "core/api/step_health.h"

#include <ranges>

#include "core/analysis/compare/value_distance.h"
#include "core/api/examination.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

using State = StepHealth::State;

/// Whether the infinite values are on purpose: in a scalar that tracks the best so far, or in a mask, which is the same
/// in another step.
bool areOnPurpose(const Finding& infinities, const Model& model, const std::string& otherStep, Progress& progress) {
  const ModelPtr other = otherStep.empty() ? nullptr : openModel(model.origin, otherStep, progress);
  return std::ranges::all_of(infinities.subjects, [&](const Subject& subject) {
    const Tensor& tensor = model.tensors[subject.id];
    if (tensor.isConstant() || tensor.shape.dims.empty()) return true;
    const TensorId same = other ? other->findVariable(tensor.name) : kNone;
    return same != kNone && other->tensors[same].shape == tensor.shape &&
           measureDistance({model, tensor}, {*other, other->tensors[same]}, progress).kind == ValueDistance::Kind::Same;
  });
}

void check(StepHealth& step, const Model& beside, const std::string& otherStep, Progress& progress) {
  const ModelPtr model = openModel(beside.origin, step.path, progress);
  const Examination examined = examine(model, {}, ScanDepth::Health, progress);
  if (progress.cancelled()) return;
  step.state = State::Sound;
  for (const Finding& finding : examined.report.findings) {
    const Category category = finding.rule->category;
    const bool isError = finding.severity == Severity::Error;
    if (category == Category::Values && (isError || !areOnPurpose(finding, *model, otherStep, progress)))
      step.state = State::NotFinite;
    if (category == Category::Files && isError) step.state = State::Damaged;
    if (category == Category::Cloud) step.state = State::NotChecked;
    if (step.state == State::Sound) continue;
    step.problem = finding.message;
    return;
  }
}

}  // namespace

Label labelOf(StepHealth::State state) {
  // In the order of the enum.
  constexpr std::array kLabels{
      Label{"not_checked", SL_TEXT("steps", "not checked")}, Label{"sound", SL_TEXT("steps", "intact and finite")},
      Label{"non_finite", SL_TEXT("steps", "NaN or infinity")}, Label{"damaged", SL_TEXT("steps", "damaged")}};
  return kLabels.at(static_cast<size_t>(state));
}

std::vector<StepHealth> listSteps(const Model& model) {
  std::vector<StepHealth> steps;
  for (const Step& step : model.isTrainingCheckpoint() ? std::span(model.steps) : std::span<const Step>())
    if (!step.isGraphOnly())
      steps.push_back({step.name, joinPath(model.folder, step.name.empty() ? step.index : step.name)});
  return steps;
}

std::vector<StepHealth> checkSteps(const Model& model, bool all, Progress& progress) {
  std::vector<StepHealth> steps = listSteps(model);
  for (StepHealth& step : std::views::reverse(steps)) {
    const size_t other = &step == steps.data() ? 1 : 0;
    check(step, model, other < steps.size() ? steps[other].path : "", progress);
    if (progress.cancelled() || (!all && step.state == State::Sound)) break;
  }
  return steps;
}

const StepHealth* lastSoundStep(const std::vector<StepHealth>& steps) {
  const auto found = std::ranges::find(steps.rbegin(), steps.rend(), State::Sound, &StepHealth::state);
  return found != steps.rend() ? &*found : nullptr;
}

}  // namespace savelens
