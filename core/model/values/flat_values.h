#pragma once

#include <absl/status/statusor.h>

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// A tensor's numbers in one row-major, little-endian run.
struct FlatValues {
  SourcePtr source;
  ByteRange range;
  std::optional<uint32_t> crc32c;  ///< What they must give, if that is recorded.
};

/// Whether they are stored so, which nearly all bytes of all models are.
bool isFlat(const Model& model, const Tensor& tensor);

class Spool;

/// Appends them as that type, and returns their checksum. A conversion must be exact.
absl::StatusOr<uint32_t> spoolValues(const Model& model, const Tensor& tensor, DType as, Spool& spool,
                                     const Progress& progress);

/// Where they lie, if they are flat; otherwise a temporary copy.
absl::StatusOr<FlatValues> flatten(const Model& model, const Tensor& tensor, const Progress& progress);

}  // namespace savelens
