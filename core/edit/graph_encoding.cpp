#include "core/edit/graph_encoding.h"

#include "core/formats/common/shape_proto.h"

namespace savelens {
namespace {

namespace value = proto::AttrValue;

std::string encode(const AttrValue& attr) {
  const auto isCut = [](const AttrString& item) { return item.size > item.text.size(); };
  if (attr.first<AttrTensor>() != nullptr || std::ranges::any_of(attr.all<AttrString>(), isCut))
    throw std::logic_error("an attribute that is still on disk cannot be written from its AttrValue");
  std::string items;
  for (const AttrFunction& item : attr.all<AttrFunction>())
    items += bytesField(attr.isList ? value::ListValue::func : value::func,
                        bytesField(proto::NameAttrList::name, item.name));
  for (const AttrPlaceholder& item : attr.all<AttrPlaceholder>()) items += bytesField(value::placeholder, item.name);
  for (const AttrString& item : attr.all<AttrString>()) items += bytesField(value::s, item.text);
  for (const int64_t item : attr.all<int64_t>()) items += varintField(value::i, item);
  for (const float item : attr.all<float>()) items += fieldTag(value::f, WireType::Fixed32) + littleEndianBytes(item);
  if (const auto* flags = std::get_if<std::vector<bool>>(&attr.items))
    for (const bool item : *flags) items += varintField(value::b, item ? 1 : 0);
  for (const DType item : attr.all<DType>()) items += varintField(value::type, static_cast<uint64_t>(item));
  for (const Shape& item : attr.all<Shape>()) items += bytesField(value::shape, writeShape(item));
  return attr.isList ? bytesField(value::list, items) : items;
}

Splice encode(const NewTensor& tensor) {
  std::string head = writeTypeAndShape(tensor.dtype, tensor.shape);
  for (const std::string& text : tensor.strings) head += bytesField(proto::TensorProto::string_val, text);
  Splice message(head);
  if (tensor.numbers.size() > 0) message.append(bytesField(proto::TensorProto::tensor_content, tensor.numbers));
  return bytesField(value::tensor, message);
}

std::string tensorFields(uint32_t map, const std::vector<SignatureTensor>& tensors) {
  std::string fields;
  for (const SignatureTensor& tensor : tensors)
    fields += entryField(map, tensor.key,
                         bytesField(proto::TensorInfo::name, tensor.tensor) +
                             varintField(proto::TensorInfo::dtype, static_cast<uint64_t>(tensor.dtype)) +
                             bytesField(proto::TensorInfo::tensor_shape, writeShape(tensor.shape)));
  return fields;
}

}  // namespace

Splice encodedAttrField(std::string_view key, const Splice& encoded) {
  return bytesField(proto::NodeDef::attr, Splice(bytesField(kMapKey, key)).append(bytesField(kMapValue, encoded)));
}

Splice attrField(std::string_view key, const AttrValue& attr) {
  return Splice(entryField(proto::NodeDef::attr, key, encode(attr)));
}

Splice attrField(std::string_view key, const NewTensor& tensor) {
  return encodedAttrField(key, encode(tensor));
}

Splice nodeField(bool isInFunction, const NewNode& node, const Splice& more) {
  std::string head = bytesField(proto::NodeDef::name, node.name) + bytesField(proto::NodeDef::op, node.op);
  for (const std::string& input : node.inputs) head += bytesField(proto::NodeDef::input, input);
  if (!node.device.empty()) head += bytesField(proto::NodeDef::device, node.device);
  for (const auto& [key, attr] : node.attrs) head += entryField(proto::NodeDef::attr, key, encode(attr));
  Splice message(std::move(head));
  if (node.value) message.append(attrField("value", *node.value));
  return bytesField(isInFunction ? proto::FunctionDef::node_def : proto::GraphDef::node, message.append(more));
}

std::string entryField(uint32_t map, std::string_view key, const std::string& value) {
  return bytesField(map, bytesField(kMapKey, key) + bytesField(kMapValue, value));
}

std::string signatureField(const Signature& signature) {
  return entryField(proto::MetaGraphDef::signature_def, signature.name,
                    tensorFields(proto::SignatureDef::inputs, signature.inputs) +
                        tensorFields(proto::SignatureDef::outputs, signature.outputs) +
                        bytesField(proto::SignatureDef::method_name, signature.method));
}

std::string saverField(const Saver& saver) {
  namespace field = proto::SaverDef;
  constexpr uint64_t kVersion2 = 2;
  return bytesField(proto::MetaGraphDef::saver_def, bytesField(field::filename_tensor_name, saver.fileNameTensor) +
                                                        bytesField(field::save_tensor_name, saver.fileNameTensor) +
                                                        bytesField(field::restore_op_name, saver.restoreOp) +
                                                        varintField(field::version, kVersion2));
}

}  // namespace savelens
