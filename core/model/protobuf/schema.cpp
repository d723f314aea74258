#include "core/model/protobuf/schema.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "core/base/strings.h"

namespace savelens {

extern const std::string_view kSchemaTable;

namespace {

FieldEncoding encodingOf(std::string_view type) {
  if (type == "message") return FieldEncoding::Message;
  if (type == "string") return FieldEncoding::Utf8;
  if (type == "bytes") return FieldEncoding::Bytes;
  if (type == "float" || type.ends_with("fixed32")) return FieldEncoding::Fixed32;
  if (type == "double" || type.ends_with("fixed64")) return FieldEncoding::Fixed64;
  return FieldEncoding::Varint;
}

FieldType parseField(const std::vector<std::string_view>& cells) {
  const auto optional = [](std::string_view cell) { return cell == "-" ? std::string_view() : cell; };
  return {.name = cells.at(1),
          .number = static_cast<uint32_t>(parseDigits(cells.at(2)).value_or(0)),
          .type = cells.at(3),
          .encoding = encodingOf(cells.at(3)),
          .repeated = cells.at(4) == "repeated",
          .target = optional(cells.at(5)),
          .oneof = optional(cells.at(6))};
}

Schema parseSchema() {
  Schema schema;
  for (const std::string_view line : split(kSchemaTable, '\n')) {
    const std::vector<std::string_view> cells = split(line, '\t');
    if (cells[0] == "message") schema.messages.push_back({cells.at(1), {}});
    if (cells[0] == "field") schema.messages.back().fields.push_back(parseField(cells));
    if (cells[0] == "enum") schema.enums.push_back({cells.at(1), {}});
    if (cells[0] == "value") schema.enums.back().values.push_back({cells.at(1), std::stoi(std::string(cells.at(2)))});
  }
  for (MessageType& message : schema.messages)
    for (FieldType& field : message.fields)
      if (field.encoding == FieldEncoding::Message) field.message = &schema.message(field.target);
  return schema;
}

}  // namespace

const FieldType* MessageType::field(uint32_t number) const {
  if (number - 1 < fields.size() && fields[number - 1].number == number) return &fields[number - 1];
  const auto found = std::ranges::find(fields, number, &FieldType::number);
  return found == fields.end() ? nullptr : &*found;
}

const FieldType* MessageType::field(std::string_view fieldName) const {
  const auto found = std::ranges::find(fields, fieldName, &FieldType::name);
  return found == fields.end() ? nullptr : &*found;
}

const Schema& Schema::get() {
  static const Schema kSchema = parseSchema();
  return kSchema;
}

const MessageType& Schema::message(std::string_view name) const {
  const auto found = std::ranges::lower_bound(messages, name, {}, &MessageType::name);
  if (found == messages.end() || found->name != name) throw std::logic_error("no message type " + std::string(name));
  return *found;
}

}  // namespace savelens
