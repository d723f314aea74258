#include "core/storage/spliced_source.h"

#include <algorithm>

namespace savelens {
namespace {

class SplicedSource final : public ByteSource {
 public:
  explicit SplicedSource(std::vector<Splice::Part> parts) : m_parts(std::move(parts)) {
    for (const Splice::Part& part : m_parts) m_ends.push_back(size() + part.range.size);
  }

  [[nodiscard]] uint64_t size() const override { return m_ends.empty() ? 0 : m_ends.back(); }

  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    size_t done = 0;
    auto index = static_cast<size_t>(std::ranges::upper_bound(m_ends, offset) - m_ends.begin());
    for (; index < m_parts.size() && done < buffer.size(); ++index) {
      const Splice::Part& part = m_parts[index];
      const uint64_t left = m_ends[index] - (offset + done);
      const size_t wanted = std::min<uint64_t>(left, buffer.size() - done);
      const size_t got = part.source->read(part.range.end() - left, buffer.subspan(done, wanted));
      done += got;
      if (got < wanted) break;
    }
    return done;
  }

 private:
  std::vector<Splice::Part> m_parts;
  std::vector<uint64_t> m_ends;
};

}  // namespace

Splice& Splice::append(const SourcePtr& source, ByteRange range) {
  if (range.size == 0) return *this;
  m_size += range.size;
  if (!m_parts.empty() && m_parts.back().source == source && m_parts.back().range.end() == range.offset) {
    m_parts.back().range.size += range.size;
  } else {
    m_parts.push_back({source, range});
  }
  return *this;
}

Splice& Splice::append(std::string bytes) {
  const SourcePtr source = memorySource(std::move(bytes));
  return append(source, source->whole());
}

Splice& Splice::append(const Splice& other) {
  for (const Part& part : other.m_parts) append(part.source, part.range);
  return *this;
}

SourcePtr Splice::toSource() const {
  return std::make_shared<SplicedSource>(m_parts);
}

}  // namespace savelens
