#include "core/model/values/value_reader.h"

#include <algorithm>
#include <deque>

#include "core/base/quantities.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/table_entries.h"
#include "core/model/values/number_stream.h"
#include "core/model/values/sized_elements.h"
#include "core/model/values/slice_order.h"

namespace savelens {
namespace {

bool isInFile(const Model& model, const Piece& piece) {
  if (piece.file == kNone) return false;
  const SourcePtr& source = model.files[piece.file].bytes();
  return source ? piece.range.fitsIn(source->size()) : piece.range.size == 0;
}

/// A piece's bytes, with a V1 table entry already looked up.
struct StoredPiece {
  ValueStatus status = ValueStatus::Ok;
  SourcePtr source;
  ByteRange range;
  uint64_t elements = 0;
};

void findTableEntry(TableEntries& entries, const Piece& piece, StoredPiece& stored) {
  const auto [isBlockSound, source, value] = entries.find(piece.range, piece.key);
  if (!source) {
    stored.status = isBlockSound ? ValueStatus::Malformed : ValueStatus::BadBlock;
    return;
  }
  ReadWindow window(*source, std::min<uint64_t>(value.size, ReadWindow::kDefaultReadAhead));
  stored.source = source;
  stored.range =
      Fields(window, value).bytes(proto::SavedTensorSlices::data).fields().bytes(proto::SavedSlice::data).payload;
}

StoredPiece locate(const Model& model, const Tensor& tensor, const Piece& piece) {
  if (!isInFile(model, piece)) return {ValueStatus::Unavailable};
  const SourcePtr& file = model.files[piece.file].bytes();
  StoredPiece stored{ValueStatus::Ok, file ? file : memorySource({}), piece.range, pieceElements(tensor, piece)};
  if (stored.elements == kTooLarge) return {ValueStatus::Malformed};
  if (piece.storage == Storage::TableEntry) findTableEntry(*model.files[piece.file].entries, piece, stored);
  return stored;
}

/// Hands on one piece's numbers in runs of any length.
class PieceReader {
 public:
  PieceReader(const StoredPiece& stored, const Piece& piece, const Tensor& tensor, uint64_t bufferBytes)
      : m_width(describe(tensor.dtype).width), m_last(m_width, '\0'), m_mayRepeat(tensor.isConstant()) {
    const DType dtype = tensor.dtype;
    const uint64_t bytes = saturatingMultiply(stored.elements, m_width);
    const bool raw = piece.storage == Storage::Bundle || piece.storage == Storage::Plain;
    if (raw && bytes != piece.range.size) return;
    if (piece.storage == Storage::Repeated || piece.storage == Storage::Bits) {
      m_stream = condensedNumbers(stored.source, piece);
    } else {
      m_stream = raw ? rawNumbers(stored.source, piece, dtype) : listedNumbers(stored.source, stored.range, dtype);
    }
    m_bufferBytes = std::max<uint64_t>(std::min(bytes, bufferBytes), m_width);
  }

  [[nodiscard]] bool fitsItsShape() const { return m_stream != nullptr; }
  [[nodiscard]] ValueStatus finish() const { return m_stream->finish(); }

  ValueStatus take(uint64_t elements, const NumberSink& sink) {
    while (elements > 0) {
      if (m_unread.empty()) refill();
      if (m_unread.empty() && !m_stream->isList()) return ValueStatus::Unavailable;
      if (m_unread.empty()) return m_mayRepeat ? repeatLast(elements, sink) : ValueStatus::Malformed;
      const std::string_view run = m_unread.substr(0, saturatingMultiply(elements, m_width));
      m_unread.remove_prefix(run.size());
      elements -= run.size() / m_width;
      if (!sink.elements(run)) return ValueStatus::Stopped;
    }
    return ValueStatus::Ok;
  }

 private:
  void refill() {
    m_buffer.resize(m_bufferBytes);
    m_unread = {m_buffer.data(), m_stream->read(m_buffer)};
    if (!m_unread.empty()) m_last = m_unread.substr(m_unread.size() - m_width);
  }

  [[nodiscard]] ValueStatus repeatLast(uint64_t count, const NumberSink& sink) const {
    if (sink.repeat) return sink.repeat(m_last, count) ? ValueStatus::Ok : ValueStatus::Stopped;
    const uint64_t perBlock = std::min(count, m_bufferBytes / m_width);
    std::string block;
    for (uint64_t i = 0; i < perBlock; ++i) block += m_last;
    for (; count > 0; count -= std::min(count, perBlock))
      if (!sink.elements(std::string_view(block).substr(0, std::min(count, perBlock) * m_width)))
        return ValueStatus::Stopped;
    return ValueStatus::Ok;
  }

  std::unique_ptr<NumberStream> m_stream;
  size_t m_width;
  uint64_t m_bufferBytes = 0;
  std::string m_buffer;
  std::string_view m_unread;
  std::string m_last;
  bool m_mayRepeat;
};

/// Asked before any slice is read, since a file may list one a million times.
bool slicesAddUp(const Tensor& tensor) {
  uint64_t elements = 0;
  for (const Piece& piece : tensor.pieces) elements = saturatingAdd(elements, pieceElements(tensor, piece));
  return elements <= tensor.shape.elements();
}

ValueStatus readPieceStrings(const Model& model, const Tensor& tensor, const Piece& piece, const StringSink& sink) {
  const StoredPiece stored = locate(model, tensor, piece);
  if (stored.status != ValueStatus::Ok) return stored.status;
  if (piece.storage == Storage::Bundle) return readBundleStrings(*stored.source, piece, stored.elements, sink);
  return readProtoStrings(*stored.source, stored.range, stored.elements, tensor.isConstant(), sink);
}

ValueStatus verifySizedPiece(const Model& model, const Tensor& tensor, const Piece& piece) {
  if (tensor.dtype == DType::String) return readPieceStrings(model, tensor, piece, nullptr);
  const StoredPiece stored = locate(model, tensor, piece);
  if (stored.status != ValueStatus::Ok || piece.storage != Storage::Bundle) return stored.status;
  if (tensor.dtype == DType::Variant) return verifyBundleVariants(*stored.source, piece, stored.elements);
  if (tensor.dtype == DType::Invalid) return ValueStatus::Malformed;
  // A type that is newer than ours: its checksum covers plain bytes.
  const std::unique_ptr<NumberStream> bytes = rawNumbers(stored.source, piece, DType::UInt8);
  for (std::string buffer(ReadWindow::kDefaultReadAhead, '\0'); bytes->read(buffer) > 0;) continue;
  return bytes->finish();
}

}  // namespace

bool isAvailable(const Model& model, const Tensor& tensor) {
  return std::ranges::all_of(tensor.pieces, [&](const Piece& piece) { return isInFile(model, piece); });
}

ValueStatus readNumbers(const Model& model, const Tensor& tensor, const NumberSink& sink) {
  if (describe(tensor.dtype).width == 0 || tensor.bytes == kTooLarge || !slicesAddUp(tensor))
    return ValueStatus::Malformed;
  const uint64_t bufferBytes = tensor.pieces.size() > 16 ? 4096 : ByteSource::kChunkBytes;
  std::deque<PieceReader> readers;
  for (const Piece& piece : tensor.pieces) {
    const StoredPiece stored = locate(model, tensor, piece);
    if (stored.status != ValueStatus::Ok) return stored.status;
    if (!readers.emplace_back(stored, piece, tensor, bufferBytes).fitsItsShape()) return ValueStatus::Malformed;
  }
  ValueStatus status =
      interleaveSlices(tensor, [&](size_t piece, uint64_t elements) { return readers[piece].take(elements, sink); });
  for (const PieceReader& reader : readers)
    if (status == ValueStatus::Ok) status = reader.finish();
  return status;
}

ValueStatus readStrings(const Model& model, const Tensor& tensor, const StringSink& sink) {
  if (tensor.pieces.size() == 1 && pieceElements(tensor, tensor.pieces[0]) == tensor.shape.elements())
    return readPieceStrings(model, tensor, tensor.pieces[0], sink);

  if (!slicesAddUp(tensor)) return ValueStatus::Malformed;
  std::vector<std::deque<std::string>> slices(tensor.pieces.size());
  for (size_t i = 0; i < slices.size(); ++i) {
    const ValueStatus status = readPieceStrings(model, tensor, tensor.pieces[i], [&](std::string_view element) {
      slices[i].emplace_back(element);
      return slices[i].size() <=
             model.files[tensor.pieces[i].file].size;  // No real slice has more elements than bytes.
    });
    if (status != ValueStatus::Ok) return status == ValueStatus::Stopped ? ValueStatus::Malformed : status;
  }
  return interleaveSlices(tensor, [&](size_t piece, uint64_t elements) {
    for (; elements > 0 && !slices[piece].empty(); --elements, slices[piece].pop_front())
      if (!sink(slices[piece].front())) return ValueStatus::Stopped;
    return ValueStatus::Ok;
  });
}

ValueStatus verifyValues(const Model& model, const Tensor& tensor) {
  if (describe(tensor.dtype).width != 0)
    return readNumbers(model, tensor, {[](auto...) { return true; }, [](auto...) { return true; }});
  if (!slicesAddUp(tensor)) return ValueStatus::Malformed;
  for (const Piece& piece : tensor.pieces)
    if (const ValueStatus status = verifySizedPiece(model, tensor, piece); status != ValueStatus::Ok) return status;
  return ValueStatus::Ok;
}

}  // namespace savelens
