#pragma once

#include "core/platform/file.h"
#include "core/platform/path.h"

namespace savelens {

/// A new private folder in the temporary one, which goes with this object.
class TemporaryFolder {
 public:
  TemporaryFolder() = default;
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    if (m_path.ok()) removeTree(*m_path);
  }

  /// Why it could not be made.
  [[nodiscard]] const absl::Status& status() const { return m_path.status(); }
  [[nodiscard]] std::string path() const { return m_path.value_or(temporaryFolder()); }

 private:
  absl::StatusOr<std::string> m_path = makeUniqueFolder(joinPath(temporaryFolder(), "savelens-"));
};

}  // namespace savelens
