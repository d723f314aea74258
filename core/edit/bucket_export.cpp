#include "core/edit/bucket_export.h"

#include <algorithm>
#include <cmath>

#include "core/base/cancellation.h"
#include "core/platform/parallel.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"
#include "core/storage/file_system.h"
#include "core/storage/staging.h"

namespace savelens {

BucketExport::BucketExport(const std::string& url)
    : m_url(url), m_bucket(connectTo(url)), m_prefix(joinName(objectOf(url), "")) {}

absl::Status BucketExport::begin() {
  const absl::StatusOr<cloud::Listing> listing = m_bucket->list(m_prefix);
  if (!listing.ok()) return listing.status();
  // The console's "Create folder" leaves one.
  const auto isPlaceholder = [&](const cloud::Object& object) { return object.name == m_prefix && object.size == 0; };
  return std::ranges::all_of(listing->objects, isPlaceholder) && listing->prefixes.empty()
             ? absl::OkStatus()
             : absl::AlreadyExistsError("");
}

absl::Status BucketExport::upload(const FilePlan& plan, const std::string& folder, Progress& progress) {
  progress.begin(plan.bytes());
  absl::Status status;
  for (std::span<const PlannedFile> rest = plan.files; !rest.empty() && status.ok();) {
    const auto isLater = [&](const PlannedFile& file) { return file.writingOrder() != rest.front().writingOrder(); };
    const auto count = static_cast<size_t>(std::ranges::find_if(rest, isLater) - rest.begin());
    status = uploadTogether(rest.first(count), folder, progress);
    rest = rest.subspan(count);
  }
  if (status.ok()) return status;
  const CancelScope evenAfterACancel(nullptr);
  const cloud::ObjectStore::Hurry hurry = m_bucket->hurry();
  // A graph that may be there keeps its values, or it would pass for a model.
  while (m_doubtful.empty() && !m_created.empty() && m_bucket->remove(m_created.back()).ok()) m_created.pop_back();
  return status;
}

absl::Status BucketExport::uploadTogether(std::span<const PlannedFile> files, const std::string& folder,
                                          Progress& progress) {
  constexpr size_t kConnections = 16;
  double total = 1;
  for (const PlannedFile& file : files) total += static_cast<double>(file.size);
  std::vector<cloud::Creation> results(files.size());
  // After a failure, those in flight end soon. Cut off, they would leave a doubt about what was written.
  std::vector<cloud::ObjectStore::Hurry> hurries(files.size());
  std::atomic<bool> hasFailed = false;
  parallelFor(files.size(), kConnections, [&](size_t i) {
    if (hasFailed) return;
    const auto share = static_cast<size_t>(std::ceil(kConnections * static_cast<double>(files[i].size) / total));
    const absl::StatusOr<SourcePtr> content = diskFileSystem()->open(joinPath(folder, files[i].name));
    results[i] = content.ok()
                     ? m_bucket->create(m_prefix + files[i].name, *content, std::max<size_t>(share, 1), progress)
                     : cloud::Creation{content.status()};
    if (results[i].status.ok()) return;
    hasFailed = true;
    hurries[i] = m_bucket->hurry();
  });
  absl::Status status;
  for (size_t i = 0; i < files.size(); ++i) {
    const auto& [outcome, object, parts] = results[i];
    status.Update(outcome);
    for (const cloud::Object& part : parts) m_strayParts.push_back(part.name);
    if (object.ok()) m_created.push_back(*object);
    if (!object.ok() && !absl::IsNotFound(object.status())) m_doubtful.push_back(m_prefix + files[i].name);
  }
  return status;
}

Message BucketExport::describe(const absl::Status& failure) const {
  const bool isOurs = absl::IsCancelled(failure) || absl::IsAlreadyExists(failure) || absl::IsDataLoss(failure);
  if (m_created.empty() && m_doubtful.empty() && m_strayParts.empty())
    return isOurs ? describeWriteFailure(failure, m_url)
                  : describeOutage(failure, m_url).then(SL_TEXT("repair", "Nothing was written."));
  std::vector<std::string> names = m_strayParts;
  for (const cloud::Object& object : m_created) names.push_back(object.name);
  Message text =
      isOurs ? Message(SL_TEXT("repair", "The upload to %1 did not finish."), m_url) : describeOutage(failure, m_url);
  if (!m_doubtful.empty())
    text = text.then({SL_TEXT("repair", "Savelens cannot tell whether this export wrote %1, so nothing was removed."),
                      listed(m_doubtful)});
  return names.empty() ? text
                       : text.then({SL_TEXT("repair", "These parts of the copy were left behind: %1."), listed(names)});
}

}  // namespace savelens
