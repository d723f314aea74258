#include "core/storage/spliced_source.h"

#include <algorithm>

namespace savelens {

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
  std::vector<uint64_t> ends;
  for (const Part& part : m_parts) ends.push_back((ends.empty() ? 0 : ends.back()) + part.range.size);
  return sourceOf(m_size, [parts = m_parts, ends = std::move(ends)](uint64_t offset, std::span<char> buffer) {
    size_t done = 0;
    for (auto i = static_cast<size_t>(std::ranges::upper_bound(ends, offset) - ends.begin()); done < buffer.size();
         ++i) {
      const uint64_t left = ends[i] - (offset + done);
      const size_t wanted = std::min<uint64_t>(left, buffer.size() - done);
      const size_t got = parts[i].source->read(parts[i].range.end() - left, buffer.subspan(done, wanted));
      done += got;
      if (got < wanted) break;
    }
    return done;
  });
}

}  // namespace savelens
