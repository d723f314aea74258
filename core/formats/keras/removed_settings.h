#pragma once

#include "core/formats/keras/config_json.h"

namespace savelens::keras {

/// A setting that Keras 2 writes and Keras 3 refuses.
struct RemovedSetting {
  std::string key;
  bool isNeedless = false;  ///< It holds its default, or Keras 2 ignored it.
};

/// Of one object with a class_name and a config.
std::vector<RemovedSetting> removedSettings(const Json& layer);

/// At any depth.
void dropNeedlessSettings(Json& config);

}  // namespace savelens::keras
