#include "core/model/values/flat_values.h"

#include "core/base/crc32c.h"
#include "core/base/reason.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"
#include "core/storage/spool.h"

namespace savelens {

bool isFlat(const Model& model, const Tensor& tensor) {
  if (tensor.pieces.size() != 1 || describe(tensor.dtype).width == 0 || tensor.bytes == 0) return false;
  const Piece& piece = tensor.pieces.front();
  return (piece.storage == Storage::Bundle || piece.storage == Storage::Plain) && piece.slice.empty() &&
         !piece.bigEndian && piece.range.size == tensor.bytes && isAvailable(model, tensor);
}

absl::StatusOr<uint32_t> spoolValues(const Model& model, const Tensor& tensor, DType as, Spool& spool,
                                     const Progress& progress) {
  uint32_t crc = 0;
  absl::Status status;
  const auto keep = [&](std::string_view elements) {
    std::string converted;
    if (as != tensor.dtype && !appendConverted(elements, tensor.dtype, as, converted))
      status =
          makeError(absl::StatusCode::kOutOfRange, {SL_TEXT("reasons", "its values do not fit %1"), dtypeName(as)});
    if (as != tensor.dtype) elements = converted;
    crc = crc32c(elements, crc);
    spool.append(elements);
    if (progress.cancelled()) status.Update(absl::CancelledError());
    return status.ok();
  };
  if (readNumbers(model, tensor, {keep}) != ValueStatus::Ok)
    status.Update(dataLoss(SL_TEXT("reasons", "its values are damaged")));
  if (!status.ok()) return status;
  return crc;
}

absl::StatusOr<FlatValues> flatten(const Model& model, const Tensor& tensor, const Progress& progress) {
  if (isFlat(model, tensor)) {
    const Piece& piece = tensor.pieces.front();
    return FlatValues{model.files[piece.file].bytes(), piece.range,
                      piece.storage == Storage::Bundle ? std::optional(piece.crc32c) : std::nullopt};
  }
  Spool spool;
  const absl::StatusOr<uint32_t> crc = spoolValues(model, tensor, tensor.dtype, spool, progress);
  if (!crc.ok()) return crc.status();
  const SourcePtr source = spool.finish();
  return FlatValues{source, source->whole(), *crc};
}

}  // namespace savelens
