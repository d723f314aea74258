#pragma once

#include "core/api/export.h"
#include "tests/support/models.h"

namespace savelens::test {

/// Throws if it does not hold.
void demand(bool holds, const char* promise);

/// What an export would write, without the disk.
Files filesOfPlan(const Model& model, const Plan& plan);

/// Reads values in each way that the programs do.
void exerciseValues(const Examined& examined);
/// Draws, searches, reports, compares and plans a restore.
void exerciseViews(const Examined& examined);
/// Makes the usual repairs, and then every change that can be asked for. Throws if a copy has lost something.
void exerciseRepairs(const Examined& examined);

}  // namespace savelens::test
