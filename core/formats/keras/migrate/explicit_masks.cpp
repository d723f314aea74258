#include "core/formats/keras/migrate/steps.h"

// Where the reader would not pass a mask on by itself, operations compute it, and the call names it.
namespace savelens::keras {
namespace {

constexpr std::array kAttentionMasks{"query_mask", "value_mask", "key_mask"};
constexpr Text kLostMask = SL_TEXT("migrate", "The mask that %1 had cannot be given to it in Keras %2.");

/// Only a graph has calls with arguments. False if its input is not known.
bool makeGraph(Layer& model, const Work& work) {
  if (model.isGraph()) return true;
  if (!model.startsWithInput()) return false;
  model.inputs = model.outputs = tensorOf({model.layers.front().name});
  for (Layer& layer : std::span(model.layers).subspan(1)) {
    layer.calls = {{Json::array({model.outputs})}};
    model.outputs = tensorOf({layer.name});
  }
  model.kind = "Functional";
  work.note(model, SL_TEXT("migrate", "Make it a Functional model, which can pass masks by name."));
  return true;
}

/// Makes the tensors of masks within one model.
class MaskMaker {
 public:
  MaskMaker(Layer& model, const Work& work) : m_model(model), m_work(work) {}

  /// Nothing if it comes from outside the model. Null for no mask.
  std::optional<Json> tensorOf(const Mask& mask) {
    Json all;
    for (const auto& origin : mask.origins) {
      if (!m_made.contains(origin)) m_made[origin] = make(origin.first, origin.second);
      if (m_made[origin].is_null()) return std::nullopt;
      all = all.is_null()
                ? m_made[origin]
                : add(mask.isUnion ? "numpy.LogicalOr" : "numpy.LogicalAnd", Json::array({all, m_made[origin]}));
    }
    return std::make_optional<Json>(std::move(all));
  }

  /// The same values, without their mask.
  Json unmasked(const TensorRef& tensor) { return add("numpy.Copy", Json::array({keras::tensorOf(tensor)})); }

  std::vector<Layer> added;

 private:
  Json make(uint32_t id, int call) {
    const auto maker = std::ranges::find(m_model.layers, id, &Layer::id);
    if (maker == m_model.layers.end()) return nullptr;
    if (call < 0) return member(maker->calls.at(-1 - call).keywords, "mask");
    const Json& input = maker->calls.at(call).arguments.at(0);
    if (maker->is("Embedding")) return add("numpy.NotEqual", Json::array({input, 0}));
    if (!maker->is("Masking")) return nullptr;
    const Json value = (*maker)["mask_value"].is_null() ? Json(0.0) : (*maker)["mask_value"];
    return add("numpy.Any", Json::array({add("numpy.NotEqual", Json::array({input, value}))}),
               {{"axis", -1}, {"keepdims", false}});
  }

  Json add(const std::string& kind, Json arguments, Json settings = Json::object()) {
    const std::string name = freeName(
        m_model, "mask_" + std::to_string(added.size() + 1) + '_' + snakeCase(kind.substr(kind.find('.') + 1)));
    added.push_back(newOperation(kind, name, std::move(arguments), std::move(settings), m_work));
    return keras::tensorOf({name});
  }

  Layer& m_model;
  const Work& m_work;
  std::map<std::pair<uint32_t, int>, Json> m_made;
};

/// Of each input that had none. True if there was any.
bool takeMasksAway(Call& call, const std::vector<Mask>& wanted, const std::vector<Mask>& given, MaskMaker& maker) {
  size_t next = 0;
  bool isChanged = false;
  const auto change = [&](const TensorRef& tensor) {
    const size_t at = next++;
    if (at >= std::min(wanted.size(), given.size()) || !wanted[at].origins.empty() || given[at].origins.empty())
      return tensorOf(tensor);
    isChanged = true;
    return maker.unmasked(tensor);
  };
  mapTensors(call.arguments, change);
  for (const char* key : {"query", "value", "key"})
    if (call.keywords.contains(key)) mapTensors(call.keywords[key], change);
  return isChanged;
}

bool giveMasks(const Layer& layer, Call& call, const std::vector<Mask>& wanted, MaskMaker& maker, const Work& work) {
  if (layer.isCustom) return false;  // Its call() may have no such parameter.
  Json tensors = Json::array();
  for (const Mask& mask : wanted) {
    const std::optional<Json> tensor = maker.tensorOf(mask);
    if (!tensor) return false;
    tensors.push_back(*tensor);
  }
  if (layer.is("MultiHeadAttention GroupedQueryAttention")) {
    for (size_t i = 0; i < std::min(tensors.size(), kAttentionMasks.size()); ++i)
      if (!tensors[i].is_null()) call.keywords[kAttentionMasks.at(i)] = tensors[i];
    return !work.reader.isKeras2();
  }
  const bool takesTwo = layer.is("Attention AdditiveAttention");
  call.keywords["mask"] = takesTwo ? Json::array({tensors.at(0), tensors.at(1)}) : tensors[0];
  return takesTwo || tensors.size() == 1;
}

/// Into its two directions, which then repeat their last output as they did.
void splitBidirectional(Layer& layer, const Work& work) {
  const std::map<std::string, const char*> merges{
      {"concat", "Concatenate"}, {"sum", "Add"}, {"mul", "Multiply"}, {"ave", "Average"}};
  const auto merge = merges.find(textOf(layer.config, "merge_mode"));
  const std::vector<const Weight*> weights = weightsInOrder(layer, false);
  const bool hasState = std::ranges::any_of(layer.calls, [](const Call& call) {
    return tensorsIn(call.arguments).size() > 1 || call.keywords.contains("initial_state");
  });
  if (merge == merges.end() || hasState || isSet(layer.parts[0]["return_state"]) ||
      !layer.parts[0].is("SimpleRNN GRU LSTM") || weights.empty() ||
      work.source.tensors[weights.front()->tensor].shape.dims.size() != 2)
    return work.refuse(layer, SL_TEXT("keras", "At a padded step, %1 gives zeros, where it repeated its last output."));
  const Json shape{nullptr, nullptr, work.source.tensors[weights.front()->tensor].shape.dims.front()};
  layer.layers = {
      newLayer("InputLayer", "steps",
               {{work.reader.isKeras2() ? "batch_input_shape" : "batch_shape", shape}, {"dtype", "float32"}})};
  for (Layer& part : std::exchange(layer.parts, {})) {
    part.name = layer.layers.size() == 1 ? "forward" : "backward";
    part.calls = {{Json::array({tensorOf({"steps"})})}};
    part.config.erase("zero_output_for_mask");
    layer.layers.push_back(std::move(part));
  }
  layer.layers.push_back(
      newOperation("numpy.Flip", "flip", Json::array({tensorOf({"backward"})}), {{"axis", Json::array({1})}}, work));
  layer.layers.push_back(newLayer(merge->second, "merge", Json::object()));
  layer.layers.back().calls = {{Json::array({Json::array({tensorOf({"forward"}), tensorOf({"flip"})})})}};
  layer.inputs = tensorOf({"steps"});
  layer.outputs = tensorOf({"merge"});
  layer.kind = "Functional";
  layer.isModel = true;
  work.note(layer,
            SL_TEXT("migrate", "Split it into its two directions, which repeat their last output at a padded step."));
}

/// Either gives each layer the masks that it lacks, or takes away those that it had not.
struct Round {
  const MaskFlow& before;
  const MaskFlow& after;
  const std::set<uint32_t>& split;
  std::set<std::pair<uint32_t, int>>& served;
  bool gives;
  const Work& work;

  void mend(Layer& model) const {
    MaskMaker maker(model, work);
    for (Layer& layer : model.layers)
      for (const auto& [call, wanted] : before.heededBy(layer)) mend(model, layer, call, wanted, maker);
    std::ranges::move(maker.added, std::back_inserter(model.layers));
  }

  void mend(Layer& model, Layer& layer, int call, const std::vector<Mask>& wanted, MaskMaker& maker) const {
    const auto given =
        after.heeded.find(split.contains(layer.id) ? std::pair(layer.layers.at(1).id, 0) : std::pair(layer.id, call));
    if (given == after.heeded.end() || given->second == wanted || served.contains({layer.id, call})) return;
    if (!makeGraph(model, work) || (gives && !giveMasks(layer, layer.calls.at(call), wanted, maker, work))) {
      work.refuse(layer, kLostMask, work.reader.name);
    } else if (gives) {
      served.emplace(layer.id, call);
      work.note(layer, SL_TEXT("migrate", "Pass it the mask that it had, by name."));
    } else if (takeMasksAway(layer.calls.at(call), wanted, given->second, maker)) {
      work.note(layer, SL_TEXT("migrate", "Keep from it a mask that it did not heed."));
    }
  }
};

}  // namespace

void dropAttentionMasks(Layer& model, const Work& work) {
  std::set<std::string> operations;
  for (const Layer& layer : model.layers)
    if (layer.isOperation) operations.insert(layer.name);
  for (Layer& layer : model.layers) {
    if (!layer.is("MultiHeadAttention")) continue;
    for (Call& call : layer.calls)
      for (const char* key : kAttentionMasks)
        for (const TensorRef& mask : tensorsIn(take(call.keywords, key)))
          if (!operations.contains(mask.layer)) work.refuse(layer, kUnknownSetting, key);
  }
}

void carryMasks(Layer& root, const MaskFlow& before, const Work& work) {
  if (before.heeded.empty()) return;
  const auto isMasked = [&](const Layer& layer) {
    const auto found = before.heeded.find({layer.id, 0});
    return found != before.heeded.end() && !found->second.front().origins.empty();
  };
  std::set<uint32_t> split;
  forEachLayer(root, [&](Layer& layer) {
    if (!repeatsAtPadding(layer, work.writer()) || !isMasked(layer)) return;
    split.insert(layer.id);
    splitBidirectional(layer, work);
  });
  // Taking a mask away changes what later layers get, and so does giving one.
  std::set<std::pair<uint32_t, int>> served;
  MaskFlow after;
  for (const bool gives : {false, true, false}) {
    after = followMasks(root, work.reader);
    forEachLayer(root, [&](Layer& model) { Round{before, after, split, served, gives, work}.mend(model); });
    if (!work.result.obstacles.empty()) return;
  }
  if (before.reachesOutput && !after.reachesOutput)
    work.note(root, SL_TEXT("migrate",
                            "The mask no longer reaches the loss. To train on padded data, pass it as sample_weight."));
}

}  // namespace savelens::keras
