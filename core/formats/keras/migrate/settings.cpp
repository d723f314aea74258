#include "core/base/strings.h"
#include "core/formats/keras/migrate/steps.h"

namespace savelens::keras {
namespace {

struct Renaming {
  std::string_view classes;
  const char* before;
  const char* after;
};

/// Each goes whichever way the reader needs.
constexpr std::array kRenamings{
    Renaming{"InputLayer", "batch_input_shape", "batch_shape"}, Renaming{"LeakyReLU", "alpha", "negative_slope"},
    Renaming{"Discretization", "bins", "bin_boundaries"},       Renaming{"IntegerLookup", "max_values", "max_tokens"},
    Renaming{"IntegerLookup", "mask_value", "mask_token"},      Renaming{"IntegerLookup", "oov_value", "oov_token"},
};

struct Needless {
  std::string_view classes;
  std::string_view settings;
};

/// These change no output, whatever their value. Any other is dropped only if it has its default.
constexpr std::array kNeedless{
    Needless{"*",
             "batch_input_shape rng_type force_generator seed use_cudnn implementation enable_caching_device "
             "jit_compile is_legacy_optimizer input_length"},
    Needless{"DepthwiseConv* SeparableConv*", "kernel_initializer kernel_regularizer kernel_constraint"},
    Needless{"MultiHeadAttention", "query_shape key_shape value_shape flash_attention"},
    Needless{"SpatialDropout* Discretization", "trainable"},
    Needless{"BatchNormalization", "fused"},
    Needless{"Embedding", "use_one_hot_matmul"},
    Needless{"TextVectorization StringLookup IntegerLookup", "has_input_vocabulary vocabulary_size has_static_table"},
    Needless{"RandomRotation", "value_range"},
};

bool isDefault(const std::string& key, const Json& value, std::string_view family, const std::string& name) {
  if (key == "data_format") return value == "channels_last" || value.is_null();
  if (key == "dtype") return family != "layer";
  return std::ranges::any_of(findRows(family, name), [&](const Json* row) {
    const Json& usual = member(member(*row, "settings"), key);
    return member(*row, "settings").contains(key) && (usual == value || (usual.is_null() && value == false));
  });
}

bool isNeedless(const std::string& key, const std::string& name) {
  return std::ranges::any_of(
      kNeedless, [&](const Needless& one) { return isAmong(name, one.classes) && isAmong(key, one.settings); });
}

class Carrier {
 public:
  Carrier(Layer& layer, const Work& work) : m_layer(layer), m_config(layer.config), m_work(work) {}

  void run() {
    carryPolicy();
    if (m_layer.isCustom)
      carryCustom();
    else if (!m_layer.isModel)
      carryBuiltIn();
    for (Call& call : m_layer.calls) carryCall(call);
    if (!m_dropped.empty())
      m_work.note(m_layer, {SL_TEXT("migrate", "Drop %1, without effect."), listed(m_dropped, 8)});
  }

 private:
  void set(const char* key, const Json& value) {
    if (m_config.contains(key) && m_config[key] == value) return;
    m_config[key] = value;
    m_work.note(m_layer, {SL_TEXT("migrate", "Set %1 to %2."), key, configText(value)});
  }

  void drop(const char* key) {
    if (m_config.erase(key) > 0) m_dropped.emplace_back(key);
  }

  void carryPolicy() {
    if (m_layer.isOperation || !m_config.contains("dtype")) return;
    Json& policy = m_config["dtype"];
    if (isAmong(textOf(policy, "class_name"), "Policy PolicyV1 DTypePolicy FloatDTypePolicy"))
      policy = textOf(member(policy, "config"), "name");
    if (policy.is_object() && m_work.reader.isKeras2()) m_work.refuse(m_layer, kUnknownSetting, "dtype");
    // Early releases gave an Embedding the type of its input.
    const bool isOfInput = m_layer.is("Embedding") && isAmong(textOf(m_config, "dtype"), "int*");
    if (policy.is_null() || isAmong(textOf(m_config, "dtype"), "infer* _infer") || isOfInput || m_layer.isLookup())
      m_config.erase("dtype");
  }

  void carryCustom() {
    if (!m_work.reader.isKeras2()) drop("batch_input_shape");
    if (m_layer.kind == "KerasLayer" && !m_work.reader.isKeras2())
      m_work.refuse(m_layer,
                    SL_TEXT("keras", "%1 is a KerasLayer of TensorFlow Hub, which is a layer of Keras 2 alone."));
    if (m_layer.isSubclassedModel() && m_work.crossesGenerations()) m_work.refuse(m_layer, kSubclassedModel);
    // An .h5 and a SavedModel name no module, so these go by their name and their settings.
    if (m_layer.module.empty() && isAmong(m_layer.kind, "CustomScaleLayer Custom>CustomScaleLayer") &&
        m_config.contains("scale"))
      m_layer.module = "keras.src.applications.inception_resnet_v2";
    if (m_layer.module.empty() && m_layer.kind == "LayerScale" && m_config.contains("init_values") &&
        m_config.contains("projection_dim"))
      m_layer.module = "keras.src.applications.convnext";
    if (m_layer.isOfApplications()) return;
    m_work.note(m_layer,
                {SL_TEXT("migrate", "Keep its config and its weights. Loading needs the class %1."), m_layer.kind});
  }

  void replaceClass() {
    const std::string before = m_layer.kind;
    if (m_layer.is("BatchNormalizationV* SyncBatchNormalization")) {
      m_layer.kind = "BatchNormalization";
      if (before.starts_with("Sync")) m_config["synchronized"] = true;
    }
    if (m_layer.is("ThresholdedReLU") && m_layer.row(m_work.reader).is_null()) {
      m_layer.kind = "ReLU";
      m_config["threshold"] = take(m_config, "theta");
    }
    if (m_layer.kind != before) m_work.note(m_layer, {SL_TEXT("migrate", "Replace %1 with %2."), before, m_layer.kind});
  }

  void renameSettings(const Json& row) {
    for (auto [classes, before, after] : kRenamings) {
      if (!member(row, "settings").contains(after)) std::swap(before, after);
      if (!m_layer.is(classes) || !m_config.contains(before)) continue;
      m_config[after] = take(m_config, before);
      if (!m_layer.is("InputLayer"))
        m_work.note(m_layer, {SL_TEXT("migrate", "Rename the setting %1 to %2."), before, after});
    }
  }

  void carryBuiltIn() {
    replaceClass();
    const Json& row = m_layer.row(m_work.reader);
    if (row.is_null() || member(row, "modules").empty())
      return m_work.refuse(m_layer, SL_TEXT("migrate", "%1 is a %2, which Keras %3 does not have."), m_layer.kind,
                           m_work.reader.name);
    m_layer.module = row["modules"][0];
    checkVariables(row);
    if (!m_layer.isOperation) carryValues();
    if (m_layer.isOperation && m_layer.kind == "GetItem" && !hasQuirk(m_work.reader, "takes_slices"))
      m_work.refuse(m_layer, kUnknownSetting, "slice");
    renameSettings(row);
    // Keras 3 takes these, with a warning.
    for (const char* key : {"input_length", "batch_input_shape"})
      if (!m_work.reader.isKeras2()) drop(key);
    const std::string unknown = carryKeys(m_config, m_layer.family(), m_layer.key(), row, m_dropped);
    if (!unknown.empty()) m_work.refuse(m_layer, kUnknownSetting, unknown);
    for (const std::string key : member(row, "required")) {
      if (m_config.contains(key) || key == "name" || m_layer.part(key) != nullptr) continue;
      if (isNeedless(key, m_layer.kind))
        m_config[key] = nullptr;
      else
        m_work.refuse(m_layer, SL_TEXT("migrate", "%1 lacks the setting %2."), key);
    }
  }

  /// The same variables, in the same order, under the reader's names.
  void checkVariables(const Json& row) {
    if (m_layer.isOpaque && !m_layer.weights.empty() && (m_work.crossesGenerations() || !m_work.facts.keysArePaths))
      m_work.refuse(m_layer, SL_TEXT("migrate", "The tables do not tell which weights %1 has in Keras %2."),
                    m_work.reader.name);
    if (m_layer.isOpaque || m_layer.weights.empty()) return;
    std::vector<Variable> wanted = variablesOf(row, m_config).value_or(std::vector<Variable>());
    if (m_layer.borrowedKernel() != nullptr && !wanted.empty()) wanted.erase(wanted.begin());
    if (wanted.size() != m_layer.weights.size())
      return m_work.refuse(m_layer, SL_TEXT("migrate", "The tables do not tell which weights %1 has in Keras %2."),
                           m_work.reader.name);
    for (size_t i = 0; i < wanted.size(); ++i) m_layer.weights[i].variable = wanted[i];
  }

  void refuseWhatHasNoCounterpart() const {
    if (const std::string key = settingOfWrongType(m_layer); !key.empty())
      m_work.refuse(m_layer, kUnknownSetting, key + '=' + configText(m_layer[key]));
    if (m_layer.part("activation") != nullptr && !hasQuirk(m_work.reader, "takes_layer_as_activation"))
      m_work.refuse(m_layer, kUnknownSetting, "activation=" + m_layer.part("activation")->kind);
    if (m_layer.is("RandomCrop") && hasQuirk(m_work.reader, "resizes_in_random_crop") !=
                                        hasQuirk(m_work.writer().release(), "resizes_in_random_crop"))
      m_work.refuse(m_layer, SL_TEXT("keras", "At inference, only one of the two releases resizes the image in %1."));
    if (resizesFromCorners(m_layer, m_work.writer())) m_work.refuse(m_layer, kUnknownSetting, "interpolation=bilinear");
    // Keras 2 keeps adapted ones only as a summary of the data.
    if (m_layer.is("Discretization") && !m_layer["bin_boundaries"].is_array() && !m_layer["bins"].is_array())
      m_work.refuse(m_layer, SL_TEXT("migrate", "%1 lacks the setting %2."), "bin_boundaries");
    // Theano's convolution flips its kernel.
    if (m_work.facts.backend == "theano" && m_layer.is("Conv* SeparableConv* DepthwiseConv*"))
      m_work.refuse(m_layer, kUnknownSetting, "backend=theano");
  }

  void carryValues() {
    for (const auto& [key, value] : m_config.items()) {
      if (const std::string_view family = familyOfSetting(key); !family.empty() && !isNeedless(key, m_layer.kind)) {
        if (const std::string unknown = carryObject(value, family, m_work, m_dropped); !unknown.empty())
          m_work.refuse(m_layer, kUnknownSetting, (key + '=').append(unknown));
      } else if (isOneOf(key, {"activation", "recurrent_activation", "standardize", "split"})) {
        carryFunction(key, value);
      }
    }
    if (m_layer.is("BatchNormalization") && m_layer["axis"].is_array() && !m_work.reader.isKeras2()) {
      if (m_layer["axis"].size() == 1)
        set("axis", Json(m_layer["axis"][0]));
      else
        m_work.refuse(m_layer, kUnknownSetting, "axis=" + configText(m_layer["axis"]));
    }
    if (lacksResetAfter(m_layer)) set("reset_after", false);
    refuseWhatHasNoCounterpart();
    if (m_layer.is("Attention AdditiveAttention") && isSet(m_layer["causal"]) && !m_layer.calls.empty()) {
      m_config.erase("causal");
      for (Call& call : m_layer.calls) call.keywords["use_causal_mask"] = true;
      m_work.note(m_layer, {SL_TEXT("migrate", "Rename the setting %1 to %2."), "causal", "use_causal_mask"});
    }
    if (m_layer.isLookup()) carryVocabulary();
  }

  void carryFunction(const std::string& key, Json& value) {
    std::string name = functionName(value);
    const bool isActivation = key.ends_with("activation");
    if (name.empty() || (!isActivation && !m_layer.isLookup())) return;
    if (isActivation ? knowsFunction(nullptr, "activation", name)
                     : isAmong(name, "lower* strip_punctuation whitespace character")) {
      if (name == "silu" && m_work.reader.isKeras2()) name = "swish";
      if (isActivation && !knowsFunction(&m_work.reader, "activation", name))
        m_work.refuse(m_layer, kUnknownSetting, key + '=' + name);
      value = name;
      return;
    }
    value = {{"module", "builtins"}, {"class_name", "function"}, {"config", name}, {"registered_name", "function"}};
    m_work.note(m_layer, {SL_TEXT("migrate", "Loading needs the function %1."), name});
  }

  void carryVocabulary() {
    const bool isPath = m_layer["vocabulary"].is_string() && m_work.facts.form == KerasFacts::Form::SavedModel;
    if (!m_layer["vocabulary"].is_null() && !isPath) return;
    Json words = m_layer.vocabulary;
    const bool hasIdf = isAmong(textOf(m_config, "output_mode"), "tf_idf tf-idf");
    if (!words.is_array() || words.empty() || (hasIdf && m_layer.idfWeights.size() < words.size()))
      return m_work.refuse(m_layer, SL_TEXT("migrate", "The vocabulary of %1 cannot be read."));
    if (hasIdf) {
      // The weights begin with those of the unknown word.
      const Json unknown = m_layer.is("TextVectorization") ? Json("[UNK]") : m_layer["oov_token"];
      const Json& count = m_layer["num_oov_indices"];
      if (words[0] != unknown)
        words.insert(words.begin(),
                     count.is_number_unsigned() ? std::min(count.get<size_t>(), m_layer.idfWeights.size()) : 1,
                     unknown);
      if (m_layer.idfWeights.size() < words.size())
        return m_work.refuse(m_layer, SL_TEXT("migrate", "The vocabulary of %1 cannot be read."));
      m_config["idf_weights"] = Json(m_layer.idfWeights.begin(), m_layer.idfWeights.begin() + std::ssize(words));
    }
    m_work.note(m_layer, {SL_TEXT("migrate", "Put its vocabulary of %1 entries into its config."), words.size()});
    m_config["vocabulary"] = std::move(words);
    m_config.erase("vocabulary_size");
    m_config.erase("has_input_vocabulary");
  }

  void carryTrainingFlag(Call& call) {
    const bool wasObeyed = hasQuirk(m_work.writer().release(), "obeys_saved_training");
    const bool isOn = member(call.keywords, "training") == true;
    if (wasObeyed && isOn && dependsOnTraining(m_layer) && !hasQuirk(m_work.reader, "obeys_saved_training"))
      m_work.refuse(m_layer, kUnknownSetting, "training=True");
    // On a model, False is what its author asked for, and changes no output.
    if (wasObeyed || (m_layer.isModel && !isOn) || call.keywords.erase("training") == 0 || !dependsOnTraining(m_layer))
      return;
    m_work.note(m_layer, {SL_TEXT("migrate", "Drop training=%1 from its call, which its writer did not obey."),
                          isOn ? "True" : "False"});
  }

  void carryCall(Call& call) {
    if (m_layer.isOperation || m_layer.is("TFOpLambda SlicingOpLambda TensorFlowOpLayer")) return;
    carryTrainingFlag(call);
    const Json& parameters = member(m_layer.row(m_work.reader), "call");
    const bool isKnown = !m_layer.isCustom && parameters.is_array() && !lists(parameters, "*");
    const Json keywords = call.keywords;
    for (const auto& [key, value] : keywords.items()) {
      const bool isUnset = value.is_null() || (key == "mask" && tensorsIn(value).empty());
      if (isUnset || (isKnown && key == "training" && !lists(parameters, key)))
        call.keywords.erase(key);
      else if (isKnown && !lists(parameters, key))
        m_work.refuse(m_layer, kUnknownSetting, key);
    }
    if (!m_work.reader.isKeras2()) return;
    // Keras 2 saves only the first argument by position.
    if (isKnown && call.arguments.empty())
      call.arguments.push_back(take(call.keywords, parameters.at(0).get<std::string>()));
    if (call.arguments.size() != 1 && (!isKnown || call.arguments.size() > parameters.size()))
      return m_work.refuse(m_layer, SL_TEXT("migrate", "The arguments of %1 have no names, which Keras 2 needs."));
    for (size_t i = 1; i < call.arguments.size(); ++i)
      call.keywords[parameters[i].get<std::string>()] = call.arguments[i];
    call.arguments = Json::array({call.arguments[0]});
    if (m_layer.isRecurrent() && call.keywords.contains("initial_state")) {
      for (const TensorRef& state : tensorsIn(take(call.keywords, "initial_state")))
        call.arguments.push_back(tensorOf(state));
      call.arguments = Json::array({call.arguments});
    }
  }

  Layer& m_layer;
  Json& m_config;
  const Work& m_work;
  std::vector<std::string> m_dropped;
};

}  // namespace

std::string carryKeys(Json& config, std::string_view family, const std::string& name, const Json& row,
                      std::vector<std::string>& dropped) {
  const Json before = config;
  for (const auto& [key, value] : before.items()) {
    if (member(row, "settings").contains(key)) continue;
    if (!isNeedless(key, name) && !isDefault(key, value, family, name))
      return key + '=' + configText(value).substr(0, 60);
    config.erase(key);
    if (std::ranges::count(dropped, key) == 0) dropped.push_back(key);
  }
  return {};
}

std::string carryObject(Json& object, std::string_view family, const Work& work, std::vector<std::string>& dropped) {
  std::string name = family == "optimizer" ? optimizerName(object) : textOf(object, "class_name");
  if (name.empty()) return {};
  if (name == "function" || isCustomObject(object, family)) {
    if (!object.contains("module"))
      object = {{"module", name == "function" ? Json("builtins") : Json()},
                {"class_name", name.substr(name.find('>') + 1)},
                {"config", take(object, "config")},
                {"registered_name", name}};
    return {};
  }
  // Early Keras 3 defined some under a name that later ones keep only as an alias.
  if (name.ends_with("Initializer")) name.resize(name.size() - std::string_view("Initializer").size());
  if (const Json& alias = findRow(work.reader, family, name); alias.contains("is")) name = alias["is"];
  const Json& row = findRow(work.reader, family, name);
  if (member(row, "modules").empty()) return name;
  Json config = take(object, "config");
  if (!config.is_object()) config = Json::object();
  if (member(config, "name").is_null()) config.erase("name");
  if (family == "initializer" && config.erase("dtype") > 0 && std::ranges::count(dropped, "dtype") == 0)
    dropped.emplace_back("dtype");
  const std::string unknown = carryKeys(config, family, name, row, dropped);
  object = {
      {"module", row["modules"][0]}, {"class_name", name}, {"config", std::move(config)}, {"registered_name", nullptr}};
  return unknown.empty() ? unknown : name + '(' + unknown + ')';
}

void carrySettings(Layer& layer, const Work& work) {
  Carrier(layer, work).run();
}

}  // namespace savelens::keras
