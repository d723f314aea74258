#pragma once

#include "core/analysis/compare/comparison.h"
#include "core/analysis/run/run_steps.h"
#include "widgets/sheets/sheet.h"

namespace savelens {

/// What can be compared with: the other steps, or the other models in that place.
Sheet candidatesSheet(const Model& model, const TrainingRun* run);

Sheet changeSheet(const Comparison& comparison, const VariableChange& change);
Sheet changeSheet(const GraphChange& change);

}  // namespace savelens
