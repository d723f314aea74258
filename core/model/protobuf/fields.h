#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/endian.h"
#include "core/model/protobuf/field_numbers.h"
#include "core/model/protobuf/varint.h"
#include "core/storage/read_window.h"
#include "core/storage/spliced_source.h"

// Protobuf's wire format with 64-bit lengths. Payloads are skipped, not read, so a walk costs only its structure.
namespace savelens {

enum class WireType : uint8_t { Varint = 0, Fixed64 = 1, Bytes = 2, GroupStart = 3, GroupEnd = 4, Fixed32 = 5 };

/// The fields of an entry of any map. Those of each message are in the namespace `proto`, generated from schema.tsv.
constexpr uint32_t kMapKey = 1;
constexpr uint32_t kMapValue = 2;

class Fields;

struct Field {
  ReadWindow* window = nullptr;
  uint32_t number = 0;
  WireType type = WireType::Varint;
  uint64_t value = 0;  ///< The number, or the length that a Bytes field claims.
  uint64_t start = 0;  ///< Where the tag is.
  ByteRange payload;   ///< Shortened to what the enclosing message holds.

  [[nodiscard]] bool isBytes(uint32_t wanted) const { return number == wanted && type == WireType::Bytes; }
  [[nodiscard]] bool isVarint(uint32_t wanted) const { return number == wanted && type == WireType::Varint; }
  [[nodiscard]] bool isCut() const { return type == WireType::Bytes && value != payload.size; }

  /// The tag, the length and the payload.
  [[nodiscard]] ByteRange range() const { return {start, payload.end() - start}; }

  /// Valid until the window is next used.
  [[nodiscard]] std::string_view text() const { return window->view(payload.offset, payload.size); }
  [[nodiscard]] std::string string() const { return std::string(text()); }

  [[nodiscard]] Fields fields() const;
};

enum class FieldStatus : uint8_t { Ok, Cut, Invalid };

/// Decodes the field at `offset` in a message that ends at `end`. A cut payload is still Ok: see Field::isCut.
FieldStatus decodeAnyField(ReadWindow& window, uint64_t offset, uint64_t end, Field& field);

/// The same. Nearly all fields have a tag of one byte, and a length or a number of one more.
inline FieldStatus decodeField(ReadWindow& window, uint64_t offset, uint64_t end, Field& field) {
  const std::string_view header = window.view(offset, std::min<uint64_t>(2, end - offset));
  if (header.size() < 2) return decodeAnyField(window, offset, end, field);
  const auto tag = static_cast<uint8_t>(header[0]);
  const auto value = static_cast<uint8_t>(header[1]);
  if ((tag | value) >= 0x80 || tag < 8 || (tag & 5U) != 0) return decodeAnyField(window, offset, end, field);
  const auto type = static_cast<WireType>(tag & 7U);
  field = {&window, static_cast<uint32_t>(tag >> 3U),
           type,    value,
           offset,  {offset + 2, type == WireType::Bytes ? std::min<uint64_t>(value, end - offset - 2) : 0}};
  return FieldStatus::Ok;
}

/// The fields of one message, up to the first that makes no sense. Finding out why is checkMessage's job.
class Fields {
 public:
  Fields(ReadWindow& window, ByteRange message) : m_window(&window), m_message(message) {}
  explicit Fields(ReadWindow& window) : Fields(window, window.source().whole()) {}

  struct End {};

  class Iterator {
   public:
    Iterator(ReadWindow& window, ByteRange message) : m_end(message.end()) {
      m_field.window = &window;
      m_field.payload = {message.offset, 0};
      ++*this;
    }
    const Field& operator*() const { return m_field; }
    const Field* operator->() const { return &m_field; }
    bool operator==(End /*end*/) const { return m_done; }
    Iterator& operator++() {
      const uint64_t offset = m_field.payload.end();
      m_done = offset >= m_end || decodeField(*m_field.window, offset, m_end, m_field) != FieldStatus::Ok;
      if (!m_done && (m_field.type == WireType::GroupStart || m_field.type == WireType::GroupEnd)) stepOverGroups();
      return *this;
    }

   private:
    void stepOverGroups();

    Field m_field;
    uint64_t m_end;
    bool m_done = false;
  };

  [[nodiscard]] Iterator begin() const { return {*m_window, m_message}; }
  [[nodiscard]] static End end() { return {}; }

  /// The last Bytes field with this number, or one with no payload.
  [[nodiscard]] Field bytes(uint32_t number) const;

  /// The last varint or fixed-width field with this number, or 0.
  [[nodiscard]] uint64_t integer(uint32_t number) const;
  /// Of the Bytes fields with this number.
  [[nodiscard]] size_t count(uint32_t number) const;

 private:
  ReadWindow* m_window;
  ByteRange m_message;
};

inline Fields Field::fields() const {
  return {*window, payload};
}

/// Calls `visit(uint64_t)` for each value of a repeated number, whether the field is packed or not.
template <class Visit>
void forEachNumber(const Field& field, WireType elementType, Visit visit) {
  if (field.type == elementType) visit(field.value);
  if (field.type != WireType::Bytes) return;
  std::string_view packed = field.text();
  if (elementType == WireType::Varint) {
    for (uint64_t value = 0; takeVarint(packed, value);) visit(value);
  } else {
    for (; packed.size() >= 4; packed.remove_prefix(4)) visit(loadLittleEndian<uint32_t>(packed.data()));
  }
}

std::string fieldTag(uint32_t number, WireType type);
std::string varintField(uint32_t number, uint64_t value);
std::string bytesField(uint32_t number, std::string_view payload);
Splice bytesField(uint32_t number, const Splice& payload);

}  // namespace savelens
