#pragma once

#include "core/analysis/values/value_scan.h"
#include "core/api/plan.h"

namespace savelens {

/// What diagnosing the copy will find, before anything is written. The planned files are opened where they lie, and
/// only values that the original's scan does not cover are read. `place` is what the findings call the copy's folder.
Report previewCopy(const Model& model, const ValueScan& scan, const Plan& plan, const std::string& place,
                   Progress& progress);

}  // namespace savelens
