#include <algorithm>

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/edit/file_plan.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

struct Pending {
  std::string name;
  std::vector<std::string> above;  ///< The real places of the folders that lead here.
};

/// A SavedModel that was found under another name may lie among anything, as in a folder of downloads.
bool ownsItsFolder(const Model& model) {
  return model.format != &kSavedModelFormat || std::ranges::any_of(model.files, [](const ModelFile& file) {
           return file.role == FileRole::Graph && lowerCase(file.name).starts_with("saved_model");
         });
}

bool isPartOfSavedModel(std::string_view name) {
  return name == "variables" || name == "assets" || name == "assets.extra" || name == "debug";
}

bool leadsBack(const std::string& place, const std::vector<std::string>& above) {
  return std::ranges::any_of(above, [&](const std::string& folder) { return isWithin(folder, place); });
}

}  // namespace

FilePlan surveyFolder(const Model& model, const Progress& progress) {
  const FileSystem& fileSystem = *model.fileSystem;
  const bool everything = ownsItsFolder(model);
  FilePlan survey;
  // Folders that link to each other have more paths through them than could ever be walked.
  constexpr int kMaxLinksToOneFolder = 8;
  std::map<std::string, int> links;
  const auto mayEnter = [&](const std::string& name, const std::vector<std::string>& above) {
    const std::string place = fileSystem.canonical(joinPath(model.folder, name));
    return place == joinPath(above.front(), name) ||
           (!leadsBack(place, above) && ++links[place] <= kMaxLinksToOneFolder);
  };
  for (std::vector<Pending> pending(1); !pending.empty() && !progress.cancelled();) {
    Pending folder = std::move(pending.back());
    pending.pop_back();
    const std::string path = joinPath(model.folder, folder.name);
    const absl::StatusOr<std::vector<FolderEntry>> entries = fileSystem.list(path);
    if (!entries.ok()) {
      survey.obstacle = {SL_TEXT("repair", "%1 cannot be listed (%2), so a copy would be incomplete."), path,
                         reasonOf(entries.status())};
      break;
    }
    if (entries->empty()) survey.emptyFolders.push_back(folder.name);
    folder.above.push_back(fileSystem.canonical(path));
    for (const FolderEntry& entry : *entries) {
      if (!everything && folder.name.empty() && !isPartOfSavedModel(entry.name)) continue;
      const std::string name = joinPath(folder.name, entry.name);
      if (entry.kind == EntryKind::File) {
        survey.files.push_back(
            {.name = name, .origin = name, .size = fileSystem.info(joinPath(path, entry.name)).size});
      } else if (entry.kind == EntryKind::Folder && !entry.name.starts_with('.') && mayEnter(name, folder.above)) {
        pending.push_back({name, folder.above});
      } else {
        survey.leftOut.push_back(name);
      }
    }
  }
  return survey;
}

}  // namespace savelens
