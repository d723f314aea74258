#include <zlib.h>

#include "core/base/reason.h"
#include "core/storage/packed/archive.h"
#include "core/storage/packed/archive_reader.h"
#include "core/storage/packed/packing.h"

namespace savelens {
namespace {

/// For zlib, which libarchive lacks, and for gzip, whose checksum libarchive ignores.
absl::Status inflateInto(const ByteSource& file, Allowance& allowance, Spool& spool) {
  constexpr int kEitherHeader = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, kEitherHeader) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  std::string input;
  std::string output(ByteSource::kChunkBytes, '\0');
  allowance.progress.begin(file.size());
  for (uint64_t position = 0;;) {
    if (stream.avail_in == 0) {
      input = file.readRange({position, ByteSource::kChunkBytes});
      position += input.size();
      allowance.progress.advance(input.size());
      stream.next_in = reinterpret_cast<Bytef*>(input.data());
      stream.avail_in = static_cast<uInt>(input.size());
    }
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    const int result = inflate(&stream, Z_NO_FLUSH);
    const std::string_view made(output.data(), output.size() - stream.avail_out);
    if (absl::Status status = allowance.take(made.size()); !status.ok()) return status;
    spool.append(made);
    if (result == Z_BUF_ERROR) return absl::OutOfRangeError("");
    if (result == Z_OK) continue;
    if (result != Z_STREAM_END)
      return dataLoss(stream.msg != nullptr ? Message::verbatim(stream.msg) : SL_TEXT("reasons", "unreadable data"));
    // A gzip file may be several streams in a row.
    if (compressionOf(file.readRange({position - stream.avail_in, 3})) != "gzip") return absl::OkStatus();
    inflateReset(&stream);
  }
}

void enableFilters(archive* reader) {
  archive_read_support_format_raw(reader);
  archive_read_support_filter_bzip2(reader);
  archive_read_support_filter_lz4(reader);
  archive_read_support_filter_lzma(reader);
  archive_read_support_filter_xz(reader);
  archive_read_support_filter_zstd(reader);
}

absl::Status filterInto(const ByteSource& file, Allowance& allowance, Spool& spool) {
  ArchiveReader reader(file, allowance.progress, enableFilters);
  if (reader.next() == nullptr) return reader.status();
  if (archive_filter_count(reader.get()) < 2) return dataLoss(SL_TEXT("reasons", "unreadable header"));
  return reader.drain(allowance, &spool);
}

}  // namespace

absl::Status decompress(SourcePtr& file, Allowance& allowance) {
  const std::string_view method = compressionOf(file->readRange({0, 8}));
  Spool spool;
  absl::Status status = (method == "zlib" || method == "gzip" ? inflateInto : filterInto)(*file, allowance, spool);
  file = spool.finish();
  return status;
}

}  // namespace savelens
