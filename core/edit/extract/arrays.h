#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/edit/extract/extract.h"

// Writers of the array formats that other tools read. All of them stream.
namespace savelens {

struct ArrayJob {
  const Model& model;
  std::vector<TensorId> tensors;
  Progress& progress;
  ArrayNaming naming = ArrayNaming::Keys;

  [[nodiscard]] std::string_view nameOf(const Tensor& tensor) const {
    return naming == ArrayNaming::Labels ? tensor.label() : tensor.name;
  }

  /// Hands on a tensor's numbers, widened to float32 if `widen` is set.
  [[nodiscard]] absl::Status writeNumbers(const Tensor& tensor, bool widen, const ByteSink& sink) const;
};

bool numpyCanHold(DType dtype);

/// NumPy has no such type, but float32 holds every value of it.
bool numpyNeedsWidening(DType dtype);

/// What a tensor is called in an .npz. A name that would lead out of a folder on unpacking is percent-encoded.
std::string memberName(std::string_view name);
absl::Status writeNpy(const ArrayJob& job, const Tensor& tensor, const ByteSink& sink);
absl::Status writeNpz(const ArrayJob& job, const ByteSink& sink);

bool safetensorsCanHold(DType dtype);
bool safetensorsNeedsWidening(DType dtype);
/// In which order they are written: so every tensor is aligned without padding, which the format forbids.
std::vector<TensorId> widestFirst(const Model& model, std::vector<TensorId> tensors);
absl::Status writeSafetensors(const ArrayJob& job, const ByteSink& sink);

}  // namespace savelens
