#pragma once

#include "core/diagnosis/evidence.h"

namespace savelens {

/// Only what applies to this model, the weightiest first.
std::vector<Unchecked> listUnchecked(const Evidence& evidence);

}  // namespace savelens
