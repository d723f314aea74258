#pragma once

#include "core/formats/common/read_context.h"

namespace savelens {

/// Reads the state file in the model's folder, if there is one, as its first file. An entry is only ever looked at,
/// never opened.
void readStateFile(const ReadContext& context);

std::string writeStateFile(const StateFile& state);

}  // namespace savelens
