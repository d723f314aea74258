#pragma once

#include "core/model/model.h"

namespace savelens {

/// An attribute for people: safe to show, and cut short. Equal neighbours are counted, as in "float32 × 14".
std::string attrWords(const Model& model, const AttrValue& value);

}  // namespace savelens
