#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/values/value_scan.h"
#include "core/diagnosis/finding.h"

namespace savelens::cli {

struct Inspection {
  const Model& model;
  const Analysis& analysis;
  const ValueScan* scan = nullptr;  ///< With --stats.
  Report report;
};

void printInspectionJson(const Inspection& inspection);

}  // namespace savelens::cli
