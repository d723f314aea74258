#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "core/base/strings.h"
#include "core/formats/keras/config.h"

namespace savelens::keras {
namespace {

struct Object {
  const Json& json;
  const Writer& writer;
  std::string name = textOf(json, "class_name");
  const Json& config = member(json, "config");
  const Json& layers = member(config, "layers");
  const Json& calls = member(json, "inbound_nodes");

  [[nodiscard]] bool isInOldZip() const { return !writer.isKeras3() && writer.isInZip; }
  [[nodiscard]] bool isInOldHdf5() const { return !writer.isKeras3() && !writer.isInZip; }
  /// Keras 3's loader of the old format keeps only a single axis.
  [[nodiscard]] bool losesItsAxes() const {
    return !writer.isInZip && member(config, "axis").is_array() && config["axis"].size() > 1;
  }
  [[nodiscard]] bool hasWeightsByAxis() const {
    return isOneOf(name, {"BatchNormalization", "LayerNormalization", "Normalization"});
  }
};

template <class Predicate>
bool anyIn(const Json& list, Predicate predicate) {
  return list.is_structured() && std::any_of(list.begin(), list.end(), predicate);
}

/// Keras 2 counts a nested model's own input as its first call, and Keras 3 does so only in some places.
bool hasRefusedNesting(const Json& config) {
  const Json& layers = member(config, "layers");
  if (!layers.is_array()) return false;
  using Call = std::pair<std::string, int64_t>;
  std::set<Call> used;
  std::set<Call> returned;
  for (const Json& layer : layers)
    forEachTensor(member(layer, "inbound_nodes"),
                  [&](std::string_view name, int64_t call) { used.emplace(name, call); });
  forEachTensor(member(config, "output_layers"),
                [&](std::string_view name, int64_t call) { returned.emplace(name, call); });
  for (const Json& nested : layers) {
    if (!member(member(nested, "config"), "layers").is_array()) continue;
    const bool isSequential = textOf(nested, "class_name") == "Sequential";
    if (!nested.contains("inbound_nodes") && !isSequential && &nested != &layers.back()) return true;
    const Call last(textOf(nested, "name"), member(nested, "inbound_nodes").size());
    if (used.contains(last) || (isSequential && returned.contains(last))) return true;
  }
  return false;
}

/// Its output is then a list of one, which the next layer does not expect.
bool nestsAFunctionalTwice(const Object& model) {
  const auto returnsAList = [](const Json& inner) {
    const Json& outputs = member(member(inner, "config"), "output_layers");
    return outputs.is_array() && outputs.size() == 1 && outputs[0].is_array();
  };
  return anyIn(model.layers, [&](const Json& nested) {
    return textOf(nested, "class_name") == "Sequential" &&
           anyIn(member(member(nested, "config"), "layers"), returnsAList);
  });
}

bool lacksItsInputLayer(const Object& model) {
  if (model.name != "Sequential" || !model.layers.is_array() || model.layers.empty()) return false;
  const Json& first = model.layers.front();
  return textOf(first, "class_name") != "InputLayer" && member(first, "config").contains("batch_input_shape");
}

bool hasInitializerWithType(const Object& layer) {
  if (!layer.config.is_object()) return false;
  return std::ranges::any_of(layer.config.get_ref<const Json::object_t&>(), [](const auto& item) {
    return item.first.ends_with("initializer") && member(item.second, "config").contains("dtype");
  });
}

bool wrapsWithoutModule(const Object& layer) {
  return std::ranges::any_of(std::array{"layer", "cell"}, [&](const char* key) {
    return member(layer.config, key).contains("class_name") && !layer.config[key].contains("module");
  });
}

bool takesStateAsInputs(const Object& layer) {
  return isRecurrent(layer.name) &&
         anyIn(layer.calls, [](const Json& call) { return call.is_array() && call.size() > 1; });
}

/// Keras 2 writes [layer, call, output, keywords].
bool takesTensorByKeyword(const Object& layer) {
  bool found = false;
  const auto hasOne = [&](const Json& input) {
    if (input.is_array() && input.size() > 3) forEachTensor(input[3], [&](std::string_view, int64_t) { found = true; });
    return found;
  };
  return anyIn(layer.calls, [&](const Json& call) { return call.is_array() && anyIn(call, hasOne); });
}

struct Trait {
  Text words;
  bool (*holds)(const Object& object);
};

// tests/oracle/test_keras.py holds these to Keras.
constexpr std::array kRefused{
    Trait{SL_TEXT("keras", "a “/” in a layer's name"),
          [](const Object& o) {
            return o.config.contains("trainable") && textOf(o.config, "name").find('/') != std::string::npos;
          }},
    Trait{SL_TEXT("keras", "Keras 2's mixed precision"),
          [](const Object& o) { return !o.writer.isKeras3() && o.name == "Policy"; }},
    Trait{SL_TEXT("keras", "a functional model in a .keras file from Keras 2"),
          [](const Object& o) { return o.isInOldZip() && o.name == "Functional"; }},
    Trait{SL_TEXT("keras", "batch normalization in a .keras file from Keras 2"),
          [](const Object& o) {
            return o.isInOldZip() && o.name == "BatchNormalization" && member(o.config, "axis").is_array();
          }},
    Trait{SL_TEXT("keras", "an input shape that Keras 2 saved on a layer other than the input layer"),
          [](const Object& o) {
            const bool isWrapped = member(member(o.config, "layer"), "config").contains("batch_input_shape");
            return isWrapped || (o.isInOldZip() && o.name != "InputLayer" && o.config.contains("batch_input_shape"));
          }},
    Trait{SL_TEXT("keras", "this kind of nested model"),
          [](const Object& o) { return (o.isInOldHdf5() && hasRefusedNesting(o.config)) || nestsAFunctionalTwice(o); }},
    Trait{SL_TEXT("keras", "a Sequential that is saved as a bare list"),
          [](const Object& o) { return o.name == "Sequential" && o.config.is_array(); }},
    Trait{SL_TEXT("keras", "a Sequential without an InputLayer: it adds an extra axis to the input"),
          [](const Object& o) { return o.isInOldHdf5() && lacksItsInputLayer(o); }},
    Trait{SL_TEXT("keras", "an initializer that has a dtype"), hasInitializerWithType},
    Trait{SL_TEXT("keras", "an initializer saved under its early Keras 3 name"),
          [](const Object& o) {
            return (isOneOf(o.name, {"OrthogonalInitializer", "IdentityInitializer"}) && o.json.contains("module")) ||
                   textOf(o.json, "module").starts_with("keras.src.initializers");
          }},
    Trait{SL_TEXT("keras", "a wrapped layer saved by Keras 2 before 2.13"),
          [](const Object& o) { return o.isInOldHdf5() && wrapsWithoutModule(o); }},
    Trait{SL_TEXT("keras", "an initial state passed as additional inputs"), takesStateAsInputs},
    Trait{SL_TEXT("keras", "a tensor that Keras 2 saved as a keyword argument"), takesTensorByKeyword},
    Trait{SL_TEXT("keras", "the score_mode of Attention from an .h5"),
          [](const Object& o) {
            return !o.writer.isInZip && o.name == "Attention" && textOf(o.config, "score_mode") == "dot";
          }},
    Trait{SL_TEXT("keras", "a normalization over several axes from an .h5"),
          [](const Object& o) { return o.losesItsAxes() && o.hasWeightsByAxis(); }},
    Trait{SL_TEXT("keras", "the value_range of RandomRotation"),
          [](const Object& o) { return o.name == "RandomRotation" && o.config.contains("value_range"); }},
    Trait{SL_TEXT("keras", "an operator, such as +, from an .h5"),
          [](const Object& o) {
            return o.writer.isKeras3() && !o.writer.isInZip && !o.calls.empty() && !o.config.contains("trainable") &&
                   !o.config.contains("dtype") && !o.layers.is_array();
          }},
};

constexpr std::array kInTraining{
    Trait{SL_TEXT("keras", "an optimizer that has “lr”, except with compile=False"),
          [](const Object& o) {
            return !o.config.contains("trainable") && (o.config.contains("lr") || o.config.contains("schedule_decay"));
          }},
    Trait{SL_TEXT("keras", "a loss with the reduction “auto”, except with compile=False"),
          [](const Object& o) { return textOf(o.config, "reduction") == "auto"; }},
};

bool augmentsAlways(const Object& layer) {
  return layer.writer.version.starts_with("3.0.") && layer.name.starts_with("Random") &&
         anyIn(layer.calls, [](const Json& call) { return member(member(call, "kwargs"), "training") == true; });
}

constexpr std::array kSilent{
    Trait{
        SL_TEXT(
            "keras",
            "Keras 3.0 saved training=True for %1. Later releases honour that flag, and so augment at inference too."),
        augmentsAlways},
    Trait{SL_TEXT("keras", "Keras 3 drops a list of axes when it loads an .h5, so %1 would use the last axis alone."),
          [](const Object& o) { return o.losesItsAxes() && !o.hasWeightsByAxis(); }},
    Trait{SL_TEXT("keras",
                  "The newest Keras 3 propagates masks through layers differently from Keras 2; a recurrent layer "
                  "drops the mask. So %1 would compute different outputs for padded inputs."),
          [](const Object& o) { return !o.writer.isKeras3() && masksDiffer(o.layers); }},
    Trait{SL_TEXT("keras", "At inference, Keras 2 resizes the image in %1, and the newest Keras 3 does not."),
          [](const Object& o) { return !o.writer.isKeras3() && o.name == "RandomCrop"; }},
};

std::vector<Text> thoseThatHold(std::span<const Trait> traits, const Object& object) {
  std::vector<Text> found;
  for (const Trait& trait : traits)
    if (trait.holds(object)) found.push_back(trait.words);
  return found;
}

}  // namespace

std::vector<Text> refusedTraits(const Json& object, const Writer& writer) {
  return thoseThatHold(kRefused, {object, writer});
}

std::vector<Text> trainingTraits(const Json& object, const Writer& writer) {
  return thoseThatHold(kInTraining, {object, writer});
}

std::vector<Text> silentTraits(const Json& object, const Writer& writer) {
  return thoseThatHold(kSilent, {object, writer});
}

}  // namespace savelens::keras
