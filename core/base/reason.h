#pragma once

#include <absl/status/status.h>

#include "core/base/message.h"

namespace savelens {

/// A failure in our own words. Its message() is English, and reasonOf() has the language in use too.
absl::Status makeError(absl::StatusCode code, const Message& reason);

inline absl::Status dataLoss(const Message& reason) {
  return makeError(absl::StatusCode::kDataLoss, reason);
}

inline absl::Status unavailable(const Message& reason) {
  return makeError(absl::StatusCode::kUnavailable, reason);
}

inline absl::Status unauthenticated(const Message& reason) {
  return makeError(absl::StatusCode::kUnauthenticated, reason);
}

/// Our words, or else those of the system or a library.
Message reasonOf(const absl::Status& status);

/// "name: reason"
Message reasonOf(const absl::Status& status, std::string_view name);

}  // namespace savelens
