#include "core/formats/keras/masks.h"

namespace savelens::keras {
namespace {

using Masks = std::vector<Mask>;

bool makesMask(const Layer& layer) {
  return layer.is("Masking") || (layer.is("Embedding") && isSet(layer["mask_zero"]));
}

bool isAttention(const Layer& layer) {
  return layer.is("Attention AdditiveAttention MultiHeadAttention GroupedQueryAttention");
}

class Follower {
 public:
  explicit Follower(const KerasRelease& release) : m_release(release) {}

  Masks throughModel(const Layer& model, Masks masks) {
    if (!model.isGraph()) {
      for (const Layer& layer : model.layers)
        if (!layer.is("InputLayer")) masks = through(layer, 0, std::move(masks));
      return masks;
    }
    std::map<std::pair<std::string, int>, Masks> outputs;
    const auto masksOf = [&](const std::vector<TensorRef>& tensors) {
      Masks found;
      for (const TensorRef& tensor : tensors) {
        const Masks& all = outputs[{tensor.layer, tensor.call}];
        found.push_back(tensor.output < std::ssize(all) ? all[tensor.output] : Mask());
      }
      return found;
    };
    const std::vector<TensorRef> inputs = tensorsIn(model.inputs);
    for (size_t i = 0; i < std::min(inputs.size(), masks.size()); ++i) outputs[{inputs[i].layer, 0}] = {masks[i]};
    for (const Step& step : stepsOf(model)) {
      const Layer& layer = model.layers[step.layer];
      if (layer.calls.empty()) continue;
      const Call& call = layer.calls[step.call];
      Masks given = masksOf(maskedInputs(layer, call));
      // A mask that is passed by name is the same in every release.
      if (!tensorsIn(member(call.keywords, "mask")).empty()) given.assign(given.size(), {{{layer.id, -1 - step.call}}});
      outputs[{layer.name, step.call}] = through(layer, step.call, std::move(given));
    }
    return masksOf(tensorsIn(model.outputs));
  }

  HeededMasks heeded;

 private:
  static std::vector<TensorRef> maskedInputs(const Layer& layer, const Call& call) {
    std::vector<TensorRef> tensors = tensorsIn(call.arguments);
    if (!isAttention(layer)) return layer.isRecurrent() && !tensors.empty() ? std::vector{tensors.front()} : tensors;
    for (const char* key : {"query", "value", "key"})
      std::ranges::move(tensorsIn(member(call.keywords, key)), std::back_inserter(tensors));
    return tensors;
  }

  [[nodiscard]] Mask merged(const Layer& layer, int call, const Masks& masks) const {
    const auto isNone = [](const Mask& mask) { return mask.origins.empty(); };
    if (std::ranges::all_of(masks, isNone)) return {};
    // Along another axis, the masks are joined too.
    if (layer.is("Concatenate") && layer["axis"] != -1 && layer["axis"] != 2) return {{{layer.id, call}}};
    const bool takesAny = !m_release.isKeras2() && &m_release != &kerasReleases()[1];
    if (takesAny && std::ranges::any_of(masks, isNone)) return {};
    Mask all;
    for (const Mask& mask : masks) all.origins.insert(mask.origins.begin(), mask.origins.end());
    all.isUnion = takesAny && all.origins.size() > 1;
    return all;
  }

  Masks through(const Layer& layer, int call, Masks masks) {
    if (layer.isModel) return throughModel(layer, std::move(masks));
    if (masks.empty()) masks.emplace_back();
    if (layer.isRecurrent() || isAttention(layer) || layer.is("GlobalAveragePooling1D Softmax")) {
      Masks& all = heeded[{layer.id, call}];  // A nested model may be called several times.
      all.insert(all.end(), masks.begin(), masks.end());
    }
    if (makesMask(layer)) return {{{{layer.id, call}}}};
    if (layer.isCustom) return {masks.front()};
    if (layer.isOperation || layer.is("Embedding Dot") || member(layer.row(m_release), "passes_mask") != true) return {};
    if (layer.is("Add Subtract Multiply Average Maximum Minimum Concatenate")) return {merged(layer, call, masks)};
    const Layer& recurrent = layer.is("Bidirectional") ? layer.parts.front() : layer;
    if (layer.isRecurrent() && !isSet(recurrent["return_sequences"])) return {};
    return Masks(layer.is("Bidirectional") && layer["merge_mode"].is_null() ? 2 : 1, masks.front());
  }

  const KerasRelease& m_release;
};

}  // namespace

MaskFlow followMasks(const Layer& model, const KerasRelease& release) {
  if (!model.isModel || !hasMasks(model)) return {};
  Follower follower(release);
  const Masks outputs = follower.throughModel(model, {});
  return {std::move(follower.heeded), std::ranges::any_of(outputs, [](const Mask& mask) { return !mask.origins.empty(); })};
}

bool hasMasks(const Layer& model) {
  bool found = false;
  forEachLayer(model, [&](const Layer& layer) { found = found || makesMask(layer); });
  return found;
}

}  // namespace savelens::keras
