#pragma once

#include <string>
#include <vector>

#include "core/model/protobuf/schema.h"
#include "core/storage/byte_source.h"

namespace savelens {

struct PathStep {
  std::string name;   ///< Such as node[3 "dense/bias"], or a number if the schema has no such field.
  std::string value;  ///< Printable and short. Empty for a message.
  ByteRange range;
  uint64_t missing = 0;  ///< The bytes that it claims beyond those that are there.
};

/// The fields that hold that byte, the outermost first, as far as they can be decoded.
std::vector<PathStep> fieldsAt(const ByteSource& source, const MessageType& type, uint64_t offset);

struct Field;

/// A map's key, or an index with the element's own name.
std::string elementLabel(const Field& element, const MessageType& type, size_t index, bool hasPayload);

}  // namespace savelens
