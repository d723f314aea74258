#pragma once

#include "app/cli/console.h"
#include "app/cli/json.h"
#include "core/analysis/analysis.h"

namespace savelens::cli {

/// Null without a match.
Json matchJson(const Model& model, const Analysis& analysis);

/// A row for each variable of the other model that does not simply fit.
void printMatch(const Model& model, const Analysis& analysis, Console& console);

}  // namespace savelens::cli
