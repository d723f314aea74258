#pragma once

#include "core/formats/common/read_context.h"
#include "core/formats/keras/read/hdf5_listing.h"

namespace savelens::keras {

/// The model's first file is HDF5, a .keras zip, a list of shards, or a model's JSON.
void readKerasFile(const ReadContext& context, const Location& location);
/// For a SavedModel that has been read. Does nothing unless Keras 2 wrote it.
void readLayersOfSavedModel(const ReadContext& context);

/// The list of Keras 3's shards, for itself and for each of them; and the weights, for the config of an unzipped
/// .keras.
std::string mainFileOf(const FileSystem& fileSystem, const std::string& folder, const std::string& name);
/// Empty unless it is named like a shard.
std::string stemOfShard(const std::string& name);
/// What to_json() writes.
bool isModelJson(const ByteSource& file, bool asLastResort);
/// The HDF5 file that has the weights for a JSON file. Empty if there is none, or if several may be meant.
std::string weightsBeside(const FileSystem& fileSystem, const std::string& folder, const std::string& json);
/// The reverse.
std::string jsonBeside(const FileSystem& fileSystem, const std::string& folder, const std::string& weights);

/// The arrays of model.weights.npz, under the paths that model.weights.h5 would give them. Nothing is unpickled.
Hdf5Listing listNpz(const SourcePtr& file, Allowance& allowance);

}  // namespace savelens::keras
