#pragma once

#include "core/diagnosis/repair.h"
#include "core/model/model.h"

namespace savelens {

/// The checkpoint's object graph, with edges that lead to each variable by its new key, and none to one that is gone.
std::string objectGraphFor(const Model& model, const std::vector<KeyAssignment>& keys);

}  // namespace savelens
