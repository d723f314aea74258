#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <absl/status/status.h>

namespace savelens {

struct ByteRange {
  uint64_t offset = 0;
  uint64_t size = 0;

  /// Only for a range that is known to fit in its file.
  [[nodiscard]] uint64_t end() const { return offset + size; }

  /// By subtraction, because both numbers may come from a file.
  [[nodiscard]] bool fitsIn(uint64_t limit) const { return offset <= limit && size <= limit - offset; }

  bool operator==(const ByteRange&) const = default;
};

/// Reads that were announced with it are expected for as long as it lives.
class ReadAhead {
 public:
  [[nodiscard]] std::weak_ptr<const void> lifetime() const { return m_alive; }

 private:
  std::shared_ptr<const void> m_alive = std::make_shared<const char>();
};

/// Where another process finds the same bytes.
struct StoredPlace {
  std::string_view path;  ///< Or URL. It lasts as long as the source.
  uint64_t offset = 0;
};

/// Bytes that are read by position. Reads are safe from several threads at once.
class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// The size when the source was opened.
  [[nodiscard]] virtual uint64_t size() const = 0;

  /// Returns the number of bytes read. That is short at the end, and when the file has shrunk or its device fails.
  [[nodiscard]] virtual size_t read(uint64_t offset, std::span<char> buffer) const = 0;

  /// All of the bytes, if they are already in memory.
  [[nodiscard]] virtual std::optional<std::string_view> inMemory() const { return std::nullopt; }

  /// Nothing unless the range lies, as it is, in one file that has a name.
  [[nodiscard]] virtual std::optional<StoredPlace> placeOf(ByteRange /*range*/) const { return std::nullopt; }

  /// A bucket fetches these ranges before they are asked for, many at a time, in the order of the calls.
  virtual void willRead(ByteRange /*range*/, const ReadAhead& /*ahead*/) const {}
  /// Its bytes will be read more than once, so a bucket is to keep on the disk what it fetches, if there is room.
  /// False if there is not.
  virtual bool keepDownloads() const { return true; }  // NOLINT(*-nodiscard)

  [[nodiscard]] ByteRange whole() const { return {0, size()}; }

  /// As much of the range as exists, so a length that a file merely claims is never allocated.
  [[nodiscard]] std::string readRange(ByteRange range) const;

  /// Hands the range to `consume` a chunk at a time, until that returns false. True if all of it was consumed.
  template <class Consume>
  [[nodiscard]] bool forEachChunk(ByteRange range, Consume consume) const {
    std::optional<ReadAhead> ahead;
    if (range.size > kChunkBytes) willRead(range, ahead.emplace());
    std::string buffer(std::min(range.size, kChunkBytes), '\0');
    for (uint64_t done = 0; done < range.size; done += buffer.size()) {
      buffer.resize(std::min(range.size - done, kChunkBytes));
      if (read(range.offset + done, buffer) != buffer.size() || !consume(std::string_view(buffer))) return false;
    }
    return true;
  }

  /// Small enough to stay in the processor's cache between reading and checking.
  static constexpr uint64_t kChunkBytes = uint64_t{256} << 10U;
};

using SourcePtr = std::shared_ptr<const ByteSource>;
using ByteSink = std::function<absl::Status(std::string_view bytes)>;

SourcePtr memorySource(std::string bytes);

using ByteReader = std::function<size_t(uint64_t offset, std::span<char> buffer)>;
/// `read` is as ByteSource::read, but is only given ranges within that size.
SourcePtr sourceOf(uint64_t size, ByteReader read);

/// False also if either cannot be read.
bool areEqual(const ByteSource& a, ByteRange inA, const ByteSource& b, ByteRange inB);

/// The CRC32C of a range, if all of it can be read.
std::optional<uint32_t> checksumOf(const ByteSource& source, ByteRange range);

}  // namespace savelens
