#pragma once

#include <optional>

#include "core/base/progress.h"
#include "core/model/protobuf/parse_fault.h"
#include "core/model/protobuf/schema.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// Finds the first place at which protobuf would refuse the source as this type, apart from its limit on size.
std::optional<ParseFault> checkMessage(const ByteSource& source, const MessageType& type, const Progress& progress);

}  // namespace savelens
