#include <algorithm>

#include <absl/strings/str_replace.h>

#include "core/base/endian.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/edit/extract/arrays.h"
#include "core/model/values/value_reader.h"
#include "core/storage/packed/zip_writer.h"

namespace savelens {
namespace {

std::string descriptorOf(DType dtype) {
  const DTypeInfo& type = describe(dtype);
  if (numpyNeedsWidening(dtype)) return "<f4";
  if (type.kind == ValueKind::Bool) return "|b1";
  char letter = 'f';
  if (type.kind == ValueKind::Signed) letter = 'i';
  if (type.kind == ValueKind::Unsigned) letter = 'u';
  if (type.kind == ValueKind::Complex) letter = 'c';
  return std::string{type.width == 1 ? '|' : '<', letter} + std::to_string(type.width);
}

std::string npyHeader(const std::string& descriptor, const Shape& shape) {
  constexpr size_t kAlignment = 64;
  constexpr size_t kPreamble = 10;
  std::string text = "{'descr': '" + descriptor + "', 'fortran_order': False, 'shape': (";
  for (const int64_t size : shape.dims) text += std::to_string(size) + ",";
  text += "), }";
  text.append(kAlignment - 1 - (kPreamble + text.size()) % kAlignment, ' ').append("\n");
  return std::string("\x93NUMPY\x01\x00", 8) + littleEndianBytes(static_cast<uint16_t>(text.size())) + text;
}

/// As byte strings of one width, which NumPy reads without unpickling.
absl::Status writeStrings(const ArrayJob& job, const Tensor& tensor, const ByteSink& sink) {
  size_t width = 1;
  readStrings(job.model, tensor, [&](std::string_view text) {
    width = std::max(width, text.size());
    return !job.progress.cancelled();
  });
  absl::Status status = sink(npyHeader("|S" + std::to_string(width), tensor.shape));
  const ValueStatus read = readStrings(job.model, tensor, [&](std::string_view text) {
    std::string padded(text);
    padded.resize(width);
    if (status.ok()) status = job.progress.cancelled() ? absl::CancelledError() : sink(padded);
    return status.ok();
  });
  if (!status.ok() || read == ValueStatus::Ok) return status;
  return dataLoss({SL_TEXT("reasons", "%1 changed while it was being read"), tensor.name});
}

}  // namespace

bool numpyCanHold(DType dtype) {
  return describe(dtype).kind != ValueKind::Opaque;
}

bool numpyNeedsWidening(DType dtype) {
  return dtype == DType::BFloat16 || (describe(dtype).kind == ValueKind::Float && describe(dtype).width == 1);
}

std::string memberName(std::string_view name) {
  std::string text = printable(name);
  const std::string path = absl::StrReplaceAll(text, {{"\\", "/"}});
  const bool hasDrive = path.size() > 1 && path[1] == ':';
  if (!path.starts_with('/') && !hasDrive && std::ranges::count(split(path, '/'), "..") == 0) return text;
  return absl::StrReplaceAll(text, {{"%", "%25"}, {"/", "%2F"}, {"\\", "%5C"}, {":", "%3A"}});
}

absl::Status writeNpy(const ArrayJob& job, const Tensor& tensor, const ByteSink& sink) {
  if (tensor.dtype == DType::String) return writeStrings(job, tensor, sink);
  const absl::Status status = sink(npyHeader(descriptorOf(tensor.dtype), tensor.shape));
  return status.ok() ? job.writeNumbers(tensor, numpyNeedsWidening(tensor.dtype), sink) : status;
}

absl::Status writeNpz(const ArrayJob& job, const ByteSink& sink) {
  ZipLayout zip;
  for (const TensorId id : job.tensors) {
    const Tensor& tensor = job.model.tensors[id];
    ZipLayout::Content content;
    const auto add = [&](std::string_view bytes) {
      content.add(bytes);
      return sink(bytes);
    };
    absl::Status status = sink(zip.begin(memberName(job.nameOf(tensor)) + ".npy"));
    if (status.ok()) status = writeNpy(job, tensor, add);
    if (status.ok()) status = sink(zip.end(content));
    if (!status.ok()) return status;
  }
  return sink(zip.directory());
}

}  // namespace savelens
