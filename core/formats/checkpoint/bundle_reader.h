#pragma once

#include "core/formats/common/read_context.h"
#include "core/model/protobuf/table.h"

namespace savelens {

/// Reads a V2 checkpoint whose files lie in `subfolder` of the model's folder. Finds its parts also under the
/// temporary names of an interrupted save, and under names that a person gave them.
void readBundle(const ReadContext& context, const std::string& subfolder, const Step& step);

/// Reads a V1 checkpoint in the same way.
void readV1Checkpoint(const ReadContext& context, const std::string& subfolder, const Step& step);

/// Python that lists the tensors of either, given as a literal.
Lines bundleCode(const std::string& path);

/// Opens a bundle's index or a V1 checkpoint, and undoes converted line ends. Nothing if the file is something else.
/// The caller reports the table's faults.
std::optional<Table> openTableFile(const ReadContext& context, FileId id);

}  // namespace savelens
