#pragma once

#include "core/formats/common/reading.h"
#include "core/model/protobuf/schema.h"

namespace savelens {

/// Reads a SavedModel, meta graph or GraphDef, binary or text, as far as it makes sense.
void readGraphFile(const Reading& reading, FileId id, const Content& content);

/// The top-level message of a model's graph file.
const MessageType& graphMessageType(Format format);

}  // namespace savelens
