#pragma once

#include "core/model/model.h"

namespace savelens {

/// A few lines of Python that load this very model. Empty if it has to be unpacked first.
std::vector<std::string> loadingCode(const Model& model);

/// A literal that stands for exactly these bytes, whatever they are.
std::string pythonString(std::string_view bytes);

}  // namespace savelens
