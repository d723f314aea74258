#include "core/base/strings.h"
#include "core/formats/keras/migrate/steps.h"

namespace savelens::keras {
namespace {

void note(const Work& work, Message what) {
  work.result.alterations.push_back({"compile()", std::move(what)});
}

/// Those from before Keras 2.11.
bool isLegacy(const Json& optimizer) {
  return member(optimizer, "config").contains("decay") || member(optimizer, "config").contains("lr");
}

class Carrier {
 public:
  explicit Carrier(const Work& work) : m_work(work) {}

  /// Null if the loss or the optimizer cannot be carried over.
  Json run(Json saved) {
    Json training{{"optimizer", optimizer(take(saved, "optimizer"))}, {"loss", nested(take(saved, "loss"), "loss")}};
    if (!unknown.empty()) return nullptr;
    if (training["optimizer"].is_null()) training.erase("optimizer");  // Then Keras takes its default.
    training["loss_weights"] = take(saved, "loss_weights");
    for (const char* key : {"metrics", "weighted_metrics"})
      training[key] = forEachOutput(nested(take(saved, key), "metric"));
    if (!unknown.empty()) note(m_work, {SL_TEXT("migrate", "Leave out the metric %1."), listed(unknown, 8)});
    if (!m_dropped.empty()) note(m_work, {SL_TEXT("migrate", "Drop %1, without effect."), listed(m_dropped, 8)});
    return training;
  }

  std::vector<std::string> unknown;

 private:
  Json object(Json value, std::string_view family) {
    const std::string name =
        isCustomObject(value, family) ? textOf(value, "class_name") : carryObject(value, family, m_work, m_dropped);
    if (name.empty()) return value;
    unknown.push_back(name);
    return nullptr;
  }

  Json optimizer(Json saved) {
    // Each release wraps it anew where a policy needs that.
    while (member(saved, "config").contains("inner_optimizer")) saved = take(saved["config"], "inner_optimizer");
    if (!member(saved, "config").is_object()) return saved;
    Json& config = saved["config"];
    if (config.contains("lr")) {
      config["learning_rate"] = take(config, "lr");
      note(m_work, {SL_TEXT("migrate", "Rename the setting %1 to %2."), "lr", "learning_rate"});
    }
    if (member(config, "epsilon").is_null()) config.erase("epsilon");
    Json decay = take(config, "decay");
    // Nadam had its own use for it, at a value that is now built in.
    if (optimizerName(saved) == "Nadam") {
      if (config.contains("schedule_decay")) decay = take(config, "schedule_decay");
      if (decay.is_number() && isSet(decay) && std::abs(decay.get<double>() - 0.004) > 1e-6)
        unknown.emplace_back("Nadam(schedule_decay)");
    } else if (isSet(decay) && member(config, "learning_rate").is_number()) {
      config["learning_rate"] = {
          {"class_name", "InverseTimeDecay"},
          {"config", {{"initial_learning_rate", config["learning_rate"]}, {"decay_steps", 1}, {"decay_rate", decay}}}};
      note(m_work, {SL_TEXT("migrate", "Replace %1 with %2."), "decay", "InverseTimeDecay"});
    } else if (isSet(decay)) {
      unknown.emplace_back("decay");
    }
    if (member(config, "learning_rate").is_object())
      config["learning_rate"] = object(config["learning_rate"], "schedule");
    if (m_work.crossesGenerations() && !isSet(member(config, "use_ema"))) config.erase("ema_overwrite_frequency");
    return object(std::move(saved), "optimizer");
  }

  Json function(std::string name, std::string_view family) {
    if (name == "cosine_proximity") name = "cosine_similarity";
    if (name.ends_with("_matches")) name.replace(name.size() - 7, 7, "accuracy");
    const std::string functions = std::string(family) + "()";
    // Under the name that it is defined by, if the reader lacks this one.
    for (const Json* row : findRows(functions, name))
      if (!knowsFunction(&m_work.reader, family, name)) name = textOf(*row, "is");
    if (knowsFunction(&m_work.reader, family, name)) return name;
    unknown.push_back(name);
    return nullptr;
  }

  Json single(Json value, std::string_view family) {
    if (!functionName(value).empty()) return function(functionName(value), family);
    if (!member(value, "config").is_object()) value["config"] = Json::object();
    Json& config = value["config"];
    if (textOf(value, "class_name") == "MeanMetricWrapper") {
      const std::string name = textOf(config, "name");
      const std::string wrapped = functionName(member(config, "fn"));
      // Callbacks monitor it by the name that it was given, which follows that of its output.
      const std::string given = name.substr(name.rfind('_') + 1);
      const auto isWrapped = [&](const Json* row) { return textOf(*row, "is") == wrapped; };
      const bool isShort = (isAmong(given, "accuracy acc") && !name.ends_with(wrapped)) ||
                           std::ranges::any_of(findRows("metric()", given), isWrapped);
      if (wrapped.empty()) return function(name, family);
      return function(isShort ? given : wrapped, family);
    }
    config.erase("fn");  // Its class tells that.
    if (member(config, "reduction") == "auto" && !m_work.reader.isKeras2()) {
      config["reduction"] = "sum_over_batch_size";
      note(m_work, {SL_TEXT("migrate", "Set %1 to %2."), "reduction", "sum_over_batch_size"});
    }
    return object(std::move(value), family);
  }

  Json nested(Json value, std::string_view family) {
    if (value.is_string() || value.contains("class_name")) return single(std::move(value), family);
    if (!value.is_structured()) return nullptr;
    Json carried = value.is_array() ? Json::array() : Json::object();
    for (const auto& [key, item] : value.items()) {
      Json one = nested(item, family);
      if (one.is_null() && family == "metric" && !item.is_null()) continue;
      (value.is_array() ? carried.emplace_back() : carried[key]) = std::move(one);
    }
    return carried;
  }

  /// Keras 2 gives a flat list to every output, and saves a list for each. Keras 3 wants as many as there are outputs.
  [[nodiscard]] Json forEachOutput(Json metrics) const {
    const size_t outputs = tensorsIn(m_work.result.model.outputs).size();
    if (metrics.is_array() && !m_work.writer().isKeras2 && outputs > 1 && metrics.size() == outputs)
      for (Json& one : metrics)
        if (!one.is_array()) one = one.is_null() ? Json::array() : Json::array({one});
    if (!metrics.is_array() || !m_work.writer().isKeras2) return metrics;
    const bool isFlat = std::ranges::none_of(metrics, [](const Json& one) { return one.is_array() || one.is_null(); });
    if (!isFlat && metrics.size() == 1 && outputs <= 1) metrics = Json(metrics[0]);
    for (Json& one : metrics)
      if (one.is_null()) one = Json::array();
    if (metrics.empty()) return nullptr;
    return isFlat && outputs > 1 ? Json(outputs, metrics) : metrics;
  }

  const Work& m_work;
  std::vector<std::string> m_dropped;
};

/// Keras 2.15 says m and v.
std::string slotName(const std::string& name) {
  if (name == "m") return "momentum";
  return name == "v" ? "velocity" : name;
}

/// The state of the saved optimizer, by the name of each variable and its weight's tensor. Empty if it is not known.
std::map<std::pair<std::string, TensorId>, TensorId> savedState(const Work& work) {
  const Json& optimizer = member(work.facts.training, "optimizer");
  const std::vector<const Weight*> trained = weightsInOrder(*work.facts.model, true);
  std::vector<TensorId> state = work.facts.optimizerState;
  std::vector<Slot> slots = slotsOf(optimizer, work.writer().release(), trained.size());
  if (isLegacy(optimizer)) std::ranges::stable_sort(slots, {}, &Slot::name);  // iteration, m, v
  // Keras 2 keeps slots that a setting has turned off, after the others.
  if (work.writer().isKeras2 && state.size() == slots.size() + trained.size()) state.resize(slots.size());
  std::map<std::pair<std::string, TensorId>, TensorId> found;
  for (size_t i = 0; i < slots.size() && slots.size() == state.size(); ++i) {
    const TensorId weight = slots[i].weight < trained.size() ? trained[slots[i].weight]->tensor : kNone;
    if (work.source.tensors[state[i]].shape != (weight != kNone ? work.source.tensors[weight].shape : Shape()))
      return {};
    found[{slotName(slots[i].name), weight}] = state[i];
  }
  return found;
}

/// Empty unless training resumes the same.
std::vector<OptimizerValue> carryState(const Work& work) {
  const Json& optimizer = member(work.result.training, "optimizer");
  bool hasOpaque = false;
  forEachLayer(work.result.model,
               [&](const Layer& layer) { hasOpaque = hasOpaque || (layer.isOpaque && !layer.weights.empty()); });
  // Only these have kept their formulas. Before 2.2, the weights were in another order.
  const bool isSame =
      (!work.writer().isKeras2 && !work.reader.isKeras2()) || isAmong(optimizerName(optimizer), "Adam AdamW SGD");
  if (!isSame || hasOpaque || work.result.scalesWeights() || work.writer().isBefore("2.2")) return {};
  const auto saved = savedState(work);
  if (saved.empty()) return {};
  const std::vector<const Weight*> trained = weightsInOrder(work.result.model, true);
  std::vector<OptimizerValue> state;
  for (const Slot& slot : slotsOf(optimizer, work.reader, trained.size())) {
    const auto found =
        saved.find({slotName(slot.name), slot.weight < trained.size() ? trained[slot.weight]->tensor : kNone});
    const Json& rate = member(member(optimizer, "config"), "learning_rate");
    if (found != saved.end())
      state.push_back({found->second});
    else if (slot.name == "learning_rate" && rate.is_number())
      state.push_back({kNone, rate.get<float>()});
    else
      return {};
  }
  return state;
}

/// One that has never been built has no more than its counter and its rate, which need no weights to be matched to.
std::vector<OptimizerValue> unbuiltState(const Work& work) {
  const std::vector<TensorId>& saved = work.facts.optimizerState;
  if (work.writer().isKeras2 || work.reader.isKeras2() || saved.size() != 2) return {};
  return {{saved[0]}, {saved[1]}};
}

}  // namespace

void carryTraining(const Work& work, bool lostItsLoss) {
  Json& training = work.result.training;
  if (training.is_null()) return;
  Carrier carrier(work);
  const size_t notes = work.result.alterations.size();
  training = carrier.run(std::move(training));
  if (lostItsLoss) carrier.unknown = {"add_loss()"};
  if (training.is_null() || lostItsLoss) {
    training = nullptr;
    work.result.alterations.resize(notes);
    return note(work, {SL_TEXT("migrate",
                               "Leave out the settings and the optimizer's state, since they need %1. Compile the copy "
                               "before training it."),
                       listed(carrier.unknown)});
  }
  work.result.optimizerState = carryState(work);
  if (work.result.optimizerState.empty()) work.result.optimizerState = unbuiltState(work);
  if (work.facts.optimizerState.size() <= 2 && work.result.optimizerState.size() <= 2) return;
  note(work,
       work.result.optimizerState.empty()
           ? SL_TEXT("migrate",
                     "Leave out the optimizer's state, since training might not resume the same. It starts afresh.")
           : SL_TEXT("migrate", "Keep the optimizer's state, so training resumes where it stopped."));
}

}  // namespace savelens::keras
