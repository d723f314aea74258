#include "core/formats/common/shape_proto.h"

#include <bit>

namespace savelens {
namespace {

namespace slice_proto = proto::TensorSliceProto;

// Keys use an encoding whose byte order is the order of the numbers.

std::string orderedUnsigned(uint64_t value) {
  std::string bytes;
  for (; value != 0; value >>= 8U) bytes.insert(bytes.begin(), static_cast<char>(value));
  return static_cast<char>(bytes.size()) + bytes;
}

/// n bytes hold n one-bits, a zero bit and the value. A negative number is the complement of its complement's code.
std::string orderedSigned(int64_t value) {
  auto magnitude = static_cast<uint64_t>(value < 0 ? ~value : value);
  const size_t length = static_cast<size_t>(std::bit_width(magnitude)) / 7 + 1;
  std::string bytes(length, '\0');
  for (size_t i = length; i-- > 0; magnitude >>= 8U) bytes[i] = static_cast<char>(magnitude);
  for (size_t bit = 0; bit < length; ++bit) bytes[bit / 8] = static_cast<char>(bytes[bit / 8] | 0x80 >> bit % 8);
  if (value < 0)
    for (char& byte : bytes) byte = static_cast<char>(~byte);
  return bytes;
}

}  // namespace

DType readStoredType(uint64_t number) {
  return isReference(dtypeFromWire(number)) ? DType::Invalid : dtypeFromWire(number);
}

Shape readShape(const Fields& proto) {
  Shape shape;
  for (const Field& field : proto) {
    if (field.isBytes(proto::TensorShapeProto::dim))
      shape.dims.push_back(static_cast<int64_t>(field.fields().integer(proto::TensorShapeProto::Dim::size)));
    if (shape.dims.size() > Shape::kMaxDimensions) return {.unknownRank = true, .isOverLimit = true};
    if (field.isVarint(proto::TensorShapeProto::unknown_rank)) shape.unknownRank = field.value != 0;
  }
  return shape;
}

std::vector<Extent> readSlice(const Fields& proto) {
  std::vector<Extent> slice;
  for (const Field& field : proto) {
    if (!field.isBytes(slice_proto::extent)) continue;
    Extent& extent = slice.emplace_back();
    for (const Field& part : field.fields()) {
      if (part.isVarint(slice_proto::Extent::start)) extent.start = static_cast<int64_t>(part.value);
      if (part.isVarint(slice_proto::Extent::length)) extent.length = static_cast<int64_t>(part.value);
    }
  }
  return slice;
}

std::string writeShape(const Shape& shape) {
  std::string message = shape.unknownRank ? varintField(proto::TensorShapeProto::unknown_rank, 1) : "";
  for (const int64_t size : shape.dims)
    message += bytesField(proto::TensorShapeProto::dim, varintField(proto::TensorShapeProto::Dim::size, size));
  return message;
}

std::string writeTypeAndShape(DType dtype, const Shape& shape) {
  return varintField(proto::TensorProto::dtype, static_cast<uint64_t>(dtype)) +
         bytesField(proto::TensorProto::tensor_shape, writeShape(shape));
}

std::string writeSlice(const std::vector<Extent>& slice) {
  std::string message;
  for (const auto [start, length] : slice)
    message += bytesField(slice_proto::extent, length < 0 ? ""
                                                          : varintField(slice_proto::Extent::start, start) +
                                                                varintField(slice_proto::Extent::length, length));
  return message;
}

std::string sliceKey(std::string_view tensorName, const std::vector<Extent>& slice) {
  std::string key = orderedUnsigned(0);
  for (const char byte : tensorName) {
    key += byte;
    if (byte == '\0' || byte == '\xff') key += static_cast<char>(~byte);
  }
  key.append({'\0', '\1'}).append(orderedUnsigned(slice.size()));
  for (const Extent& extent : slice) key += orderedSigned(extent.start) + orderedSigned(extent.length);
  return key;
}

}  // namespace savelens
