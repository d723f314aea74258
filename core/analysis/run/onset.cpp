#include <algorithm>
#include <ranges>

#include <absl/strings/str_format.h>

#include "core/analysis/run/timeline.h"

namespace savelens {
namespace {

using Kind = StepFigures::Kind;
using State = TimelineStep::State;

// Factors of growth, beyond that of the number of training steps.
constexpr double kExplosion = 20;
constexpr double kGradualExplosion = 100;
constexpr double kExplosionBeforeNan = 3;
constexpr double kLeastGrowth = 1.25;
constexpr double kFromInitialValues = 1000;
constexpr double kRecovered = 3;
constexpr double kAbsurd = 1e8;
constexpr double kLeastFloor = 0.1;  ///< Tiny initial values grow to this as soon as a warm-up ends.

/// The variable that best explains a step's state.
struct Culprit {
  uint32_t track = kNone;
  double growth = 0;
  double before = 0;
};

/// Steps in a row, with the growth at each.
struct Stretch {
  std::vector<double> growths;
  double total = 1;

  void extend(double growth, bool goesOn) {
    goesOn ? growths.push_back(growth) : growths.clear();
    total = goesOn ? total * growth : 1;
  }
};

class Judge {
 public:
  explicit Judge(Timeline& timeline) : m_timeline(timeline), m_tracks(timeline.tracks->all) {
    for (TimelineStep& step : timeline.steps)
      if (step.figures && !step.isAside) m_run.push_back(&step);
    m_culprits.resize(m_run.size());
  }

  void run() {
    m_timeline.onset.reset();
    m_timeline.unmovedLayers.clear();
    for (TimelineStep& step : m_timeline.steps)
      if (step.figures) judgeNumbers(step);
    if (m_run.empty()) return;
    findFloor();
    findPaces();
    for (uint32_t track = 0; track < m_tracks.size(); ++track)
      if (mayExplode(track)) followGrowth(track);
    for (size_t place = 0; place < m_run.size(); ++place) describeExplosion(place);
    findOnset();
    findUnmoved();
  }

 private:
  [[nodiscard]] bool isMatrix(uint32_t track) const {
    return m_tracks[track].isWeight && m_tracks[track].shape.dims.size() > 1;
  }

  /// A metric or a counter has a name that says nothing, and starts at zero or is a vector.
  [[nodiscard]] bool mayExplode(uint32_t track) const {
    const Track& own = m_tracks[track];
    return own.isWeight && (own.hasRole || m_isLinear || (isMatrix(track) && m_run.front()->at(track).largest > 0));
  }

  /// Infinity is on purpose in a scalar that tracks the best so far, and in a mask, which is the same in another step.
  [[nodiscard]] bool isBad(const TimelineStep& step, uint32_t track) const {
    const StepFigures own = step.at(track);
    if (own.kind != Kind::Infinite) return own.kind == Kind::Nan;
    const size_t other = !m_run.empty() && m_run.front() == &step ? 1 : 0;
    return !m_tracks[track].shape.dims.empty() &&
           (other >= m_run.size() || m_run[other]->at(track).crc32c != own.crc32c);
  }

  void judgeNumbers(TimelineStep& step) const {
    std::vector<std::string> names;
    for (uint32_t track = 0; track < m_tracks.size(); ++track)
      if (isBad(step, track)) names.push_back(m_tracks[track].label);
    step.state = names.empty() ? State::Sound : State::NotFinite;
    step.problem =
        names.empty() ? Message() : Message(SL_TEXT("steps", "There is NaN or infinity in %1."), listed(names));
  }

  /// A bias that starts at zero is measured against the usual weight, and not against itself.
  void findFloor() {
    std::vector<double> sizes;
    for (uint32_t track = 0; track < m_tracks.size(); ++track)
      if (isMatrix(track) && m_run.front()->at(track).largest > 0) sizes.push_back(m_run.front()->at(track).largest);
    std::ranges::sort(sizes);
    m_floor = sizes.empty() ? 1 : std::max(sizes[(sizes.size() - 1) / 2], kLeastFloor);
    m_isLinear = sizes.size() < 2;
  }

  /// By what factor the training has got longer at each step. Weights may well grow with it.
  void findPaces() {
    const auto rises = [&](const auto& placeOf) {
      return placeOf(m_run.front()) >= 0 &&
             std::ranges::adjacent_find(m_run, std::greater_equal(), placeOf) == m_run.end();
    };
    const auto counterOf = [](const TimelineStep* step) { return step->counter.value_or(-1); };
    const auto numberOf = [](const TimelineStep* step) { return step->number; };
    const bool hasCounters = rises(counterOf);
    const bool hasNumbers = rises(numberOf);
    double before = 0;
    for (const TimelineStep* step : m_run) {
      const int64_t position = step - m_timeline.steps.data() + 1;
      const int64_t number = hasNumbers ? numberOf(step) : position;
      const auto now = static_cast<double>(hasCounters ? counterOf(step) : number);
      m_paces.push_back(before > 0 ? now / before : kFromInitialValues);
      before = now;
    }
    if (m_run.size() < 2) return;
    const auto leavesZero = [&](uint32_t track) {
      return m_tracks[track].isWeight && m_run[0]->at(track).largest == 0 && m_run[1]->at(track).largest > 0;
    };
    const bool wasUntrained =
        m_paces[1] == kFromInitialValues ||
        (!hasCounters && std::ranges::any_of(std::views::iota(0U, static_cast<uint32_t>(m_tracks.size())), leavesZero));
    // A linear model takes on the scale of its targets at once.
    if (wasUntrained) m_paces[1] = m_isLinear ? INFINITY : kFromInitialValues;
  }

  [[nodiscard]] double sizeAt(uint32_t track, size_t place) const {
    return std::max(m_run[place]->at(track).largest, m_floor);
  }

  void followGrowth(uint32_t track) {
    Stretch steep;
    Stretch gradual;
    double peak = 0;
    for (size_t place = 0; place < m_run.size(); ++place) {
      const StepFigures own = m_run[place]->at(track);
      if (own.kind != Kind::Finite) {
        steep = gradual = {};
        continue;
      }
      if (own.largest >= kAbsurd && hasMoved(track)) blame(place, {track, 1, 0});
      const double growth = peak > 0 ? sizeAt(track, place) / peak / m_paces[place] : 0;
      steep.extend(growth, growth >= kLeastGrowth);
      gradual.extend(growth, gradual.total * growth > 1);
      const bool endsInNan = place + 1 < m_run.size() && m_run[place + 1]->state == State::NotFinite;
      const bool isSteep = steep.total >= (endsInNan ? kExplosionBeforeNan : kExplosion);
      if (!isSteep && gradual.total < kGradualExplosion) {
        peak = std::max(peak, sizeAt(track, place));
        continue;
      }
      const size_t start = startOf(track, place, (isSteep ? steep : gradual).growths);
      steep = gradual = {};
      peak = sizeAt(track, start - 1);
      if (hasLearnedSince(start - 1)) {
        peak = sizeAt(track, place);
        continue;
      }
      place = markExplosion(track, start, place);
    }
  }

  /// Whatever the weights did, the loss has halved.
  [[nodiscard]] bool hasLearnedSince(size_t place) const {
    const auto lossOf = [&](const TimelineStep* step) { return m_timeline.lossAt(step - m_timeline.steps.data()); };
    const double last = lossOf(m_run.back());
    return m_run.back()->state == State::Sound && last > 0 && last < lossOf(m_run[place]) / 2;
  }

  [[nodiscard]] size_t startOf(uint32_t track, size_t place, std::span<const double> streak) const {
    // Sound growth may have come right before a leap.
    const bool hasLeap = std::ranges::max(streak) >= kExplosion / 2;
    while (hasLeap && streak.front() < 2) streak = streak.subspan(1);
    size_t start = place + 1 - streak.size();
    // And a small matrix may have begun below the floor.
    const auto leaps = [&](size_t at) {
      const double before = m_run[at - 1]->at(track).largest;
      return before > 0 && m_run[at]->at(track).largest >= kExplosionBeforeNan * before * m_paces[at];
    };
    while (start > 1 && isMatrix(track) && leaps(start - 1)) --start;
    return start;
  }

  /// Returns the last step of it. A trainer that was restarted from a sound step comes back.
  size_t markExplosion(uint32_t track, size_t start, size_t seen) {
    const double before = m_run[start - 1]->at(track).largest;
    size_t place = start;
    for (; place < m_run.size(); ++place) {
      if (place > seen && m_run[place]->at(track).kind == Kind::Finite &&
          sizeAt(track, place) < kRecovered * sizeAt(track, start - 1))
        break;
      blame(place, {track, sizeAt(track, place) / sizeAt(track, start - 1), before});
    }
    return place - 1;
  }

  void blame(size_t place, const Culprit& culprit) {
    if (culprit.growth > m_culprits[place].growth) m_culprits[place] = culprit;
  }

  void describeExplosion(size_t place) {
    const auto [track, growth, before] = m_culprits[place];
    TimelineStep& step = *m_run[place];
    if (track == kNone || step.state != State::Sound) return;
    const std::string now = absl::StrFormat("%.3g", step.at(track).largest);
    step.state = State::Exploded;
    step.problem = growth == 1 ? Message(SL_TEXT("steps", "The largest value of %1 is %2."), m_tracks[track].label, now)
                               : Message(SL_TEXT("steps", "The largest value of %1 has grown from %2 to %3."),
                                         m_tracks[track].label, absl::StrFormat("%.3g", before), now);
  }

  /// Of those that are not finite, the weight that grew most just before; else the first.
  [[nodiscard]] uint32_t firstBad(size_t place) const {
    const auto rank = [&](uint32_t track) {
      const double growth = place > 1 ? sizeAt(track, place - 1) / sizeAt(track, place - 2) : 0;
      return std::tuple(isBad(*m_run[place], track), m_tracks[track].isWeight, growth >= 2 ? growth : 0);
    };
    return std::ranges::max(std::views::iota(0U, static_cast<uint32_t>(m_tracks.size())), {}, rank);
  }

  void findOnset() {
    size_t place = m_run.size();
    while (place > 0 && m_run[place - 1]->hasDiverged()) --place;
    if (place == m_run.size()) return;
    m_timeline.onset = {static_cast<size_t>(m_run[place] - m_timeline.steps.data()),
                        m_run[place]->state == State::Exploded ? m_culprits[place].track : firstBad(place)};
  }

  [[nodiscard]] bool hasMoved(uint32_t track) const {
    return m_run.front()->at(track).crc32c != m_run.back()->at(track).crc32c;
  }

  void findUnmoved() {
    // NaN reaches even a layer that no gradient does.
    const size_t end = std::ranges::find(m_run, State::NotFinite, &TimelineStep::state) - m_run.begin();
    const auto moves = [&](uint32_t track) {
      return m_tracks[track].isWeight &&
             std::ranges::any_of(std::span(m_run).first(end), [&](const TimelineStep* step) {
               return step->at(track).crc32c != m_run.front()->at(track).crc32c;
             });
    };
    const std::vector<Tracks::Layer>& layers = m_timeline.tracks->layers;
    const auto isWeight = [&](uint32_t track) { return m_tracks[track].isWeight; };
    for (uint32_t layer = 0; layer < layers.size() && end > 1; ++layer)
      if (std::ranges::any_of(layers[layer].tracks, isWeight) && std::ranges::none_of(layers[layer].tracks, moves))
        m_timeline.unmovedLayers.push_back(layer);
  }

  Timeline& m_timeline;
  const std::vector<Track>& m_tracks;
  std::vector<TimelineStep*> m_run;  ///< The intact steps of the series.
  std::vector<Culprit> m_culprits;
  std::vector<double> m_paces;
  double m_floor = 1;
  bool m_isLinear = false;
};

}  // namespace

void Timeline::judge() {
  Judge(*this).run();
}

}  // namespace savelens
