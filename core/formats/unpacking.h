#pragma once

#include "core/formats/locate.h"
#include "core/model/damage.h"
#include "core/storage/packed/archive.h"

namespace savelens {

struct Unpacked {
  Container container;
  Members members;  ///< A pickle's are its payloads, named after it.
  absl::Status status;
  Message holds;  ///< For when that turns out to be no model: "a pickled dict, which would import …"
  int64_t modifiedNanoseconds = 0;
};

/// Takes off one layer of packing, together with any compression around it.
Unpacked unpack(SourcePtr file, const std::string& path, Allowance& allowance);

/// Where a path leads, once every archive and pickle on the way has been made a folder.
struct ResolvedPath {
  FileSystemPtr fileSystem;
  Location location;
  std::vector<Unpacked> layers;  ///< The outermost first.
};

/// The path may go on inside such a file, as in "models.zip/digits/3".
ResolvedPath resolvePath(FileSystemPtr fileSystem, const std::string& path, Progress& progress);

/// Lists the layers among the model's files, with their damage. If they held no model, says what they do hold.
void recordLayers(const ResolvedPath& resolved, Model& model);

}  // namespace savelens
