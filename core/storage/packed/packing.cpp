#include "core/storage/packed/packing.h"

#include <array>
#include <cstdlib>

#include "core/base/endian.h"
#include "core/storage/packed/pickle_opcodes.h"

namespace savelens {
namespace {

using namespace std::string_view_literals;

/// The oldest format has no magic, but each header holds the sum of its bytes.
bool isTarHeader(std::string_view head) {
  constexpr size_t kMagic = 257;
  constexpr size_t kSum = 148;
  constexpr size_t kSumBytes = 8;
  if (head.size() > kMagic && head.substr(kMagic).starts_with("ustar")) return true;
  if (head.size() < 512) return false;
  unsigned sum = 0;
  for (size_t i = 0; i < head.size(); ++i)
    sum += i >= kSum && i < kSum + kSumBytes ? ' ' : static_cast<uint8_t>(head[i]);
  return std::strtoul(std::string(head.substr(kSum, kSumBytes)).c_str(), nullptr, 8) == sum;
}

}  // namespace

std::string_view compressionOf(std::string_view head) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kMagics{{{"\x1f\x8b\x08", "gzip"},
                                                                                   {"BZh", "bz2"},
                                                                                   {"\xfd\x37zXZ", "xz"},
                                                                                   {"\x5d\0\0"sv, "lzma"},
                                                                                   {"\x04\x22\x4d\x18", "lz4"},
                                                                                   {"\x28\xb5\x2f\xfd", "zstd"},
                                                                                   {"\x78\x01", "zlib"},
                                                                                   {"x^", "zlib"},
                                                                                   {"\x78\x9c", "zlib"},
                                                                                   {"\x78\xda", "zlib"}}};
  for (const auto& [magic, name] : kMagics)
    if (head.starts_with(magic)) return name;
  // A frame to be skipped, as pzstd writes first.
  return head.size() >= 4 && (loadLittleEndian<uint32_t>(head.data()) & ~0xfU) == 0x184d2a50 ? "zstd" : "";
}

Packing sniffPacking(const ByteSource& file) {
  const std::string head = file.readRange({0, 512});
  if (head.starts_with(kHdf5Signature)) return Packing::Hdf5;
  if (head.starts_with("PK\x03\x04")) return Packing::Zip;
  // Before the tar, which a pickle may hold at just that offset, and whose first name may look like anything else.
  if (head.starts_with('\x80') && beginsLikePickle(file)) return Packing::Pickle;
  if (isTarHeader(head)) return Packing::Tar;
  if (!compressionOf(head).empty()) return Packing::Compressed;
  return beginsLikePickle(file) ? Packing::Pickle : Packing::None;
}

std::optional<uint64_t> startOfHdf5(const ByteSource& file) {
  for (uint64_t offset = 0; offset < file.size(); offset = std::max<uint64_t>(512, 2 * offset))
    if (file.readRange({offset, kHdf5Signature.size()}) == kHdf5Signature) return offset;
  return std::nullopt;
}

Text namePacking(Packing packing) {
  switch (packing) {
    case Packing::Zip: return SL_TEXT("formats", "a zip archive");
    case Packing::Tar: return SL_TEXT("formats", "a tar archive");
    case Packing::Pickle: return SL_TEXT("formats", "a pickle");
    default: return SL_TEXT("formats", "a compressed file");
  }
}

}  // namespace savelens
