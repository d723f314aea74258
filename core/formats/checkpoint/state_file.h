#pragma once

#include "core/formats/common/reading.h"

namespace savelens {

/// Reads the state file in the model's folder, if there is one.
void readStateFile(const Reading& reading);

/// Works out where the current entry leads. Needs the model's steps. An entry is only ever looked at, never opened.
void resolveStateFile(const Reading& reading);

std::string writeStateFile(const StateFile& state);

}  // namespace savelens
