#include "core/model/protobuf/field_path.h"

#include <map>

#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/parse_fault.h"

namespace savelens {
namespace {

std::string valueOf(const Field& field, const FieldType* known) {
  constexpr uint64_t kLongestText = 80;
  if (field.type == WireType::Fixed32 && known != nullptr && known->type == "float")
    return formatValue(std::bit_cast<float>(static_cast<uint32_t>(field.value)));
  if (field.type != WireType::Bytes) return std::to_string(static_cast<int64_t>(field.value));
  if (known == nullptr || known->encoding != FieldEncoding::Utf8) return formatBytes(field.value);
  return '"' + printable(field.window->view(field.payload.offset, std::min(field.payload.size, kLongestText))) +
         (field.payload.size > kLongestText ? "…\"" : "\"");
}

}  // namespace

std::string elementLabel(const Field& element, const MessageType& type, size_t index, bool hasPayload) {
  constexpr uint64_t kLongestLabel = 200;
  const FieldType* first = type.field(1);
  const bool named = hasPayload && first != nullptr && first->encoding == FieldEncoding::Utf8;
  const Field name = named ? element.fields().bytes(1) : Field();
  if (name.payload.size == 0 || name.payload.size > kLongestLabel || name.isCut()) return std::to_string(index);
  const std::string quoted = '"' + printable(name.text()) + '"';
  return first->name == "key" ? quoted : std::to_string(index) + " " + quoted;
}

std::vector<PathStep> fieldsAt(const ByteSource& source, const MessageType& type, uint64_t offset) {
  ReadWindow window(source);
  std::vector<PathStep> path;
  ByteRange message = source.whole();
  for (const MessageType* current = &type; current != nullptr && path.size() < kDeepestMessage;) {
    std::map<uint32_t, size_t> counts;
    Fields::Iterator field = Fields(window, message).begin();
    for (; field != Fields::end() && field->payload.end() <= offset && !field->isCut(); ++field)
      ++counts[field->number];
    if (field == Fields::end() || field->start > offset) break;
    const FieldType* known = current->field(field->number);
    current = known != nullptr && field->type == WireType::Bytes ? known->message : nullptr;
    PathStep step{known != nullptr ? std::string(known->name) : '#' + std::to_string(field->number),
                  current == nullptr ? valueOf(*field, known) : "", field->range(),
                  field->isCut() ? field->value - field->payload.size : 0};
    if (current != nullptr && known->repeated)
      step.name += '[' + elementLabel(*field, *current, counts[field->number], true) + ']';
    path.push_back(std::move(step));
    message = field->payload;
  }
  return path;
}

}  // namespace savelens
