#pragma once

#include "core/formats/common/reading.h"

namespace savelens {

/// For one shard of Keras 3's weights, the file that lists them all, if that is there. Otherwise the name itself.
std::string listOfShard(const FileSystem& fileSystem, const std::string& folder, const std::string& name);

/// Reads the model from that file, which is HDF5, a .keras zip, or with no packing a list of shards.
void readKerasFile(const Reading& reading, FileId id, Packing packing);

}  // namespace savelens
