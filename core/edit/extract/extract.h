#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// What the tensors are called in the file.
enum class ArrayNaming : uint8_t { Keys, Labels };

struct ExtractResult {
  struct Remark {
    std::string tensor;
    Message reason;
  };

  Message failure;  ///< Empty if the file was written.
  std::vector<TensorId> written;
  std::vector<Remark> skipped;
  std::vector<Remark> converted;
  bool metDamage = false;
  Message gap;  ///< Why the model has tensors that are in none of these lists, if it may.
};

/// Writes tensors to a new .npy, .npz or .safetensors file, as its name says. A name is a checkpoint key, with or
/// without TensorFlow 2's ending, a variable's own name, or a Const node. With no names, it writes every tensor that
/// is sound and that the format can hold. A tensor that was asked for by name is never skipped: that is a failure.
ExtractResult extractTensors(const Model& model, const std::vector<std::string>& names, const std::string& target,
                             Progress& progress, ArrayNaming naming = ArrayNaming::Keys);

/// Likewise, for tensors that are known by their ids.
ExtractResult extractChosen(const Model& model, const std::vector<TensorId>& chosen, bool maySkip,
                            const std::string& target, Progress& progress, ArrayNaming naming = ArrayNaming::Keys);

}  // namespace savelens
