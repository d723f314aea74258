#pragma once

#include "core/model/model.h"

namespace savelens {

/// Appends the elements as another type. False if a value would change, or if either type is none of the usual real
/// ones.
bool appendConverted(std::string_view elements, DType from, DType to, std::string& out);

/// Reads the values, up to the first that would change.
bool convertsExactly(const Model& model, const Tensor& tensor, DType to);

}  // namespace savelens
