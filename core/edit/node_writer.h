#pragma once

#include "core/model/tensor.h"

namespace savelens {

// The wire bytes of the few messages that repairs add to a graph.

enum : uint8_t { kGraphNode = 1, kFunctionSignature = 1, kFunctionNode = 3, kFunctionResult = 4, kArgumentAttrs = 7 };
enum : uint8_t { kNodeOp = 2, kNodeInput = 3, kNodeDevice = 4 };
constexpr uint32_t kAttr = 5;              ///< Of a node or a function.
constexpr uint32_t kIsStatefulField = 17;  ///< Of a function's signature.

std::string shapeMessage(const Shape& shape);
/// The first two fields of a SavedVariable, and of what an argument says of the resource behind it.
std::string typeAndShape(DType dtype, const Shape& shape);
/// A function's argument that takes a variable.
std::string resourceArgument(std::string_view name, DType dtype, const Shape& shape);
/// An entry of a node's or a function's attributes, around an AttrValue.
std::string attrField(std::string_view key, const std::string& value);
std::string typeValue(DType type);
/// An AttrValue around the fields of a list.
std::string listValue(const std::string& items);
/// A NodeDef. `rest` holds further fields, such as attributes.
std::string nodeMessage(std::string_view name, std::string_view op, const std::vector<std::string>& inputs,
                        const std::string& rest = {});
/// A Const with one string, as a scalar or as a vector of one.
std::string stringConstant(std::string_view name, std::string_view text, const Shape& shape);

}  // namespace savelens
