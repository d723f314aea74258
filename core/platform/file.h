#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

namespace savelens {

class Descriptor;

// Files and folders on this machine. A failure's message is the system's bare reason, such as "Permission denied".

/// For errno, or for Windows's own number.
absl::Status systemError(int number);

enum class EntryKind : uint8_t { Absent, File, Folder, Special };

struct FileInfo {
  EntryKind kind = EntryKind::Absent;
  uint64_t size = 0;
  int64_t modifiedNanoseconds = 0;
};

struct FolderEntry {
  std::string name;
  EntryKind kind = EntryKind::Absent;
};

/// An open file. Copies share it.
class File {
 public:
  /// A regular file, for reading. A running trainer may truncate, replace or delete it, so it is never mapped or
  /// locked.
  static absl::StatusOr<File> open(const std::string& path);
  /// For writing. Fails if anything is there.
  static absl::StatusOr<File> create(const std::string& path);
  /// For both. It has no name, and takes room in the temporary folder until it is closed.
  static absl::StatusOr<File> createTemporary();
  /// A lock that lasts until it is closed or the process ends. It may keep the folder from being removed.
  static absl::StatusOr<File> lockFolder(const std::string& path);

  /// As it was opened, and what has been written since.
  [[nodiscard]] uint64_t size() const { return m_size; }
  /// Short at the end, and on a failure. Safe from several threads at once.
  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const;
  absl::Status write(std::string_view bytes);
  /// Lets the system take back the memory of those bytes, if they have reached the device.
  void uncache(uint64_t offset, uint64_t size) const;
  /// Flushes to the device, which is where some file systems first report a full disk.
  absl::Status finish();

 private:
  static absl::StatusOr<File> adopt(Descriptor descriptor);

  std::shared_ptr<const Descriptor> m_descriptor;
  uint64_t m_size = 0;
  std::optional<uint64_t> m_flushed = 0;  ///< Nothing for a file that need never reach the device.
};

/// Follows links.
FileInfo fileInfo(const std::string& path);
/// Fails with AlreadyExists even for a link that leads nowhere.
absl::Status requireAbsent(const std::string& path);
/// Sorted by name, hidden entries included.
absl::StatusOr<std::vector<FolderEntry>> listFolder(const std::string& path);
/// Absolute, with links and dots resolved.
std::string canonicalPath(const std::string& path);

std::string temporaryFolder();
/// On the disk that holds the folder; 0 if that is not known.
uint64_t freeBytesIn(const std::string& folder);
absl::Status makeFolders(const std::string& path);
/// A private one, whose name is `start` and a few random letters.
absl::StatusOr<std::string> makeUniqueFolder(const std::string& start);
absl::Status renameWithoutReplacing(const std::string& from, const std::string& to);
/// Best effort, like the next two.
void syncFolder(const std::string& path);
void removeTree(const std::string& path);
bool removeEmptyFolder(const std::string& path);
/// Lets this process open as many files as the system allows.
void raiseOpenFileLimit();

}  // namespace savelens
