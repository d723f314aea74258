#include "core/storage/buckets/object_store.h"

#include <random>

#include <absl/strings/str_format.h>

namespace savelens::cloud {

std::string newUploadMark() {
  std::random_device random;
  return absl::StrFormat("%08x%08x", random(), random());
}

Patience ObjectStore::patience() const {
  if (m_hurry.use_count() > 1) return Patience::Hurried;
  return m_hasAnswered ? Patience::Answered : Patience::Untried;
}

void ObjectStore::noteAnswer(const Response& response) {
  if (response.status != 0) m_hasAnswered = true;
}

Creation ObjectStore::findOut(const std::string& object, const std::string& mark, const absl::Status& failure,
                              bool mayYetEnd) {
  const absl::StatusOr<Object> found = stat(object);
  if (!found.ok()) return {failure, mayYetEnd ? absl::UnavailableError("") : found.status()};
  if (found->mark != mark) return {absl::AlreadyExistsError("")};
  return {absl::IsCancelled(failure) ? failure : absl::OkStatus(), found};
}

}  // namespace savelens::cloud
