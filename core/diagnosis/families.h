#pragma once

#include <span>

#include "core/diagnosis/evidence.h"

namespace savelens {

/// Rules that belong together, and the pure function that applies them.
struct Family {
  std::span<const Rule* const> rules;
  void (*check)(const Evidence& evidence, Report& report);
};

extern const Family kCloudRules;
extern const Family kContainerRules;
extern const Family kKerasRules;
extern const Family kFileRules;
extern const Family kTextRules;
extern const Family kParseRules;
extern const Family kCheckpointRules;
extern const Family kBundleRules;
extern const Family kStateRules;
extern const Family kSavedModelRules;
extern const Family kRestoreRules;
extern const Family kMatchRules;
extern const Family kSilentRules;
extern const Family kValueRules;
extern const Family kStructureRules;
extern const Family kOpRules;
extern const Family kCallbackRules;
extern const Family kPlacementRules;
extern const Family kGradientRules;
extern const Family kSizeRules;

/// Even renaming or unpacking a Keras file can turn a refusal into wrong numbers.
void withholdMisleadingRepairs(const Model& model, Report& report);

}  // namespace savelens
