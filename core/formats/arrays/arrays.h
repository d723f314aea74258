#pragma once

#include "core/formats/common/read_context.h"

// Files that hold named tensors, and no model.
namespace savelens::arrays {

/// Takes the tensors, whose values lie in the model's first file.
void adopt(Model& model, std::map<std::string, Tensor> tensors);

/// Row-major, from values that are stored with the first axis changing fastest. They are reordered on the first read.
SourcePtr fromColumnMajor(SourcePtr values, const Shape& shape, size_t width);

}  // namespace savelens::arrays
