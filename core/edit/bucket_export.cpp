#include "core/edit/bucket_export.h"

#include <algorithm>

#include "core/base/cancellation.h"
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
  for (const PlannedFile& file : plan.files) {
    const absl::StatusOr<SourcePtr> content = diskFileSystem()->open(joinPath(folder, file.name));
    const auto [status, object] =
        content.ok() ? m_bucket->create(m_prefix + file.name, **content, progress) : cloud::Creation{content.status()};
    if (object.ok()) m_created.push_back(*object);
    if (status.ok()) continue;
    const CancelScope evenAfterACancel(nullptr);
    m_bucket->hurry();
    // A graph that may be there keeps its values, or it would pass for a model.
    const bool isKnown = object.ok() || absl::IsNotFound(object.status());
    if (!isKnown) m_doubtful = m_prefix + file.name;
    while (isKnown && !m_created.empty() && m_bucket->remove(m_created.back()).ok()) m_created.pop_back();
    return status;
  }
  return absl::OkStatus();
}

Message BucketExport::describe(const absl::Status& failure) const {
  const bool isOurs = absl::IsCancelled(failure) || absl::IsAlreadyExists(failure) || absl::IsDataLoss(failure);
  if (m_created.empty() && m_doubtful.empty())
    return isOurs ? describeWriteFailure(failure, m_url)
                  : describeOutage(failure, m_url).then(SL_TEXT("repair", "Nothing was written."));
  std::vector<std::string> names;
  for (const cloud::Object& object : m_created) names.push_back(object.name);
  Message text =
      isOurs ? Message(SL_TEXT("repair", "The upload to %1 did not finish."), m_url) : describeOutage(failure, m_url);
  if (!m_doubtful.empty())
    text = text.then(
        {SL_TEXT("repair", "Savelens cannot tell whether this export wrote %1, so nothing was removed."), m_doubtful});
  return names.empty() ? text
                       : text.then({SL_TEXT("repair", "These parts of the copy were left behind: %1."), listed(names)});
}

}  // namespace savelens
