#pragma once

#include <string_view>

#include "core/base/message.h"
#include "core/platform/file.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// Builds a new file or folder out of sight, so that the target appears whole or not at all and replaces nothing.
///
/// The work happens in a hidden folder beside the target, where files have meaningless names until all are complete.
/// That folder is removed on destruction. One that a kill left behind goes with the next Staging in the same place.
class Staging {
 public:
  /// Fails with AlreadyExists if anything is at the target.
  static absl::StatusOr<std::unique_ptr<Staging>> begin(const std::string& target);

  Staging(std::string target, std::string folder, std::string existing);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  /// Adds a file under the target. With an empty name, the target is that one file.
  absl::StatusOr<File> add(const std::string& name);

  /// Gives the files their names, in the order of adding, and returns where the result can be examined.
  absl::StatusOr<std::string> assemble(const std::vector<std::string>& emptyFolders = {});

  /// Moves the assembled result to the target.
  absl::Status commit();

 private:
  [[nodiscard]] std::string assembledPath() const;
  [[nodiscard]] std::string partPath(size_t index) const;

  std::string m_target;
  std::string m_folder;
  std::string m_existing;  ///< The nearest folder above the target that we did not make.
  /// Where locks do not work, nobody else can take one and remove the folder either.
  absl::StatusOr<File> m_lock = File::lockFolder(m_folder);
  std::vector<std::string> m_names;
};

/// Writes a new file, whole or not at all.
absl::Status writeNewFile(const std::string& target, const std::function<absl::Status(const ByteSink&)>& fill);
inline absl::Status writeNewFile(const std::string& target, std::string_view bytes) {
  return writeNewFile(target, [&](const ByteSink& sink) { return sink(bytes); });
}

/// Why nothing was written to `target`, from the failure of a Staging or of a write into it.
Message describeWriteFailure(const absl::Status& status, const std::string& target);

}  // namespace savelens
