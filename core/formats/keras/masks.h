#pragma once

#include <set>

#include "core/formats/keras/calls.h"

// Padded steps are marked by a mask, which travels unseen with a tensor. Releases differ in which layers pass it on.
namespace savelens::keras {

struct Mask {
  /// The calls that it comes from, by their layer's id. Empty for no mask.
  std::set<std::pair<uint32_t, int>> origins;
  bool isUnion = false;       ///< A step counts if any of them has it, and not only if all do.
  std::set<uint32_t> merges;  ///< The merging layers whose values at padded steps it still hides.

  bool operator==(const Mask& other) const { return origins == other.origins && isUnion == other.isUnion; }
};

/// For each call of a layer whose output may depend on a mask, by the layer's id: the mask of each input.
using HeededMasks = std::map<std::pair<uint32_t, int>, std::vector<Mask>>;

struct MaskFlow {
  HeededMasks heeded;
  std::set<uint32_t> exposed;  ///< The merging layers whose values at padded steps count in the end.
  bool reachesOutput = false;  ///< Then the loss leaves out padded steps.

  /// The calls of a layer whose masks matter, and those masks.
  [[nodiscard]] std::map<int, std::vector<Mask>> heededBy(const Layer& layer) const;
};

MaskFlow followMasks(const Layer& model, const KerasRelease& release);

}  // namespace savelens::keras
