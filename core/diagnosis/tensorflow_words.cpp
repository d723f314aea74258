// What TensorFlow prints about a file that it cannot find or parse.

#include "core/diagnosis/evidence.h"

namespace savelens {

std::string Evidence::missingSavedModelError() const {
  return "SavedModel file does not exist at: " + pathOf("{saved_model.pbtxt|saved_model.pb}");
}

std::string Evidence::textErrorFor(const ModelFile& damaged, int line) const {
  std::string start = "ParseError: ";
  if (damaged.role == FileRole::Graph && model.format == Format::SavedModel)
    start = "Cannot parse file b'" + pathOf(damaged.name) + "': ";
  if (damaged.name.ends_with(".meta")) start = "Cannot parse file " + pathOf(damaged.name) + ": ";
  return start + std::to_string(line) + ":…";
}

std::string Evidence::parseErrorFor(const ModelFile& damaged) const {
  switch (damaged.role) {
    case FileRole::Index:
    case FileRole::Table:
      return damaged.size < 48 ? "file is too short to be an sstable" : "not an sstable (bad magic number)";
    case FileRole::Shard: return "Read less bytes than requested";
    case FileRole::State:
      return (damaged.size == 0 ? "Invalid checkpoint state loaded from "
                                : "Couldn't find 'checkpoint' file or checkpoints in given directory ") +
             model.folder;
    case FileRole::Asset:
    case FileRole::Container: return {};
    default: break;
  }
  if (damaged.name.ends_with(".keras") && model.format != Format::KerasArchive)
    return "File not found: filepath=" + pathOf(damaged.name) +
           ". Please ensure the file is an accessible `.keras` zip file.";
  if ((damaged.name.ends_with(".h5") || damaged.name.ends_with(".hdf5")) && model.format != Format::KerasH5)
    return "file signature not found";
  if (damaged.role == FileRole::Other && model.format == Format::SavedModel)
    return damaged.name.starts_with("debug/") ? "Cannot parse file …" : "";
  // A meta graph that does not parse as binary is tried as text.
  const bool readAsText = damaged.name.ends_with(".meta") || damaged.name.ends_with(".pbtxt");
  if (readAsText && !damaged.isText && damaged.content) return kNotUtf8Error;
  if (readAsText) return textErrorFor(damaged, 1);
  if (model.format == Format::SavedModel)
    return "Cannot parse file b'" + pathOf(damaged.name) + "': Error parsing message with type 'tensorflow.SavedModel'";
  return damaged.name.ends_with(".pb") ? "Error parsing message with type 'tensorflow.GraphDef'" : "";
}

}  // namespace savelens
