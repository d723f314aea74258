#pragma once

#include "core/formats/keras/config_json.h"

namespace savelens::keras {

/// Of the name of a class.
bool isRecurrent(std::string_view name);

/// Whether one of a model's layers heeds a mask that reaches it in only one of Keras 2 and the newest Keras 3.
bool masksDiffer(const Json& layers);

}  // namespace savelens::keras
