#pragma once

#include "core/formats/common/limits.h"
#include "core/model/model.h"
#include "core/model/protobuf/table.h"

namespace savelens {

/// What the index of a V2 checkpoint says. In its tensors' pieces, `file` is still the number of a shard.
struct BundleIndex {
  uint64_t shardCount = 0;
  std::vector<Tensor> tensors;
  std::optional<ParseFault> fault;
  const Limit* passed = nullptr;  ///< Then no key was read.
  bool refusesReaders = false;    ///< By the versions in its header.
};

BundleIndex readBundleIndex(const Table& table, StringArena& names);

/// One index for the one-shard parts of a sharded save, as the last step of that save would have written it.
/// Nothing if a part is damaged.
std::optional<std::string> mergeBundleIndexes(const std::vector<Table>& parts);

}  // namespace savelens
