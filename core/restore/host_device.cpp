#include <algorithm>
#include <cstring>

#include "core/restore/device.h"
#include "core/storage/byte_source.h"

namespace savelens {
namespace {

class HostQueue final : public Queue {
 public:
  void copy(std::span<char> staged, char* destination) override {
    m_destination = static_cast<char*>(std::memcpy(destination, staged.data(), staged.size()));
  }

  /// At once, while the bytes are in the cache.
  void check(std::span<const Segment> segments) override {
    m_checked.assign(segments.begin(), segments.end());
    checkOnHost(m_destination, m_checked);
  }

  void finish(std::span<Segment> segments) override {
    std::copy_n(m_checked.begin(), segments.size(), segments.begin());
  }

 private:
  char* m_destination = nullptr;
  std::vector<Segment> m_checked;
};

/// Keeps its own count, because Linux grants memory that it does not have and kills whoever then uses it.
class Host final : public Device {
 public:
  MemoryState memory() override { return m_memory; }
  bool checksInPlace() override { return true; }

  char* allocate(uint64_t bytes) override {
    std::shared_ptr<char> pages = bytes <= m_memory.freeBytes ? allocatePages(bytes) : nullptr;
    if (!pages) return nullptr;
    m_memory.freeBytes -= bytes;
    return m_pages.emplace_back(std::move(pages)).get();
  }

  std::unique_ptr<Queue> makeQueue() override { return std::make_unique<HostQueue>(); }

  std::span<char> allocateStaging(size_t bytes) override {
    char* start = allocate(bytes);
    if (start == nullptr) throw std::bad_alloc();
    return {start, bytes};
  }

 private:
  MemoryState m_memory = hostMemory();
  std::vector<std::shared_ptr<char>> m_pages;
};

}  // namespace

std::unique_ptr<Device> openHost() {
  return std::make_unique<Host>();
}

void checkOnHost(const char* batch, std::span<Segment> segments) {
  for (Segment& segment : segments) {
    const std::string_view bytes(batch + segment.offset, segment.bytes);
    for (size_t at = 0; at < bytes.size(); at += ByteSource::kChunkBytes)
      segment.numbers.add(segment.dtype, bytes.substr(at, ByteSource::kChunkBytes), ScanDepth::Statistics);
  }
}

}  // namespace savelens
