#pragma once

#include "core/storage/byte_source.h"

namespace savelens {

/// If every LF in the source follows a CR, as after a transfer in text mode: the source without those CRs.
/// Otherwise, or if it has no LF at all, null. A binary file in good health is turned down at its first LF.
SourcePtr withoutInsertedCarriageReturns(const SourcePtr& source);

/// Whether the file went through a text decoder, which left U+FFFD in place of the bytes that it did not like.
bool isFullOfReplacementCharacters(const ByteSource& source);

}  // namespace savelens
