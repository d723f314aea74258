#include "core/model/protobuf/table.h"

#include <algorithm>
#include <snappy-sinksource.h>
#include <snappy.h>

#include "core/base/crc32c.h"
#include "core/base/endian.h"
#include "core/base/quantities.h"
#include "core/model/protobuf/table_layout.h"
#include "core/model/protobuf/varint.h"

namespace savelens {
namespace {

/// How much is read for the first block, when its length is lost.
constexpr uint64_t kLongestGuess = uint64_t{16} << 20U;

// Snappy's densest element is 64 bytes from 3, so a larger claim is false.
constexpr uint64_t kSnappyBestRatio = 22;
// Shared prefixes let a small block describe keys of quadratic total size.
constexpr uint64_t kLongestKey = uint64_t{64} << 10U;

ParseFault corrupt(uint64_t offset, Text reason) {
  return {.offset = offset, .reason = reason};
}

std::optional<ByteRange> takeHandle(std::string_view& bytes) {
  ByteRange range;
  if (takeVarint(bytes, range.offset) && takeVarint(bytes, range.size)) return range;
  return std::nullopt;
}

/// Steps through entries, rebuilding each key from the one before.
class EntryCursor {
 public:
  EntryCursor(ReadWindow& window, ByteRange entries)
      : m_window(window), m_offset(entries.offset), m_end(entries.end()) {}

  /// False at the end, and at anything that is not an entry with a greater key.
  bool next() {
    const std::string_view header = m_window.view(m_offset, std::min<uint64_t>(3 * kLongestVarint, m_end - m_offset));
    std::string_view rest = header;
    uint64_t shared = 0;
    uint64_t added = 0;
    uint64_t valueSize = 0;
    if (!takeVarint(rest, shared) || !takeVarint(rest, added) || !takeVarint(rest, valueSize)) return false;
    const ByteRange ending{m_offset + header.size() - rest.size(), added};
    if (shared > m_key.size() || added > kLongestKey - shared || !ending.fitsIn(m_end)) return false;
    const ByteRange value{ending.end(), valueSize};
    if (!value.fitsIn(m_end)) return false;
    const std::string_view newEnding = m_window.view(ending.offset, ending.size);
    if (m_started && newEnding <= std::string_view(m_key).substr(shared)) return false;
    m_key.erase(shared).append(newEnding);
    m_value = value;
    m_offset = value.end();
    m_started = true;
    return true;
  }

  void visit(const EntryVisitor& visitor) { visitor(m_key, m_window, m_value); }
  [[nodiscard]] uint64_t offset() const { return m_offset; }
  void skipTo(uint64_t offset) { m_offset = std::min(offset, m_end); }

 private:
  ReadWindow& m_window;
  uint64_t m_offset;
  uint64_t m_end;
  std::string m_key;
  ByteRange m_value;
  bool m_started = false;
};

bool visitBlockContents(const ByteSource& source, ByteRange block, const EntryVisitor& visit) {
  ReadWindow window(source);
  const std::string_view count = block.size >= 4 ? window.view(block.end() - 4, 4) : std::string_view();
  if (count.size() != 4) return false;
  const uint64_t restartBytes = 4 * (uint64_t{loadLittleEndian<uint32_t>(count.data())} + 1);
  if (restartBytes > block.size) return false;
  EntryCursor cursor(window, {block.offset, block.size - restartBytes});
  while (cursor.next()) cursor.visit(visit);
  return cursor.offset() == block.end() - restartBytes;
}

class StringSink final : public snappy::Sink {
 public:
  void Append(const char* data, size_t size) override { bytes.append(data, size); }
  std::string bytes;
};

/// As much as decompresses. `whole` says whether that is all that the stream claims.
std::string decompress(const std::string& compressed, bool& whole) {
  size_t claimed = 0;
  whole = snappy::GetUncompressedLength(compressed.data(), compressed.size(), &claimed);
  if (!whole) return {};
  if (claimed <= compressed.size() * kSnappyBestRatio) {
    std::string bytes(claimed, '\0');
    if (snappy::RawUncompress(compressed.data(), compressed.size(), bytes.data())) return bytes;
  }
  whole = false;
  snappy::ByteArraySource source(compressed.data(), compressed.size());
  StringSink sink;
  const size_t produced = snappy::UncompressAsMuchAsPossible(&source, &sink);
  sink.bytes.resize(std::min(sink.bytes.size(), produced));
  return std::move(sink.bytes);
}

/// Both of TensorFlow's tables begin with an entry whose key is empty, and Snappy never begins with a zero.
bool startsUncompressed(const ByteSource& file) {
  return file.readRange({0, 1}) == std::string(1, '\0');
}

/// With no handle to say where a block ends: its restart offsets run on until a number that counts them.
std::optional<uint64_t> endOfTrailer(ReadWindow& window, uint64_t restarts, uint64_t entries) {
  for (uint64_t count = 1; count <= entries; ++count) {
    const std::string_view bytes = window.view(restarts + 4 * count, 4);
    if (bytes.size() < 4) break;
    if (loadLittleEndian<uint32_t>(bytes.data()) == count) return restarts + 4 * count + 4 + table::kTrailerBytes;
  }
  return std::nullopt;
}

}  // namespace

bool hasTableMagic(const ByteSource& file) {
  return file.size() >= table::kFooterBytes &&
         file.readRange({file.size() - table::kMagic.size(), table::kMagic.size()}) == table::kMagic;
}

std::optional<ParseFault> readTableBlock(const ByteSource& file, ByteRange block, const EntryVisitor& visit) {
  if (!ByteRange{block.offset, saturatingAdd(block.size, table::kTrailerBytes)}.fitsIn(file.size()))
    return corrupt(std::min(block.offset, file.size()), SL_TEXT("table", "a table block lies outside the file"));
  const std::string trailer = file.readRange({block.end(), table::kTrailerBytes});
  if (trailer.size() != table::kTrailerBytes ||
      checksumOf(file, {block.offset, block.size + 1}) != unmaskCrc(loadLittleEndian<uint32_t>(&trailer[1])))
    return corrupt(block.offset, SL_TEXT("table", "a table block does not match its checksum"));

  bool good = trailer[0] == table::kUncompressed && visitBlockContents(file, block, visit);
  if (trailer[0] == table::kSnappy) {
    const SourcePtr contents = memorySource(decompress(file.readRange(block), good));
    good = good && visitBlockContents(*contents, contents->whole(), visit);
  }
  if (good) return std::nullopt;
  return corrupt(block.offset, SL_TEXT("table", "a table block cannot be decoded"));
}

Table::Table(SourcePtr file) : m_file(std::move(file)) {
  if (hasTableMagic(*m_file)) {
    readBlockList();
    return;
  }
  const uint64_t size = m_file->size();
  const std::string ending = m_file->readRange({size - std::min<uint64_t>(size, table::kMagic.size()), size});
  size_t alike = 0;
  for (size_t i = 0; i < ending.size(); ++i) alike += ending[i] == table::kMagic[i] ? 1 : 0;
  if (alike > table::kMagic.size() / 2) {
    m_fault = corrupt(size - ending.size(), SL_TEXT("table", "the table's magic number is wrong"));
  } else {
    m_fault = ParseFault{.truncated = true, .offset = size};
  }
}

void Table::readBlockList() {
  const uint64_t footerOffset = m_file->size() - table::kFooterBytes;
  const std::string footer = m_file->readRange({footerOffset, table::kFooterBytes});
  std::string_view handles = footer;
  const std::optional<ByteRange> index = takeHandle(handles) ? takeHandle(handles) : std::nullopt;
  if (!index) {
    m_fault = corrupt(footerOffset, SL_TEXT("table", "the table's footer is invalid"));
    return;
  }
  bool ordered = true;
  m_fault = readTableBlock(*m_file, *index, [&](std::string_view key, ReadWindow& window, ByteRange value) {
    std::string_view handle = window.view(value.offset, value.size);
    const std::optional<ByteRange> range = takeHandle(handle);
    ordered = ordered && range && (m_blocks.empty() || range->offset > m_blocks.back().range.end());
    if (ordered) m_blocks.push_back({std::string(key), *range});
  });
  if (!m_fault && !ordered) m_fault = corrupt(index->offset, SL_TEXT("table", "the table's list of blocks is invalid"));
}

std::optional<ParseFault> Table::forEach(const EntryVisitor& visit) const {
  if (m_fault) {
    salvage(visit);
    return m_fault;
  }
  std::optional<ParseFault> first;
  for (const Block& block : m_blocks) {
    std::optional<ParseFault> fault = readTableBlock(*m_file, block.range, visit);
    if (!first) first = std::move(fault);
  }
  return first;
}

void Table::visitFirst(const EntryVisitor& visit) const {
  SourcePtr contents = m_file;
  if (!startsUncompressed(*m_file)) {
    bool whole = false;
    const ByteRange block = m_blocks.empty() ? ByteRange{0, kLongestGuess} : m_blocks.front().range;
    contents = memorySource(decompress(m_file->readRange(block), whole));
  }
  ReadWindow window(*contents);
  if (EntryCursor cursor(window, contents->whole()); cursor.next()) cursor.visit(visit);
}

void Table::salvage(const EntryVisitor& visit) const {
  bool whole = false;
  const bool plain = startsUncompressed(*m_file);
  const SourcePtr contents = plain ? m_file : memorySource(decompress(m_file->readRange({0, kLongestGuess}), whole));
  ReadWindow window(*contents);
  EntryCursor cursor(window, contents->whole());
  for (;;) {
    uint64_t entries = 0;
    // The empty block that follows the data ends the walk.
    for (; cursor.next(); ++entries) cursor.visit(visit);
    const std::optional<uint64_t> nextBlock = endOfTrailer(window, cursor.offset(), entries);
    if (!nextBlock) return;
    cursor.skipTo(*nextBlock);
  }
}

std::optional<ByteRange> Table::blockFor(std::string_view key) const {
  const auto found = std::ranges::lower_bound(m_blocks, key, {}, &Block::lastKey);
  if (found == m_blocks.end()) return std::nullopt;
  return found->range;
}

}  // namespace savelens
