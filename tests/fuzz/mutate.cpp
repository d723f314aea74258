#include "tests/fuzz/mutate.h"

#include "core/model/protobuf/fields.h"

namespace savelens::test {
namespace {

class Mutator {
 public:
  Mutator(const std::string& message, std::mt19937_64& random)
      : m_source(memorySource(message)), m_window(*m_source), m_random(random) {}

  std::string mutated(ByteRange range) {
    const std::optional<Field> field = fieldIn(range);
    if (!field) return mutatedBytes(m_source->readRange(range), m_random);
    const uint64_t end = field->payload.end();
    return m_source->readRange({range.offset, field->start - range.offset}) + changed(*field) +
           m_source->readRange({end, range.end() - end});
  }

 private:
  bool oneIn(uint64_t count) { return m_random() % count == 0; }

  /// Nothing unless the range is a whole message. Half the time a large field is likelier, since it holds more.
  std::optional<Field> fieldIn(ByteRange range) {
    std::vector<Field> fields;
    for (const Field& field : Fields(m_window, range)) fields.push_back(field);
    if (fields.empty() || fields.back().isCut() || fields.back().payload.end() != range.end()) return std::nullopt;
    if (oneIn(2)) return fields[m_random() % fields.size()];
    const uint64_t byte = range.offset + m_random() % range.size;
    return *std::ranges::find_if(fields, [&](const Field& field) { return field.payload.end() > byte; });
  }

  /// A name or a part from elsewhere, which makes cycles, duplicates and wrong references.
  std::string borrowed(uint64_t likeSize) {
    ByteRange range = m_source->whole();
    while (range.size > 2 * likeSize + 8 || oneIn(3)) {
      const std::optional<Field> field = fieldIn(range);
      if (!field || field->type != WireType::Bytes) break;
      range = field->payload;
    }
    return m_source->readRange({range.offset, std::min(range.size, 4 * likeSize + 64)});
  }

  uint64_t number(uint64_t before) {
    if (oneIn(2)) return oneIn(2) ? m_random() % 40 : before + m_random() % 5 - 2;
    return (uint64_t{1} << (m_random() % 64)) * (oneIn(4) ? UINT64_MAX : 1) - m_random() % 2;
  }

  std::string changed(const Field& field) {
    std::string whole = m_source->readRange(field.range());
    if (oneIn(24)) return {};
    if (oneIn(24)) return whole + whole;
    if (oneIn(40)) return whole + varintField(1 + m_random() % 8, number(0));
    if (oneIn(40)) return whole + bytesField(1 + m_random() % 12, borrowed(field.payload.size));
    if (field.type == WireType::Varint) return varintField(field.number, number(field.value));
    if (field.type != WireType::Bytes) return mutatedBytes(whole, m_random);
    return bytesField(field.number,
                      oneIn(field.payload.size < 64 ? 3 : 20) ? borrowed(field.payload.size) : mutated(field.payload));
  }

  SourcePtr m_source;
  ReadWindow m_window;
  std::mt19937_64& m_random;
};

}  // namespace

std::string mutatedBytes(std::string bytes, std::mt19937_64& random) {
  constexpr std::string_view kTelling = "\xff\x80/:^_,- 019";
  const size_t at = random() % (bytes.size() + 1);
  const size_t length = 1 + random() % 8;
  switch (at == bytes.size() ? 0 : random() % 6) {
    case 0: return bytes.insert(at, length % 3 + 1, kTelling[random() % kTelling.size()]);
    case 1: return bytes.erase(at);
    case 2: return bytes.erase(at, length);
    case 3: return bytes.insert(at, bytes.substr(at, length));
    case 4: bytes[at] = static_cast<char>(random()); return bytes;
    default: bytes[at] = static_cast<char>(bytes[at] ^ 1 << (length - 1)); return bytes;
  }
}

std::string mutatedMessage(const std::string& message, std::mt19937_64& random) {
  return Mutator(message, random).mutated({0, message.size()});
}

}  // namespace savelens::test
