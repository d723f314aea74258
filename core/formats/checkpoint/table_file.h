#pragma once

#include "core/formats/common/reading.h"
#include "core/model/protobuf/table.h"

namespace savelens {

/// Opens a bundle's index or a V1 checkpoint, and undoes converted line ends. Nothing if the file is something else.
/// The caller reports the table's faults.
std::optional<Table> openTableFile(const Reading& reading, FileId id);

}  // namespace savelens
