#include "core/analysis/values/value_scan.h"

#include <algorithm>
#include <deque>

#include "core/base/quantities.h"
#include "core/formats/saved_model/fingerprint.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/slice_order.h"
#include "core/platform/machine.h"
#include "core/platform/parallel.h"
#include "core/storage/read_window.h"

namespace savelens {
namespace {

// The work of one task: large tensors are split at this size, and small ones are gathered up to it.
constexpr uint64_t kTaskBytes = uint64_t{8} << 20U;

struct Segment {
  TensorId tensor = kNone;
  FileId file = kNone;
  ByteRange range;
  Statistics* numbers = nullptr;  ///< The tensor's own, for its first segment.
};

class Scanner {
 public:
  Scanner(const Model& model, ScanDepth depth, Progress& progress, ValueScan known)
      : m_model(model), m_depth(depth), m_progress(progress), m_scan(std::move(known)) {
    reserveLarge(m_scan, model.tensors.size());
    m_scan.resize(model.tensors.size());
    reserveLarge(m_segments, model.tensors.size());
  }

  ValueScan run() {
    planTasks();
    const ReadAhead ahead;
    if (m_model.isRemote()) announce(ahead);
    parallelFor(m_batches.size() + m_others.size(), [&](size_t task) {
      if (m_progress.cancelled()) return;
      if (task < m_others.size()) return scanOther(m_others[task]);
      scanBatch(m_batches[task - m_others.size()]);
    });
    for (const auto& [tensor, numbers] : m_later) m_scan[tensor].numbers.append(numbers);
    for (const Segment& segment : m_segments) m_scan[segment.tensor].status = judgeFlat(segment.tensor);
    for (TensorId id = 0; id < m_model.variableCount && !m_progress.cancelled(); ++id)
      if (m_scan[id].status == ValueStatus::BadChecksum)
        m_scan[id].changedFiles = filesWithBadChecksums(m_model, m_model.tensors[id]);
    return std::move(m_scan);
  }

 private:
  void planTasks() {
    uint64_t total = 0;
    for (TensorId id = 0; id < m_model.tensors.size(); ++id) {
      const Tensor& tensor = m_model.tensors[id];
      if (m_scan[id].ok()) continue;
      total = saturatingAdd(total, storedBytes(tensor));
      if (!isFlat(m_model, tensor)) {
        m_others.push_back(id);
        continue;
      }
      const Piece& piece = tensor.pieces.front();
      for (uint64_t at = piece.range.offset; at < piece.range.end(); at += kTaskBytes)
        m_segments.push_back(
            {id,
             piece.file,
             {at, std::min(kTaskBytes, piece.range.end() - at)},
             at == piece.range.offset ? &m_scan[id].numbers : &m_later.emplace_back(id, Statistics()).second});
    }
    m_progress.begin(total);
    // Keys are sorted as text, which leaves long runs in the order of the file; merging makes use of those.
    std::ranges::stable_sort(m_segments, {},
                             [](const Segment& segment) { return std::pair(segment.file, segment.range.offset); });
    size_t first = 0;
    uint64_t bytes = 0;
    for (size_t i = 0; i < m_segments.size(); ++i) {
      bytes += m_segments[i].range.size + 256;  // Tiny tensors cost more than their bytes.
      if (bytes < kTaskBytes && i + 1 < m_segments.size() && m_segments[i + 1].file == m_segments[i].file) continue;
      m_batches.push_back(std::span(m_segments).subspan(first, i + 1 - first));
      first = i + 1;
      bytes = 0;
    }
  }

  void announce(const ReadAhead& ahead) const {
    for (const TensorId id : m_others) m_model.willRead(m_model.tensors[id], ahead);
    for (const Segment& segment : m_segments) m_model.files[segment.file].bytes()->willRead(segment.range, ahead);
  }

  static uint64_t storedBytes(const Tensor& tensor) {
    uint64_t stored = 0;
    for (const Piece& piece : tensor.pieces) stored = saturatingAdd(stored, piece.range.size);
    return stored;
  }

  void scanBatch(std::span<Segment> batch) {
    ReadWindow window(*m_model.files[batch.front().file].bytes(), ByteSource::kChunkBytes);
    uint64_t bytes = 0;
    for (Segment& segment : batch) {
      for (uint64_t at = segment.range.offset; at < segment.range.end(); at += ByteSource::kChunkBytes) {
        const uint64_t wanted = std::min(ByteSource::kChunkBytes, segment.range.end() - at);
        const std::string_view chunk = window.view(at, wanted);
        if (chunk.size() != wanted) break;
        segment.numbers->add(m_model.tensors[segment.tensor].dtype, chunk, m_depth);
      }
      bytes += segment.range.size;
    }
    m_progress.advance(bytes);
  }

  [[nodiscard]] ValueStatus judgeFlat(TensorId id) const {
    const Piece& piece = m_model.tensors[id].pieces.front();
    const Statistics& numbers = m_scan[id].numbers;
    if (numbers.bytes != piece.range.size) return ValueStatus::Unavailable;
    return piece.storage == Storage::Bundle && numbers.crc32c != piece.crc32c ? ValueStatus::BadChecksum
                                                                              : ValueStatus::Ok;
  }

  void scanOther(TensorId id) {
    const Tensor& tensor = m_model.tensors[id];
    TensorScan& scan = m_scan[id];
    const NumberSink sink{[&](std::string_view elements) {
                            scan.numbers.add(tensor.dtype, elements, m_depth);
                            return !m_progress.cancelled();
                          },
                          [&](std::string_view element, uint64_t count) {
                            scan.numbers.addRepeated(tensor.dtype, element, count, m_depth);
                            return !m_progress.cancelled();
                          }};
    scan.status = describe(tensor.dtype).width > 0 ? readNumbers(m_model, tensor, sink) : verifyValues(m_model, tensor);
    m_progress.advance(storedBytes(tensor));
  }

  const Model& m_model;
  ScanDepth m_depth;
  Progress& m_progress;
  ValueScan m_scan;
  std::vector<Segment> m_segments;
  std::deque<std::pair<TensorId, Statistics>> m_later;  ///< Of the other segments, in order.
  std::vector<std::span<Segment>> m_batches;
  std::vector<TensorId> m_others;
};

}  // namespace

std::vector<FileId> filesWithBadChecksums(const Model& model, const Tensor& tensor) {
  std::vector<FileId> files;
  for (Piece piece : tensor.pieces) {
    const Shape flat{{static_cast<int64_t>(pieceElements(tensor, piece))}};
    piece.slice.clear();
    const Tensor alone{.dtype = tensor.dtype, .shape = flat, .bytes = piece.range.size, .pieces = {piece}};
    if (tensor.pieces.size() == 1 || verifyValues(model, alone) == ValueStatus::BadChecksum)
      files.push_back(piece.file);
  }
  return files;
}

Message describeHealth(const TensorScan& scan) {
  const Statistics& numbers = scan.numbers;
  switch (scan.status) {
    case ValueStatus::Unavailable: return SL_TEXT("analysis", "values missing");
    case ValueStatus::BadChecksum:
    case ValueStatus::BadBlock: return SL_TEXT("analysis", "bad checksum");
    case ValueStatus::Malformed: return SL_TEXT("analysis", "does not fit its shape");
    default: break;
  }
  if (numbers.nan > 0 && numbers.infinite > 0)
    return {SL_TEXT("analysis", "%1 NaN, %2 infinite"), numbers.nan, numbers.infinite};
  if (numbers.nan > 0) return {SL_TEXT("analysis", "%1 NaN"), numbers.nan};
  return numbers.infinite > 0 ? Message(SL_TEXT("analysis", "%1 infinite"), numbers.infinite) : Message();
}

ValueScan scanValues(const Model& model, ScanDepth depth, Progress& progress, ValueScan known) {
  ValueScan scan = std::move(known);
  if (scan.empty() || !std::ranges::all_of(scan, &TensorScan::ok)) {
    scan = Scanner(model, depth, progress, std::move(scan)).run();
    if (model.format->failsChecksum != nullptr && model.format->failsChecksum(model, progress))
      for (TensorScan& tensor : scan) tensor.status = ValueStatus::BadBlock;
  }
  scan.againstFingerprint = filesAgainstFingerprint(model, progress);
  return scan;
}

}  // namespace savelens
