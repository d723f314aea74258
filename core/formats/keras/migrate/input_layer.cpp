#include <absl/strings/str_replace.h>

#include "core/formats/keras/migrate/steps.h"

namespace savelens::keras {
namespace {

/// Until 2.3, a Sequential that began with an InputLayer was saved without it. The first kernel tells the width.
Json guessInputShape(const Layer& model, const Work& work) {
  const auto first =
      std::ranges::find_if(model.layers, [](const Layer& layer) { return !layer.is("Dropout Gaussian* Activation"); });
  if (first == model.layers.end()) return nullptr;
  const std::vector<const Weight*> weights = weightsInOrder(*first, false);
  if (first->is("Embedding")) return {nullptr, nullptr};
  if (weights.empty() || !first->is("Dense SimpleRNN GRU LSTM Bidirectional")) return nullptr;
  const std::vector<int64_t>& dims = work.source.tensors[weights.front()->tensor].shape.dims;
  if (dims.size() != 2) return nullptr;
  return first->is("Dense") ? Json{nullptr, dims[0]} : Json{nullptr, nullptr, dims[0]};
}

void addInputLayer(Layer& model, bool isRoot, const Work& work) {
  const Json built = take(model.config, "build_input_shape");
  if (model.layers.empty() || model.startsWithInput()) return;
  const Layer& first = model.layers.front();
  const auto isShape = [](const Json& shape) {
    return shape.is_array() && !shape.empty() && std::ranges::none_of(shape, &Json::is_structured);
  };
  const bool hasOneInput = !first.isGraph() || isTensor(first.inputs);
  Json shape = hasOneInput ? inputShapeOf(first) : Json();
  for (const Json* other : {&built, &member(model.buildConfig, "input_shape")})
    if (shape.is_null() && isShape(*other)) shape = *other;
  const bool isGuessed = shape.is_null() && isRoot && hasWeights(model);
  if (isGuessed) shape = guessInputShape(model, work);
  if (isGuessed && shape.is_null())
    work.refuse(model, SL_TEXT("migrate", "The shape of the input of %1 is not saved."));
  if (shape.is_null()) return;
  const Layer* leaf = &first;
  while (!leaf->layers.empty()) leaf = &leaf->layers.front();
  std::string dtype = leaf->is("TextVectorization StringLookup") ? "string" : textOf(leaf->config, "dtype");
  if (dtype.empty() || (!leaf->is("InputLayer") && !isAmong(dtype, "string int* float64"))) dtype = "float32";
  work.note(model,
            {isGuessed ? SL_TEXT("migrate", "Add an InputLayer of the shape %1, whose number of axes is a guess.")
                       : SL_TEXT("migrate", "Add an InputLayer of the shape %1."),
             absl::StrReplaceAll(shape.dump(), {{"null", "?"}, {",", ", "}})});
  Json config{{work.reader.isKeras2() ? "batch_input_shape" : "batch_shape", shape}, {"dtype", dtype}};
  model.layers.insert(model.layers.begin(),
                      newLayer("InputLayer", freeName(model, first.name + "_input"), std::move(config)));
}

void closeInputShape(Layer& model, const Work& work) {
  const Layer* first = firstNeedingWidth(model);
  if (first == nullptr) return;
  const uint64_t width = work.source.tensors[first->weights.front().tensor].shape.elements();
  Json& config = model.layers.front().config;
  config[config.contains("batch_shape") ? "batch_shape" : "batch_input_shape"].back() = width;
  work.note(model.layers.front(),
            {SL_TEXT("migrate", "Give it the width %1, which the weights after it have."), width});
}

}  // namespace

void carryInputLayer(Layer& model, bool isRoot, const Work& work) {
  addInputLayer(model, isRoot, work);
  closeInputShape(model, work);
}

}  // namespace savelens::keras
