#pragma once

#include <string>
#include <vector>

#include "core/model/model.h"

namespace savelens {

/// The first elements of a tensor as printable text, or fewer if they cannot be read.
std::vector<std::string> previewValues(const Model& model, const Tensor& tensor, size_t most);

/// The value of a tensor that holds exactly one string.
std::optional<std::string> singleString(const Model& model, const Tensor& tensor);

}  // namespace savelens
