#pragma once

#include <map>

#include "core/formats/common/contents.h"
#include "core/storage/spliced_source.h"

namespace savelens {

/// A V2 checkpoint in the making. Its values are ranges of other files, so they need no memory.
class BundleWriter {
 public:
  explicit BundleWriter(std::string prefix);

  /// Begins with all that the model has under that prefix, and adds to its last shard.
  void extend(const Model& model);

  void add(const std::string& key, DType dtype, const Shape& shape, const Splice& bytes, uint32_t crc);
  /// A tensor of another bundle, with its slices, byte for byte.
  void addStored(const std::string& key, const Model& model, const Tensor& tensor);
  void addStrings(const std::string& key, const Shape& shape, const std::vector<std::string>& strings);

  /// The index and the last shard.
  [[nodiscard]] std::map<std::string, SourcePtr> files() const;

 private:
  [[nodiscard]] std::string lastShardName() const;

  std::string m_prefix;
  std::map<std::string, std::string> m_entries;
  uint64_t m_shards = 1;
  Splice m_shard;
};

/// The keys in one shard. A failure is a whole sentence.
absl::StatusOr<WrittenFiles> writeBundle(const Contents& contents, const std::string& prefix, const Progress& progress);

}  // namespace savelens
