#include "core/storage/packed/zip_writer.h"

#include <isa-l/crc.h>

#include "core/base/endian.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/storage/packed/archive.h"
#include "core/storage/packed/stored_zip.h"
#include "core/storage/spliced_source.h"

namespace savelens {
namespace {

constexpr uint16_t kVersionWithZip64 = 45;
constexpr uint16_t kMadeOnUnix = 0x300;

std::string two(uint64_t number) {
  return littleEndianBytes(static_cast<uint16_t>(std::min<uint64_t>(number, UINT16_MAX)));
}

std::string four(uint64_t number) {
  return littleEndianBytes(static_cast<uint32_t>(std::min<uint64_t>(number, UINT32_MAX)));
}

std::string eight(uint64_t number) {
  return littleEndianBytes(number);
}

/// For the numbers whose own fields are all ones.
std::string zip64Field(const std::string& numbers) {
  return numbers.empty() ? "" : two(1) + two(numbers.size()) + numbers;
}

}  // namespace

void ZipLayout::Content::add(std::string_view bytes) {
  size += bytes.size();
  checksum = crc32_gzip_refl(checksum, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

/// What a member's header and its entry in the directory have in common.
std::string ZipLayout::sharedFields(const Entry& entry, uint32_t size, size_t extraBytes) {
  constexpr uint16_t kHasDescriptor = 8;
  constexpr uint16_t kUtf8 = 0x800;
  constexpr uint16_t kFirstDayOf1980 = 0x21;
  const bool isWide = entry.isStreamed || extraBytes > 0;
  return two(isWide ? kVersionWithZip64 : 20) +
         two((entry.isStreamed ? kHasDescriptor : 0) + (isAscii(entry.name) ? 0 : kUtf8)) + two(0) + two(0) +
         two(kFirstDayOf1980) + four(entry.content.checksum) + four(size) + four(size) + two(entry.name.size()) +
         two(extraBytes);
}

std::string ZipLayout::begin(const std::string& name, std::optional<Content> content) {
  const Entry& entry = m_entries.emplace_back(Entry{name, m_size, content.value_or(Content()), !content});
  const uint64_t size = entry.content.size;
  const bool isWide = entry.isStreamed || size >= UINT32_MAX;
  const std::string extra = zip64Field(isWide ? eight(size) + eight(size) : "");
  std::string header = "PK\x03\x04" + sharedFields(entry, isWide ? UINT32_MAX : size, extra.size()) + name + extra;
  m_size += header.size() + size;
  return header;
}

std::string ZipLayout::end(Content content) {
  m_entries.back().content = content;
  std::string descriptor = "PK\x07\x08" + four(content.checksum) + eight(content.size) + eight(content.size);
  m_size += content.size + descriptor.size();
  return descriptor;
}

std::string ZipLayout::directory() {
  constexpr uint32_t kPlainFile = 0100644U << 16U;
  std::string bytes;
  for (const Entry& entry : m_entries) {
    const uint64_t size = entry.content.size;
    const std::string extra = zip64Field((size >= UINT32_MAX ? eight(size) + eight(size) : "") +
                                         (entry.offset >= UINT32_MAX ? eight(entry.offset) : ""));
    bytes += "PK\x01\x02" + two(kMadeOnUnix + kVersionWithZip64) +
             sharedFields(entry, std::min<uint64_t>(size, UINT32_MAX), extra.size());
    bytes += two(0) + two(0) + two(0) + four(kPlainFile) + four(entry.offset) + entry.name + extra;
  }
  const uint64_t size = bytes.size();
  const uint64_t count = m_entries.size();
  if (count >= UINT16_MAX || m_size + size >= UINT32_MAX) {
    constexpr uint64_t kRestOfRecord = 44;
    bytes += "PK\x06\x06" + eight(kRestOfRecord) + two(kVersionWithZip64) + two(kVersionWithZip64) + four(0) + four(0) +
             eight(count) + eight(count) + eight(size) + eight(m_size);
    bytes += "PK\x06\x07" + four(0) + eight(m_size + size) + four(1);
  }
  return bytes + "PK\x05\x06" + two(0) + two(0) + two(count) + two(count) + four(size) + four(m_size) + two(0);
}

absl::StatusOr<SourcePtr> writeZip(const Members& members, const Progress& progress) {
  Splice file;
  ZipLayout zip;
  for (const auto& [name, source] : members) {
    const std::optional<uint32_t> checksum = zipChecksumOf(*source, source->whole(), progress);
    if (!checksum) return dataLoss(SL_TEXT("reasons", "it shrank or had a read error while it was being read"));
    file.append(zip.begin(name, {{source->size(), *checksum}})).append(source, source->whole());
  }
  return file.append(zip.directory()).toSource();
}

}  // namespace savelens
