#pragma once

#include <string>

#include <absl/status/status.h>

namespace savelens {

/// $TMPDIR, or else /tmp.
std::string temporaryFolder();

/// A new private folder there, which goes with this object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  /// Why it could not be made.
  [[nodiscard]] const absl::Status& status() const { return m_status; }
  [[nodiscard]] const std::string& path() const { return m_path; }

 private:
  std::string m_path;
  absl::Status m_status;
};

}  // namespace savelens
