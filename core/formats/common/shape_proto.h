#pragma once

#include "core/model/protobuf/fields.h"
#include "core/model/tensor.h"

namespace savelens {

/// The type of stored values, which is never a reference: that gives Invalid.
DType readStoredType(uint64_t number);

/// From a TensorShapeProto.
Shape readShape(const Fields& proto);

/// From a TensorSliceProto.
std::vector<Extent> readSlice(const Fields& proto);

/// The table key under which both checkpoint formats store one slice of a tensor.
std::string sliceKey(std::string_view tensorName, const std::vector<Extent>& slice);

}  // namespace savelens
