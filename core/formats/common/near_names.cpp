#include "core/formats/common/near_names.h"

#include <algorithm>
#include <re2/re2.h>

#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"

namespace savelens {

bool isNearName(std::string_view name, std::string_view wanted) {
  static const RE2 kMarkOfACopy(R"(^copy of | ?\(\d+\)|(?: -)? copy(?: \d+)?| \d+$)");
  std::string plain = foldedName(name);
  const std::string folded = foldedName(wanted);
  if (plain != folded) RE2::GlobalReplace(&plain, kMarkOfACopy, "");
  return plain == folded || plain == folded + ".txt";
}

Message describeAbsence(const FileSystem& fileSystem, const std::string& folder, const std::string& name) {
  std::string found;
  for (const std::string_view part : split(name, '/')) {
    const std::vector<FolderEntry> entries = fileSystem.entries(joinPath(folder, found));
    auto entry = std::ranges::find(entries, part, &FolderEntry::name);
    if (entry == entries.end())
      entry = std::ranges::find_if(entries, [&](const FolderEntry& other) { return isNearName(other.name, part); });
    if (entry == entries.end()) return {};
    found = joinPath(found, entry->name);
    if (entry->kind == EntryKind::Absent) return {SL_TEXT("file", "%1 is a broken symbolic link."), found};
  }
  return found == name
             ? Message()
             : Message(SL_TEXT("file", "There is a similar name: “%1”."), found).then(describeNearMiss(found, name));
}

}  // namespace savelens
