#pragma once

#include "core/analysis/values/value_scan.h"
#include "core/diagnosis/finding.h"
#include "core/model/model.h"

namespace savelens {

struct Analysis;

/// Applies every rule. Without a scan, those that need the values stay silent.
Report diagnose(const Model& model, const ValueScan* scan, const Analysis& analysis);
Report diagnose(const Model& model, const ValueScan* scan, const Target& target = {});

/// The checkpoint fits the other model beyond doubt, so wrong predictions must have their cause in the program.
bool filesAreRuledOut(const Analysis& analysis, const Report& report);

std::vector<const Rule*> allRules();

/// Null if there is none.
const Rule* findRule(std::string_view id);

}  // namespace savelens
