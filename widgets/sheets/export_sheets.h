#pragma once

#include "core/api/export.h"
#include "widgets/sheets/sheet.h"

namespace savelens {

/// What an export would do, and what would be found in its copy.
Sheet planSheet(const Plan& plan, const Report& left);
/// What checking the written copy found.
Sheet resultSheet(const Plan& plan, const ExportResult& result, const Message& inTensorFlow = {});

}  // namespace savelens
