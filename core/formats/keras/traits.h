#pragma once

#include <vector>

#include "core/base/message.h"
#include "core/formats/keras/config_json.h"

// What is known to go wrong in the newest Keras 3, and cannot be cured by dropping a setting.
namespace savelens::keras {

struct Writer {
  std::string_view version;
  bool isInZip = false;

  [[nodiscard]] bool isKeras3() const { return version.starts_with('3'); }
};

/// In one object with a class_name and a config. Each completes "Keras 3 fails on …".
std::vector<Text> refusedTraits(const Json& object, const Writer& writer);

/// Likewise, in an optimizer or a loss.
std::vector<Text> trainingTraits(const Json& object, const Writer& writer);

/// Likewise, what it loads and computes otherwise. Each is a sentence, with the layers as %1.
std::vector<Text> silentTraits(const Json& object, const Writer& writer);

}  // namespace savelens::keras
