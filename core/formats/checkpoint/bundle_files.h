#pragma once

#include "core/formats/checkpoint/bundle_index.h"
#include "core/formats/common/read_context.h"

namespace savelens {

/// What an index says that one shard holds.
struct ShardContents {
  std::vector<Piece*> pieces;
  std::vector<const Piece*> numbers;  ///< Those whose checksum covers their bytes as they are stored.
  uint64_t size = 0;                  ///< The end of the last piece.
};

/// By shard number.
std::map<uint64_t, ShardContents> contentsByShard(std::vector<Tensor>& tensors);

/// Finds the files of one V2 checkpoint, wherever an interrupted save or a person left them.
class BundleFiles {
 public:
  BundleFiles(const ReadContext& context, std::string subfolder, const Step& step);

  /// Always adds a file, which is not present if no index was found.
  FileId addIndex();

  /// The same for a shard.
  FileId addShard(uint64_t number, uint64_t count, const ShardContents& contents);

 private:
  using UnclaimedFiles = std::multimap<uint64_t, std::string>;  ///< By size.

  [[nodiscard]] std::string inFolder(std::string_view name) const;
  [[nodiscard]] std::string path(std::string_view name) const;
  [[nodiscard]] UnclaimedFiles findUnclaimed(bool forIndex) const;
  FileId addUnder(const std::string& name, const std::string& properName, FileRole role, Damage::Kind cause);
  std::optional<FileId> addIndexOfParts(const std::string& folder);

  const ReadContext& m_context;
  std::string m_subfolder;
  const Step& m_step;
  std::map<std::pair<uint64_t, uint64_t>, std::string> m_shardsByNumber;  ///< And count. In any letter case.
  uint64_t m_shardCount = 0;
  std::optional<UnclaimedFiles> m_unclaimed;  ///< Found when the first shard is missed.
  std::vector<std::string> m_partShards;      ///< By shard number, after addIndexOfParts.
};

}  // namespace savelens
