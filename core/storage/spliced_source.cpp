#include "core/storage/spliced_source.h"

#include <algorithm>

#include "core/storage/read_window.h"

namespace savelens {
namespace {

class SplicedSource final : public ByteSource {
 public:
  explicit SplicedSource(std::vector<Splice::Part> parts) : m_parts(std::move(parts)) {
    for (const Splice::Part& part : m_parts) m_ends.push_back(size() + part.range.size);
  }

  [[nodiscard]] uint64_t size() const override { return m_ends.empty() ? 0 : m_ends.back(); }

  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    constexpr size_t kFewBytes = 1024;
    size_t done = 0;
    // An edit of every node leaves a few old bytes between each two new ones.
    std::optional<ReadWindow> window;
    forEachPart({offset, buffer.size()}, [&](const ByteSource& source, ByteRange range) {
      const bool isCrumb = range.size < kFewBytes && done > 0 && buffer.size() - done > kFewBytes && !source.inMemory();
      if (isCrumb && (!window || &window->source() != &source)) window.emplace(source, 8 * kFewBytes);
      const size_t got = isCrumb ? window->view(range.offset, range.size).copy(&buffer[done], range.size)
                                 : source.read(range.offset, buffer.subspan(done, range.size));
      done += got;
      return got == range.size;
    });
    return done;
  }

  [[nodiscard]] std::optional<StoredPlace> placeOf(ByteRange range) const override {
    std::optional<StoredPlace> place;
    forEachPart(range, [&](const ByteSource& source, ByteRange part) {
      if (part.size == range.size) place = source.placeOf(part);
      return false;
    });
    return place;
  }

  void willRead(ByteRange range, const ReadAhead& ahead) const override {
    forEachPart(range, [&](const ByteSource& source, ByteRange part) {
      source.willRead(part, ahead);
      return true;
    });
  }

 private:
  template <class Visit>
  void forEachPart(ByteRange range, Visit visit) const {
    for (auto i = static_cast<size_t>(std::ranges::upper_bound(m_ends, range.offset) - m_ends.begin());
         i < m_parts.size() && range.size > 0; ++i) {
      const uint64_t left = m_ends[i] - range.offset;
      const uint64_t taken = std::min(left, range.size);
      if (!visit(*m_parts[i].source, ByteRange{m_parts[i].range.end() - left, taken})) return;
      range = {range.offset + taken, range.size - taken};
    }
  }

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
