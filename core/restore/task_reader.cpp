#include "core/restore/task_reader.h"

#include <algorithm>

namespace savelens {

bool ChunkReader::read(FileId file, uint64_t offset, std::span<char> buffer) {
  constexpr size_t kFewBytes = 8192;
  const ByteSource& source = *m_model.files[file].bytes();
  if (buffer.size() > kFewBytes) return source.read(offset, buffer) == buffer.size();
  if (!m_window || &m_window->source() != &source) m_window.emplace(source);
  return m_window->view(offset, buffer.size()).copy(buffer.data(), buffer.size()) == buffer.size();
}

void TaskReader::read(std::span<const Chunk> task) {
  for (const Chunk& chunk : task) {
    if (chunk.piece != nullptr) {
      readRun(chunk);
    } else {
      decode(chunk.load);
    }
  }
  m_lane.send(m_ledger);
}

/// `fill(room, done)` writes the bytes that follow the first `done`.
template <class Fill>
bool TaskReader::put(uint32_t load, ByteRange inTensor, Fill fill) {
  const std::span<const Allocation> allocations = m_allocations.of(load);
  for (uint64_t done = 0; done < inTensor.size;) {
    const uint64_t offset = inTensor.offset + done;
    const auto allocation =
        std::ranges::upper_bound(allocations, offset, {}, [](const Allocation& one) { return one.part.end(); });
    if (allocation == allocations.end()) return false;
    const std::span<char> room = m_lane.room(*allocation, offset, inTensor.size - done, m_ledger);
    if (!fill(room, done)) return false;
    m_lane.commit(room, load, offset, m_model.tensors[m_loads[load].tensor].dtype, m_ledger);
    done += room.size();
  }
  return true;
}

void TaskReader::readRun(const Chunk& chunk) {
  const bool whole = put(chunk.load, {chunk.inTensor, chunk.inFile.size}, [&](std::span<char> room, uint64_t done) {
    return m_source.read(chunk.piece->file, chunk.inFile.offset + done, room);
  });
  m_ledger.close(chunk.load, whole ? ValueStatus::Ok : ValueStatus::Unavailable);
}

/// The format's own checks are made on the host here, and the device's checksum is checked against the host's.
void TaskReader::decode(uint32_t load) {
  const Tensor& tensor = m_model.tensors[m_loads[load].tensor];
  if (describe(tensor.dtype).width == 0) return m_ledger.close(load, verifyValues(m_model, tensor));
  const bool isKept = !m_loads[load].parts.empty();
  Statistics read;
  NumberSink sink{[&](std::string_view elements) {
    const ByteRange inTensor{read.bytes, elements.size()};
    read.add(tensor.dtype, elements, isKept ? ScanDepth::Health : ScanDepth::Statistics);
    return !isKept || put(load, inTensor, [&](std::span<char> room, uint64_t done) {
      return elements.copy(room.data(), room.size(), done) == room.size();
    });
  }};
  if (!isKept) {
    sink.repeat = [&](std::string_view element, uint64_t count) {
      read.addRepeated(tensor.dtype, element, count, ScanDepth::Statistics);
      return true;
    };
  }
  const ValueStatus status = readNumbers(m_model, tensor, sink);
  m_ledger.close(load, status, &read);
}

}  // namespace savelens
