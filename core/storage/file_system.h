#pragma once

#include <cstdint>
#include <map>
#include <type_traits>

#include "core/platform/file.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// What a command is going to read of a model.
enum class Reading : uint8_t { Structure, Everything };

/// Where models are read from. All members are safe from several threads at once, and follow links.
/// A failure's message is the bare reason, such as "Permission denied".
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  [[nodiscard]] virtual FileInfo info(const std::string& path) const = 0;

  /// Sorted by name, hidden entries included.
  [[nodiscard]] virtual absl::StatusOr<std::vector<FolderEntry>> list(const std::string& folder) const = 0;

  /// Fails with NotFound when there is no such file.
  [[nodiscard]] virtual absl::StatusOr<SourcePtr> open(const std::string& path) const = 0;

  /// One spelling for each place: absolute, with links and dots resolved.
  [[nodiscard]] virtual std::string canonical(const std::string& path) const = 0;

  /// Whether another program finds the same files at the same paths.
  [[nodiscard]] virtual bool isDisk() const { return false; }
  /// What another program must call that file. In a bucket, "//" may be part of its name.
  [[nodiscard]] virtual std::string storedName(const std::string& path) const { return path; }
  /// Why remote storage has stopped answering. All that was asked since then seems absent or short, and is not.
  [[nodiscard]] virtual absl::Status outage() const { return absl::OkStatus(); }

  /// What `make` works out about a folder. A file system that remembers calls it once for each `topic`.
  template <class Make, class Fact = std::invoke_result_t<Make>>
  [[nodiscard]] std::shared_ptr<const Fact> remembered(const std::string& folder, std::string_view topic,
                                                       Make make) const {
    return std::static_pointer_cast<const Fact>(
        recall(folder, topic, [&] { return std::make_shared<const Fact>(make()); }));
  }
  using AnyFact = std::shared_ptr<const void>;
  [[nodiscard]] virtual AnyFact recall(const std::string& /*folder*/, std::string_view /*topic*/,
                                       const std::function<AnyFact()>& make) const {
    return make();
  }

  /// For a file whose structure lies between its values, so that finding it takes one small read after another.
  virtual void willOpen(const ByteSource& file) const { file.keepDownloads(); }

  /// The entries of a folder, or none if it cannot be listed.
  [[nodiscard]] std::vector<FolderEntry> entries(const std::string& folder) const {
    return list(folder).value_or(std::vector<FolderEntry>());
  }
};

using FileSystemPtr = std::shared_ptr<const FileSystem>;

FileSystemPtr diskFileSystem();
SourcePtr fileSource(File file);

/// Holds the given files, by relative path. Folders exist where files imply them.
FileSystemPtr fileSystemOf(const std::map<std::string, SourcePtr>& files);
FileSystemPtr memoryFileSystem(const std::map<std::string, std::string>& files);

/// For opening many models that lie together, each of which would otherwise look through all the others.
FileSystemPtr rememberingFileSystem(FileSystemPtr inner);

/// `outer`, with `inner` as a folder in place of the file at `place`.
FileSystemPtr mountedFileSystem(FileSystemPtr outer, std::string place, FileSystemPtr inner);

}  // namespace savelens
