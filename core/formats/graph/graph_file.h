#pragma once

#include "core/formats/common/read_context.h"

namespace savelens {

/// Reads a SavedModel, meta graph or GraphDef, binary or text, as far as it makes sense.
void readGraphFile(const ReadContext& context, FileId id, const Content& content);

/// Python that imports a .meta file, which is given as a literal.
Lines metaGraphCode(const std::string& path);

}  // namespace savelens
