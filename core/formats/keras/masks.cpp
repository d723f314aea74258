#include <map>

#include "core/base/strings.h"
#include "core/formats/keras/config.h"

namespace savelens::keras {
namespace {

struct Mask {
  bool inKeras2 = false;
  bool inKeras3 = false;
};

bool heedsMask(std::string_view name) {
  return isRecurrent(name) || name == "GlobalAveragePooling1D" || name.ends_with("Attention");
}

Mask maskAfter(const std::string& name, const Json& config, Mask before) {
  if (name == "Masking" || (name == "Embedding" && member(config, "mask_zero") == true)) return {true, true};
  const Json& inner = name == "Bidirectional" ? member(member(config, "layer"), "config") : config;
  if (name == "TimeDistributed" || (isRecurrent(name) && member(inner, "return_sequences") == true))
    return {.inKeras2 = before.inKeras2};
  if (isOneOf(name, {"Identity", "Normalization", "Rescaling"})) return {.inKeras3 = before.inKeras3};
  const bool passesItOn =
      name.ends_with("Dropout") || name.ends_with("Normalization") || name.ends_with("LU") ||
      name.ends_with("Attention") ||
      isOneOf(name, {"Activation", "ActivityRegularization", "Add", "Average", "Concatenate", "Dense", "GaussianNoise",
                     "Maximum", "Minimum", "Multiply", "Softmax", "SpatialDropout1D", "Subtract"});
  return passesItOn ? before : Mask();
}

}  // namespace

bool isRecurrent(std::string_view name) {
  return isOneOf(name, {"RNN", "SimpleRNN", "GRU", "LSTM", "Bidirectional"}) || name.starts_with("ConvLSTM");
}

bool masksDiffer(const Json& layers) {
  if (!layers.is_array()) return false;
  std::map<std::string, Mask, std::less<>> outputs;
  Mask mask;
  for (const Json& layer : layers) {
    // In a Sequential, it comes from the layer before.
    if (layer.contains("inbound_nodes")) mask = {};
    forEachTensor(member(layer, "inbound_nodes"), [&](std::string_view source, int64_t) {
      if (const auto found = outputs.find(source); found != outputs.end())
        mask = {mask.inKeras2 || found->second.inKeras2, mask.inKeras3 || found->second.inKeras3};
    });
    const std::string name = textOf(layer, "class_name");
    if (heedsMask(name) && mask.inKeras2 != mask.inKeras3) return true;
    outputs[textOf(member(layer, "config"), "name")] = mask = maskAfter(name, member(layer, "config"), mask);
  }
  return false;
}

}  // namespace savelens::keras
