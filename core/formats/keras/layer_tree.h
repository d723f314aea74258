#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "core/base/message.h"
#include "core/formats/keras/tables.h"
#include "core/model/ids.h"

namespace savelens::keras {

/// The config contradicts itself, or the weights.
struct BadConfig {
  std::string layer;  ///< Its path.
  Message what;       ///< A sentence.
};

/// The Keras that saved a model.
struct Writer {
  std::string version;  ///< Empty if the file does not say.
  bool isKeras2 = true;

  [[nodiscard]] const KerasRelease& release() const;
  /// False if the version is not known.
  [[nodiscard]] bool isBefore(std::string_view other) const;
  /// The package keras before 2.4, as opposed to tf.keras.
  [[nodiscard]] bool isStandalone() const { return isBefore("2.4") && !version.ends_with("-tf"); }
};

struct Weight {
  Variable variable;  ///< Of an opaque layer, the group is that of model.weights.h5, and the name may be a number.
  TensorId tensor = kNone;
  std::vector<double> factors;  ///< For a copy: what to multiply each equal part of the last axis by.
};

/// Tensors among the arguments are those of tensorOf().
struct Call {
  Json arguments = Json::array();
  Json keywords = Json::object();
  std::set<std::string> types;  ///< Of the tensors among the arguments, which only Keras 3 records.
  std::vector<Json> records;    ///< Likewise: the shape and the type of each, in the order of tensorsIn().
};

/// How the file spells what the tree has in one form. Only the verdict needs it.
struct Spelling {
  std::string kind;
  bool hasModule = false;  ///< Keras 3 takes a layer without one to its loader of the old format.
  bool isBareList = false;
  bool listsItsOutput = false;
  bool takesStateAsInput = false;
  bool hasOldKeywords = false;   ///< Tensors among them, or null in their place, in Keras 2's form of a call.
  std::map<int, int> arguments;  ///< For each of its calls whose result is an argument, the number that it has there.
  std::map<int, int> outputs;    ///< Likewise, among the outputs of the model.
  bool isMisnumbered = false;    ///< By no release's convention.
  std::vector<TensorId> listed;  ///< Its weights and those within it, as the old HDF5 format lists them.
};

/// A model, a layer or an operation, in the same form whichever release wrote it, and into whatever file.
struct Layer {
  std::string kind;  ///< Its class. Any graph of layers is a "Functional", unless it is custom.
  std::string name;
  std::string path;  ///< With the names of the models around it, as the user is shown it.
  std::string module;
  std::string registeredName;
  Json config = Json::object();  ///< Without the name, and without the layers in it.
  Json buildConfig;
  Json sharedId;
  bool isCustom = false;
  bool isOperation = false;
  bool isOpaque = false;  ///< The tables do not tell its variables, so it has whatever the file gives it.

  std::string setting;       ///< Of a part: where the wrapper has it, such as "layer" or "cell".
  std::vector<Layer> parts;  ///< The layers that it wraps.

  bool isModel = false;
  std::vector<Layer> layers;
  Json inputs;  ///< Of a graph: a tensor, or a list or dict of them. Null for a Sequential.
  Json outputs;
  std::vector<Call> calls;  ///< In a graph. An input layer has none.

  std::vector<Weight> weights;
  Json vocabulary;  ///< Of a lookup layer that has it elsewhere than in its config.
  Json idfWeights;
  Spelling spelling;
  uint32_t id = kNone;    ///< Unique in its tree. kNone for a layer that an edit has added.
  uint32_t node = kNone;  ///< In the model's graph of layers, if it has one.

  [[nodiscard]] bool isGraph() const { return !outputs.is_null(); }
  [[nodiscard]] bool isSequential() const { return isModel && !isGraph(); }
  [[nodiscard]] bool is(std::string_view kinds) const { return !isCustom && !isOperation && isAmong(kind, kinds); }
  [[nodiscard]] bool isRecurrent() const { return is("RNN SimpleRNN GRU LSTM ConvLSTM* Bidirectional"); }
  [[nodiscard]] bool isLookup() const { return is("TextVectorization StringLookup IntegerLookup"); }
  /// Such as the LayerScale of ConvNeXt. Keras has its code, but our tables do not, so it counts as custom.
  [[nodiscard]] bool isOfApplications() const { return module.find("keras.src.applications.") != std::string::npos; }
  /// Its inner layers are saved partly by their attributes, and partly as a list, and the generations differ in which.
  [[nodiscard]] bool isSubclassedModel() const;
  [[nodiscard]] bool isTrainable() const { return member(config, "trainable") != false; }
  [[nodiscard]] bool startsWithInput() const { return !layers.empty() && layers.front().is("InputLayer"); }
  [[nodiscard]] const Json& operator[](std::string_view key) const { return member(config, key); }
  /// Null if it has none.
  [[nodiscard]] const Layer* part(std::string_view key) const;
  /// That of the layer within a SpectralNormalization, which model.weights.h5 also has as the wrapper's first variable.
  [[nodiscard]] const Weight* borrowedKernel() const;
  /// Its name in the tables, in its family.
  [[nodiscard]] std::string key() const;
  [[nodiscard]] std::string_view family() const { return isOperation ? "op" : "layer"; }
  [[nodiscard]] const Json& row(const KerasRelease& release) const { return findRow(release, family(), key()); }
};

/// Calls `visit` for the layer, and then for all that are in it. It may replace those that it has yet to meet.
template <class AnyLayer, class Visit>
void forEachLayer(AnyLayer& layer, const Visit& visit) {
  visit(layer);
  for (auto& part : layer.parts) forEachLayer(part, visit);
  for (auto& inner : layer.layers) forEachLayer(inner, visit);
}

/// The weights of the layer and of all that are in it: first those that are trained, or else only those.
/// `isTrainable` tells of a layer, given whether the one around it is.
using Trainability = std::function<bool(const Layer& layer, bool isOuterTrainable)>;
std::vector<const Weight*> weightsInOrder(const Layer& layer, bool onlyTrained, const Trainability& isTrainable = {});
bool hasWeights(const Layer& layer);

/// The shape of the input that the config gives it, or its first layer. Null if there is none.
const Json& inputShapeOf(const Layer& layer);

/// "Conv2DTranspose" is "conv2d_transpose", and "ReLU" is "re_lu".
std::string snakeCase(std::string_view name);
/// The group in model.weights.h5 of each part, and then of each layer, below that of `layer`. Each ends in a slash.
std::vector<std::string> groupsWithin(const Layer& layer);

/// Without the wrappers for tuples, shapes and arrays.
void unwrap(Json& value);
/// From an object with a class_name and a config, unwrapped. With any fault, the tree is fit only to be shown.
Layer parseLayer(Json entry, const Writer& writer, std::vector<BadConfig>& faults);
/// For a file that does not say which Keras wrote it.
bool looksLikeKeras3(const Json& entry);
/// Whether it names no class that any Keras has in this family.
bool isCustomObject(const Json& entry, std::string_view family);
/// Without the "Custom>" under which Keras 2.11 to 2.15 register their own optimizers, and in the tables' letter case.
std::string optimizerName(const Json& entry);

}  // namespace savelens::keras
