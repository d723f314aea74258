#pragma once

#include "core/formats/locate.h"
#include "core/formats/unpack.h"

namespace savelens {

/// Where a path leads, once every archive and pickle on the way has been made a folder.
struct Way {
  FileSystemPtr fileSystem;
  Location location;
  std::vector<Unpacked> layers;  ///< The outermost first.
};

/// The path may go on inside such a file, as in "models.zip/digits/3".
Way findWay(FileSystemPtr fileSystem, const std::string& path, Progress& progress);

/// Lists the layers among the model's files, with their damage. If they held no model, says what they do hold.
void recordLayers(const Way& way, Model& model);

}  // namespace savelens
