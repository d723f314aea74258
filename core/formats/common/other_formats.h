#pragma once

#include <optional>

#include "core/base/message.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// Names a format that people mistake for a TensorFlow model, such as "an ONNX model".
std::optional<Text> nameOtherFormat(const ByteSource& file);

}  // namespace savelens
