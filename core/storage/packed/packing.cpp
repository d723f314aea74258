#include "core/storage/packed/packing.h"

#include <array>
#include <cstdlib>

#include "core/base/endian.h"
#include "core/storage/packed/pickle_opcodes.h"

namespace savelens {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kHdf5Signature = "\x89HDF\r\n\x1a\n";

bool beginsLikeKeras(std::string_view zip) {
  constexpr size_t kNameLength = 26;
  constexpr size_t kName = 30;
  if (zip.size() < kName) return false;
  const std::string_view first = zip.substr(kName, loadLittleEndian<uint16_t>(&zip[kNameLength]));
  return first == "metadata.json" || first == "config.json" || first == "variables.h5" || first == "model.weights.h5";
}

/// By the names in the directory at its end, or by the first name if that is cut off.
bool isKerasZip(const ByteSource& zip, std::string_view head) {
  constexpr uint64_t kLongestDirectory = uint64_t{64} << 10U;
  constexpr size_t kNameLength = 28;
  constexpr size_t kName = 46;
  const std::string tail = zip.readRange({zip.size() - std::min(zip.size(), kLongestDirectory), kLongestDirectory});
  const size_t end = tail.rfind("PK\x05\x06");
  if (end == std::string::npos) return beginsLikeKeras(head);
  bool hasConfig = false;
  bool hasWeights = false;
  for (size_t at = tail.find("PK\x01\x02"); at < end && at + kName < tail.size();
       at = tail.find("PK\x01\x02", at + 1)) {
    const std::string_view name =
        std::string_view(tail).substr(at + kName, loadLittleEndian<uint16_t>(&tail[at + kNameLength]));
    hasConfig = hasConfig || name == "config.json";
    hasWeights = hasWeights || name == "variables.h5" || name.starts_with("model.weights.");
  }
  return hasConfig && (hasWeights || tail.find("metadata.json") != std::string::npos) &&
         tail.find("saved_model.pb") == std::string::npos;
}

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
  if (head.starts_with("PK\x03\x04")) return isKerasZip(file, head) ? Packing::KerasZip : Packing::Zip;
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
    case Packing::Hdf5: return SL_TEXT("formats", "an HDF5 file, as Keras writes them");
    case Packing::KerasZip: return SL_TEXT("formats", "a .keras file");
    case Packing::Zip: return SL_TEXT("formats", "a zip archive");
    case Packing::Tar: return SL_TEXT("formats", "a tar archive");
    case Packing::Pickle: return SL_TEXT("formats", "a pickle");
    default: return SL_TEXT("formats", "a compressed file");
  }
}

}  // namespace savelens
