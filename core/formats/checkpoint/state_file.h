#pragma once

#include "core/formats/common/read_context.h"

namespace savelens {

/// Reads the state file in the model's folder, if there is one.
void readStateFile(const ReadContext& context);

/// Works out where the current entry leads. Needs the model's steps. An entry is only ever looked at, never opened.
void resolveStateFile(const ReadContext& context);

std::string writeStateFile(const StateFile& state);

}  // namespace savelens
