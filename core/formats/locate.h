#pragma once

#include "core/model/model.h"
#include "core/storage/file_system.h"

namespace savelens {

/// The model that a dropped path belongs to.
struct Location {
  enum class Kind : uint8_t {
    Nothing,
    SavedModel,      ///< `name` is its graph file, or empty if that is gone.
    TrainingFolder,  ///< Which step to open is up to its state file.
    Step,            ///< `name` is the prefix.
    File,            ///< A lone graph, a Keras file, a container, or something that we can only name.
  };

  Kind kind = Kind::Nothing;
  std::string folder;
  std::string name;
  std::vector<Alternative> alternatives;
  Message limit;  ///< With nothing found: where the search stopped short, such as "500 folders".
};

/// Below a folder, it looks a few levels deep unless told otherwise.
Location locateModel(const FileSystem& fileSystem, const std::string& path, bool atAnyDepth = false);

}  // namespace savelens
