#include "core/api/run.h"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "core/api/examination.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/diagnosis/rules/rules.h"
#include "core/model/values/elements.h"
#include "core/platform/parallel.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {
namespace {

using State = TimelineStep::State;

constexpr size_t kMaxOpenSteps = 24;
constexpr size_t kMaxOpenTensors = 100'000;
constexpr size_t kSamples = 12;

std::vector<ModelPtr> openSteps(const Timeline& timeline, const Model& beside, const std::vector<size_t>& places,
                                Progress& progress) {
  constexpr size_t kRequestsAtOnce = 8;
  std::vector<ModelPtr> models(places.size());
  // A connection of their own, whose downloads go with them.
  const bool isInBucket = beside.isRemote() && beside.containers.empty();
  const FileSystemPtr files =
      isInBucket ? rememberingFileSystem(bucketFileSystem(beside.requestedPath)) : timeline.files;
  const auto open = [&](size_t i) {
    models[i] = openModel(files, timeline.steps[places[i]].path, progress);
    models[i]->keepDownloads();
  };
  isInBucket ? parallelFor(places.size(), kRequestsAtOnce, open) : parallelFor(places.size(), open);
  return models;
}

std::optional<int64_t> counterOf(const Model& model, const Progress& progress) {
  for (const Tensor& tensor : model.variables()) {
    const std::string_view name = leafName(tensor.label());
    if (!tensor.shape.dims.empty() || describe(tensor.dtype).width == 0 ||
        !isOneOf(name.substr(0, name.find(':')), {"global_step", "iteration", "iterations", "_iterations", "iter"}))
      continue;
    const std::vector<std::string> value = readElements(model, tensor, std::array<uint64_t, 1>{}, progress);
    const double count = value.empty() ? -1 : elementValue(tensor.dtype, value.front());
    if (count >= 0 && count < 1e18) return static_cast<int64_t>(count);
  }
  return std::nullopt;
}

/// A save that was cut off looks the same, but for its age.
bool mayBeUnderWay(const RunStep& step, const RunStep& newest) {
  constexpr std::chrono::minutes kLongestPause(10);
  const auto age =
      std::chrono::system_clock::now().time_since_epoch() - std::chrono::nanoseconds(step.modifiedNanoseconds);
  return !step.isFinished && age < kLongestPause && (&step == &newest || step.isAside);
}

/// Leaves it not checked if nothing is wrong with its files.
void judgeFiles(TimelineStep& step, const Model& model, const ValueScan& scan, const Timeline& timeline) {
  const bool isWhole = std::ranges::all_of(scan, &TensorScan::ok) && model.hasContent() && !lacksItsVariables(model) &&
                       std::ranges::count(model.damage, Damage::Kind::MissingGraph, &Damage::kind) == 0;
  if (model.damage.empty() && isWhole) return;
  for (const Finding& finding : diagnose(model, &scan).findings) {
    const Category category = finding.rule->category;
    if (finding.severity < Severity::Error || (category > Category::Files && isWhole)) continue;
    step.problem = finding.message;
    if (category == Category::Cloud) return;
    step.state = State::Damaged;
    const bool hasChanged = std::ranges::count(scan, ValueStatus::BadChecksum, &TensorScan::status) > 0;
    if (hasChanged || !mayBeUnderWay(step, timeline.steps.back())) return;
    step.state = State::BeingWritten;
    step.problem = {};
    return;
  }
}

void readSteps(Timeline& timeline, const Model& beside, std::vector<size_t> places, Progress& progress) {
  size_t before = places.front();
  while (before > 0 && !timeline.steps[before - 1].figures) --before;
  const bool follows = before > 0;
  if (follows) places.insert(places.begin(), before - 1);
  std::vector<ModelPtr> models;
  std::vector<StepValues> values;
  // A step that the trainer deletes meanwhile ends the connection to a bucket, for the others too.
  for (int tries = 0; tries == 0 || (tries < 3 && absl::IsAborted(models.front()->fileSystem->outage())); ++tries) {
    models = openSteps(timeline, beside, places, progress);
    values = measureSteps(models, follows, progress);
  }
  const auto tracks = std::make_shared<Tracks>(*timeline.tracks);
  for (size_t i = follows ? 1 : 0; i < places.size() && !progress.cancelled(); ++i) {
    TimelineStep& step = timeline.steps[places[i]];
    const Model& model = *models[i];
    step.isRead = true;
    if (model.format->failsChecksum != nullptr && !model.files.empty() && model.format->failsChecksum(model, progress))
      for (TensorScan& tensor : values[i].scan) tensor.status = ValueStatus::BadBlock;
    judgeFiles(step, model, values[i].scan, timeline);
    if (step.state != State::NotChecked || !step.problem.empty()) continue;
    const std::vector<uint32_t> own = tracks->take(model);
    std::vector<StepFigures> figures(tracks->all.size());
    for (TensorId id = 0; id < own.size(); ++id) {
      if (own[id] == kNone) continue;
      figures[own[id]] = values[i].figures[id];
      if (i > 0 && timeline.steps[places[i - 1]].isAside) figures[own[id]].change = NAN;
    }
    step.figures = std::make_shared<const std::vector<StepFigures>>(std::move(figures));
    step.counter = counterOf(model, progress);
  }
  timeline.tracks = tracks;
}

size_t batchFor(const Model& model, size_t most) {
  return std::clamp<size_t>(
      kMaxOpenTensors / (model.tensors.size() + (model.hasOps() ? model.graphs.front().top.nodes.size() : 0) + 1), 1,
      std::min(most, kMaxOpenSteps));
}

void readInBatches(Timeline& timeline, const Model& model, std::span<const size_t> places, Progress& progress) {
  for (size_t size = 0; !places.empty() && !progress.cancelled(); places = places.subspan(size)) {
    size = batchFor(model, places.size());
    readSteps(timeline, model, {places.begin(), places.begin() + static_cast<ptrdiff_t>(size)}, progress);
  }
  timeline.judge();
}

}  // namespace

Timeline listTimeline(const Model& model, const Timeline& before) {
  TrainingRun run = listRun(model);
  Timeline timeline{.folder = std::move(run.folder), .files = rememberingFileSystem(model.fileSystem)};
  std::map<std::string_view, const TimelineStep*> known;
  if (timeline.folder == before.folder)
    for (const TimelineStep& step : before.steps) known[step.path] = &step;
  for (const RunStep& step : run.steps) {
    const TimelineStep* old = known.contains(step.path) ? known.at(step.path) : nullptr;
    const bool isKept = old != nullptr &&
                        (old->state != State::BeingWritten || mayBeUnderWay(step, run.steps.back())) &&
                        old->bytes == step.bytes && old->modifiedNanoseconds == step.modifiedNanoseconds;
    static_cast<RunStep&>(timeline.steps.emplace_back(isKept ? *old : TimelineStep())) = step;
    if (!isKept) continue;
    timeline.tracks = before.tracks;
    timeline.losses = before.losses;
  }
  timeline.judge();
  return timeline;
}

bool readNextSteps(Timeline& timeline, const Model& model, size_t most, Progress& progress) {
  std::vector<size_t> places;
  // Only neighbours, since each is compared with the one before it.
  for (size_t place = 0; place < timeline.steps.size() && places.size() < batchFor(model, most); ++place) {
    if (!timeline.steps[place].isRead) places.push_back(place);
    if (timeline.steps[place].isRead && !places.empty()) break;
  }
  if (!places.empty()) readInBatches(timeline, model, places, progress);
  return !places.empty();
}

void takeLosses(Timeline& timeline, const Model& model) {
  if (timeline.steps.empty()) return;
  timeline.losses = std::make_shared<const std::vector<LossCurve>>(readLosses(*model.fileSystem, timeline));
  timeline.judge();
}

std::vector<Finding> findExplosion(const Timeline& timeline, const Model& model) {
  Report report;
  const auto own = std::ranges::find(timeline.steps, pathInRun(model), &RunStep::path);
  if (own == timeline.steps.end() || own->state != State::Exploded) return {};
  Finding& finding = report.add(kExploded, timeline.onset ? timeline.summary() : own->problem, {});
  if (const TensorId id = timeline.onset ? model.findVariable(timeline.tracks->all[timeline.onset->track].key) : kNone;
      id != kNone)
    finding.subjects = {subjectOf(model, id)};
  if (timeline.lastSound() != nullptr) finding.repair = rollBack();
  return report.findings;
}

Timeline readTimeline(const Model& model, bool all, Progress& progress) {
  const Timeline unread = listTimeline(model);
  const size_t count = unread.steps.size();
  const auto first = static_cast<size_t>(std::ranges::count(unread.steps, true, &RunStep::isAside));
  Timeline timeline = unread;
  if (!all && count - first > kSamples) {
    std::set<size_t> samples{first + 1, count - 2};
    for (size_t i = 0; i + 2 < kSamples; ++i) samples.insert(first + i * (count - 1 - first) / (kSamples - 3));
    readInBatches(timeline, model, std::vector(samples.begin(), samples.end()), progress);
    takeLosses(timeline, model);
    if (std::ranges::none_of(timeline.steps, &TimelineStep::hasDiverged) &&
        timeline.lastSound() >= &timeline.steps[count - 2])
      return timeline;
    timeline = unread;
  }
  std::vector<size_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  readInBatches(timeline, model, places, progress);
  takeLosses(timeline, model);
  return timeline;
}

}  // namespace savelens
