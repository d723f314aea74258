#include <absl/strings/str_replace.h>

#include "core/base/strings.h"
#include "core/formats/keras/migrate/steps.h"

namespace savelens::keras {
namespace {

void refuseWhatIsUnsound(const Target& target, const Work& work) {
  std::vector<Message>& obstacles = work.result.obstacles;
  const KerasFacts& facts = work.facts;
  for (const auto* list : {&facts.badConfig, &facts.badWeights, &facts.unplaced})
    for (const BadConfig& fault : *list) obstacles.push_back(fault.what);
  if (!facts.badMetadata.empty()) obstacles.push_back(facts.badMetadata);
  if (facts.lacksWeights) obstacles.emplace_back(SL_TEXT("migrate", "No file of weights lies beside it."));
  if (!facts.model && obstacles.empty()) obstacles.emplace_back(SL_TEXT("migrate", "It holds no config of a model."));
  const auto isUnbound = [](const Weight* weight) { return weight->tensor == kNone; };
  if (obstacles.empty() && std::ranges::any_of(weightsInOrder(*facts.model, false), isUnbound))
    obstacles.emplace_back(SL_TEXT("migrate", "Not all its weights can be read."));
  if (!work.source.links.empty()) obstacles.emplace_back(SL_TEXT("migrate", "Some of its weights are links."));
  if (facts.writer.isBefore("2.0"))
    obstacles.emplace_back(SL_TEXT("migrate", "Keras 1 wrote it, whose layers are not in the tables."));
  if (ordinalOf(target.kerasVersion()) < ordinalOf(kerasReleases().front().name))
    obstacles.emplace_back(SL_TEXT("migrate", "Savelens writes .keras files for Keras %1 and later."),
                           kerasReleases().front().name);
  for (const OwnCode& code : ownCodeIn(facts))
    if (code.layer != nullptr && (code.isLambda || code.layer->is("Lambda")))
      work.refuse(*code.layer, SL_TEXT("migrate", "%1 holds Python code, which is never run or translated."));
}

/// True if add_loss() had added to the loss.
bool dropWhatNoOutputNeeds(Layer& model, const Work& work) {
  bool lostItsLoss = false;
  for (const Layer& layer : sortAsKerasWill(model)) {
    lostItsLoss = lostItsLoss || layer.is("AddLoss");
    if (hasWeights(layer) && !layer.is("AddMetric"))
      work.refuse(layer, SL_TEXT("migrate", "%1 has weights, and no output needs it, so Keras would lose them."));
    work.note(layer, SL_TEXT("migrate", "Leave it out, since no output needs it."));
  }
  return lostItsLoss;
}

void renameInTraining(const std::map<std::string, std::string>& names, const Work& work) {
  for (const char* key : {"loss", "loss_weights", "metrics", "weighted_metrics"}) {
    if (!member(work.result.training, key).is_object()) continue;
    Json& table = work.result.training[key];
    for (const auto& [before, after] : names)
      if (table.contains(before)) table[after] = take(table, before);
  }
}

void removeSlashes(Layer& model, const Work& work) {
  std::map<std::string, std::string> names;
  std::set<std::string> taken;
  for (const Layer& layer : model.layers) taken.insert(layer.name);
  for (Layer& layer : model.layers) {
    if (layer.name.find('/') == std::string::npos) continue;
    std::string name = absl::StrReplaceAll(layer.name, {{"/", "_"}});
    while (!taken.insert(name).second) name += '_';
    work.note(layer, {SL_TEXT("migrate", "Rename it to %1."), name});
    layer.name = names[layer.name] = name;
  }
  const auto rename = [&](TensorRef tensor) {
    if (names.contains(tensor.layer)) tensor.layer = names[tensor.layer];
    return tensorOf(tensor);
  };
  for (Layer& layer : model.layers)
    for (Call& call : layer.calls)
      for (Json* part : {&call.arguments, &call.keywords}) mapTensors(*part, rename);
  for (Json* ends : {&model.inputs, &model.outputs}) mapTensors(*ends, rename);
  for (Layer& part : model.parts) absl::StrReplaceAll({{"/", "_"}}, &part.name);
  if (&model != &work.result.model) return;
  absl::StrReplaceAll({{"/", "_"}}, &model.name);
  // These go by the names of the outputs.
  renameInTraining(names, work);
}

void noteStructure(const Layer& layer, std::map<std::string, std::string>& shared, const Work& work) {
  if (layer.spelling.isMisnumbered) work.note(layer, SL_TEXT("migrate", "Renumber its calls."));
  if (layer.sharedId.is_null() || !hasWeights(layer)) return;
  if (const auto [first, isNew] = shared.try_emplace(layer.sharedId.dump(), layer.path);
      !isNew && first->second != layer.path)
    work.note(layer, {SL_TEXT("migrate", "Give it a copy of the weights that it shared with %1. They now train apart."),
                      first->second});
}

/// The same layer may stand in a Sequential twice, which only a graph can say.
void refuseRepeats(const Layer& model, const Work& work) {
  std::set<std::string_view> names;
  for (const Layer& layer : model.layers)
    if (!names.insert(layer.name).second) work.refuse(layer, SL_TEXT("keras", "Two layers are called %1."));
}

void run(const Work& work) {
  Layer& root = work.result.model;
  const MaskFlow masks = followMasks(root, work.writer().release());
  bool lostItsLoss = false;
  std::map<std::string, std::string> shared;
  forEachLayer(root, [&](Layer& layer) {
    noteStructure(layer, shared, work);
    if (layer.isGraph() && work.reader.isKeras2()) dropAttentionMasks(layer, work);
    if (layer.isGraph()) lostItsLoss |= dropWhatNoOutputNeeds(layer, work);
    if (!layer.isSequential()) return;
    refuseRepeats(layer, work);
    carryInputLayer(layer, &layer == &root, work);
  });
  forEachLayer(root, [&](Layer& layer) {
    carryOperator(layer, work);
    if (layer.id != kNone) carrySettings(layer, work);
  });
  if (!work.result.obstacles.empty()) return;
  forEachLayer(root, [&](Layer& layer) {
    if (layer.id != kNone) carryHardSigmoid(layer, work);
  });
  carryMasks(root, masks, work);
  forEachLayer(root, [&](Layer& layer) {
    if (!work.reader.isKeras2()) removeSlashes(layer, work);
    if (layer.isGraph()) sortAsKerasWill(layer);
  });
  const auto always = [](const Layer&, bool) { return true; };
  if (root.isGraph() && hasQuirk(work.reader, "unfreezes_layers") &&
      weightsInOrder(root, true).size() < weightsInOrder(root, true, always).size())
    work.note(root,
              {SL_TEXT("migrate", "Keras %1 unfreezes every layer when it loads. Freeze them again before training."),
               work.reader.name});
  carryTraining(work, lostItsLoss);
}

}  // namespace

Layer newLayer(const std::string& kind, const std::string& name, Json config) {
  return {.kind = kind, .name = name, .path = name, .module = "keras.layers", .config = std::move(config)};
}

std::string freeName(const Layer& model, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 1; std::ranges::count(model.layers, name, &Layer::name) > 0; ++number)
    name = wanted + '_' + std::to_string(number);
  return name;
}

bool Migration::scalesWeights() const {
  return std::ranges::any_of(weightsInOrder(model, false), [](const Weight* one) { return !one->factors.empty(); });
}

Migration migrate(const Model& model, const Target& target) {
  Migration result;
  const Work work{model, *kerasFacts(model), target.kerasRelease(), result};
  refuseWhatIsUnsound(target, work);
  if (!result.obstacles.empty()) return result;
  result.model = *work.facts.model;
  result.training = work.facts.training;
  try {
    run(work);
    std::map<std::string_view, uint32_t> places;
    forEachLayer(*work.facts.model, [&](const Layer& layer) { places.emplace(layer.path, layer.id); });
    std::ranges::stable_sort(result.alterations, {}, [&](const Alteration& one) {
      return places.contains(one.part) ? places[one.part] : kNone;
    });
  } catch (const BadConfig& fault) {
    result.obstacles.push_back(fault.what);
  } catch (const Json::exception& error) {
    // A setting of an unheard-of type may turn up in any step.
    result.obstacles.emplace_back(SL_TEXT("migrate", "Its config is not as Keras writes it (%1)."), error.what());
  }
  return result;
}

}  // namespace savelens::keras
