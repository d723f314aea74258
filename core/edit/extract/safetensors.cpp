#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/endian.h"
#include "core/base/strings.h"
#include "core/edit/extract/arrays.h"

namespace savelens {
namespace {

/// Empty for a floating type that must be widened to float32.
std::string typeName(DType dtype) {
  const DTypeInfo& type = describe(dtype);
  const std::string bits = std::to_string(8 * type.width);
  switch (dtype) {
    case DType::Bool: return "BOOL";
    case DType::BFloat16: return "BF16";
    case DType::Float8E5M2: return "F8_E5M2";
    case DType::Float8E4M3Fn: return "F8_E4M3";
    case DType::Complex64: return "C64";
    default: break;
  }
  if (type.kind == ValueKind::Float) return type.width == 1 ? "" : "F" + bits;
  return (type.kind == ValueKind::Signed ? "I" : "U") + bits;
}

size_t writtenWidth(DType dtype) {
  return safetensorsNeedsWidening(dtype) ? sizeof(float) : describe(dtype).width;
}

}  // namespace

bool safetensorsCanHold(DType dtype) {
  return describe(dtype).width > 0 && dtype != DType::Complex128;
}

bool safetensorsNeedsWidening(DType dtype) {
  return typeName(dtype).empty();
}

std::vector<TensorId> widestFirst(const Model& model, std::vector<TensorId> tensors) {
  std::ranges::stable_sort(tensors, std::greater(), [&](TensorId id) { return writtenWidth(model.tensors[id].dtype); });
  return tensors;
}

absl::Status writeSafetensors(const ArrayJob& job, const ByteSink& sink) {
  const std::vector<TensorId> order = widestFirst(job.model, job.tensors);
  nlohmann::json header = nlohmann::json::object();
  uint64_t offset = 0;
  for (const TensorId id : order) {
    const Tensor& tensor = job.model.tensors[id];
    const uint64_t end = offset + tensor.shape.elements() * writtenWidth(tensor.dtype);
    header[printable(job.nameOf(tensor))] = {
        {"dtype", safetensorsNeedsWidening(tensor.dtype) ? "F32" : typeName(tensor.dtype)},
        {"shape", tensor.shape.dims},
        {"data_offsets", {offset, end}}};
    offset = end;
  }
  std::string text = header.dump();
  text.append((8 - text.size() % 8) % 8, ' ');
  absl::Status status = sink(littleEndianBytes(uint64_t{text.size()}) + text);
  for (const TensorId id : order) {
    const Tensor& tensor = job.model.tensors[id];
    if (status.ok()) status = job.writeNumbers(tensor, safetensorsNeedsWidening(tensor.dtype), sink);
  }
  return status;
}

}  // namespace savelens
