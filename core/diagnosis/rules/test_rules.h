#pragma once

#include <span>

#include "core/diagnosis/finding.h"

// Faults that no look at the files can show. The restore test and the TensorFlow check raise them.
namespace savelens {

extern const Rule kOutOfMemory;
extern const Rule kChangedOnDevice;
extern const Rule kTestStopped;
extern const Rule kTensorFlowRefused;
extern const Rule kTensorFlowValuesDiffer;
extern const Rule kSignatureFailed;
extern const Rule kOutputsNotFinite;
extern const Rule kOutputsDiffer;
extern const Rule kTensorFlowStopped;

/// Only a log can show it.
extern const Rule kWrongPath;
extern const Rule kWrongCall;

extern const std::span<const Rule* const> kTestRules;

}  // namespace savelens
