#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// What lies in a model's folder and travels with it. Names are relative to that folder.
struct FolderSurvey {
  std::vector<std::pair<std::string, uint64_t>> files;  ///< With their sizes.
  std::vector<std::string> emptyFolders;
  std::vector<std::string> leftOut;  ///< Hidden folders, special files, and links that lead in a circle.
  Message obstacle;                  ///< Why the list is not complete.
};

FolderSurvey surveyFolder(const Model& model, const Progress& progress);

}  // namespace savelens
