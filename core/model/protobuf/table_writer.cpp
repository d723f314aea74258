#include <algorithm>

#include "core/base/crc32c.h"
#include "core/base/endian.h"
#include "core/model/protobuf/table.h"
#include "core/model/protobuf/table_layout.h"
#include "core/model/protobuf/varint.h"

namespace savelens {
namespace {

constexpr size_t kBlockBytes = size_t{256} << 10U;
constexpr size_t kEntriesPerRestart = 16;

class BlockWriter {
 public:
  void add(const std::string& key, std::string_view value) {
    size_t shared = 0;
    if (m_entries++ % kEntriesPerRestart == 0) {
      m_restarts += littleEndianBytes(static_cast<uint32_t>(m_bytes.size()));
    } else {
      shared = static_cast<size_t>(std::ranges::mismatch(key, m_lastKey).in1 - key.begin());
    }
    m_bytes += varint(shared) + varint(key.size() - shared) + varint(value.size());
    m_bytes.append(key, shared).append(value);
    m_lastKey = key;
  }

  [[nodiscard]] size_t size() const { return m_bytes.size(); }
  [[nodiscard]] const std::string& lastKey() const { return m_lastKey; }

  /// Appends the block and its trailer to the file, and returns its handle.
  std::string writeTo(std::string& file) const {
    const std::string restarts = m_restarts.empty() ? littleEndianBytes(uint32_t{0}) : m_restarts;
    const std::string block = m_bytes + restarts + littleEndianBytes(static_cast<uint32_t>(restarts.size() / 4));
    std::string handle = varint(file.size()) + varint(block.size());
    file += block + table::kUncompressed;
    file += littleEndianBytes(maskCrc(crc32c({&table::kUncompressed, 1}, crc32c(block))));
    return handle;
  }

 private:
  std::string m_bytes;
  std::string m_restarts;
  std::string m_lastKey;
  size_t m_entries = 0;
};

}  // namespace

std::string writeTable(const std::map<std::string, std::string>& entries) {
  std::string file;
  BlockWriter index;
  BlockWriter data;
  const auto closeBlock = [&] {
    index.add(data.lastKey(), data.writeTo(file));
    data = {};
  };
  for (const auto& [key, value] : entries) {
    data.add(key, value);
    if (data.size() >= kBlockBytes) closeBlock();
  }
  if (data.size() > 0) closeBlock();

  std::string footer = BlockWriter().writeTo(file);
  footer += index.writeTo(file);
  footer.resize(table::kFooterBytes - table::kMagic.size());
  return file.append(footer).append(table::kMagic);
}

}  // namespace savelens
