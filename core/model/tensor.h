#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/dtype.h"
#include "core/model/ids.h"
#include "core/storage/byte_source.h"

namespace savelens {

struct Shape {
  std::vector<int64_t> dims;  ///< -1 where a size is unknown.
  bool unknownRank = false;
  bool isOverLimit = false;  ///< Its rank is unknown because it has too many dimensions.

  static constexpr size_t kMaxDimensions = 254;  ///< TensorFlow's own limit.

  /// kTooLarge if a size is unknown or the product overflows.
  [[nodiscard]] uint64_t elements() const;

  /// Whether a tensor of the other shape is one of this shape.
  [[nodiscard]] bool admits(const Shape& other) const;

  /// "[?, 28, 28]"
  [[nodiscard]] std::string text() const;

  bool operator==(const Shape&) const = default;
};

/// Holds a TensorFlow 2 checkpoint's bookkeeping, and no weights.
constexpr std::string_view kObjectGraphKey = "_CHECKPOINTABLE_OBJECT_GRAPH";

/// Ends the key of each variable in such a checkpoint.
constexpr std::string_view kVariableKeyEnding = "/.ATTRIBUTES/VARIABLE_VALUE";

/// A key without the "/.ATTRIBUTES/VARIABLE_VALUE" that TensorFlow 2 ends nearly all of them with.
inline std::string_view shortKey(std::string_view key) {
  return key.ends_with(kVariableKeyEnding) ? key.substr(0, key.size() - kVariableKeyEnding.size()) : key;
}

/// "f32 [3, 4]"
std::string typeText(DType dtype, const Shape& shape);

struct Extent {
  int64_t start = 0;
  int64_t length = -1;  ///< -1 is the whole dimension.
};

enum class Storage : uint8_t {
  Bundle,     ///< The range holds a bundle's encoding of the values, covered by the checksum.
  Plain,      ///< The range holds row-major numbers.
  Proto,      ///< The range holds a TensorProto.
  Repeated,   ///< The range holds one number, which every element is.
  Bits,       ///< The range holds booleans, eight to a byte. If it ends early, the last repeats.
  TableEntry  ///< The range is a table block, whose entry under the key holds a TensorProto.
};

/// Where a tensor, or one slice of it, lies on disk.
struct Piece {
  FileId file = kNone;
  Storage storage = Storage::Bundle;
  bool bigEndian = false;
  uint32_t crc32c = 0;  ///< Unmasked.
  ByteRange range;
  std::vector<Extent> slice;  ///< Empty for the whole tensor.
  std::string_view key;
};

/// A checkpoint key or a graph's constant. The values stay on disk.
struct Tensor {
  std::string_view name;
  std::string_view variableName;  ///< What the program called it, where an object graph says.
  DType dtype = DType::Invalid;
  bool goesByVariable = false;  ///< That name is its alone, and says more than its key.
  uint32_t layer = kNone;       ///< In a graph of layers, the node that has this weight.
  Shape shape;
  uint64_t bytes = 0;  ///< In memory for numbers, and as stored for strings and variants.
  std::vector<Piece> pieces;
  NodeId owner;  ///< The node that holds a constant.

  [[nodiscard]] bool isConstant() const { return owner.valid(); }
  /// Some releases of Keras export each weight a second time.
  [[nodiscard]] bool isRepeat() const { return name.starts_with("_all_variables/"); }
  /// What people are shown, wherever they meet it.
  [[nodiscard]] std::string_view label() const { return goesByVariable ? variableName : shortKey(name); }
};

/// The size of a tensor of numbers, or `stored` for a type whose elements vary in size.
uint64_t tensorBytes(DType dtype, const Shape& shape, uint64_t stored);

}  // namespace savelens
