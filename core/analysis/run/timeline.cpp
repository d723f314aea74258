#include "core/analysis/run/timeline.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include <absl/strings/str_format.h>

#include "core/analysis/matching/key_roles.h"
#include "core/analysis/matching/layer_pairs.h"
#include "core/base/names.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

using State = TimelineStep::State;

/// A module's variables may each be a layer's worth.
std::string_view layerOf(std::string_view label) {
  const std::string leaf = lowerCase(stemOf(leafName(label.substr(0, label.rfind(":0")))));
  const bool isPart =
      leaf.ends_with("kernel") || leaf.starts_with("moving_") || parseDigits(leaf) ||
      isOneOf(leaf, {"bias", "biases", "weight", "weights", "gamma", "beta", "embeddings", "scale", "offset"});
  return isPart && !parentName(label).empty() ? parentName(label) : label;
}

/// The network's weights in order, and then all else.
std::vector<TensorId> inOrder(const Model& model, size_t& weights) {
  std::vector<TensorId> ids;
  std::vector<bool> isListed(model.variableCount);
  for (const WeightedLayer& layer : WeightedLayers(namedWeights(model)).layers) {
    for (const NamedWeight& weight : layer.weights) {
      ids.push_back(weight.id);
      isListed[weight.id] = true;
    }
  }
  weights = ids.size();
  for (TensorId id = 0; id < model.variableCount; ++id)
    if (!isListed[id]) ids.push_back(id);
  return ids;
}

/// The loss of a batch is noisy, so this is a remark, and takes one that is worse than at the start.
Message describeRisenLoss(const Timeline& timeline, size_t step) {
  constexpr double kRise = 10;
  std::vector<std::pair<double, size_t>> losses;
  for (size_t place = 0; place < step; ++place)
    if (!std::isnan(timeline.lossAt(place))) losses.emplace_back(timeline.lossAt(place), place);
  if (losses.empty()) return {};
  const double now = timeline.lossAt(step);
  const auto [least, place] = std::ranges::min(losses);
  if (least > 0 && now > kRise * least && now > losses.front().first)
    return {SL_TEXT("steps", "But its loss is %1, and was %2 at %3."), absl::StrFormat("%.3g", now),
            absl::StrFormat("%.3g", least), timeline.steps[place].name};
  return {};
}

}  // namespace

Label labelOf(State state) {
  // In the order of the enum.
  constexpr std::array kLabels{Label{"not_checked", SL_TEXT("steps", "not checked")},
                               Label{"sound", SL_TEXT("steps", "sound")},
                               Label{"non_finite", SL_TEXT("steps", "NaN or infinity")},
                               Label{"damaged", SL_TEXT("steps", "damaged")},
                               Label{"exploded", SL_TEXT("steps", "exploded")},
                               Label{"being_written", SL_TEXT("steps", "being written")}};
  return kLabels.at(static_cast<size_t>(state));
}

std::vector<uint32_t> Tracks::take(const Model& model) {
  const auto isFloat = [&](TensorId id) { return describe(model.tensors[id].dtype).kind == ValueKind::Float; };
  const auto identityOf = [&](TensorId id) { return model.tensors[id].shape.text().append(model.tensors[id].name); };
  std::vector<uint32_t> own(model.variableCount, kNone);
  bool areKnown = true;
  for (TensorId id = 0; id < model.variableCount; ++id) {
    const auto known = m_byKey.find(identityOf(id));
    if (known != m_byKey.end() && isFloat(id)) own[id] = known->second;
    areKnown = areKnown && (own[id] != kNone || !isFloat(id));
  }
  if (areKnown) return own;
  size_t weights = 0;
  const std::vector<TensorId> ids = inOrder(model, weights);
  for (size_t i = 0; i < ids.size(); ++i) {
    const Tensor& tensor = model.tensors[ids[i]];
    if (own[ids[i]] != kNone || !isFloat(ids[i])) continue;
    own[ids[i]] = m_byKey[identityOf(ids[i])] = all.size();
    Track& track = all.emplace_back(Track{std::string(tensor.name), std::string(tensor.label()), tensor.shape});
    if (i >= weights || tensor.shape.dims.empty()) continue;
    track.isWeight = !isMovingStatistic(track.label) && !isOneOf(leafName(track.label), {"mean", "variance"});
    track.hasRole = hasKnownRole({.name = track.label});
    const auto [layer, isNew] = m_byLayer.try_emplace(std::string(layerOf(track.label)), layers.size());
    if (isNew) layers.push_back({layer->first});
    track.layer = layer->second;
    layers[track.layer].tracks.push_back(own[ids[i]]);
  }
  return own;
}

Timeline::LayerFigures Timeline::figuresOf(uint32_t layer, size_t step) const {
  LayerFigures all;
  double norm = 0;
  double change = 0;
  for (const uint32_t track : tracks->layers[layer].tracks) {
    const StepFigures own = steps[step].at(track);
    const bool isFinite = own.kind != StepFigures::Kind::Nan &&
                          (own.kind != StepFigures::Kind::Infinite || steps[step].state != State::NotFinite);
    if (!isFinite && std::exchange(all.isFinite, false)) all.track = track;
    if (own.kind == StepFigures::Kind::Absent || !tracks->all[track].isWeight) continue;
    if (all.isFinite && !(own.largest <= all.largest)) all.track = track;
    all.largest = std::fmax(all.largest, own.largest);
    norm = std::hypot(norm, own.norm);
    change = std::hypot(change, own.change);
  }
  if (!all.isFinite || std::isnan(all.largest)) return {.track = all.track, .isFinite = all.isFinite};
  all.norm = norm;
  all.change = change == 0 ? 0 : change / std::max(norm, change / 2);
  return all;
}

double Timeline::lossAt(size_t step) const {
  if (losses->empty()) return NAN;
  const std::vector<LossCurve::Point>& points = losses->front().points;
  const auto place = static_cast<double>(step);
  const auto after = std::ranges::upper_bound(points, place, {}, &LossCurve::Point::place);
  return after != points.begin() && std::prev(after)->place > place - 1 ? std::prev(after)->value : NAN;
}

const TimelineStep* Timeline::lastSound() const {
  const auto found = std::ranges::find(steps.rbegin(), steps.rend(), State::Sound, &TimelineStep::state);
  return found != steps.rend() ? &*found : nullptr;
}

Message Timeline::summary() const {
  const TimelineStep* last = lastSound();
  const Message advice = last != nullptr ? Message(SL_TEXT("steps", "The last sound step is %1."), last->name)
                                               .then(describeRisenLoss(*this, last - steps.data()))
                                         : SL_TEXT("steps", "No step is known to be sound.");
  if (onset)
    return Message(SL_TEXT("steps", "The run diverged at %1."), steps[onset->step].name)
        .then(steps[onset->step].problem)
        .then(advice);
  return last != nullptr ? Message(SL_TEXT("steps", "The run has not diverged.")).then(advice) : advice;
}

Message Timeline::describeUnmoved() const {
  std::vector<std::string> names;
  for (const uint32_t layer : unmovedLayers) names.push_back(tracks->layers[layer].name);
  if (names.empty()) return {};
  return counted(names.size(), SL_TEXT("steps", "%1 layer never moves: %2. It is frozen, or no gradient reaches it."),
                 SL_TEXT("steps", "%1 layers never move: %2. They are frozen, or no gradient reaches them."),
                 listed(names));
}

}  // namespace savelens
