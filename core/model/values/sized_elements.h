#pragma once

#include "core/model/values/value_reader.h"

// The encodings of elements that vary in size. With an empty sink, a function only checks.
namespace savelens {

ValueStatus readBundleStrings(const ByteSource& source, const Piece& piece, uint64_t count, const StringSink& sink);

ValueStatus verifyBundleVariants(const ByteSource& source, const Piece& piece, uint64_t count);

/// Stops by itself where repeats of the last string would pass 256 MiB.
ValueStatus readProtoStrings(const ByteSource& source, ByteRange proto, uint64_t count, bool mayRepeat,
                             const StringSink& sink);

}  // namespace savelens
