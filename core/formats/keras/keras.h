#pragma once

#include "core/formats/common/read_context.h"
#include "core/model/model.h"

namespace savelens {

/// What a Keras file says beyond its weights and its graph of layers. A layer is a node of that graph.
struct KerasFacts {
  /// A class, a function or a setting, by name.
  struct Use {
    std::string name;
    uint32_t layer = kNone;  ///< kNone for the model as a whole, or for how it was compiled.
  };

  struct Trait {
    Text what;
    uint32_t layer = kNone;
  };

  std::string version;
  bool isWeightsOnly = false;  ///< Keras 2's save_weights wrote it.
  bool isPreview = false;      ///< The zip of Keras 2.11, which no other release reads.
  bool isShardOfTransformers = false;
  bool keysArePaths = false;  ///< As in Keras 3's formats.
  std::string config;         ///< As JSON. Empty if there is none.
  uint64_t configOffset = 0;  ///< In an HDF5 file; 0 if it cannot be changed in place.

  std::vector<Use> customObjects;
  std::vector<Use> lambdas;
  // What Keras 3 refuses.
  std::vector<Use> removedClasses;
  std::vector<Use> needlessSettings;  ///< They change nothing.
  std::vector<Use> removedSettings;
  std::vector<Trait> refusedTraits;
  std::vector<Trait> trainingTraits;  ///< compile=False gets around them.

  std::vector<Trait> silentChanges;  ///< Keras 3 loads them, and computes something else. Each is a sentence.
  bool defeatsTfKeras = false;       ///< The newest Keras 2 does not find its weights either.

  // What no Keras loads.
  std::vector<std::string_view> uncastWeights;  ///< Of bfloat16, which its loader takes for opaque bytes.

  /// Whether Keras 3 refuses it, even uncompiled, for more than its needless settings.
  [[nodiscard]] bool isBeyondDropping() const {
    return isPreview || !removedClasses.empty() || !removedSettings.empty() || !refusedTraits.empty();
  }
  /// In Keras 3, as far as is known.
  [[nodiscard]] bool loadsUncompiled() const { return !isBeyondDropping() && needlessSettings.empty(); }
};

extern const Format kKerasH5Format, kKerasArchiveFormat;

inline bool isKeras(const Format& format) {
  return &format == &kKerasH5Format || &format == &kKerasArchiveFormat;
}

/// The model must be in one of them.
inline const KerasFacts& kerasFacts(const Model& model) {
  return *std::any_cast<KerasFacts>(&model.formatFacts);
}

/// The model's first file is HDF5, a .keras zip, or a list of shards.
void readKerasFile(const ReadContext& context, const Location& location);
/// The list of Keras 3's shards, for itself and for each of them.
std::string listOfShard(const FileSystem& fileSystem, const std::string& folder, const std::string& name);

/// The file without the settings that Keras 3 refuses and that change nothing. Every weight stays as it is.
absl::StatusOr<SourcePtr> withoutNeedlessSettings(const Model& model, Progress& progress);

}  // namespace savelens
