#include "core/edit/write_copy.h"

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/edit/bucket_export.h"
#include "core/edit/draft.h"
#include "core/storage/buckets/bucket_file_system.h"
#include "core/storage/staging.h"

namespace savelens {
namespace {

absl::StatusOr<SourcePtr> contentOf(const Model& model, const PlannedFile& file) {
  return file.source() ? file.source() : model.fileSystem->open(joinPath(model.folder, file.origin));
}

absl::Status writeFile(const Model& model, const PlannedFile& file, Staging& staging, Progress& progress) {
  const absl::StatusOr<SourcePtr> source = contentOf(model, file);
  if (!source.ok()) return dataLoss(reasonOf(source.status(), file.origin));
  absl::StatusOr<File> output = staging.add(file.name);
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

/// A download that failed looks like a file that changed.
Message describeFailure(const Model& model, const absl::Status& status, const std::string& target) {
  const absl::Status outage = model.fileSystem->outage();
  return outage.ok() ? describeWriteFailure(status, target)
                     : describeOutage(outage, model.requestedPath).then(SL_TEXT("repair", "Nothing was written."));
}

Message writeToDisk(const Model& model, const FilePlan& plan, const std::string& target, const CopyTest& test,
                    Progress& progress) {
  const absl::StatusOr<std::unique_ptr<Staging>> staging = Staging::begin(target);
  absl::Status status = staging.status();
  progress.begin(plan.bytes());
  const ReadAhead ahead;
  for (const PlannedFile& file : model.isRemote() ? plan.files : std::span<const PlannedFile>())
    if (const absl::StatusOr<SourcePtr> source = contentOf(model, file); source.ok())
      (*source)->willRead((*source)->whole(), ahead);
  for (const PlannedFile& file : plan.files)
    if (status.ok()) status = writeFile(model, file, **staging, progress);
  const absl::StatusOr<std::string> folder = status.ok() ? (*staging)->assemble(plan.emptyFolders) : status;
  status = folder.ok() && test ? test(*folder) : folder.status();
  if (status.ok()) status = (*staging)->commit();
  return status.ok() ? Message() : describeFailure(model, status, target);
}

}  // namespace

Message checkTarget(const Model& model, const std::string& target) {
  const FileSystemPtr disk = diskFileSystem();
  if (isUrl(target) ? !isBucketUrl(target) || objectOf(target).empty() : target.empty())
    return SL_TEXT(
        "repair",
        "Specify a new folder for the copy: on this machine, or as gs://bucket/folder or s3://bucket/folder.");
  const auto isNoName = [](std::string_view part) { return part.empty() || part == "." || part == ".."; };
  if (isUrl(target) && std::ranges::any_of(split(objectOf(target), '/'), isNoName))
    return {SL_TEXT("repair", "A bucket would treat the “//”, “.” or “..” in %1 as part of the name. Remove it."),
            target};
  if (!isUrl(target) && disk->info(target).kind != EntryKind::Absent)
    return describeWriteFailure(absl::AlreadyExistsError(""), target);
  if (model.step() != nullptr && !matchesItselfAsPattern(target))
    return {
        SL_TEXT("repair",
                "TensorFlow would read %1 as a glob pattern and not find the copy. Choose a path without [ ] or \\."),
        target};
  if (model.isWholeFolder && model.contains(target))
    return {SL_TEXT("repair", "%1 is inside the model, which Savelens never changes. Choose a folder outside it."),
            target};
  return {};
}

Message writeCopy(const Model& model, const FilePlan& plan, const std::string& target, const CopyTest& test,
                  Progress& progress) {
  if (!plan.obstacle.empty()) return plan.obstacle;
  if (Message obstacle = checkTarget(model, target); !obstacle.empty()) return obstacle;
  if (!isUrl(target)) return writeToDisk(model, plan, target, test, progress);
  BucketExport upload(target);
  if (const absl::Status status = upload.begin(); !status.ok()) return upload.describe(status);
  const TemporaryFolder temporary;
  const std::string folder = joinPath(temporary.path(), "copy");
  if (!temporary.status().ok()) return describeWriteFailure(temporary.status(), folder);
  if (Message failure = writeToDisk(model, plan, folder, test, progress); !failure.empty()) return failure;
  const absl::Status status = upload.upload(plan, folder, progress);
  return status.ok() ? Message() : upload.describe(status);
}

Message copyUnchanged(const Model& model, const TemporaryFolder& within, const std::string& target,
                      Progress& progress) {
  if (!within.status().ok()) return describeWriteFailure(within.status(), target);
  const FilePlan plan = Draft(model, {}, progress).finish();
  return plan.obstacle.empty() ? writeToDisk(model, plan, target, nullptr, progress) : plan.obstacle;
}

}  // namespace savelens
