#include "core/formats/keras/verdict.h"

#include "core/base/strings.h"
#include "core/formats/keras/masks.h"

// tests/oracle/test_keras_verdicts.py holds all this to Keras.
namespace savelens::keras {
namespace {

using enum Fault::Effect;
using Form = KerasFacts::Form;

constexpr Text kNoSuchSetting = SL_TEXT("keras", "It does not accept %2 in the config of %1.");
constexpr Text kNoSuchClass = SL_TEXT("keras", "It lacks %2, used in %1.");
constexpr Text kNoSuchModule = SL_TEXT("keras", "It does not find %2, the saved class of %1.");
constexpr Text kWrongValue = SL_TEXT("keras", "It misreads %2 in the config of %1.");

class Judge {
 public:
  Judge(const KerasFacts& facts, const KerasRelease& reader)
      : m_facts(facts), m_writer(facts.writer), m_reader(reader) {}

  std::vector<Fault> run() {
    const Layer& root = *m_facts.model;
    if (judgeFile()) return std::move(m_faults);
    judge(root, m_facts.form == Form::Hdf5 || m_facts.form == Form::SavedModel);
    judgeMasks(root);
    if (!m_facts.keysArePaths && m_facts.form != Form::SavedModel) judgeWeightOrder(root);
    if (!m_reader.isKeras2())
      forEachCompiled(m_facts.training, [&](std::string_view family, const Json& one) { judgeCompiled(family, one); });
    return std::move(m_faults);
  }

 private:
  void add(Fault::Effect effect, Text what, const Layer* layer, std::string detail = {}, std::string says = {}) {
    m_faults.push_back({effect, what, layer, std::move(detail), std::move(says)});
  }
  [[nodiscard]] bool has(std::string_view quirk) const { return hasQuirk(m_reader, quirk); }

  /// True if nothing more needs saying.
  bool judgeFile() {
    if (m_facts.isPreview || m_writer.isBefore("2.0") || (m_reader.isKeras2() && !m_writer.isKeras2)) {
      add(Refused, SL_TEXT("keras", "It does not read the format of that release."), nullptr);
      return true;
    }
    if (m_facts.hasBackslashes && m_writer.isKeras2)
      add(Refused, SL_TEXT("keras", "It does not find weights that were named with backslashes on Windows."), nullptr);
    else if (m_facts.hasEarlyPaths)
      add(Refused, SL_TEXT("keras", "It does not find weights where Keras 2.13 and 2.14 put them."), nullptr);
    if (!m_facts.otherStore.empty() && &m_reader == &kerasReleases().back())
      add(Refused, SL_TEXT("keras", "It does not read weights from %2."), nullptr, m_facts.otherStore,
          "Expected a model.weights.h5 file");
    return false;
  }

  /// `mayBeOld` holds where Keras 3 hands an entry without a module to its loader of the old format.
  void judge(const Layer& layer, bool mayBeOld) {
    const bool isOld = !layer.spelling.hasModule;
    const bool isThere = m_reader.isKeras2() ? isInKeras2(layer) : isInKeras3(layer, mayBeOld);
    if (isThere && !layer.isModel && !layer.isCustom) {
      judgeSettings(layer, isOld);
      if (!layer.isOperation) judgeMeaning(layer);
    }
    if (isThere && !m_reader.isKeras2()) judgeCalls(layer);
    if (layer.isSubclassedModel() && m_writer.isKeras2 != m_reader.isKeras2()) add(Refused, kSubclassedModel, &layer);
    judgeTrainingFlag(layer);
    if (layer.isSequential()) judgeSequential(layer);
    if (layer.name.find('/') != std::string::npos && isThere && !has("takes_slash_in_name"))
      add(Refused, SL_TEXT("keras", "It does not accept a “/” in the name of %1."), &layer, {},
          "cannot contain character `/`");
    for (const Layer& part : layer.parts) {
      if (part.setting == "activation" && !has("takes_layer_as_activation"))
        add(Refused, kWrongValue, &layer, "activation", "Could not interpret activation function identifier");
      judge(part, false);
    }
    for (const Layer& inner : layer.layers) judge(inner, true);
  }

  bool isInKeras2(const Layer& layer) {
    if (layer.isModel || layer.isCustom) return true;
    // Such a layer has no traced function to fall back on, and its state has changed since.
    if (m_facts.form == Form::SavedModel && m_writer.isBefore("2.6") && layer.is("Random*"))
      add(Refused, SL_TEXT("keras", "It cannot rebuild %1 from the SavedModel."), &layer, {},
          "Cannot call custom layer");
    if (layer.row(m_reader).is_null()) add(Refused, kNoSuchClass, &layer, layer.kind, "Unknown layer");
    return !layer.row(m_reader).is_null();
  }

  bool isInKeras3(const Layer& layer, bool mayBeOld) {
    const std::string& kind = layer.spelling.kind;
    if (layer.isCustom) {
      if (layer.kind == "KerasLayer")
        add(Refused, SL_TEXT("keras", "%1 is a KerasLayer of TensorFlow Hub, which is a layer of Keras 2 alone."),
            &layer, {}, "Only instances of `keras.Layer` can be added");
      return true;
    }
    const Json& row = findRow(m_reader, layer.family(), layer.isOperation ? layer.key() : kind);
    if (!layer.isModel && row.is_null()) {
      add(Refused, kNoSuchClass, &layer, kind, "Unknown layer: '" + kind + "'");
      return false;
    }
    if (!layer.spelling.hasModule && layer.isOperation) {
      add(Refused, SL_TEXT("keras", "It cannot read an operation, such as %1, from an .h5."), &layer);
    } else if (!layer.spelling.hasModule && !mayBeOld) {
      add(Refused, SL_TEXT("keras", "It cannot locate the class of %1, for which no module is saved."), &layer, {},
          "Could not locate class '" + kind + "'");
    } else if (layer.spelling.hasModule &&
               !(layer.isModel ? isAmong(layer.module, "keras keras.models keras.src.models.*")
                               : lists(member(row, "modules"), layer.module))) {
      add(Refused, kNoSuchModule, &layer, layer.module + '.' + kind, "Could not deserialize class '" + kind + "'");
    }
    return true;
  }

  /// The settings that the row does not take, and those that it misses.
  void judgeKeys(const Json& row, const Json& config, const Fault& fault, std::string_view tolerated) {
    const std::string& owner = fault.detail;
    const auto named = [&](const std::string& key) { return owner.empty() ? key : owner + '.' + key; };
    for (const auto& [key, value] : config.items())
      if (!row.contains("any") && !member(row, "settings").contains(key) && !isAmong(key, tolerated))
        add(fault.effect, fault.what, fault.layer, named(key),
            owner.empty() ? "Unrecognized keyword arguments … '" + key + "'" : "");
    for (const std::string key : fault.layer != nullptr && owner.empty() ? member(row, "required") : Json())
      if (!config.contains(key) && !isAmong(key, "name batch_shape") &&
          std::ranges::count(fault.layer->parts, key, &Layer::setting) == 0)
        add(Refused, SL_TEXT("keras", "It needs the setting %2, which is not saved for %1."), fault.layer, key);
  }

  void judgeSettings(const Layer& layer, bool isOld) {
    // The loader of the old format translates these itself.
    const char* translated =
        layer.is("Lambda") ? "batch_input_shape module function_type output_shape_*" : "batch_input_shape";
    judgeKeys(layer.row(m_reader), layer.config, {Refused, kNoSuchSetting, &layer}, isOld ? translated : "");
    if (m_reader.isKeras2()) return;
    if (layer.is("InputLayer") && !isOld && !layer.config.contains("batch_shape") &&
        !layer.config.contains("batch_input_shape"))
      add(Refused, kWrongValue, &layer, "batch_shape");
    for (const auto& [key, value] : layer.config.items()) {
      if (const std::string_view family = familyOfSetting(key); !family.empty() && value.contains("class_name"))
        judgeObject(family, value, {Refused, kNoSuchSetting, &layer});
      const std::string function = key.ends_with("activation") ? functionName(value) : "";
      if (knowsFunction(nullptr, "activation", function) && !knowsFunction(&m_reader, "activation", function))
        add(Refused, kNoSuchClass, &layer, function);
    }
    judgeValues(layer, isOld);
  }

  void judgeValues(const Layer& layer, bool isOld) {
    const std::string policy = textOf(layer["dtype"], "class_name");
    if (policy.starts_with("Policy") || (!policy.empty() && !has("takes_policy_as_object")))
      add(Refused, kWrongValue, &layer, "dtype", "'" + policy + "'");
    const Json& axis = layer["axis"];
    // The loader of the old format keeps an axis only if it is a single one.
    const bool losesAxes = isOld && !has("takes_axes_in_h5") && layer.config.contains("axis") && !axis.is_number() &&
                           (axis.size() != 1 || axis.is_null()) && !layer.isOperation;
    if (losesAxes || (!isOld && layer.is("BatchNormalization") && axis.is_array()))
      add(losesAxes && layer.weights.empty() ? ComputesOtherwise : Refused, kWrongValue, &layer, "axis");
    if (isOld && layer.is("Attention") && layer["score_mode"] == "dot" && !has("takes_score_mode_in_h5"))
      add(Refused, kWrongValue, &layer, "score_mode", "Invalid value for argument score_mode");
  }

  void judgeObject(std::string_view family, const Json& object, Fault fault, std::string_view tolerated = {}) {
    const std::string name = family == "optimizer" ? optimizerName(object) : textOf(object, "class_name");
    if (name == "function" || name.starts_with("__") || isCustomObject(object, family)) return;
    const Json& row = findRow(m_reader, family, name);
    const std::string module = textOf(object, "module");
    if (row.is_null() || (!module.empty() && !lists(member(row, "modules"), module)))
      return add(fault.effect, fault.layer != nullptr ? kNoSuchClass : SL_TEXT("keras", "It has no %2."), fault.layer,
                 module.empty() ? name : module + '.' + name, "Could not deserialize");
    fault.detail = name;
    judgeKeys(row, member(object, "config"), fault, tolerated);
  }

  void judgeCompiled(std::string_view family, const Json& value) {
    constexpr Text kNoSetting = SL_TEXT("keras", "It does not accept %2 in the compile settings.");
    const bool isOld = m_facts.form == Form::Hdf5;
    if (const std::string name = functionName(value); !name.empty()) {
      const std::string own = textOf(findRow(m_reader, std::string(family) + "()", name), "is");
      const bool isShort = isOld && !own.empty() && own != name && !has("takes_short_names_in_h5");
      if (knowsFunction(nullptr, family, name) && (isShort || !knowsFunction(&m_reader, family, name)))
        add(NeedsNoCompile, SL_TEXT("keras", "It has no %2."), nullptr, name,
            "Could not locate function '" + name + "'");
      return;
    }
    const bool adapts = isOld && has("takes_keras2_optimizer_in_h5");
    if (family == "optimizer" && textOf(value, "class_name").starts_with("Custom>") && !adapts &&
        !isCustomObject(value, family))
      add(NeedsNoCompile, SL_TEXT("keras", "It has no %2."), nullptr, textOf(value, "class_name"));
    judgeObject(family, value, {NeedsNoCompile, kNoSetting}, adapts ? "jit_compile is_legacy_optimizer" : "");
    if (member(member(value, "config"), "reduction") == "auto")
      add(NeedsNoCompile, kNoSetting, nullptr, "reduction=auto", "Invalid value for argument `reduction`");
  }

  void judgeMeaning(const Layer& layer) {
    for (const char* key : {"activation", "recurrent_activation"})
      if (hasOtherHardSigmoid(layer, key, m_writer, m_reader))
        add(ComputesOtherwise,
            SL_TEXT("keras", "hard_sigmoid, in %1, has a slope of 1/5 in Keras 2 and of 1/6 in Keras 3."), &layer);
    if (layer.is("RandomCrop") &&
        has("resizes_in_random_crop") != hasQuirk(m_writer.release(), "resizes_in_random_crop"))
      add(ComputesOtherwise, SL_TEXT("keras", "At inference, only one of the two releases resizes the image in %1."),
          &layer);
    if (layer.is("Normalization") && !layer.weights.empty() && !m_facts.keysArePaths && !has("takes_statistics_in_h5"))
      add(ComputesOtherwise,
          SL_TEXT("keras", "It loads the mean and the variance of %1 from an .h5, and does not use them."), &layer);
    if (const std::string key = settingOfWrongType(layer); !key.empty())
      add(Refused, kNoSuchSetting, &layer, key + '=' + configText(layer[key]));
    if (lacksResetAfter(layer))
      add(Refused, SL_TEXT("keras", "It needs the setting %2, which is not saved for %1."), &layer, "reset_after");
    if (resizesFromCorners(layer, m_writer))
      add(ComputesOtherwise, SL_TEXT("keras", "It interpolates between other points in %1 than standalone Keras did."),
          &layer);
  }

  void judgeTrainingFlag(const Layer& layer) {
    if (layer.calls.empty() || has("obeys_saved_training") == hasQuirk(m_writer.release(), "obeys_saved_training") ||
        !dependsOnTraining(layer))
      return;
    for (const Call& call : layer.calls) {
      if (member(call.keywords, "training") == true)
        add(ComputesOtherwise,
            SL_TEXT("keras",
                    "At inference, only one of the two releases obeys the training=True that is saved for %1."),
            &layer);
      if (member(call.keywords, "training") == false && has("obeys_saved_training") && !layer.isModel)
        add(TrainsOtherwise, SL_TEXT("keras", "It obeys the training=False that is saved for %1, even in fit()."),
            &layer);
    }
  }

  void judgeCalls(const Layer& layer) {
    const Spelling& spelling = layer.spelling;
    if (layer.isOperation && layer.kind == "GetItem" && !has("takes_slices"))
      add(Refused, kWrongValue, &layer, "slice");
    if (spelling.takesStateAsInput)
      add(Refused, SL_TEXT("keras", "It does not accept an initial state among the inputs of %1."), &layer);
    if (spelling.hasOldKeywords)
      add(Refused, SL_TEXT("keras", "It cannot read the arguments with which Keras 2 saved the call of %1."), &layer);
    const int first = layer.isGraph() && has("counts_nested_output_from_one") ? 1 : 0;
    const auto isOff = [](const std::map<int, int>& numbers, int start, int count) {
      // Python takes -1 for the last.
      return std::ranges::any_of(numbers, [&](const auto& one) {
        return one.second - start != one.first && one.second - start + count != one.first;
      });
    };
    const auto count = static_cast<int>(layer.calls.size());
    if (!spelling.isMisnumbered && (isOff(spelling.arguments, 0, count) || isOff(spelling.outputs, first, count)))
      add(Refused, SL_TEXT("keras", "It counts the calls of the nested model %1 differently."), &layer, {},
          "Invalid Functional model configuration");
    const Json& parameters = member(layer.row(m_reader), "call");
    for (const Call& call :
         layer.isCustom || lists(parameters, "*") || parameters.is_null() ? std::vector<Call>() : layer.calls)
      for (const auto& [key, value] : call.keywords.items())
        if (!lists(parameters, key) && key != "training")
          add(Refused, SL_TEXT("keras", "It does not accept the argument %2 in the call of %1."), &layer, key);
  }

  static bool returnsAList(const Layer& layer) {
    return layer.isSequential() && !layer.layers.empty() ? returnsAList(layer.layers.back())
                                                         : layer.spelling.listsItsOutput;
  }

  void judgeSequential(const Layer& model) {
    if (model.layers.empty()) return;
    const bool isBuilt =
        !inputShapeOf(model).is_null() || model["build_input_shape"].is_array() || !model.buildConfig.is_null();
    if (&model == &*m_facts.model && !isBuilt && hasWeights(model))
      add(Refused, SL_TEXT("keras", "It cannot build %1, which is saved without the shape of its input."), &model, {},
          "Layer count mismatch when loading weights");
    if (const Layer* first = firstNeedingWidth(model); first != nullptr && first->buildConfig.is_null())
      add(Refused, SL_TEXT("keras", "It cannot build %1, which is saved without the shape of its input."), &model);
    if (m_reader.isKeras2()) return;
    if (model.spelling.isBareList)
      add(Refused, SL_TEXT("keras", "It cannot read %1, which is saved as a bare list."), &model, {},
          "pop expected at most 1 argument");
    const Layer& first = model.layers.front();
    if (!first.is("InputLayer") && !first.spelling.hasModule && first["batch_input_shape"].is_array())
      add(Refused, SL_TEXT("keras", "It adds an axis to the input of %1, which is saved without an InputLayer."),
          &model);
    for (size_t i = 0; i + 1 < model.layers.size() && !has("takes_listed_output_in_sequential"); ++i) {
      if (!returnsAList(model.layers[i])) continue;
      const std::span<const Layer> rest = std::span(model.layers).subspan(i + 1);
      // The new format's loader gives up on building, which does no harm, unless no layer objects to the list.
      const bool goesUnnoticed =
          std::ranges::all_of(rest, [](const Layer& next) { return next.is("Global* Dropout"); }) &&
          !std::ranges::all_of(rest, [](const Layer& next) { return next.is("Dropout"); });
      if (!rest.front().isModel && (!rest.front().spelling.hasModule || goesUnnoticed))
        add(Refused, SL_TEXT("keras", "It takes the output of the nested model %1 for a list."), &model.layers[i]);
    }
  }

  void judgeMasks(const Layer& root) {
    const MaskFlow before = followMasks(root, m_writer.release());
    MaskFlow after = followMasks(root, m_reader);
    forEachLayer(root, [&](const Layer& layer) {
      for (const auto& [call, masks] : before.heededBy(layer)) {
        if (!layer.isCustom && masks != after.heeded[{layer.id, call}])
          add(ComputesOtherwise,
              SL_TEXT("keras", "It passes masks on differently, which changes how padded steps count in %1."), &layer);
        if (repeatsAtPadding(layer, m_writer) && !masks.front().origins.empty())
          add(ComputesOtherwise,
              SL_TEXT("keras", "At a padded step, %1 gives zeros, where it repeated its last output."), &layer);
      }
    });
  }

  void judgeWeightOrder(const Layer& root) {
    std::map<const Layer*, bool> forced;
    forEachLayer(root, [&](const Layer& model) {
      if (model.isGraph() && model.config.contains("trainable") && !forced.contains(&model) && has("unfreezes_layers"))
        forEachLayer(model, [&](const Layer& inner) { forced[&inner] = model.isTrainable(); });
    });
    for (const Layer& layer : root.layers) {
      std::vector<TensorId> order;
      bool isKnown = layer.isModel;
      forEachLayer(layer, [&](const Layer& inner) { isKnown = isKnown && !inner.isOpaque; });
      for (const Weight* weight : weightsInOrder(layer, false, [&](const Layer& inner, bool isOuterOn) {
             return forced.contains(&inner) ? forced.at(&inner) : isOuterOn && inner.isTrainable();
           }))
        order.push_back(weight->tensor);
      if (isKnown && std::ranges::count(order, kNone) == 0 && order.size() == layer.spelling.listed.size() &&
          order != layer.spelling.listed)
        add(Refused, SL_TEXT("keras", "It expects the weights of %1 in another order, since some of them are frozen."),
            &layer, {}, "Shape mismatch in layer");
    }
  }

  const KerasFacts& m_facts;
  const Writer& m_writer;
  const KerasRelease& m_reader;
  std::vector<Fault> m_faults;
};

}  // namespace

std::vector<Fault> faultsFor(const KerasFacts& facts, const KerasRelease& reader) {
  return facts.model ? Judge(facts, reader).run() : std::vector<Fault>();
}

bool hasOtherHardSigmoid(const Layer& layer, std::string_view key, const Writer& writer, const KerasRelease& reader) {
  return writer.isKeras2 != reader.isKeras2() && !layer.isCustom && functionName(layer[key]) == "hard_sigmoid";
}

bool repeatsAtPadding(const Layer& layer, const Writer& writer) {
  return writer.isStandalone() && layer.is("Bidirectional") && isSet(layer.parts.front()["return_sequences"]);
}

bool dependsOnTraining(const Layer& layer) {
  const bool drops = !layer.isCustom && (isSet(layer["dropout"]) || isSet(layer["recurrent_dropout"]));
  return drops || layer.is("Dropout SpatialDropout* AlphaDropout Gaussian* Rand* AugMix CutMix MixUp Solarization") ||
         (layer.is("BatchNormalization") && layer.isTrainable()) ||
         std::ranges::any_of(layer.parts, dependsOnTraining) || std::ranges::any_of(layer.layers, dependsOnTraining);
}

std::string settingOfWrongType(const Layer& layer) {
  for (const char* key : {"units", "filters", "output_dim", "num_heads", "key_dim"})
    if (!layer[key].is_null() && !layer[key].is_number_unsigned()) return key;
  const std::string dtype =
      layer["dtype"].is_string() ? textOf(layer.config, "dtype") : textOf(member(layer["dtype"], "config"), "name");
  return dtype.empty() ||
                 isAmong(
                     dtype,
                     "float* bfloat16* int* uint* mixed_* complex* bool string _infer infer* gptq* awq* half double")
             ? ""
             : "dtype";
}

bool resizesFromCorners(const Layer& layer, const Writer& writer) {
  return writer.isStandalone() && layer.is("UpSampling2D") && layer["interpolation"] == "bilinear";
}

const Layer* firstNeedingWidth(const Layer& model) {
  if (!model.startsWithInput() || model.layers.size() < 2) return nullptr;
  const Json& shape = inputShapeOf(model);
  const Layer& first = model.layers[1];
  const bool isOpen = shape.size() > 1 && shape.back().is_null();
  const Json& axis = first["axis"].size() == 1 && first["axis"].is_array() ? first["axis"][0] : first["axis"];
  const bool keepsLastAxis = axis == -1 || axis == shape.size() - 1;
  return isOpen && first.is("Normalization") && !first.weights.empty() && keepsLastAxis ? &first : nullptr;
}

bool lacksResetAfter(const Layer& layer) {
  return layer.is("GRU GRUCell") && !layer.config.contains("reset_after");
}

}  // namespace savelens::keras
