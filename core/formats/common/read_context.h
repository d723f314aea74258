#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/formats/common/content.h"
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
    File,            ///< A lone graph, a file of another format, a container, or something that we can only name.
  };

  Kind kind = Kind::Nothing;
  std::string folder;
  std::string name;
  std::vector<Alternative> alternatives;
  Message limit;  ///< With nothing found: where the search stopped short, such as "500 folders".
};

/// What all readers share while one model is being opened.
struct ReadContext {
  Model& model;
  Progress& progress;

  [[nodiscard]] const FileSystem& fileSystem() const { return *model.fileSystem; }
  [[nodiscard]] ModelFile& file(FileId id) const { return model.files[id]; }

  /// Lists a file of the model's folder and opens it if it is there. One that cannot be opened is damage.
  FileId addFile(const std::string& name, FileRole role) const;  // NOLINT(*-nodiscard)

  void addDamage(Damage::Kind kind, FileId id, Message detail = {}, uint64_t size = 0) const;
  void addMissing(Damage::Kind kind, FileId id) const;
  void addFault(FileId id, ParseFault fault) const;

  /// Replaces what is on disk with what should be there.
  void replaceContent(FileId id, SourcePtr content) const;

  /// Records why a file is not what it should be, and marks it as of no use.
  void reject(FileId id, const Content& content) const;

  /// Rejects a binary file that a text decoder has ruined. False if that is not what happened.
  [[nodiscard]] bool rejectIfDecodedAsText(FileId id) const;

  /// A text protobuf as the C++ parser would have to be given it. The file's content becomes what Python can read.
  [[nodiscard]] std::string readText(FileId id) const;
};

/// Unknown for a file that cannot be opened.
Content sniffPath(const FileSystem& fileSystem, const std::string& path);

/// For a model that is one zip. That checksum is all that guards its values, and a small one was verified on opening.
bool failsZipChecksum(const Model& model, Progress& progress);

/// What a failure of unpacking says about the file.
Damage damageFrom(const absl::Status& status, FileId file);

}  // namespace savelens
