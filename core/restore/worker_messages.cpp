#include "core/restore/worker_messages.h"

#include "core/base/crc32c.h"
#include "core/base/endian.h"

namespace savelens {

uint32_t fingerprintOf(const Model& model) {
  uint32_t crc = 0;
  const auto add = [&](auto number) { crc = crc32c(littleEndianBytes(static_cast<uint64_t>(number)), crc); };
  // Only a V2 checkpoint has checksums that tell one save from the next.
  const auto addFile = [&](FileId id) {
    crc = crc32c(model.files[id].name, crc);
    add(model.files[id].modifiedNanoseconds);
  };
  for (const Container& container : model.containers) addFile(container.file);
  for (const Tensor& tensor : model.tensors) {
    crc = crc32c(tensor.name, crc);
    add(tensor.dtype);
    for (const int64_t size : tensor.shape.dims) add(size);
    for (const Piece& piece : tensor.pieces) {
      add(piece.range.offset);
      add(piece.crc32c);
      if (piece.storage != Storage::Bundle && piece.file != kNone) addFile(piece.file);
    }
  }
  return crc;
}

}  // namespace savelens
