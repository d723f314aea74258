#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/formats/keras/keras.h"

// JSON as Python writes it, with NaN and Infinity among the numbers.
namespace savelens::keras {

using Json = nlohmann::ordered_json;

/// Nothing if it does not parse. Throws the Limit that it is past.
std::optional<Json> parseConfig(std::string_view text);

/// In ASCII, and with no spaces.
std::string configText(const Json& config);

/// Null if the value is no object, or has no such member.
const Json& member(const Json& object, const char* key);
/// Empty unless that member is a string.
std::string textOf(const Json& object, const char* key);

/// Every release spells a tensor [layer, call, output], wherever among the arguments it puts that.
void forEachTensor(const Json& value, const std::function<void(std::string_view layer, int64_t call)>& visit);

/// Gives the model a graph with a node for each layer, in which a nested model is a name scope, and gives each
/// weight its layer. Returns the node of each layer's part of the config.
std::map<const Json*, uint32_t> addLayerGraph(Model& model, FileId file, const Json& config);

/// Notes in `facts` whatever in a model's or a training config could stop Keras from loading it.
void surveyConfig(const Json& config, const std::map<const Json*, uint32_t>& layers, KerasFacts& facts);

/// Likewise, for where its weights lie.
void surveyWeightNames(std::span<const Tensor> weights, KerasFacts& facts);

/// A setting that Keras 2 writes and Keras 3 refuses.
struct RemovedSetting {
  std::string key;
  bool isNeedless = false;  ///< It holds its default, or Keras 2 ignored it.
};

/// Of one object with a class_name and a config.
std::vector<RemovedSetting> removedSettings(const Json& layer);

/// At any depth.
void dropNeedlessSettings(Json& config);

struct Writer {
  std::string_view version;
  bool isInZip = false;

  [[nodiscard]] bool isKeras3() const { return version.starts_with('3'); }
};

/// In one object with a class_name and a config. Each completes "Keras 3 fails on …".
std::vector<Text> refusedTraits(const Json& object, const Writer& writer);

/// Likewise, in an optimizer or a loss.
std::vector<Text> trainingTraits(const Json& object, const Writer& writer);

/// Likewise, what it loads and computes otherwise. Each is a sentence, with the layers as %1.
std::vector<Text> silentTraits(const Json& object, const Writer& writer);

/// Of the name of a class.
bool isRecurrent(std::string_view name);

/// Whether one of a model's layers heeds a mask that reaches it in only one of Keras 2 and the newest Keras 3.
bool masksDiffer(const Json& layers);

}  // namespace savelens::keras
