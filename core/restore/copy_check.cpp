#include "core/restore/copy_check.h"

#include <algorithm>
#include <cmath>

#include "core/base/quantities.h"
#include "core/diagnosis/rules/rules.h"
#include "core/formats/open_model.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

using Call = TensorFlowResult::Call;
using Output = TensorFlowResult::Output;

constexpr double kUnlike = std::numeric_limits<double>::infinity();

/// Nothing if they are identical.
std::optional<double> differenceOf(const Output& before, const Output& after) {
  if (before.name != after.name || before.type != after.type || before.hasNan != after.hasNan ||
      before.sample.size() != after.sample.size())
    return kUnlike;
  if (before.digest == after.digest) return std::nullopt;
  // Only floating-point outputs have a sample. Any other must be identical.
  if (before.sample.empty()) return kUnlike;
  double scale = std::numeric_limits<double>::min();
  double largest = 0;
  for (size_t i = 0; i < before.sample.size(); ++i) {
    scale = std::max({scale, std::abs(before.sample[i]), std::abs(after.sample[i])});
    largest = std::max(largest, std::abs(before.sample[i] - after.sample[i]));
  }
  return largest / scale;
}

double toleranceOf(const Output& output) {
  return output.type.starts_with("float16") || output.type.starts_with("bfloat16") ? 2e-2 : 1e-4;
}

CopyCheck::Outputs compare(const Call& before, const Call& after, double& largest) {
  if (!after.error.empty() || before.outputs.size() != after.outputs.size()) return CopyCheck::Outputs::Different;
  CopyCheck::Outputs verdict = CopyCheck::Outputs::Identical;
  for (size_t i = 0; i < before.outputs.size(); ++i) {
    const std::optional<double> difference = differenceOf(before.outputs[i], after.outputs[i]);
    if (!difference) continue;
    if (*difference != kUnlike) largest = std::max(largest, *difference);
    verdict = std::max(verdict, *difference <= toleranceOf(before.outputs[i]) ? CopyCheck::Outputs::Close
                                                                              : CopyCheck::Outputs::Different);
  }
  return verdict;
}

Text whyNotCompared(const TensorFlowResult& original, const TensorFlowResult& copy) {
  if (!original.loaded)
    return SL_TEXT("tensorflow", "The original does not load, so there are no outputs to compare with.");
  if (!original.calls.empty() && copy.calls.empty())
    return SL_TEXT("tensorflow", "The copy has none of the original's signatures, so no outputs were compared.");
  return SL_TEXT("tensorflow",
                 "The original has no signature that runs with deterministic outputs, so none were compared.");
}

TensorFlowResult checkWithOwnKeys(const Model& model, const TensorFlowRequest& request, Progress& progress) {
  const std::vector<CallGraph> calls(model.graphs.begin(), model.graphs.end());
  return checkInTensorFlow(model, matchKeys(model, calls), request, progress);
}

}  // namespace

CopyCheck compareChecks(TensorFlowResult original, TensorFlowResult copy) {
  CopyCheck check{std::move(original), std::move(copy)};
  std::vector<Subject> different;
  std::vector<std::string> names;
  for (const Call& before : check.original.calls) {
    const auto after = std::ranges::find(check.copy.calls, before.signature, &Call::signature);
    // Outputs that vary by themselves prove nothing either way.
    if (!before.error.empty() || before.varies || after == check.copy.calls.end()) continue;
    const CopyCheck::Outputs verdict = compare(before, *after, check.largestDifference);
    check.outputs = std::max(check.outputs, verdict);
    if (verdict != CopyCheck::Outputs::Different) continue;
    different.push_back({Subject::Kind::Path, before.signature});
    names.push_back(before.signature);
  }
  if (different.empty()) return check;
  check.copy.report.add(
      kOutputsDiffer,
      {SL_TEXT("tensorflow", "On the same inputs, the copy's outputs differ from the original's in %1."),
       listed(names)},
      different);
  check.copy.report.sort();
  return check;
}

Message CopyCheck::summary() const {
  if (!copy.loaded) return copy.summary();
  Message text;
  switch (outputs) {
    case Outputs::Identical: text = SL_TEXT("tensorflow", "The outputs match the original's bit for bit."); break;
    case Outputs::Close:
      text = {SL_TEXT("tensorflow",
                      "The outputs match the original's up to rounding: they differ by at most %1 of their range."),
              formatValue(largestDifference)};
      break;
    case Outputs::Different: text = SL_TEXT("tensorflow", "The outputs differ from the original's."); break;
    case Outputs::NotCompared: text = whyNotCompared(original, copy); break;
  }
  return copy.summary().then(text);
}

CopyCheck checkCopy(const Model& original, bool keepsSignatures, const std::string& copyPath,
                    const TensorFlowRequest& request, Progress& progress) {
  const ModelPtr opened = openModel(diskFileSystem(), copyPath, progress);
  progress.begin(2);
  // A migrated model is compared with what its original computes in the Keras that it was written for.
  TensorFlowRequest ofOriginal = request;
  ofOriginal.asWritten = opened->describesLayers() && !opened->hasOps();
  TensorFlowRequest ofCopy = ofOriginal;
  ofCopy.compiles = ofOriginal.asWritten && opened->format->write != nullptr;
  TensorFlowResult copy = checkWithOwnKeys(*opened, ofCopy, progress);
  progress.advance(1);
  // A signature of the same name then computes something else.
  if (!keepsSignatures) copy.calls.clear();
  TensorFlowResult before = copy.loaded ? checkWithOwnKeys(original, ofOriginal, progress) : TensorFlowResult();
  copy.cancelled = copy.cancelled || before.cancelled;
  return compareChecks(std::move(before), std::move(copy));
}

}  // namespace savelens
