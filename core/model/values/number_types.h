#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/model/dtype.h"

namespace savelens {

/// Converts elements of a floating type narrower than float32. Every value is exact.
void widenToFloat(DType dtype, std::string_view elements, std::span<float> out);

/// Converts elements of any real type. 64-bit integers are rounded.
void convertToDouble(DType dtype, std::string_view elements, std::span<double> out);

/// One element of any type of fixed width, for people.
std::string elementText(DType dtype, std::string_view element);

}  // namespace savelens
