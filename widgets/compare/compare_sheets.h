#pragma once

#include "core/analysis/compare/comparison.h"
#include "core/api/step_health.h"
#include "widgets/sheets/sheet.h"

namespace savelens {

/// What can be compared with: the other steps, each with its state, and the other models in that place.
Sheet candidatesSheet(const Model& model, const std::vector<StepHealth>& steps);

Sheet changeSheet(const Comparison& comparison, const VariableChange& change);
Sheet changeSheet(const GraphChange& change);

}  // namespace savelens
