#include "core/edit/node_writer.h"

#include "core/model/protobuf/fields.h"

namespace savelens {

std::string shapeMessage(const Shape& shape) {
  std::string message;
  for (const int64_t size : shape.dims) message += bytesField(2, varintField(1, static_cast<uint64_t>(size)));
  return message;
}

std::string typeAndShape(DType dtype, const Shape& shape) {
  return varintField(1, static_cast<uint64_t>(dtype)) + bytesField(2, shapeMessage(shape));
}

std::string resourceArgument(std::string_view name, DType dtype, const Shape& shape) {
  return bytesField(1, name) + varintField(3, static_cast<uint64_t>(DType::Resource)) +
         bytesField(7, typeAndShape(dtype, shape));
}

std::string attrField(std::string_view key, const std::string& value) {
  return bytesField(5, bytesField(1, key) + bytesField(2, value));
}

std::string typeValue(DType type) {
  return varintField(6, static_cast<uint64_t>(type));
}

std::string listValue(const std::string& items) {
  return bytesField(1, items);
}

std::string nodeMessage(std::string_view name, std::string_view op, const std::vector<std::string>& inputs,
                        const std::string& rest) {
  std::string message = bytesField(1, name) + bytesField(2, op);
  for (const std::string& input : inputs) message += bytesField(3, input);
  return message + rest;
}

std::string stringConstant(std::string_view name, std::string_view text, const Shape& shape) {
  const std::string tensor = typeAndShape(DType::String, shape) + bytesField(8, text);
  return nodeMessage(name, "Const", {},
                     attrField("dtype", typeValue(DType::String)) + attrField("value", bytesField(8, tensor)));
}

}  // namespace savelens
