#pragma once

#include <set>
#include <vector>

#include "core/storage/byte_source.h"
#include "core/storage/packed/allowance.h"

namespace savelens {

struct PickleContents {
  std::set<std::string> imports;
  std::string type;                 ///< "dict", or the name of a class. May be empty.
  std::vector<SourcePtr> payloads;  ///< Each is a tar, a zip or an HDF5 file.
};

/// Gives `contents` all that comes before any damage. Executes nothing. Fails as readArchive does.
absl::Status readPickle(const SourcePtr& file, Allowance& allowance, PickleContents& contents);

}  // namespace savelens
