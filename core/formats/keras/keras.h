#pragma once

#include "core/formats/common/read_context.h"
#include "core/formats/keras/calls.h"
#include "core/model/model.h"

namespace savelens {

/// What a Keras file says beyond its tensors.
struct KerasFacts {
  enum class Form : uint8_t { Hdf5, Archive, Json, SavedModel };

  Form form = Form::Hdf5;
  keras::Writer writer;
  std::string backend;
  std::optional<keras::Layer> model;   ///< With its weights. Nothing if there is no config, or if that is of no use.
  std::optional<keras::Layer> sketch;  ///< In its place, what a bad config still shows.
  keras::Json training;                ///< The arguments of compile(), or null.
  std::vector<TensorId> optimizerState;

  std::vector<keras::BadConfig> badConfig;
  std::vector<keras::BadConfig> badWeights;  ///< They are not those that the config needs.
  std::vector<keras::BadConfig> unplaced;    ///< What may well be sound, and cannot be given to its layer.
  Message badMetadata;                       ///< Of a SavedModel.

  std::map<std::string, std::string> layerNames;  ///< By their groups, in a file that has no config to tell.

  bool isWeightsOnly = false;  ///< Keras 2's save_weights wrote it.
  bool lacksWeights = false;   ///< A JSON file with none beside it.
  bool isPreview = false;      ///< The zip of Keras 2.11, which no other release reads.
  bool isShardOfTransformers = false;
  bool keysArePaths = false;                    ///< As in Keras 3's formats.
  bool hasBackslashes = false;                  ///< In those paths, as Keras 2 wrote them on Windows.
  bool hasEarlyPaths = false;                   ///< Those of Keras 2.13 and 2.14.
  std::string otherStore;                       ///< The member of a zip that has the weights, unless it is the usual.
  std::vector<std::string_view> uncastWeights;  ///< Of bfloat16, which its loader takes for opaque bytes.
};

extern const Format kKerasH5Format, kKerasArchiveFormat, kKerasJsonFormat;

inline bool isKeras(const Format& format) {
  return &format == &kKerasH5Format || &format == &kKerasArchiveFormat || &format == &kKerasJsonFormat;
}

inline bool mayHoldKeras(const Format& format) {
  return isKeras(format) || &format == &kSavedModelFormat;
}

/// Null unless it is a Keras file, or a SavedModel that Keras 2 wrote.
inline const KerasFacts* kerasFacts(const Model& model) {
  return std::any_cast<KerasFacts>(&model.formatFacts);
}

namespace keras {

/// For a model that has a graph of layers.
NetworkSummary summarizeLayers(const Model& model, const InputSizes& sizes);

/// What each layer gets first when it is called.
std::map<const Layer*, Shape> inputShapesOfLayers(const Model& model);

absl::StatusOr<std::vector<BlankVariable>> blankVariablesOf(const Model& model);

absl::StatusOr<WrittenFiles> refillKerasFile(const Refill& refill, const Progress& progress);

/// One sentence after the other, up to a few.
Message describeAll(const std::vector<Message>& sentences, size_t most = 5);
Message describeAll(const std::vector<BadConfig>& faults);

/// A class or a function whose code is not in the file.
struct OwnCode {
  std::string name;
  const Layer* layer = nullptr;  ///< Null if only compile() needs it.
  bool isLambda = false;
};

std::vector<OwnCode> ownCodeIn(const KerasFacts& facts);

/// Calls `visit` with the family and the config of the optimizer, its schedule, each loss and each metric.
void forEachCompiled(const Json& training, const std::function<void(std::string_view family, const Json&)>& visit);
/// The name of a function, whether it is a string or an object. Empty for anything else.
std::string functionName(const Json& value);
/// Whether compile() takes this string in that release. With no release, in any.
bool knowsFunction(const KerasRelease* release, std::string_view family, const std::string& name);

/// One variable of an optimizer.
struct Slot {
  std::string name;          ///< Such as "iteration" or "momentum".
  size_t weight = SIZE_MAX;  ///< Among the trained ones, if it belongs to one.
};

/// The variables that this optimizer has in that release, in order, for so many weights. Empty if they are not known.
std::vector<Slot> slotsOf(const Json& optimizer, const KerasRelease& release, size_t weights);

}  // namespace keras
}  // namespace savelens
