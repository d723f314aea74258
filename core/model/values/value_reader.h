#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/model.h"

// Reads a tensor's values from however they are stored, in bounded memory, and checks them on the way.
namespace savelens {

enum class ValueStatus : uint8_t {
  Ok,
  Unavailable,  ///< The file is missing, of no use, or too short.
  BadChecksum,
  BadBlock,   ///< A V1 checkpoint's table block is damaged.
  Malformed,  ///< The stored bytes do not fit the type and shape.
  Stopped,    ///< By the receiver.
};

/// Receives numbers as row-major little-endian bytes, in whole elements. Returning false stops the reading.
struct NumberSink {
  std::function<bool(std::string_view elements)> elements;

  /// Optional. A constant can repeat its last value for terabytes; without this, `elements` gets every copy.
  std::function<bool(std::string_view element, uint64_t count)> repeat;
};

using StringSink = std::function<bool(std::string_view element)>;

/// For a type of fixed width. Slices are joined. A checksum is known to be bad only after its bytes were handed on.
ValueStatus readNumbers(const Model& model, const Tensor& tensor, const NumberSink& sink);

/// For a tensor of strings, in row-major order.
ValueStatus readStrings(const Model& model, const Tensor& tensor, const StringSink& sink);

/// For any type: checks what the format has to check, and keeps nothing.
ValueStatus verifyValues(const Model& model, const Tensor& tensor);

/// Whether all of the tensor's bytes lie in files that are there, judging by sizes alone.
bool isAvailable(const Model& model, const Tensor& tensor);

/// The first elements of a tensor as printable text, or fewer if they cannot be read.
std::vector<std::string> previewValues(const Model& model, const Tensor& tensor, size_t most);

/// The value of a tensor that holds exactly one string.
std::optional<std::string> singleString(const Model& model, const Tensor& tensor);

}  // namespace savelens
