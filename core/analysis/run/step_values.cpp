#include "core/analysis/run/step_values.h"

#include <algorithm>

#include <absl/container/flat_hash_map.h>

#include "core/analysis/values/float_kernels.h"
#include "core/base/crc32c.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/number_types.h"
#include "core/platform/parallel.h"

namespace savelens {
namespace {

constexpr uint64_t kTaskBytes = uint64_t{8} << 20U;
constexpr uint64_t kChunkBytes = uint64_t{128} << 10U;

/// Of a run of one step's values.
struct Sums {
  long double squares = 0;
  long double gaps = 0;
  double largest = 0;
  uint64_t bytes = 0;
  uint32_t crc = 0;
  bool hasNan = false;
  bool hasInfinity = false;
  bool isDamaged = false;

  /// `before` is `now` where there is no earlier step.
  void add(DType dtype, std::string_view now, std::string_view before) {
    // Squares leave the range of float32 beyond these.
    constexpr double kSmallest = 1e-15;
    bytes += now.size();
    crc = crc32c(now, crc);
    const FloatMotion quick =
        hasFloatKernels(dtype) ? floatKernels().front().motion(dtype, now, before) : FloatMotion{NAN};
    if (!std::isfinite(quick.squares + quick.gaps) || (quick.largest > 0 && quick.largest < kSmallest))
      return addCarefully(dtype, now, before);
    squares += quick.squares;
    gaps += quick.gaps;
    largest = std::max(largest, quick.largest);
  }

  void addCarefully(DType dtype, std::string_view now, std::string_view before) {
    std::vector<double> values(now.size() / describe(dtype).width);
    std::vector<double> earlier(values.size());
    convertToDouble(dtype, now, values);
    convertToDouble(dtype, before, earlier);
    for (size_t i = 0; i < values.size(); ++i) {
      if (!std::isfinite(values[i])) {
        (std::isnan(values[i]) ? hasNan : hasInfinity) = true;
        continue;
      }
      const long double value = values[i];
      squares += value * value;
      largest = std::max(largest, std::abs(values[i]));
      if (std::isfinite(earlier[i])) gaps += (value - earlier[i]) * (value - earlier[i]);
    }
  }

  void append(const Sums& next) {
    crc = bytes == 0 ? next.crc : concatenateCrc32c(crc, next.crc, next.bytes);
    bytes += next.bytes;
    squares += next.squares;
    gaps += next.gaps;
    largest = std::max(largest, next.largest);
    hasNan = hasNan || next.hasNan;
    hasInfinity = hasInfinity || next.hasInfinity;
    isDamaged = isDamaged || next.isDamaged;
  }
};

/// One variable through the steps.
struct Column {
  const Tensor* first = nullptr;
  std::vector<TensorId> ids;  ///< kNone where a step lacks it.
  bool isFlat = true;
  size_t firstTask = 0;
  size_t endTask = 0;
};

struct Task {
  size_t column = 0;
  ByteRange range;
  std::vector<Sums> sums;
};

class Measurer {
 public:
  Measurer(std::span<const ModelPtr> steps, bool skipsFirst, Progress& progress)
      : m_steps(steps), m_first(skipsFirst ? 1 : 0), m_progress(progress), m_results(steps.size()) {}

  std::vector<StepValues> run() {
    gatherColumns();
    planTasks();
    const ReadAhead ahead;
    for (const Column& column : m_columns)
      for (size_t step = 0; step < m_steps.size(); ++step)
        if (column.ids[step] != kNone) m_steps[step]->willRead(m_steps[step]->tensors[column.ids[step]], ahead);
    parallelFor(m_tasks.size() + m_others.size(), [&](size_t task) {
      if (m_progress.cancelled()) return;
      if (task < m_tasks.size()) return measure(m_tasks[task]);
      const auto [step, id] = m_others[task - m_tasks.size()];
      m_results[step].scan[id].status = verifyValues(*m_steps[step], m_steps[step]->tensors[id]);
    });
    if (m_progress.cancelled()) return {};
    for (const Column& column : m_columns)
      for (size_t step = m_first; step < m_steps.size(); ++step)
        if (column.ids[step] != kNone) conclude(column, step);
    return std::move(m_results);
  }

 private:
  void gatherColumns() {
    absl::flat_hash_map<std::string_view, size_t> byKey;
    for (size_t step = 0; step < m_steps.size(); ++step) {
      if (!m_steps[step]) continue;
      const Model& model = *m_steps[step];
      m_results[step] = {ValueScan(model.tensors.size(), {ValueStatus::Ok}),
                         std::vector<StepFigures>(model.variableCount)};
      for (TensorId id = 0; id < model.variableCount; ++id) {
        const Tensor& tensor = model.tensors[id];
        if (describe(tensor.dtype).kind != ValueKind::Float || tensor.bytes == 0 || !isAvailable(model, tensor)) {
          if (step >= m_first) m_others.emplace_back(step, id);
          continue;
        }
        size_t& place = byKey.try_emplace(tensor.name, m_columns.size()).first->second;
        if (place < m_columns.size() &&
            (m_columns[place].first->dtype != tensor.dtype || m_columns[place].first->shape != tensor.shape))
          place = m_columns.size();
        if (place == m_columns.size()) m_columns.push_back({&tensor, std::vector(m_steps.size(), kNone)});
        m_columns[place].ids[step] = id;
        m_columns[place].isFlat = m_columns[place].isFlat && isFlat(model, tensor);
      }
    }
  }

  void planTasks() {
    uint64_t total = 0;
    for (size_t index = 0; index < m_columns.size(); ++index) {
      Column& column = m_columns[index];
      const uint64_t bytes = column.first->bytes;
      const uint64_t size = column.isFlat ? kTaskBytes : bytes;
      column.firstTask = m_tasks.size();
      for (uint64_t at = 0; at < bytes; at += size) m_tasks.push_back({index, {at, std::min(size, bytes - at)}});
      column.endTask = m_tasks.size();
      total += bytes;
    }
    m_progress.begin(total);
  }

  void measure(Task& task) const {
    const Column& column = m_columns[task.column];
    task.sums.resize(m_steps.size());
    std::vector<FlatValues> sources(m_steps.size());
    for (size_t step = 0; step < m_steps.size(); ++step)
      if (column.ids[step] != kNone)
        sources[step] =
            flatten(*m_steps[step], m_steps[step]->tensors[column.ids[step]], m_progress).value_or(FlatValues());
    const size_t room = std::min(kChunkBytes, task.range.size);
    const std::array buffers{std::make_unique_for_overwrite<char[]>(room),
                             std::make_unique_for_overwrite<char[]>(room)};
    for (uint64_t at = task.range.offset; at < task.range.end() && !m_progress.cancelled(); at += kChunkBytes) {
      const uint64_t size = std::min(kChunkBytes, task.range.end() - at);
      std::string_view before;
      for (size_t step = 0; step < m_steps.size(); ++step) {
        const std::span<char> buffer = std::span(buffers.at(step % 2).get(), size);
        const bool isRead =
            sources[step].source && sources[step].source->read(sources[step].range.offset + at, buffer) == size;
        const std::string_view now = isRead ? std::string_view(buffer.data(), size) : std::string_view();
        if (isRead && step >= m_first) task.sums[step].add(column.first->dtype, now, before.empty() ? now : before);
        if (!isRead) task.sums[step].isDamaged = true;
        before = now;
      }
    }
    m_progress.advance(task.range.size);
  }

  void conclude(const Column& column, size_t step) {
    using Kind = StepFigures::Kind;
    const Model& model = *m_steps[step];
    const TensorId id = column.ids[step];
    Sums all;
    for (size_t task = column.firstTask; task < column.endTask; ++task) all.append(m_tasks[task].sums[step]);
    const Piece& piece = model.tensors[id].pieces.front();
    const bool hasChecksum = isFlat(model, model.tensors[id]) && piece.storage == Storage::Bundle;
    if (all.isDamaged || (hasChecksum && all.crc != piece.crc32c)) {
      const ValueStatus status = verifyValues(model, model.tensors[id]);
      m_results[step].scan[id] = {status != ValueStatus::Ok ? status : ValueStatus::Unavailable,
                                  {},
                                  filesWithBadChecksums(model, model.tensors[id])};
      return;
    }
    const bool follows =
        step > 0 && column.ids[step - 1] != kNone && m_results[step - 1].scan[column.ids[step - 1]].ok();
    const Kind ofNumbers = all.hasInfinity ? Kind::Infinite : Kind::Finite;
    m_results[step].figures[id] = {static_cast<double>(std::sqrt(all.squares)), all.largest,
                                   follows ? static_cast<double>(std::sqrt(all.gaps)) : NAN, all.crc,
                                   all.hasNan ? Kind::Nan : ofNumbers};
  }

  std::span<const ModelPtr> m_steps;
  size_t m_first;
  Progress& m_progress;
  std::vector<StepValues> m_results;
  std::vector<Column> m_columns;
  std::vector<Task> m_tasks;
  std::vector<std::pair<size_t, TensorId>> m_others;  ///< They are only verified.
};

}  // namespace

std::vector<StepValues> measureSteps(std::span<const ModelPtr> steps, bool skipsFirst, Progress& progress) {
  return Measurer(steps, skipsFirst, progress).run();
}

}  // namespace savelens
