#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <memory>

#include <absl/strings/str_replace.h>

#include "core/base/endian.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/edit/extract/arrays.h"
#include "core/model/values/value_reader.h"
#include "core/platform/utf8_locale.h"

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

class ZipWriter {
 public:
  explicit ZipWriter(const ByteSink& sink) : m_sink(sink) {
    // Sizes are not known ahead, so the entries are streamed, with 64-bit lengths.
    archive_write_set_format_zip(m_archive.get());
    archive_write_set_options(m_archive.get(), "zip:compression=store,zip:zip64,zip:hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(m_archive.get(), 1);
    archive_write_open(m_archive.get(), this, nullptr, forward, nullptr);
  }

  absl::Status beginEntry(const std::string& name) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    return check(archive_write_header(m_archive.get(), entry.get()) >= ARCHIVE_WARN);
  }

  absl::Status write(std::string_view bytes) {
    return check(archive_write_data(m_archive.get(), bytes.data(), bytes.size()) ==
                 static_cast<la_ssize_t>(bytes.size()));
  }

  absl::Status close() { return check(archive_write_close(m_archive.get()) == ARCHIVE_OK); }

 private:
  static la_ssize_t forward(archive* /*archive*/, void* self, const void* data, size_t size) {
    auto& writer = *static_cast<ZipWriter*>(self);
    if (writer.m_status.ok()) writer.m_status = writer.m_sink({static_cast<const char*>(data), size});
    return writer.m_status.ok() ? static_cast<la_ssize_t>(size) : -1;
  }

  absl::Status check(bool good) {
    if (good || !m_status.ok()) return m_status;
    const char* reason = archive_error_string(m_archive.get());
    return absl::InternalError(reason != nullptr ? reason : "zip error");
  }

  const ByteSink& m_sink;
  absl::Status m_status;
  Utf8Locale m_locale;
  std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_write_new(), archive_write_free};
};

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
  ZipWriter zip(sink);
  for (const TensorId id : job.tensors) {
    const Tensor& tensor = job.model.tensors[id];
    absl::Status status = zip.beginEntry(memberName(tensor.name) + ".npy");
    if (status.ok()) status = writeNpy(job, tensor, [&](std::string_view bytes) { return zip.write(bytes); });
    if (!status.ok()) return status;
  }
  return zip.close();
}

}  // namespace savelens
