#include "core/api/export.h"

#include "core/api/examination.h"
#include "core/api/run.h"
#include "core/base/cancellation.h"
#include "core/base/endian.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/diagnosis/diagnose.h"
#include "core/diagnosis/rules/rules.h"
#include "core/edit/draft.h"
#include "core/formats/open_model.h"
#include "core/model/values/value_reader.h"
#include "core/platform/path.h"
#include "core/storage/moved_folder.h"

namespace savelens {
namespace {

/// A bundle's values are known by their checksums, whatever their key has become. No repair renames any others.
std::string identityOf(const Model& model, const Tensor& tensor) {
  std::string identity = typeText(tensor.dtype, tensor.shape);
  if (tensor.isConstant())
    return identity + std::to_string(tensor.owner.body.graph) + '/' + model.qualifiedName(tensor.owner);
  for (const Piece& piece : tensor.pieces) {
    if (piece.storage != Storage::Bundle) return identity.append(tensor.name);
    identity += littleEndianBytes(piece.crc32c);
  }
  return identity;
}

ValueScan carriedOver(const Model& model, const ValueScan& scan, const Model& copy) {
  std::map<std::string, const TensorScan*> known;
  for (TensorId id = 0; id < scan.size(); ++id) {
    const auto [entry, isNew] = known.try_emplace(identityOf(model, model.tensors[id]), &scan[id]);
    const bool isAmbiguous = !isNew && model.tensors[id].isConstant();
    if (!scan[id].ok() || isAmbiguous) entry->second = nullptr;
  }
  ValueScan carried(copy.tensors.size());
  for (TensorId id = 0; id < carried.size(); ++id)
    if (const TensorScan* same = known[identityOf(copy, copy.tensors[id])];
        same != nullptr && isAvailable(copy, copy.tensors[id]))
      carried[id] = *same;
  return carried;
}

/// A variable that was dropped on request is no error.
Report diagnoseCopy(const Model& copy, const ValueScan* scan, const Plan& plan) {
  Report report = diagnose(copy, scan, plan.target);
  for (Finding& finding : report.findings)
    if (plan.dropsOnRequest && finding.rule == &kNotSaved) finding.severity = Severity::Warning;
  if (!plan.droppedWeights.empty() && std::ranges::count(report.findings, &kNotSaved, &Finding::rule) == 0) {
    std::vector<Subject> subjects;
    for (const std::string& name : plan.droppedWeights) subjects.push_back({Subject::Kind::Path, name});
    Finding& finding = report.add(kNotSaved,
                                  counted(subjects.size(),
                                          SL_TEXT("restore",
                                                  "%1 trainable weight was dropped: %2. A restore from the copy leaves "
                                                  "it at its initial value, without a word."),
                                          SL_TEXT("restore",
                                                  "%1 trainable weights were dropped: %2. A restore from the copy "
                                                  "leaves them at their initial values, without a word."),
                                          listed(plan.droppedWeights)),
                                  subjects);
    finding.severity = Severity::Warning;
    finding.ownTitle = SL_TEXT("restore", "Trainable weights were dropped");
    finding.advice = SL_TEXT("restore",
                             "Nothing, if they are to be trained anew. To remove only the optimizer, strip its state "
                             "instead: Keras 3 keeps the weights themselves under optimizer/.");
  }
  report.sort();
  return report;
}

absl::Status checkStaged(const Model& model, const Model& copy, const ValueScan& scan, const Plan& plan) {
  if (copy.variableCount < plan.variables)
    return dataLoss(SL_TEXT("reasons", "the copy lacks variables of the original"));
  // Damage that the original was not known to have: a trainer wrote while we copied, or edits broke the graph.
  const auto isDamage = [&](const Rule* rule) {
    return rule->category == Category::Files ||
           (model.hasOps() && (rule == &kMissingInput || rule == &kDuplicateName || rule == &kCycle));
  };
  for (const Finding& finding : diagnose(copy, &scan, plan.target).findings) {
    const bool isMisconverted = plan.conversion != nullptr && !plan.isTransfer &&
                                finding.rule->category == Category::Layers && !finding.headline.empty();
    if (isMisconverted ||
        (finding.severity == Severity::Error && isDamage(finding.rule) && !plan.unrepaired.contains(finding.rule)))
      return dataLoss(Message(SL_TEXT("reasons", "the copy failed its check with %1"), finding.rule->id));
  }
  return absl::OkStatus();
}

Plan refusal(const Report& report, Message why, bool isFutile) {
  return {{.obstacle = std::move(why)}, report.target, {}, isFutile};
}

Message checkTargetAgainst(const Target& reader, const std::string& target) {
  return reader.against && reader.against->isWholeFolder ? checkTarget(*reader.against, target) : Message();
}

bool chooses(const Report& report, const RepairChoices& choices, Edit::Aspect aspect) {
  return std::ranges::count(choices.edits, aspect, &Edit::aspect) > 0 ||
         std::ranges::any_of(report.findings, [&](const Finding& finding) {
           return choices.includes(finding) && finding.repair->aspect == aspect;
         });
}

/// The copy is the other model, so the repairs of this one have nothing to work on.
Plan planTransfer(const Model& model, const Report& report, const RepairChoices& choices, Progress& progress) {
  if (report.hasBrokenFiles())
    return refusal(report, SL_TEXT("repair", "Values are not taken from a damaged model."), true);
  const ModelPtr& other = report.target.against;
  if (other) other->keepDownloads();
  if (other && other->format->failsChecksum != nullptr && other->format->failsChecksum(*other, progress))
    return refusal(report, {SL_TEXT("repair", "%1 is damaged. Open it to see how."), other->title}, false);
  Draft draft(model, report.target, progress);
  transferValues()(draft);
  for (const Edit& edit : choices.edits) {
    if (edit.aspect != Edit::Aspect::Transfer)
      draft.refuse(SL_TEXT(
          "repair", "The copy is the other model, so only its values can be chosen. Change the rest in the copy."));
    draft.apply(edit, {});
  }
  return {draft.finish(), report.target};
}

Plan planRepairs(const Model& model, const Report& report, const RepairChoices& choices, Progress& progress) {
  Draft draft(model, report.target, progress);
  std::set<const Rule*> unrepaired;
  bool isStateDeclined = false;
  for (const Finding& finding : report.findings) {
    const Edit::Aspect aspect = finding.repair ? finding.repair->aspect : Edit::Aspect::Other;
    // It is made all the same, since the edit that takes its place may build on it.
    const bool isSuperseded =
        aspect != Edit::Aspect::Other && std::ranges::count(choices.edits, aspect, &Edit::aspect) > 0;
    if (isSuperseded || choices.includes(finding)) {
      draft.apply(*finding.repair, isSuperseded ? "" : finding.rule->id);
    } else {
      unrepaired.insert(finding.rule);
      isStateDeclined = isStateDeclined || aspect == Edit::Aspect::StateFile;
    }
  }
  for (const Edit& edit : choices.edits) draft.apply(edit, edit.id);
  updateStateFile(draft, isStateDeclined);
  Plan plan{draft.finish(), report.target, std::move(unrepaired)};
  plan.isFutile = plan.repairs.empty() && report.failsForTarget() && (choices.edits.empty() || plan.obstacle.empty());
  // The findings say why it cannot be converted.
  const bool converts = std::ranges::count(choices.edits, Edit::Aspect::Format, &Edit::aspect) > 0;
  const auto isBeyondRepair = [](const Finding& one) { return !one.headline.empty() && !one.repair; };
  if (converts &&
      (report.hasBrokenFiles() || (!plan.obstacle.empty() && std::ranges::any_of(report.findings, isBeyondRepair)))) {
    plan.isFutile = true;
    if (plan.obstacle.empty()) plan.obstacle = SL_TEXT("repair", "A damaged model is not converted.");
  }
  return plan;
}

/// Its files go into a folder of its own name, as TensorFlow Serving has its versions.
void keepVersionFolder(Plan& plan, const std::string& name) {
  for (PlannedFile& file : plan.files) file.name = joinName(name, file.name);
  for (std::string& folder : plan.emptyFolders) folder = joinName(name, folder);
  plan.open = name;
}

/// By its name, its path, or else its number.
const RunStep* stepCalled(const Timeline& timeline, const std::string& name) {
  const RunStep* numbered = nullptr;
  for (const RunStep& step : timeline.steps) {
    if (step.name == name || step.path == name) return &step;
    if (!step.isAside && std::to_string(step.number) == name) numbered = &step;
  }
  return numbered;
}

Plan planStep(const Model& model, const Report& report, const RepairChoices& choices, Progress& progress) {
  const Timeline timeline = choices.step.empty() ? readTimeline(model, false, progress) : listTimeline(model);
  const RunStep* chosen = choices.step.empty() ? timeline.lastSound() : stepCalled(timeline, choices.step);
  if (chosen == nullptr && choices.step.empty())
    return refusal(report, SL_TEXT("steps", "No step is known to be sound."), true);
  if (chosen == nullptr)
    return refusal(report, {SL_TEXT("repair", "%1 has no step %2."), model.requestedPath, choices.step}, false);
  const ModelPtr step = openModel(model.origin, chosen->path, progress);
  step->keepDownloads();
  const Report own = examine(step, report.target, ScanDepth::Health, progress).report;
  if (own.hasBrokenFiles() || !step->hasContent())
    return refusal(report, Message(SL_TEXT("repair", "%1 is damaged. Open it to see how."), chosen->name), true);
  // Pairs name the keys by their places.
  if (report.target.against && !choices.edits.empty() &&
      !std::ranges::equal(model.variables(), step->variables(), {}, &Tensor::name, &Tensor::name))
    return refusal(
        report,
        {SL_TEXT("repair", "%1 has other keys than the open step. Open it, and export from there."), chosen->name},
        false);
  RepairChoices forStep{choices.only, choices.edits};
  for (const Finding& finding : own.findings) {
    // The trainer that wrote the step must be able to load it.
    const bool converts = finding.repair && finding.repair->aspect == Edit::Aspect::Format && !choices.only;
    const bool isDeclined = converts || std::ranges::count(choices.declined, finding.rule, &Finding::rule) > 0;
    if (finding.repair && (isDeclined || finding.repair->aspect == Edit::Aspect::Step))
      forStep.declined.push_back(&finding);
  }
  const bool transfers = chooses(own, forStep, Edit::Aspect::Transfer);
  if (!transfers && step->isTrainingCheckpoint()) forStep.edits.push_back({.change = regenerateStateFile()});
  Plan plan = (transfers ? planTransfer : planRepairs)(*step, own, forStep, progress);
  if (plan.open.empty() && step->format == &kSavedModelFormat && !transfers) keepVersionFolder(plan, chosen->name);
  const Message summary(SL_TEXT("repair", "Make %1 the latest step."), chosen->name);
  plan.repairs.insert(
      plan.repairs.begin(),
      choices.step.empty()
          ? AppliedEdit{std::ranges::count(report.findings, &kExploded, &Finding::rule) > 0 ? kExploded.id
                                                                                            : kNonFinite.id,
                        timeline.summary().then(summary)}
          : AppliedEdit{"option/resume-from", summary});
  plan.isFutile = false;
  plan.keepsSignatures = false;
  plan.step = step;
  return plan;
}

}  // namespace

bool RepairChoices::includes(const Finding& finding) const {
  if (!finding.repair || finding.repair->isRequired) return finding.repair.has_value();
  if (std::ranges::count(declined, &finding) > 0) return false;
  return only ? std::ranges::count(*only, finding.rule) > 0 : !finding.repair->optIn;
}

Plan planExport(const Model& model, const Report& report, const RepairChoices& choices, Progress& progress) {
  if (!choices.step.empty() || chooses(report, choices, Edit::Aspect::Step))
    return planStep(model, report, choices, progress);
  return (chooses(report, choices, Edit::Aspect::Transfer) ? planTransfer : planRepairs)(model, report, choices,
                                                                                         progress);
}

Report previewCopy(const Model& opened, const ValueScan& scan, const Plan& plan, const std::string& place,
                   Progress& progress) {
  const Model& model = plan.step ? *plan.step : opened;
  const std::string folder(withoutTrailingSlashes(isUrl(place) ? leafName(withoutTrailingSlashes(place)) : place));
  const ModelPtr copy =
      openModel(mountPlannedFiles(model, plan.files, folder), pathToJudge(model, plan, folder), progress);
  const ValueScan values = scanValues(*copy, ScanDepth::Health, progress,
                                      plan.step || plan.isTransfer ? ValueScan() : carriedOver(model, scan, *copy));
  return progress.cancelled() ? Report() : diagnoseCopy(*copy, &values, plan);
}

ExportResult exportCopy(const Model& opened, const Plan& plan, const std::string& target, Progress& progress) {
  const Model& model = plan.step ? *plan.step : opened;
  if (Message obstacle = checkTargetAgainst(plan.target, target); !obstacle.empty()) return {std::move(obstacle)};
  ValueScan scan;
  ExportResult result{.open = pathInCopy(model, plan, target)};
  const auto describe = [&](const Model& copy) {
    result.report = diagnoseCopy(copy, scan.size() == copy.tensors.size() ? &scan : nullptr, plan);
    if (plan.conversion != nullptr && copy.format == plan.conversion)
      result.code = copy.format->loadingCode(copy, pythonString(copy.tensorflowPath),
                                             [&] { return plan.ends.value_or(Signature()); });
  };
  const auto test = [&](const std::string& folder) {
    // As if it were in its place already, so that the findings speak of that.
    const ModelPtr staged =
        isUrl(target) ? openModel(diskFileSystem(), pathToJudge(model, plan, folder), progress)
                      : openModel(diskAfterMoving(folder, target), pathToJudge(model, plan, target), progress);
    scan = scanValues(*staged, ScanDepth::Health, progress);
    if (!isUrl(target) && !progress.cancelled()) describe(*staged);
    return progress.cancelled() ? absl::CancelledError() : checkStaged(model, *staged, scan, plan);
  };
  if (Message failure = writeCopy(model, plan, target, test, progress); !failure.empty()) return {std::move(failure)};
  if (!isUrl(target)) return result;
  // The server has checked the values, so they need no second reading.
  Progress uninterruptible;
  const CancelScope scope(&uninterruptible);
  describe(*openModel(diskFileSystem(), pathToJudge(model, plan, target), uninterruptible));
  return result;
}

}  // namespace savelens
