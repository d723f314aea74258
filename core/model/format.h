#pragma once

#include <functional>
#include <map>

#include <absl/status/statusor.h>

#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/model/network_summary.h"
#include "core/storage/file_system.h"

namespace savelens {

struct BlankVariable;
struct Contents;
struct Location;
struct Model;
struct ReadContext;
struct Refill;

/// One edit that a writer has made, for the preview.
struct Alteration {
  std::string part;  ///< Such as a layer.
  Message what;
};

/// What a format's writer makes.
struct WrittenFiles {
  std::map<std::string, SourcePtr> files;
  std::string open;  ///< The name that a loader is given. Empty for the folder itself.
  std::vector<Alteration> alterations;
  std::optional<size_t> variables;  ///< Their number, unless it is that of the keys that the writer was given.
};

using Lines = std::vector<std::string>;

/// All that the rest of Savelens knows of a file format. Each is defined in its own folder of core/formats.
/// The defaults promise nothing, and any function may be null.
struct Format {
  std::string_view id;  ///< In JSON, such as "saved_model".
  Text title;

  /// TensorFlow's own readers load it: its graphs have ops, and its variables lie in a checkpoint.
  bool isNative = false;
  bool isLoadedByTensorFlow = false;  ///< Or by the Keras that TensorFlow brings.
  bool hasSteps = false;              ///< It is one step of a training folder.
  bool hasChecksums = false;          ///< One for each variable.
  bool holdsOnlyArrays = false;  ///< It is no model, so it is opened only when it is named, and never searched for.
  bool loadsByLayer = false;     ///< Weights go to layers, and not to variables of the same name.

  // For a format that is found by one of its files.
  Text description;                    ///< "a .keras file"
  std::string_view fileRole = "main";  ///< What JSON calls that file.
  std::string_view endings;            ///< Between spaces, the usual one first.
  /// By its bytes. It is asked again as a last resort, when the file is nothing else that we know.
  bool (*recognise)(const ByteSource& file, bool asLastResort) = nullptr;
  /// By names alone: the file that stands for the model which this one is a part of. Empty if there is none.
  std::string (*mainFileOf)(const FileSystem& fileSystem, const std::string& folder, const std::string& name) = nullptr;
  /// What its loader says of a file that is cut off, and of one in another format. In the second, %1 is the path.
  const char* truncationError = "";
  const char* otherFormatError = "";

  /// Fills the model. If the format was found by a file, that is the model's first, and is open.
  void (*read)(const ReadContext& context, const Location& location) = nullptr;
  /// Adds what a SavedModel, once it is read, holds in this format's terms.
  void (*readInSavedModel)(const ReadContext& context) = nullptr;
  std::string_view conversion;  ///< What “convert --to” calls it, if a whole model can be written so.
  absl::StatusOr<WrittenFiles> (*write)(const Contents& contents, const Progress& progress) = nullptr;
  /// Writes a model of this format again, with other values in its variables.
  absl::StatusOr<WrittenFiles> (*refill)(const Refill& refill, const Progress& progress) = nullptr;
  /// For a model that describes its variables, and has no values for them.
  absl::StatusOr<std::vector<BlankVariable>> (*blankVariables)(const Model& model) = nullptr;
  /// For a format whose graph is one of layers. Each node is a layer of the result, in the same order.
  NetworkSummary (*summarize)(const Model& model, const InputSizes& sizes) = nullptr;
  /// For a checksum that covers all the values at once.
  bool (*failsChecksum)(const Model& model, Progress& progress) = nullptr;
  /// Python that loads it from `path`, which is a literal. `ends` guesses the inputs and outputs of a bare graph.
  Lines (*loadingCode)(const Model& model, const std::string& path, const std::function<Signature()>& ends) = nullptr;

  [[nodiscard]] std::string errorForOtherFormat(const std::string& path) const {
    return Message(Text{"", otherFormatError}, path).render();
  }
};

inline constexpr Format kNoFormat{.title = SL_TEXT("model", "Unknown format")};
/// TensorFlow's own, which the analysis and the rules may ask for by name.
extern const Format kSavedModelFormat, kCheckpointFormat, kCheckpointV1Format, kMetaGraphFormat, kGraphDefFormat;

/// Listed in core/CMakeLists.txt.
std::span<const Format* const> formats();
/// The format whose ending the name has, in any letter case. Null if there is none.
const Format* formatOfEnding(std::string_view name);
/// Null if there is none.
const Format* formatOfConversion(std::string_view name);

}  // namespace savelens
