#include "core/storage/packed/stored_zip.h"

#include <algorithm>
#include <map>
#include <zlib.h>

#include "core/base/endian.h"
#include "core/platform/parallel.h"
#include "core/storage/packed/zip_writer.h"
#include "core/storage/read_window.h"
#include "core/storage/spliced_source.h"

namespace savelens {
namespace {

constexpr uint64_t kEndBytes = 22;
constexpr uint64_t kEntryBytes = 46;
constexpr uint64_t kHeaderBytes = 30;

class Directory {
 public:
  explicit Directory(const ByteSource& zip) : m_window(zip), m_size(zip.size()) {}

  std::optional<std::vector<StoredMember>> list() {
    const uint64_t end = m_size - kEndBytes;
    if (m_size < kEndBytes + 20 || m_window.view(end, 4) != "PK\x05\x06") return std::nullopt;
    const bool isWide = m_window.view(end - 20, 4) == "PK\x06\x07";
    uint64_t at = isWide ? number<uint64_t>(number<uint64_t>(end - 12) + 48) : number<uint32_t>(end + 16);
    std::vector<StoredMember> members(number<uint16_t>(end + 10));
    if (members.empty() || members.size() == UINT16_MAX) return std::nullopt;
    uint64_t free = 0;
    for (StoredMember& member : members) {
      if (!read(at, member) || member.bytes.offset < free) return std::nullopt;
      free = member.bytes.end();
      at += kEntryBytes + number<uint16_t>(at + 28) + number<uint16_t>(at + 30) + number<uint16_t>(at + 32);
    }
    return members;
  }

 private:
  /// 0 beyond the end.
  template <class Number>
  Number number(uint64_t at) {
    const std::string_view bytes = at < m_size ? m_window.view(at, sizeof(Number)) : "";
    return bytes.size() == sizeof(Number) ? loadLittleEndian<Number>(bytes.data()) : 0;
  }

  bool read(uint64_t entry, StoredMember& member) {
    constexpr uint16_t kHasDescriptor = 8;
    if (entry >= m_size || m_window.view(entry, 4) != "PK\x01\x02" || number<uint16_t>(entry + 10) != 0) return false;
    member = {std::string(m_window.view(entry + kEntryBytes, number<uint16_t>(entry + 28))),
              {},
              number<uint32_t>(entry + 16)};
    // Those that do not fit 32 bits follow in the first extra field.
    uint64_t wide = entry + kEntryBytes + member.name.size() + 4;
    const bool hasWide = number<uint16_t>(wide - 4) == 1;
    const auto field = [&](uint64_t at) -> uint64_t {
      return number<uint32_t>(at) == UINT32_MAX && hasWide ? number<uint64_t>(std::exchange(wide, wide + 8))
                                                           : number<uint32_t>(at);
    };
    const uint64_t size = field(entry + 24);
    const uint64_t stored = field(entry + 20);
    const uint64_t header = field(entry + 42);
    if (size != stored || header >= entry || m_window.view(header, 4) != "PK\x03\x04") return false;
    member.bytes = {header + kHeaderBytes + number<uint16_t>(header + 26) + number<uint16_t>(header + 28), size};
    if (!member.bytes.fitsIn(entry)) return false;
    const uint64_t descriptor = member.bytes.end() + (m_window.view(member.bytes.end(), 4) == "PK\x07\x08" ? 4 : 0);
    member.checksumPlaces = {(number<uint16_t>(header + 6) & kHasDescriptor) != 0 ? descriptor : header + 14,
                             entry + 16};
    return number<uint32_t>(member.checksumPlaces.front()) == member.checksum;
  }

  ReadWindow m_window;
  uint64_t m_size;
};

}  // namespace

std::optional<std::vector<StoredMember>> listStoredZip(const ByteSource& zip) {
  return Directory(zip).list();
}

std::optional<uint32_t> zipChecksumOf(const ByteSource& source, ByteRange range, const Progress& progress) {
  constexpr uint64_t kPartBytes = uint64_t{8} << 20U;
  const auto partAt = [&](size_t i) {
    return ByteRange{range.offset + i * kPartBytes, std::min(kPartBytes, range.size - i * kPartBytes)};
  };
  std::vector<std::optional<uint32_t>> parts((range.size + kPartBytes - 1) / kPartBytes);
  const ReadAhead ahead;
  source.willRead(range, ahead);
  parallelFor(parts.size(), [&](size_t i) {
    ZipLayout::Content content;
    const auto add = [&](std::string_view chunk) {
      content.add(chunk);
      return !progress.cancelled();
    };
    if (source.forEachChunk(partAt(i), add)) parts[i] = content.checksum;
  });
  uint32_t whole = 0;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (!parts[i]) return std::nullopt;
    whole = crc32_combine(whole, *parts[i], static_cast<z_off_t>(partAt(i).size));
  }
  return whole;
}

SourcePtr withMemberReplaced(const SourcePtr& zip, const StoredMember& member, const SourcePtr& content,
                             const Progress& progress) {
  const std::optional<uint32_t> checksum = zipChecksumOf(*content, content->whole(), progress);
  if (!checksum || content->size() != member.bytes.size) return nullptr;
  std::map<uint64_t, SourcePtr> changes{{member.bytes.offset, content}};
  for (const uint64_t place : member.checksumPlaces) changes[place] = memorySource(littleEndianBytes(*checksum));
  Splice bytes;
  for (const auto& [place, source] : changes)
    if (place >= bytes.size()) bytes.append(zip, {bytes.size(), place - bytes.size()}).append(source, source->whole());
  return bytes.append(zip, {bytes.size(), zip->size() - bytes.size()}).toSource();
}

}  // namespace savelens
