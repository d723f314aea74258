#pragma once

#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

namespace savelens {

struct MessageType;

/// What a field's bytes must look like.
enum class FieldEncoding : uint8_t { Varint, Fixed32, Fixed64, Utf8, Bytes, Message };

struct FieldType {
  std::string_view name;
  uint32_t number = 0;
  std::string_view type;  ///< As protobuf spells it, such as "int64" or "message".
  FieldEncoding encoding = FieldEncoding::Varint;
  bool repeated = false;
  std::string_view target;  ///< The full name of a message or enum type.
  std::string_view oneof;
  const MessageType* message = nullptr;
};

struct MessageType {
  std::string_view name;
  std::vector<FieldType> fields;

  [[nodiscard]] const FieldType* field(uint32_t number) const;
  [[nodiscard]] const FieldType* field(std::string_view fieldName) const;
};

struct EnumType {
  struct Value {
    std::string_view name;
    int number = 0;
  };
  std::string_view name;
  std::vector<Value> values;
};

/// TensorFlow's message types, from the generated table schema.tsv.
struct Schema {
  std::deque<MessageType> messages;
  std::vector<EnumType> enums;

  /// Parses the table on first use.
  static const Schema& get();

  /// By full name, such as "tensorflow.GraphDef". The name must be in the table.
  [[nodiscard]] const MessageType& message(std::string_view name) const;
};

}  // namespace savelens
