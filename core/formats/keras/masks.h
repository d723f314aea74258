#pragma once

#include <set>

#include "core/formats/keras/calls.h"

// Padded steps are marked by a mask, which travels unseen with a tensor. Releases differ in which layers pass it on.
namespace savelens::keras {

struct Mask {
  /// The calls that it comes from, by their layer's id. Empty for no mask.
  std::set<std::pair<uint32_t, int>> origins;
  bool isUnion = false;  ///< A step counts if any of them has it, and not only if all do.

  bool operator==(const Mask&) const = default;
};

/// For each call of a layer whose output depends on a mask, by the layer's id: the mask of each input.
using HeededMasks = std::map<std::pair<uint32_t, int>, std::vector<Mask>>;

struct MaskFlow {
  HeededMasks heeded;
  bool reachesOutput = false;  ///< Then the loss leaves out padded steps.
};

MaskFlow followMasks(const Layer& model, const KerasRelease& release);

/// Whether any layer makes one.
bool hasMasks(const Layer& model);

}  // namespace savelens::keras
