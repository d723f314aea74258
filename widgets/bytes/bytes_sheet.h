#pragma once

#include "core/model/model.h"
#include "core/model/protobuf/field_path.h"
#include "widgets/sheets/sheet.h"

namespace savelens {

/// What is wrong in the file, if anything is, and the fields that hold the byte at the cursor.
Sheet bytesSheet(const Model& model, FileId file, std::optional<uint64_t> cursor, const std::vector<PathStep>& path);

std::optional<ParseFault> faultIn(const Model& model, FileId file);

}  // namespace savelens
