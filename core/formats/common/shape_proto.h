#pragma once

#include "core/model/protobuf/fields.h"
#include "core/model/tensor.h"

namespace savelens {

/// The type of stored values, which is never a reference: that gives Invalid.
DType readStoredType(uint64_t number);

/// From a TensorShapeProto.
Shape readShape(const Fields& proto);
std::string writeShape(const Shape& shape);
/// The first two fields of a TensorProto, which a variable, a resource and an entry of an index begin with too.
std::string writeTypeAndShape(DType dtype, const Shape& shape);

/// From a TensorSliceProto.
std::vector<Extent> readSlice(const Fields& proto);
std::string writeSlice(const std::vector<Extent>& slice);

/// The table key under which both checkpoint formats store one slice of a tensor.
std::string sliceKey(std::string_view tensorName, const std::vector<Extent>& slice);

}  // namespace savelens
