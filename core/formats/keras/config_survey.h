#pragma once

#include <map>
#include <span>

#include "core/formats/keras/config_json.h"
#include "core/model/keras.h"
#include "core/model/tensor.h"

namespace savelens::keras {

/// Notes in `facts` whatever in a model's or a training config could stop Keras from loading it.
void surveyConfig(const Json& config, const std::map<const Json*, uint32_t>& layers, KerasFacts& facts);

/// Likewise, for where its weights lie.
void surveyWeightNames(std::span<const Tensor> weights, KerasFacts& facts);

}  // namespace savelens::keras
