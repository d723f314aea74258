#include "core/model/values/sized_elements.h"

#include <algorithm>

#include "core/base/crc32c.h"
#include "core/base/quantities.h"
#include "core/model/protobuf/fields.h"

namespace savelens {
namespace {

constexpr uint64_t kCrcBytes = 4;

/// Takes varints and runs of bytes from the front of a range.
class Cursor {
 public:
  Cursor(const ByteSource& source, ByteRange range)
      : m_window(source, std::min<uint64_t>(range.size, ReadWindow::kDefaultReadAhead)), m_left(range) {}

  bool varint(uint64_t& value) {
    const std::string_view bytes = m_window.view(m_left.offset, std::min<uint64_t>(kLongestVarint, m_left.size));
    std::string_view rest = bytes;
    if (!takeVarint(rest, value)) return false;
    skip(bytes.size() - rest.size());
    return true;
  }

  /// At most what is left.
  std::string_view take(uint64_t size) {
    size = std::min(size, m_left.size);
    const std::string_view bytes = m_window.view(m_left.offset, size);
    skip(size);
    return bytes;
  }

  uint32_t extendCrc(uint64_t size, uint32_t crc) {
    for (size = std::min(size, m_left.size); size > 0; size -= std::min(size, ByteSource::kChunkBytes))
      crc = crc32c(take(std::min(size, ByteSource::kChunkBytes)), crc);
    return crc;
  }

  [[nodiscard]] ByteRange left() const { return m_left; }

 private:
  void skip(uint64_t size) { m_left = {m_left.offset + size, m_left.size - size}; }

  ReadWindow m_window;
  ByteRange m_left;
};

/// Both formats hold all the lengths first and all the contents after them.
ValueStatus emitStrings(const ByteSource& source, ByteRange lengthBytes, ByteRange contentBytes, uint64_t count,
                        const StringSink& sink) {
  if (!sink) return ValueStatus::Ok;
  Cursor lengths(source, lengthBytes);
  Cursor contents(source, contentBytes);
  uint64_t length = 0;
  for (uint64_t i = 0; i < count && lengths.varint(length); ++i)
    if (!sink(contents.take(length))) return ValueStatus::Stopped;
  return ValueStatus::Ok;
}

ValueStatus readPackedStrings(const ByteSource& source, ByteRange content, uint64_t count, const StringSink& sink) {
  Cursor cursor(source, content);
  uint64_t total = 0;
  for (uint64_t i = 0, length = 0; i < count; ++i, total = saturatingAdd(total, length))
    if (!cursor.varint(length)) return ValueStatus::Malformed;
  if (total != cursor.left().size) return ValueStatus::Malformed;
  return emitStrings(source, content, cursor.left(), count, sink);
}

}  // namespace

ValueStatus readBundleStrings(const ByteSource& source, const Piece& piece, uint64_t count, const StringSink& sink) {
  Cursor cursor(source, piece.range);
  uint32_t crc = 0;
  uint64_t total = 0;
  for (uint64_t i = 0, length = 0; i < count; ++i, total = saturatingAdd(total, length)) {
    if (!cursor.varint(length)) return ValueStatus::BadChecksum;
    // The checksum covers the lengths as the writer held them in memory, not as they are stored.
    std::string fixed = littleEndianBytes(length).substr(0, length > UINT32_MAX ? 8 : 4);
    if (piece.bigEndian) std::ranges::reverse(fixed);
    crc = crc32c(fixed, crc);
  }
  crc = cursor.extendCrc(kCrcBytes, crc);
  const ByteRange contents = cursor.left();
  if (total != contents.size || cursor.extendCrc(total, crc) != piece.crc32c) return ValueStatus::BadChecksum;
  return emitStrings(source, piece.range, contents, count, sink);
}

ValueStatus verifyBundleVariants(const ByteSource& source, const Piece& piece, uint64_t count) {
  Cursor cursor(source, piece.range);
  uint32_t crc = 0;
  for (uint64_t i = 0, length = 0; i < count; ++i) {
    if (!cursor.varint(length)) return ValueStatus::BadChecksum;
    std::string fixed = littleEndianBytes(length);
    if (piece.bigEndian) std::ranges::reverse(fixed);
    crc = cursor.extendCrc(saturatingAdd(length, kCrcBytes), crc32c(fixed, crc));
  }
  return crc == piece.crc32c ? ValueStatus::Ok : ValueStatus::BadChecksum;
}

ValueStatus readProtoStrings(const ByteSource& source, ByteRange proto, uint64_t count, bool mayRepeat,
                             const StringSink& sink) {
  ReadWindow window(source, std::min<uint64_t>(proto.size, ReadWindow::kDefaultReadAhead));
  const Fields fields(window, proto);
  if (const ByteRange content = fields.bytes(proto::TensorProto::tensor_content).payload; content.size > 0)
    return readPackedStrings(source, content, count, sink);
  if (!mayRepeat && fields.count(proto::TensorProto::string_val) < count) return ValueStatus::Malformed;
  if (!sink) return ValueStatus::Ok;

  std::string last;
  for (const Field& field : fields) {
    if (count == 0 || !field.isBytes(proto::TensorProto::string_val)) continue;
    last = field.text();
    --count;
    if (!sink(last)) return ValueStatus::Stopped;
  }
  constexpr uint64_t kMaxRepeated = uint64_t{256} << 20U;
  const uint64_t repeats = std::min(count, kMaxRepeated / (sizeof(std::string) + last.size()));
  for (uint64_t i = 0; i < repeats; ++i)
    if (!sink(last)) return ValueStatus::Stopped;
  return repeats < count ? ValueStatus::Stopped : ValueStatus::Ok;
}

}  // namespace savelens
