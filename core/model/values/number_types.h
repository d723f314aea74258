#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/model/dtype.h"
#include "core/model/model.h"

namespace savelens {

/// Converts elements of a floating type narrower than float32. Every value is exact.
void widenToFloat(DType dtype, std::string_view elements, std::span<float> out);

/// Converts elements of any real type. 64-bit integers are rounded.
void convertToDouble(DType dtype, std::string_view elements, std::span<double> out);

/// One element of any type of fixed width, for people.
std::string elementText(DType dtype, std::string_view element);

/// Appends the elements as another type. False if a value would change, or if either type is none of the usual real
/// ones.
bool appendConverted(std::string_view elements, DType from, DType to, std::string& out);

/// Appends the nearest values that a floating type of 16 bits or more has. Integers and booleans must be exact.
/// False if one is out of its range.
bool appendRounded(std::span<const double> values, DType to, std::string& out);

/// Reads the values, up to the first that would change.
bool convertsExactly(const Model& model, const Tensor& tensor, DType to);

}  // namespace savelens
