#pragma once

#include "core/edit/constants/constant_pool.h"

namespace savelens {

/// A SavedModel's index and last shard with the pool's variables added, by their names in the model. The values are
/// ranges of `graphFile`, so they need no memory.
std::map<std::string, SourcePtr> extendBundle(const Model& model, const ConstantPool& pool, const SourcePtr& graphFile);

}  // namespace savelens
