#include "core/formats/keras/masks.h"

namespace savelens::keras {
namespace {

using Masks = std::vector<Mask>;

/// Beyond so many they all count as exposed, which errs towards an edit and keeps each step cheap.
constexpr size_t kMostHidden = 64;

bool makesMask(const Layer& layer) {
  return layer.is("Masking") || (layer.is("Embedding") && isSet(layer["mask_zero"]));
}

bool isAttention(const Layer& layer) {
  return layer.is("Attention AdditiveAttention MultiHeadAttention GroupedQueryAttention");
}

/// Later releases of Keras 3 leave a padded step of one input out of what these compute.
bool isArithmetic(const Layer& layer) {
  return layer.is("Multiply Maximum Minimum");
}

bool isMasked(const Mask& mask) {
  return !mask.origins.empty();
}

class Follower {
 public:
  explicit Follower(const KerasRelease& release) : m_release(release) {}

  Masks throughModel(const Layer& model, Masks masks) {
    if (!model.isGraph()) {
      for (const Layer& layer : model.layers)
        if (!layer.is("InputLayer")) masks = through(layer, 0, std::move(masks), false);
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
      outputs[{layer.name, step.call}] =
          through(layer, step.call, std::move(given),
                  tensorsIn(call).size() > 1 && tensorsIn(member(call.keywords, "mask")).empty());
    }
    return masksOf(tensorsIn(model.outputs));
  }

  MaskFlow flow;

 private:
  static std::vector<TensorRef> maskedInputs(const Layer& layer, const Call& call) {
    std::vector<TensorRef> tensors = tensorsIn(call.arguments);
    if (!isAttention(layer)) return layer.isRecurrent() && !tensors.empty() ? std::vector{tensors.front()} : tensors;
    for (const char* key : {"query", "value", "key"})
      std::ranges::move(tensorsIn(member(call.keywords, key)), std::back_inserter(tensors));
    return tensors;
  }

  [[nodiscard]] Mask merged(const Layer& layer, int call, const Masks& masks) const {
    if (std::ranges::none_of(masks, isMasked)) return {};
    // Along another axis, the masks are joined too.
    if (layer.is("Concatenate") && layer["axis"] != -1 && layer["axis"] != 2) return {{{layer.id, call}}};
    const bool isUnion = hasQuirk(m_release, "merges_need_all_masks");
    if (isUnion && !std::ranges::all_of(masks, isMasked)) return {};
    Mask all;
    for (const Mask& mask : masks) all.origins.insert(mask.origins.begin(), mask.origins.end());
    all.isUnion = isUnion && all.origins.size() > 1;
    return all;
  }

  Masks through(const Layer& layer, int call, Masks masks, bool hasMoreInputs) {
    if (layer.isModel) return throughModel(layer, std::move(masks));
    if (masks.empty()) masks.emplace_back();
    for (const Layer& part : layer.parts)
      if (part.isModel) throughModel(part, {});
    const bool skipsPadding = layer.isRecurrent() || layer.is("GlobalAveragePooling1D");
    const bool ignoresThem = (layer.isRecurrent() && hasMoreInputs && !hasQuirk(m_release, "masks_rnn_with_state")) ||
                             (isArithmetic(layer) && !hasQuirk(m_release, "merges_skip_padding"));
    if (skipsPadding || isAttention(layer) || isArithmetic(layer) || layer.is("Softmax") || layer.isCustom)
      for (const Mask& mask : masks)  // A nested model may be called several times.
        flow.heeded[{layer.id, call}].push_back(ignoresThem ? Mask() : mask);

    std::set<uint32_t> merges;
    for (const Mask& mask : masks) merges.insert(mask.merges.begin(), mask.merges.end());
    if (isArithmetic(layer)) merges.insert(layer.id);
    if (merges.size() > kMostHidden) flow.exposed.merge(std::exchange(merges, {}));
    if (skipsPadding && !ignoresThem) merges.clear();
    Masks outputs = masksAfter(layer, call, masks);
    for (Mask& mask : outputs) mask.merges = merges;
    if (outputs.empty() || !isMasked(outputs.front())) {
      flow.exposed.merge(merges);
      return {};
    }
    return outputs;
  }

  [[nodiscard]] Masks masksAfter(const Layer& layer, int call, const Masks& masks) const {
    if (makesMask(layer)) return {{{{layer.id, call}}}};
    if (layer.isCustom) return {masks.front()};
    if (layer.isOperation || layer.is("Embedding Dot") || member(layer.row(m_release), "passes_mask") != true)
      return {};
    if (layer.is("Add Subtract Multiply Average Maximum Minimum Concatenate")) return {merged(layer, call, masks)};
    const Layer& recurrent = layer.is("Bidirectional") ? layer.parts.front() : layer;
    if (layer.isRecurrent() && !isSet(recurrent["return_sequences"])) return {};
    return Masks(layer.is("Bidirectional") && layer["merge_mode"].is_null() ? 2 : 1, masks.front());
  }

  const KerasRelease& m_release;
};

}  // namespace

std::map<int, std::vector<Mask>> MaskFlow::heededBy(const Layer& layer) const {
  std::map<int, std::vector<Mask>> calls;
  if (isArithmetic(layer) && !exposed.contains(layer.id)) return calls;
  for (auto one = heeded.lower_bound({layer.id, 0}); one != heeded.end() && one->first.first == layer.id; ++one)
    calls[one->first.second] = one->second;
  return calls;
}

MaskFlow followMasks(const Layer& model, const KerasRelease& release) {
  bool hasMasks = false;
  forEachLayer(model, [&](const Layer& layer) { hasMasks = hasMasks || makesMask(layer); });
  if (!model.isModel || !hasMasks) return {};
  Follower follower(release);
  for (Mask& mask : follower.throughModel(model, {})) {
    follower.flow.reachesOutput = follower.flow.reachesOutput || isMasked(mask);
    follower.flow.exposed.merge(mask.merges);
  }
  return std::move(follower.flow);
}

}  // namespace savelens::keras
