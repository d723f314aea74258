#include "core/formats/graph/attr_reader.h"

#include <bit>

#include "core/formats/common/limits.h"
#include "core/formats/common/shape_proto.h"

namespace savelens {
namespace {

// A list numbers its fields alike, but for `func`.
namespace value_field = proto::AttrValue;

constexpr uint64_t kLongestSharedEntry = 64;
constexpr uint64_t kLongestKeptString = 4096;

template <class T>
void append(AttrValue& value, T item) {
  if (!value.isList || !std::holds_alternative<std::vector<T>>(value.items)) value.items = std::vector<T>();
  std::get<std::vector<T>>(value.items).push_back(std::move(item));
}

}  // namespace

const Attr* AttrReader::read(const Field& entry, NodeId owner) {
  const bool shareable = entry.payload.size <= kLongestSharedEntry;
  if (shareable) {
    if (const auto known = m_entries.find(entry.text()); known != m_entries.end()) return known->second;
  }
  const size_t tensorsBefore = m_model.tensors.size();
  const Attr* attr = &m_model.attrs.emplace_back(
      Attr{intern(entry.fields().bytes(kMapKey).text()), decode(entry.fields().bytes(kMapValue), owner)});
  if (shareable && m_model.tensors.size() == tensorsBefore) m_entries.emplace(m_entryBytes.keep(entry.text()), attr);
  return attr;
}

std::string_view AttrReader::intern(std::string_view text) {
  const auto known = m_names.find(text);
  return known != m_names.end() ? *known : *m_names.insert(m_model.strings.keep(text)).first;
}

const AttrValue* AttrReader::decode(const Field& value, NodeId owner) {
  AttrValue& decoded = m_model.attrValues.emplace_back();
  for (const Field& field : value.fields()) {
    decoded.isList = field.isBytes(value_field::list);
    if (decoded.isList) {
      for (const Field& item : field.fields()) addItems(decoded, item, owner);
    } else if (field.isBytes(value_field::placeholder)) {
      append(decoded, AttrPlaceholder{intern(field.text())});
    } else {
      addItems(decoded, field, owner);
    }
  }
  return &decoded;
}

void AttrReader::addItems(AttrValue& value, const Field& field, NodeId owner) {
  const auto numbers = [&](WireType type, auto convert) {
    forEachNumber(field, type, [&](uint64_t number) { append(value, convert(number)); });
  };
  switch (field.number) {
    case value_field::i: return numbers(WireType::Varint, [](uint64_t n) { return static_cast<int64_t>(n); });
    case value_field::f:
      return numbers(WireType::Fixed32, [](uint64_t n) { return std::bit_cast<float>(static_cast<uint32_t>(n)); });
    case value_field::b: return numbers(WireType::Varint, [](uint64_t n) { return n != 0; });
    case value_field::type: return numbers(WireType::Varint, dtypeFromWire);
    default: break;
  }
  if (field.isBytes(value_field::s)) {
    const std::string_view start =
        field.window->view(field.payload.offset, std::min(field.payload.size, kLongestKeptString));
    append(value, AttrString{m_model.strings.keep(start), field.payload.size, field.payload.offset});
  }
  if (field.isBytes(value_field::shape)) append(value, readShape(field.fields()));
  if (field.isBytes(value_field::tensor)) append(value, addTensor(field, owner));
  if (field.isBytes(value.isList ? value_field::ListValue::func : value_field::func))
    append(value, AttrFunction{intern(field.fields().bytes(proto::NameAttrList::name).text())});
}

AttrTensor AttrReader::addTensor(const Field& proto, NodeId owner) {
  kMaxTensors.require(m_model.tensors.size() - m_model.variableCount + 1);
  Tensor tensor{.owner = owner};
  ByteRange content;
  for (const Field& field : proto.fields()) {
    if (field.isVarint(proto::TensorProto::dtype)) tensor.dtype = readStoredType(field.value);
    if (field.isBytes(proto::TensorProto::tensor_shape)) tensor.shape = readShape(field.fields());
    if (field.isBytes(proto::TensorProto::tensor_content)) content = field.payload;
  }
  const bool plain = content.size > 0 && describe(tensor.dtype).width > 0;
  tensor.bytes = tensorBytes(tensor.dtype, tensor.shape, proto.payload.size);
  tensor.pieces = {
      {.file = m_file, .storage = plain ? Storage::Plain : Storage::Proto, .range = plain ? content : proto.payload}};
  m_model.tensors.push_back(std::move(tensor));
  return {static_cast<TensorId>(m_model.tensors.size() - 1)};
}

}  // namespace savelens
