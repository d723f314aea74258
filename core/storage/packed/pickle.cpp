#include "core/storage/packed/pickle.h"

#include "core/storage/packed/archive.h"
#include "core/storage/packed/packing.h"
#include "core/storage/packed/pickle_machine.h"
#include "core/storage/spliced_source.h"
#include "core/storage/spool.h"

namespace savelens {
namespace {

constexpr uint64_t kSmallestPayload = 512;
constexpr int kDeepestPickle = 4;

class PickleWalk {
 public:
  PickleWalk(const SourcePtr& file, Allowance& allowance, PickleContents& contents, int depth)
      : m_file(file), m_window(*file), m_allowance(allowance), m_contents(contents), m_depth(depth) {}

  /// Several calls of dump may have written to one file.
  absl::Status run() {
    absl::Status status = walkOne();
    while (status.ok() && m_offset < m_file->size() && beginsLikePickle(*part({m_offset, m_file->size() - m_offset})))
      status = walkOne();
    return status;
  }

 private:
  [[nodiscard]] SourcePtr part(ByteRange range) const { return Splice().append(m_file, range).toSource(); }

  absl::Status walkOne() {
    PickleMachine machine;
    absl::Status status;
    while (status.ok() && !machine.isDone())
      status = m_allowance.progress.cancelled() ? absl::CancelledError() : step(machine);
    m_contents.imports.insert(machine.imports().begin(), machine.imports().end());
    if (m_contents.type.empty()) m_contents.type = machine.result();
    return status;
  }

  absl::Status step(PickleMachine& machine) {
    const absl::StatusOr<Opcode> opcode = readOpcode(m_window, m_offset);
    if (!opcode.ok()) return opcode.status();
    m_offset = opcode->end;
    const absl::StatusOr<PickleMachine::RawArray> raw = machine.run(*opcode, m_window);
    if (!raw.ok()) return raw.status();
    if (const std::string_view padding = m_window.view(m_offset, raw->isPadded ? 1 : 0); !padding.empty())
      m_offset += 1 + static_cast<uint8_t>(padding.front());
    const ByteRange array{m_offset, raw->bytes};
    if (!array.fitsIn(m_file->size())) return absl::OutOfRangeError("");
    m_offset = array.end();
    if (array.size >= kSmallestPayload) return examine(part(array));
    if (opcode->argument.size < kSmallestPayload) return absl::OkStatus();
    const bool isText = opcode->code == 'X' || opcode->code == 'V' || opcode->code == 0x8d;
    return isText ? examineText(opcode->argument, opcode->code == 'V') : examine(part(opcode->argument));
  }

  absl::Status examineText(ByteRange text, bool escaped) {
    Spool spool;
    absl::Status status;
    const bool isBytes = decodeLatin1(*m_file, text, escaped, [&](std::string_view bytes) {
      if (spool.size() == 0 && sniffPacking(*memorySource(std::string(bytes))) == Packing::None) return false;
      status = m_allowance.take(bytes.size());
      if (status.ok()) spool.append(bytes);
      return status.ok();
    });
    return isBytes ? examine(spool.finish()) : status;
  }

  /// Any array of numbers may begin like a pickle or a compressed stream, so a failure in one of those means nothing.
  absl::Status examine(SourcePtr bytes) {
    if (sniffPacking(*bytes) == Packing::Compressed)
      if (absl::Status status = decompress(bytes, m_allowance); !status.ok())
        return absl::IsResourceExhausted(status) ? status : absl::OkStatus();
    const Packing packing = sniffPacking(*bytes);
    if (packing == Packing::Pickle && m_depth < kDeepestPickle) {
      PickleContents inner;
      if (!PickleWalk(bytes, m_allowance, inner, m_depth + 1).run().ok()) return absl::OkStatus();
      m_contents.imports.merge(inner.imports);
      m_contents.payloads.insert(m_contents.payloads.end(), inner.payloads.begin(), inner.payloads.end());
    } else if (packing == Packing::Hdf5 || packing == Packing::Zip || packing == Packing::Tar) {
      m_contents.payloads.push_back(bytes);
    }
    return absl::OkStatus();
  }

  const SourcePtr& m_file;
  ReadWindow m_window;
  Allowance& m_allowance;
  PickleContents& m_contents;
  int m_depth;
  uint64_t m_offset = 0;
};

}  // namespace

absl::Status readPickle(const SourcePtr& file, Allowance& allowance, PickleContents& contents) {
  return PickleWalk(file, allowance, contents, 0).run();
}

}  // namespace savelens
