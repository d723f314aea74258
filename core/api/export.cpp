#include "core/api/export.h"

#include <algorithm>

#include "core/base/cancellation.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/diagnosis/diagnose.h"
#include "core/edit/bucket_export.h"
#include "core/edit/draft.h"
#include "core/formats/open_model.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"
#include "core/storage/file_system.h"
#include "core/storage/staging.h"
#include "core/storage/temporary_folder.h"

namespace savelens {
namespace {

absl::Status writeFile(const Model& model, const PlannedFile& file, Staging& staging, Progress& progress) {
  const absl::StatusOr<SourcePtr> source =
      file.atHand() ? file.atHand() : model.fileSystem->open(joinPath(model.folder, file.origin));
  if (!source.ok()) return dataLoss(reasonOf(source.status(), file.origin));
  absl::StatusOr<OutputFile> output = staging.add(file.name);
  if (!output.ok()) return output.status();
  absl::Status status;
  const bool whole = (*source)->forEachChunk((*source)->whole(), [&](std::string_view chunk) {
    status = progress.cancelled() ? absl::CancelledError() : output->write(chunk);
    progress.advance(chunk.size());
    return status.ok();
  });
  if (!status.ok()) return status;
  return whole ? output->finish() : dataLoss({SL_TEXT("reasons", "%1 changed while it was being copied"), file.origin});
}

/// Damage to the copy's bytes that the original was not known to have, as when a trainer wrote while we copied.
const Finding* newDamage(const Report& copy, const Report& expected) {
  const auto found = std::ranges::find_if(copy.findings, [&](const Finding& finding) {
    const std::string_view id = finding.rule->id;
    return finding.severity == Severity::Error &&
           std::ranges::count(expected.findings, finding.rule, &Finding::rule) == 0 &&
           (id.starts_with("file/") || id.starts_with("parse/") || id.starts_with("checkpoint/"));
  });
  return found == copy.findings.end() ? nullptr : &*found;
}

absl::StatusOr<std::string> assemble(const Model& model, const Plan& plan, Staging& staging, Progress& progress) {
  progress.begin(plan.bytes());
  for (const PlannedFile& file : plan.files)
    if (absl::Status status = writeFile(model, file, staging, progress); !status.ok()) return status;
  return staging.assemble(plan.emptyFolders);
}

/// Returns the scan of the copy's values.
absl::StatusOr<ValueScan> writeChecked(const Model& model, const Plan& plan, const std::string& target,
                                       Progress& progress) {
  const absl::StatusOr<std::unique_ptr<Staging>> staging = Staging::begin(target);
  if (!staging.ok()) return staging.status();
  const absl::StatusOr<std::string> assembled = assemble(model, plan, **staging, progress);
  if (!assembled.ok()) return assembled.status();

  const ModelPtr copy = openModel(diskFileSystem(), pathToJudge(model, plan, *assembled), progress);
  ValueScan scan = scanValues(*copy, ScanDepth::Health, progress);
  if (progress.cancelled()) return absl::CancelledError();
  if (copy->variableCount < plan.variables)
    return dataLoss(SL_TEXT("reasons", "the copy lacks variables of the original"));
  const Report staged = diagnose(*copy, &scan, plan.left.target);
  if (const Finding* damage = newDamage(staged, plan.left))
    return dataLoss({SL_TEXT("reasons", "the copy failed its check with %1"), damage->rule->id});
  if (absl::Status status = (*staging)->commit(); !status.ok()) return status;
  return scan;
}

/// Opens the copy once more, so that the findings speak of its final path. The values need no second reading.
ExportResult describeCopy(const Model& model, const Plan& plan, const std::string& target, const ValueScan& scan) {
  Progress uninterruptible;
  const CancelScope scope(&uninterruptible);
  const ModelPtr copy = openModel(diskFileSystem(), pathToJudge(model, plan, target), uninterruptible);
  return {{},
          pathInCopy(model, plan, target),
          diagnoseCopy(*copy, scan.size() == copy->tensors.size() ? &scan : nullptr, plan)};
}

/// A download that failed looks like a file that changed.
Message describeFailure(const Model& model, const absl::Status& status, const std::string& target) {
  const absl::Status outage = model.fileSystem->outage();
  return outage.ok() ? describeWriteFailure(status, target)
                     : describeOutage(outage, model.requestedPath).then(SL_TEXT("repair", "Nothing was written."));
}

ExportResult exportToBucket(const Model& model, const Plan& plan, const std::string& url, Progress& progress) {
  BucketExport upload(url);
  if (const absl::Status status = upload.begin(); !status.ok()) return {upload.describe(status)};
  const TemporaryFolder temporary;
  const std::string folder = joinPath(temporary.path(), "copy");
  const absl::StatusOr<ValueScan> scan =
      temporary.status().ok() ? writeChecked(model, plan, folder, progress) : temporary.status();
  if (!scan.ok()) return {describeFailure(model, scan.status(), folder)};
  if (const absl::Status status = upload.upload(plan, folder, progress); !status.ok()) return {upload.describe(status)};
  return describeCopy(model, plan, url, *scan);
}

}  // namespace

std::string pathInCopy(const Model& model, const Plan& plan, const std::string& target) {
  const std::string folder(withoutTrailingSlashes(target));
  return plan.open.empty() && !model.isTrainingCheckpoint() ? folder : joinPath(folder, plan.open);
}

std::string pathToJudge(const Model& model, const Plan& plan, const std::string& target) {
  return model.isWholeFolder ? target : pathInCopy(model, plan, target);
}

Report diagnoseCopy(const Model& copy, const ValueScan* scan, const Plan& plan) {
  Report report = diagnose(copy, scan, plan.left.target);
  for (Finding& finding : report.findings)
    if (plan.dropsOnRequest && finding.rule->id == "restore/not-saved") finding.severity = Severity::Warning;
  report.sort();
  return report;
}

Message checkTarget(const Model& model, const std::string& target) {
  const FileSystemPtr disk = diskFileSystem();
  if (isUrl(target) ? !isBucketUrl(target) || objectOf(target).empty() : target.empty())
    return SL_TEXT("repair", "Name a new folder for the copy: on this machine, or as gs://bucket/folder.");
  const auto isNoName = [](std::string_view part) { return part.empty() || part == "." || part == ".."; };
  if (isUrl(target) && std::ranges::any_of(split(objectOf(target), '/'), isNoName))
    return {SL_TEXT("repair", "Cloud Storage would take the “//”, “.” or “..” in %1 for a name. Leave it out."),
            target};
  if (!isUrl(target) && disk->info(target).kind != EntryKind::Absent)
    return describeWriteFailure(absl::AlreadyExistsError(""), target);
  if (model.step() != nullptr && !matchesItselfAsPattern(target))
    return {SL_TEXT("repair",
                    "TensorFlow would read %1 as a pattern and not find the copy. Choose a path without [ ] or \\."),
            target};
  if (model.isWholeFolder && model.contains(target))
    return {SL_TEXT("repair", "%1 is inside the model, which Savelens never changes. Choose a folder outside it."),
            target};
  return {};
}

ExportResult exportCopy(const Model& model, const Plan& plan, const std::string& target, Progress& progress) {
  if (!plan.obstacle.empty()) return {plan.obstacle};
  if (Message obstacle = checkTarget(model, target); !obstacle.empty()) return {std::move(obstacle)};
  if (isUrl(target)) return exportToBucket(model, plan, target, progress);
  const absl::StatusOr<ValueScan> scan = writeChecked(model, plan, target, progress);
  return scan.ok() ? describeCopy(model, plan, target, *scan)
                   : ExportResult{describeFailure(model, scan.status(), target)};
}

Message copyUnchanged(const Model& model, const TemporaryFolder& within, const std::string& target,
                      Progress& progress) {
  if (!within.status().ok()) return describeWriteFailure(within.status(), target);
  const Plan plan = Draft(model, progress).finish({});
  if (!plan.obstacle.empty()) return plan.obstacle;
  const absl::StatusOr<std::unique_ptr<Staging>> staging = Staging::begin(target);
  absl::Status status = staging.ok() ? assemble(model, plan, **staging, progress).status() : staging.status();
  if (status.ok()) status = (*staging)->commit();
  return status.ok() ? Message() : describeFailure(model, status, target);
}

}  // namespace savelens
