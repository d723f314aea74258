#pragma once

#include <functional>

#include <absl/status/statusor.h>

#include "core/storage/read_window.h"

namespace savelens {

/// One instruction of a pickle, of any protocol from 0 to 5.
struct Opcode {
  uint8_t code = 0;
  ByteRange argument;   ///< Without a length before it or a line end after it. GLOBAL and INST have two lines.
  uint64_t number = 0;  ///< An argument of fixed width, read as unsigned.
  uint64_t end = 0;
};

/// Fails with OutOfRange if the file ends inside it, and with DataLoss if there is no such instruction.
absl::StatusOr<Opcode> readOpcode(ReadWindow& window, uint64_t offset);

bool beginsLikePickle(const ByteSource& file);

/// Python 3 writes bytes as text under the protocols before 3. This hands them to `take`, while that returns true.
/// `escaped` is protocol 0's spelling; otherwise it is UTF-8. False if the text holds a character that is no byte.
bool decodeLatin1(const ByteSource& file, ByteRange text, bool escaped,
                  const std::function<bool(std::string_view)>& take);

}  // namespace savelens
