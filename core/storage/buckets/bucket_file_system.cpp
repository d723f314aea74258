#include "core/storage/buckets/bucket_file_system.h"

#include <utility>

#include "core/base/names.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/buckets/downloads.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

class ObjectSource final : public ByteSource {
 public:
  ObjectSource(std::shared_ptr<cloud::Downloads> connection, cloud::Object object, std::string url)
      : m_connection(std::move(connection)), m_object(std::move(object)), m_url(std::move(url)) {}

  [[nodiscard]] uint64_t size() const override { return m_object.size; }
  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    return m_connection->read(m_object, offset, buffer.first(within({offset, buffer.size()}).size));
  }
  [[nodiscard]] std::optional<StoredPlace> placeOf(ByteRange range) const override {
    return StoredPlace{m_url, range.offset};
  }
  void willRead(ByteRange range, const ReadAhead& ahead) const override {
    m_connection->willRead(m_object, within(range), ahead);
  }
  [[nodiscard]] bool keepDownloads() const override { return m_connection->keep(m_object); }

 private:
  [[nodiscard]] ByteRange within(ByteRange range) const {
    return {range.offset, std::min(range.size, size() - std::min(size(), range.offset))};
  }

  std::shared_ptr<cloud::Downloads> m_connection;
  cloud::Object m_object;
  std::string m_url;
};

class BucketFileSystem final : public FileSystem {
 public:
  BucketFileSystem(const std::string& url, Reading reading)
      : m_connection(std::make_shared<cloud::Downloads>(connectTo(url))), m_reading(reading), m_root(bucketUrlOf(url)) {
    const std::string given(withoutTrailingSlashes(url.substr(std::min(url.size(), m_root.size() + 1))));
    for (std::string_view part = given; !part.empty() && part != "/"; part = parentName(part))
      if (part.find("//") != std::string_view::npos || part.starts_with('/'))
        m_spellings[*objectName(m_root + '/' + std::string(part))] = part;
  }

  [[nodiscard]] FileInfo info(const std::string& path) const override {
    if (!isUrl(path)) return diskFileSystem()->info(path);
    const std::optional<std::string> name = objectName(path);
    if (!name) return {};
    if (name->empty()) return {folder("").exists ? EntryKind::Folder : EntryKind::Absent};
    if (const std::optional<cloud::Object> object = find(*name))
      return {EntryKind::File, object->size, object->updatedNanoseconds};
    const Folder* parent = listedFolder(parentName(*name));
    const bool isFolder =
        parent != nullptr ? parent->entries.contains(std::string(leafName(*name))) : folder(*name).exists;
    return {isFolder ? EntryKind::Folder : EntryKind::Absent};
  }

  [[nodiscard]] absl::StatusOr<std::vector<FolderEntry>> list(const std::string& path) const override {
    if (!isUrl(path)) return diskFileSystem()->list(path);
    const std::optional<std::string> name = objectName(path);
    if (name && !folder(*name).refusal.ok()) {
      const std::scoped_lock lock(m_mutex);
      m_refusals[*name].wasNeeded = true;
    }
    if (!name || !folder(*name).exists)
      return outage().ok() ? makeError(absl::StatusCode::kNotFound, SL_TEXT("reasons", "No such folder")) : outage();
    std::vector<FolderEntry> entries;
    for (const auto& [entry, object] : folder(*name).entries)
      entries.push_back({entry, object ? EntryKind::File : EntryKind::Folder});
    return entries;
  }

  [[nodiscard]] absl::StatusOr<SourcePtr> open(const std::string& path) const override {
    if (!isUrl(path)) return diskFileSystem()->open(path);
    const std::optional<std::string> name = objectName(path);
    std::optional<cloud::Object> object = name && !name->empty() ? find(*name) : std::nullopt;
    if (!object) return makeError(absl::StatusCode::kNotFound, SL_TEXT("reasons", "No such object"));
    if (object->isGzipEncoded)
      return makeError(
          absl::StatusCode::kFailedPrecondition,
          SL_TEXT(
              "reasons",
              "It is stored with Content-Encoding: gzip. Download it with “gcloud storage cp”, which decompresses it"));
    return std::make_shared<ObjectSource>(m_connection, std::move(*object), path);
  }

  [[nodiscard]] std::string canonical(const std::string& path) const override {
    if (!isUrl(path)) return diskFileSystem()->canonical(path);
    const std::optional<std::string> name = objectName(path);
    return name ? std::string(withoutTrailingSlashes(joinName(m_root, *name))) : path;
  }

  [[nodiscard]] std::string storedName(const std::string& path) const override {
    const std::optional<std::string> name = isUrl(path) ? objectName(path) : std::nullopt;
    const std::optional<cloud::Object> object = name && !name->empty() ? find(*name) : std::nullopt;
    return object ? m_root + '/' + object->name : path;
  }

  void willOpen(const ByteSource& file) const override {
    if (file.keepDownloads() && m_reading == Reading::Everything) file.willRead(file.whole(), m_ahead);
  }

  /// A refusal is harmless above the folders that could be listed, and beside a lone object that is public by itself.
  [[nodiscard]] absl::Status outage() const override {
    absl::Status status = m_connection->outage();
    const std::scoped_lock lock(m_mutex);
    for (const auto& [name, refusal] : m_refusals) {
      bool isAbove = false;
      bool isBelow = false;
      for (const auto& [listed, contents] : m_folders) {
        isAbove = isAbove || (contents.exists && isWithin(listed, name));
        isBelow = isBelow || (contents.exists && isWithin(name, listed));
      }
      if (!m_foundAFile || (!isAbove && (isBelow || refusal.wasNeeded))) status.Update(refusal.status);
    }
    return status;
  }

 private:
  struct Folder {
    bool exists = false;
    absl::Status refusal;
    std::map<std::string, std::optional<cloud::Object>> entries;  ///< A folder has no object.
  };

  struct Refusal {
    absl::Status status;
    bool wasNeeded = false;  ///< Its entries were asked for, and not just whether it is there.
  };

  /// Null unless it has been listed already: a model's parent may have a million entries.
  const Folder* listedFolder(std::string_view name) const {
    const std::scoped_lock lock(m_mutex);
    const auto known = m_folders.find(std::string(name));
    return known != m_folders.end() && known->second.refusal.ok() ? &known->second : nullptr;
  }

  /// Nothing for another bucket.
  [[nodiscard]] std::optional<std::string> objectName(const std::string& url) const {
    if (!isWithin(url, m_root)) return std::nullopt;
    return resolvedName(std::string_view(url).substr(m_root.size())).substr(1);
  }

  static bool isRefusal(const absl::Status& status) {
    return absl::IsPermissionDenied(status) || absl::IsUnauthenticated(status);
  }

  /// The namespace is flat, so "a//b" is not "a/b", and TensorFlow makes such names. Here they are one place, which is
  /// tried first as it was given or listed.
  [[nodiscard]] std::vector<std::string> spellingsOf(const std::string& name) const {
    for (std::string_view part = name; !part.empty(); part = parentName(part))
      if (const auto known = m_spellings.find(std::string(part)); known != m_spellings.end())
        return {known->second + name.substr(part.size()), name};
    return {name};
  }

  /// Takes in the folder with the empty name too.
  absl::Status listInto(Folder& listed, const std::string& name, std::string prefix) const {
    for (bool goesOn = true; std::exchange(goesOn, false); prefix += '/') {
      const absl::StatusOr<cloud::Listing> listing = m_connection->store().list(prefix);
      if (!listing.ok()) return listing.status();
      listed.exists = listed.exists || name.empty() || !listing->objects.empty() || !listing->prefixes.empty();
      const auto add = [&](std::string_view path, std::optional<cloud::Object> object) {
        // An empty object may stand for the folder itself, and a name such as ".." is no place.
        const std::string_view entry =
            path.starts_with(prefix) ? withoutTrailingSlashes(path.substr(prefix.size())) : "";
        goesOn = goesOn || entry == "/";
        if (isOneOf(entry, {"", ".", ".."}) || entry.find('/') != std::string_view::npos) return;
        const bool isNew = listed.entries.emplace(entry, std::move(object)).second;
        if (isNew && withoutTrailingSlashes(path) != joinName(name, entry))
          m_spellings.emplace(joinName(name, entry), withoutTrailingSlashes(path));
      };
      for (const std::string& inner : listing->prefixes) add(inner, std::nullopt);
      for (const cloud::Object& object : listing->objects) add(object.name, object);
    }
    return absl::OkStatus();
  }

  const Folder& folder(const std::string& name) const {
    static const Folder kUnknown;
    const std::scoped_lock turn(m_requestMutex);
    if (const auto known = m_folders.find(name); known != m_folders.end()) return known->second;
    if (!m_connection->outage().ok()) return kUnknown;
    Folder listed;
    absl::Status status;
    for (const std::string& spelling : spellingsOf(name))
      if (status.ok() && !listed.exists) status = listInto(listed, name, spelling.empty() ? "" : spelling + '/');
    const std::scoped_lock lock(m_mutex);
    if (isRefusal(status)) {
      m_refusals[name].status = status;
      return m_folders[name] = {.refusal = status};
    }
    m_connection->note(status);
    return status.ok() ? m_folders[name] = std::move(listed) : kUnknown;
  }

  std::optional<cloud::Object> find(const std::string& name) const {
    const std::optional<cloud::Object> object = findObject(name);
    // Some tools mark a folder with an empty object of its name.
    const bool mayBeAMark = object && object->size == 0 && listedFolder(parentName(name)) == nullptr;
    return mayBeAMark && folder(name).exists ? std::nullopt : object;
  }

  std::optional<cloud::Object> findUnlisted(const std::string& name) const {
    const auto [known, isNew] = m_unlisted.try_emplace(name, absl::NotFoundError(""));
    for (const std::string& spelling : isNew ? spellingsOf(name) : std::vector<std::string>())
      if (absl::IsNotFound(known->second.status())) known->second = m_connection->store().stat(spelling);
    const absl::Status status = known->second.status();
    if (const std::scoped_lock lock(m_mutex); isRefusal(status)) m_refusals[name].status = status;
    if (!isRefusal(status) && !absl::IsNotFound(status)) m_connection->note(status);
    if (status.ok()) return *known->second;
    if (absl::IsCancelled(status)) m_unlisted.erase(known);
    return std::nullopt;
  }

  std::optional<cloud::Object> findObject(const std::string& name) const {
    const Folder* parent = listedFolder(parentName(name));
    const std::scoped_lock turn(m_requestMutex);
    std::optional<cloud::Object> object;
    if (parent != nullptr) {
      if (const auto entry = parent->entries.find(std::string(leafName(name))); entry != parent->entries.end())
        object = entry->second;
      // It stays at the generation that was seen first.
      if (const auto earlier = m_unlisted.find(name); object && earlier != m_unlisted.end() && earlier->second.ok())
        object = *earlier->second;
    } else if (m_unlisted.contains(name) || m_connection->outage().ok()) {
      object = findUnlisted(name);
    }
    const std::scoped_lock lock(m_mutex);
    m_foundAFile = m_foundAFile || object;
    return object;
  }

  std::shared_ptr<cloud::Downloads> m_connection;
  Reading m_reading;
  ReadAhead m_ahead;
  std::string m_root;
  mutable std::mutex m_requestMutex;  ///< Held while the bucket is asked, which can take minutes.
  mutable std::mutex m_mutex;         ///< For what outage() reads, since the window's own thread calls that.
  mutable std::map<std::string, Folder> m_folders;
  mutable std::map<std::string, std::string> m_spellings;  ///< Of the names that have "//" in the bucket.
  mutable std::map<std::string, absl::StatusOr<cloud::Object>> m_unlisted;
  mutable std::map<std::string, Refusal> m_refusals;
  mutable bool m_foundAFile = false;
};

}  // namespace

FileSystemPtr bucketFileSystem(const std::string& url, Reading reading) {
  return std::make_shared<BucketFileSystem>(url, reading);
}

}  // namespace savelens
