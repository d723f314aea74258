#pragma once

#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/model/ids.h"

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
  struct Layer {
    std::string name;
    std::vector<TensorId> weights;
  };

  std::string version;
  bool isWeightsOnly = false;  ///< Keras 2's save_weights wrote it.
  bool isPreview = false;      ///< The zip of Keras 2.11, which no other release reads.
  bool isShardOfTransformers = false;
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
  std::vector<std::pair<std::string, std::string>> links;  ///< With their targets, if they are known.
  std::vector<std::string_view> uncastWeights;             ///< Of bfloat16, which its loader takes for opaque bytes.

  /// Whether Keras 3 refuses it, even uncompiled, for more than its needless settings.
  [[nodiscard]] bool isBeyondDropping() const {
    return isPreview || !removedClasses.empty() || !removedSettings.empty() || !refusedTraits.empty();
  }
  /// In Keras 3, as far as is known.
  [[nodiscard]] bool loadsUncompiled() const { return !isBeyondDropping() && needlessSettings.empty(); }

  std::vector<uint32_t> layerOfTensor;
  bool keysArePaths = false;  ///< As in Keras 3's formats. The older one is loaded in the order below.
  std::vector<Layer> layersWithWeights;
};

}  // namespace savelens
