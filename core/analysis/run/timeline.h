#pragma once

#include <map>
#include <memory>
#include <optional>

#include "core/analysis/run/run_steps.h"
#include "core/analysis/run/step_values.h"

namespace savelens {

/// A variable of floats, through a run.
struct Track {
  std::string key;
  std::string label;
  Shape shape;
  bool isWeight = false;  ///< And no optimizer state, statistic or counter.
  bool hasRole = false;   ///< Its name says that it is trained, as "kernel" does.
  uint32_t layer = kNone;
};

/// The variables that have been met so far, and the layers that they form.
struct Tracks {
  struct Layer {
    std::string name;
    std::vector<uint32_t> tracks;
  };

  /// For each of the model's variables, its track; kNone if it has none.
  std::vector<uint32_t> take(const Model& model);

  std::vector<Track> all;
  std::vector<Layer> layers;  ///< In the network's order, as far as that is known.

 private:
  std::map<std::string, uint32_t> m_byKey;
  std::map<std::string, uint32_t> m_byLayer;
};

struct TimelineStep : RunStep {
  enum class State : uint8_t { NotChecked, Sound, NotFinite, Damaged, Exploded, BeingWritten };

  State state = State::NotChecked;
  Message problem;
  bool isRead = false;
  std::optional<int64_t> counter;  ///< Of training steps, as the optimizer or global_step has it.
  std::shared_ptr<const std::vector<StepFigures>> figures;  ///< By track. Null unless it is intact.

  [[nodiscard]] StepFigures at(uint32_t track) const {
    return figures && track < figures->size() ? (*figures)[track] : StepFigures();
  }
  [[nodiscard]] bool hasDiverged() const { return state == State::NotFinite || state == State::Exploded; }
};

Label labelOf(TimelineStep::State state);

/// What TensorBoard would draw.
struct LossCurve {
  struct Point {
    double place = 0;  ///< Among the timeline's steps: 1.5 is half-way from the second to the third.
    double value = 0;
  };

  std::string name;
  std::vector<Point> points;
};

/// What is known of a run so far. A copy is cheap.
struct Timeline {
  struct Onset {
    size_t step = 0;
    uint32_t track = kNone;
  };

  /// Of a layer's weights at one step.
  struct LayerFigures {
    double norm = NAN;
    double largest = NAN;
    double change = NAN;     ///< As a share of its norm.
    uint32_t track = kNone;  ///< The one that is not finite, or else has the largest value.
    bool isFinite = true;
  };

  /// Settles the state of each intact step, the onset, and the layers that never move. docs/runs.md has the criterion.
  void judge();

  [[nodiscard]] LayerFigures figuresOf(uint32_t layer, size_t step) const;
  /// The first curve's last value since the step before. NaN if there is none.
  [[nodiscard]] double lossAt(size_t step) const;
  /// Null if there is none.
  [[nodiscard]] const TimelineStep* lastSound() const;
  /// "The run diverged at ckpt-500: …"
  [[nodiscard]] Message summary() const;
  [[nodiscard]] Message describeUnmoved() const;

  std::string folder;
  std::shared_ptr<const FileSystem> files;  ///< Remembers the folder as it was listed.
  std::vector<TimelineStep> steps;
  std::shared_ptr<const Tracks> tracks = std::make_shared<const Tracks>();
  std::optional<Onset> onset;  ///< Of a divergence that lasts to the newest step.
  std::vector<uint32_t> unmovedLayers;
  std::shared_ptr<const std::vector<LossCurve>> losses = std::make_shared<const std::vector<LossCurve>>();
};

/// From the event logs in the run's folder, or a few levels below.
std::vector<LossCurve> readLosses(const FileSystem& fileSystem, const Timeline& timeline);

}  // namespace savelens
