#include <array>

#include "core/base/strings.h"
#include "core/formats/keras/config.h"

namespace savelens::keras {
namespace {

struct Removal {
  std::string_view classes;
  const char* key;
  std::string_view harmless;  ///< As JSON. Empty if any value is.
};

constexpr std::string_view kSplitConvolutions = "DepthwiseConv1D DepthwiseConv2D SeparableConv1D SeparableConv2D";
constexpr std::string_view kSpatialDropouts = "SpatialDropout1D SpatialDropout2D SpatialDropout3D";

// tests/oracle/test_keras.py holds these to both releases.
constexpr std::array kRemovals{
    Removal{kSplitConvolutions, "groups", "1"},
    Removal{kSplitConvolutions, "kernel_initializer", ""},
    Removal{kSplitConvolutions, "kernel_regularizer", ""},
    Removal{kSplitConvolutions, "kernel_constraint", ""},
    Removal{"Conv1DTranspose Conv2DTranspose Conv3DTranspose", "groups", "1"},
    Removal{"RNN SimpleRNN GRU LSTM ConvLSTM1D ConvLSTM2D ConvLSTM3D", "time_major", "false"},
    Removal{"MultiHeadAttention", "query_shape", "null"},
    Removal{"SimpleRNN", "implementation", ""},
    Removal{kSpatialDropouts, "trainable", ""},
    Removal{kSpatialDropouts, "noise_shape", "null"},
    Removal{"RandomBrightness RandomContrast RandomCrop RandomFlip RandomRotation RandomTranslation RandomZoom",
            "rng_type", R"("stateful")"},
};

}  // namespace

std::vector<RemovedSetting> removedSettings(const Json& layer) {
  const std::string name = textOf(layer, "class_name");
  const Json& config = member(layer, "config");
  std::vector<RemovedSetting> found;
  for (const Removal& removal : kRemovals)
    if (config.contains(removal.key) && std::ranges::count(split(removal.classes, ' '), name) > 0)
      found.push_back({removal.key, removal.harmless.empty() || config[removal.key].dump() == removal.harmless});
  return found;
}

void dropNeedlessSettings(Json& config) {
  if (!config.is_structured()) return;
  for (const RemovedSetting& setting : removedSettings(config))
    if (setting.isNeedless) config["config"].erase(setting.key);
  for (Json& part : config) dropNeedlessSettings(part);
}

}  // namespace savelens::keras
