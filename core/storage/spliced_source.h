#pragma once

#include <string>
#include <vector>

#include "core/storage/byte_source.h"

namespace savelens {

/// A rewritten file as a list of new bytes and untouched ranges of old files, so that it needs no memory.
class Splice {
 public:
  struct Part {
    SourcePtr source;
    ByteRange range;
  };

  Splice() = default;
  explicit Splice(std::string bytes) { append(std::move(bytes)); }
  explicit Splice(const SourcePtr& source) { append(source, source->whole()); }

  Splice& append(const SourcePtr& source, ByteRange range);
  Splice& append(std::string bytes);
  Splice& append(const Splice& other);

  [[nodiscard]] uint64_t size() const { return m_size; }
  [[nodiscard]] SourcePtr toSource() const;
  [[nodiscard]] std::string toString() const { return toSource()->readRange({0, m_size}); }

 private:
  std::vector<Part> m_parts;
  uint64_t m_size = 0;
};

}  // namespace savelens
