#pragma once

#include <span>
#include <string_view>

namespace savelens {

/// A Keras whose loader is in our tables.
struct KerasRelease {
  std::string_view name;  ///< Such as "3.10".
  char letter = 'a';      ///< Marks its rows.

  [[nodiscard]] bool isKeras2() const { return name.starts_with('2'); }
};

/// Oldest first.
std::span<const KerasRelease> kerasReleases();

/// The newest that is not newer than this version, or else the oldest. Null if the text is no version.
const KerasRelease* kerasReleaseFor(std::string_view version);

}  // namespace savelens
