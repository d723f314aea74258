#include "core/storage/staging.h"

#include <algorithm>
#include <set>

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/background_writer.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

constexpr std::string_view kStagingPrefix = ".savelens-partial-";

void removeAbandoned(const std::string& parent) {
  for (const FolderEntry& entry : diskFileSystem()->entries(parent)) {
    if (!entry.name.starts_with(kStagingPrefix)) continue;
    const std::string path = joinPath(parent, entry.name);
    // An empty one may be in the instant between its making and its locking.
    if (diskFileSystem()->entries(path).empty()) continue;
    // A lock dies with its process, which is how an abandoned folder is told from a busy one.
    if (const bool isAbandoned = File::lockFolder(path).ok(); isAbandoned) removeTree(path);
  }
}

absl::Status requireAllowedNames(std::string_view path) {
  for (const std::string_view name : split(path, '/'))
    if (!isOneOf(name, {"", ".", ".."}) && !isAllowedName(name))
      return makeError(absl::StatusCode::kInvalidArgument,
                       {SL_TEXT("reasons", "This system allows no file to be called “%1”"), name});
  return absl::OkStatus();
}

absl::Status requireInside(const std::string& name) {
  if (isAbsolute(name) || std::ranges::count(split(name, '/'), "..") > 0)
    return makeError(absl::StatusCode::kInvalidArgument, SL_TEXT("reasons", "The name points outside the folder"));
  return requireAllowedNames(name);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Staging>> Staging::begin(const std::string& target) {
  if (target.empty() || isUrl(target))
    return makeError(absl::StatusCode::kInvalidArgument, SL_TEXT("reasons", "Not a local path"));
  if (absl::Status allowed = requireAllowedNames(target.substr(rootOf(target).size())); !allowed.ok()) return allowed;
  // Resolved, so that a detour such as "new/.." makes no folder on the way.
  const std::string path = diskFileSystem()->canonical(target);
  for (const std::string& spelling : {std::string(withoutTrailingSlashes(target)), path})
    if (absl::Status absent = requireAbsent(spelling); !absent.ok()) return absent;
  const std::string parent(folderOf(path));
  std::string existing = parent;
  while (folderOf(existing) != existing && requireAbsent(existing).ok()) existing = std::string(folderOf(existing));
  if (absl::Status made = makeFolders(parent); !made.ok()) return made;
  removeAbandoned(parent);

  const absl::StatusOr<std::string> folder = makeUniqueFolder(joinPath(parent, kStagingPrefix));
  if (!folder.ok()) return folder.status();
  return std::make_unique<Staging>(path, *folder, std::move(existing));
}

Staging::Staging(std::string target, std::string folder, std::string existing)
    : m_target(std::move(target)), m_folder(std::move(folder)), m_existing(std::move(existing)) {}

Staging::~Staging() {
  m_lock = absl::CancelledError();
  removeTree(m_folder);
  // Only an empty folder can be removed, so after a commit these stay.
  std::string made(folderOf(m_target));
  while (made.size() > m_existing.size() && removeEmptyFolder(made)) made = std::string(folderOf(made));
}

absl::StatusOr<File> Staging::add(const std::string& name) {
  if (absl::Status inside = requireInside(name); !inside.ok()) return inside;
  m_names.push_back(name);
  return File::create(partPath(m_names.size() - 1));
}

absl::StatusOr<std::string> Staging::assemble(const std::vector<std::string>& emptyFolders) {
  std::set<std::string> folders;
  for (const std::string& name : emptyFolders) {
    if (absl::Status inside = requireInside(name); !inside.ok()) return inside;
    if (absl::Status status = makeFolders(joinPath(assembledPath(), name)); !status.ok()) return status;
  }
  for (size_t i = 0; i < m_names.size(); ++i) {
    const std::string path = m_names[i].empty() ? assembledPath() : joinPath(assembledPath(), m_names[i]);
    const std::string folder(folderOf(path));
    absl::Status status = folders.insert(folder).second ? makeFolders(folder) : absl::OkStatus();
    if (status.ok()) status = renameWithoutReplacing(partPath(i), path);
    if (absl::IsAlreadyExists(status))
      return makeError(absl::StatusCode::kFailedPrecondition,
                       {SL_TEXT("reasons", "This disk cannot tell “%1” from another name in the copy"), m_names[i]});
    if (!status.ok()) return makeError(absl::StatusCode::kFailedPrecondition, reasonOf(status));
  }
  std::ranges::for_each(folders, syncFolder);
  return assembledPath();
}

absl::Status Staging::commit() {
  absl::Status status = renameWithoutReplacing(assembledPath(), m_target);
  if (status.ok()) syncFolder(std::string(folderOf(m_target)));
  return status;
}

std::string Staging::assembledPath() const {
  return joinPath(joinPath(m_folder, "whole"), baseName(m_target));
}

std::string Staging::partPath(size_t index) const {
  return joinPath(m_folder, std::to_string(index) + ".part");
}

Message describeWriteFailure(const absl::Status& status, const std::string& target) {
  if (absl::IsCancelled(status)) return SL_TEXT("output", "Cancelled. Nothing was written.");
  if (absl::IsAlreadyExists(status))
    return {SL_TEXT("output", "%1 already exists, and Savelens never overwrites anything. Choose a new name."), target};
  return {SL_TEXT("output", "%1 could not be written: %2. Nothing was left behind."), target, reasonOf(status)};
}

absl::Status writeNewFile(const std::string& target, const std::function<absl::Status(const ByteSink&)>& fill) {
  const absl::StatusOr<std::unique_ptr<Staging>> staging = Staging::begin(target);
  absl::StatusOr<File> file = staging.ok() ? (*staging)->add("") : staging.status();
  absl::Status status = file.ok() ? writeInBackground(*file, fill) : file.status();
  file = absl::CancelledError();  // Closes it.
  if (status.ok()) status = (*staging)->assemble().status();
  return status.ok() ? (*staging)->commit() : status;
}

}  // namespace savelens
