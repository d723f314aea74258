#pragma once

#include "core/formats/common/read_context.h"

namespace savelens {

constexpr const char* kVariablesPrefix = "variables/variables";

void readSavedModel(const ReadContext& context, const Location& location);

}  // namespace savelens
