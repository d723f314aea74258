#include "core/diagnosis/diagnose.h"

#include <array>
#include <iterator>

#include "core/analysis/analysis.h"
#include "core/base/parallel.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/rules/test_rules.h"
#include "core/diagnosis/unchecked.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

// Nearest to the bytes first, which is the order in which to deal with findings.
constexpr std::array kFamilies{&kCloudRules,      &kFileRules,   &kTextRules,     &kParseRules,      &kContainerRules,
                               &kCheckpointRules, &kBundleRules, &kStateRules,    &kSavedModelRules, &kSizeRules,
                               &kStructureRules,  &kOpRules,     &kCallbackRules, &kPlacementRules,  &kRestoreRules,
                               &kSilentRules,     &kMatchRules,  &kGradientRules, &kKerasRules,      &kValueRules};

/// What could not be fetched or unpacked would seem to have every other fault too.
bool applies(const Family* family, const Model& model) {
  if (!model.fileSystem->outage().ok()) return family == &kCloudRules;
  const bool isOfFiles =
      family == &kFileRules || family == &kTextRules || family == &kParseRules || family == &kContainerRules;
  if (model.hasDamagedContainer()) return isOfFiles;
  return !model.keras || isOfFiles || family == &kKerasRules || family == &kMatchRules || family == &kValueRules;
}

}  // namespace

Report diagnose(const Model& model, const ValueScan* scan, const Target& target) {
  return diagnose(model, scan, Analysis(model, target));
}

Report diagnose(const Model& model, const ValueScan* scan, const Analysis& analysis) {
  Report report{.target = analysis.target};
  std::vector<Report> parts(kFamilies.size(), report);
  parallelFor(kFamilies.size() + 1, [&](size_t i) {
    if (i == kFamilies.size()) {
      report.unchecked = listUnchecked({model, analysis, scan});
    } else if (applies(kFamilies.at(i), model)) {
      kFamilies.at(i)->check({model, analysis, model.hasDamagedContainer() ? nullptr : scan}, parts[i]);
    }
  });
  for (Report& part : parts) std::ranges::move(part.findings, std::back_inserter(report.findings));
  withholdMisleadingRepairs(model, report);
  report.sort();
  return report;
}

std::vector<const Rule*> allRules() {
  std::vector<const Rule*> rules;
  for (const Family* family : kFamilies) rules.insert(rules.end(), family->rules.begin(), family->rules.end());
  rules.insert(rules.end(), kTestRules.begin(), kTestRules.end());
  rules.insert(rules.end(), {&kWrongPath, &kWrongCall});
  return rules;
}

const Rule* findRule(std::string_view id) {
  for (const Rule* rule : allRules())
    if (rule->id == id) return rule;
  return nullptr;
}

bool filesAreInnocent(const Analysis& analysis, const Report& report) {
  const auto leavesDoubt = [](const Finding& finding) { return finding.rule->id == "restore/order-dependent-names"; };
  return analysis.matched() != nullptr && !report.hasErrors() && std::ranges::none_of(report.findings, leavesDoubt);
}

}  // namespace savelens
