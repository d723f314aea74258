#include "core/restore/tensorflow_findings.h"

#include <set>

#include "core/diagnosis/evidence.h"
#include "core/diagnosis/rules/rules.h"

namespace savelens {
namespace {

using Verdict = TensorFlowResult::Variable::Verdict;

/// Python's Saver blames the graph for every error, and gives the cause further down.
std::string causeIn(const std::string& error) {
  constexpr std::string_view kCause = "Original error: ";
  const size_t at = error.find(kCause);
  return at == std::string::npos ? error : error.substr(at + kCause.size());
}

void reportValues(const Model& model, TensorFlowResult& result) {
  std::vector<Subject> changed;
  std::set<std::string_view> seen;
  for (const TensorFlowResult::Variable& variable : result.variables) {
    if (variable.verdict != Verdict::Differs || !seen.insert(variable.key).second) continue;
    const TensorId id = model.findVariable(variable.key);
    changed.push_back({id == kNone ? Subject::Kind::Path : Subject::Kind::Tensor, variable.key, id});
  }
  if (changed.empty()) return;
  result.report.add(
      kTensorFlowValuesDiffer,
      {SL_TEXT("tensorflow", "After loading in TensorFlow %1, the values of %2 differ from those in the file."),
       result.version, listedSubjects(changed)},
      changed);
}

void reportCall(const TensorFlowResult::Call& call, Report& report) {
  const std::vector<Subject> subjects{{Subject::Kind::Path, call.signature}};
  if (!call.error.empty()) {
    const Text text =
        call.blamesInputs
            ? SL_TEXT("tensorflow", "%1 rejected the synthetic inputs, which may only mean that it needs real ones.")
            : SL_TEXT("tensorflow", "The model loaded, but %1 failed when it was called.");
    Finding& finding = report.add(kSignatureFailed, {text, call.signature}, subjects, call.error);
    finding.failsOnlyWhenRun = true;
    if (call.blamesInputs) finding.severity = Severity::Warning;
  }
  std::vector<std::string> withNan;
  for (const TensorFlowResult::Output& output : call.outputs)
    if (output.hasNan) withNan.push_back(output.name);
  if (!withNan.empty())
    report.add(kOutputsNotFinite,
               {SL_TEXT("tensorflow", "On synthetic inputs between 0 and 1, %1 returned NaN in %2."), call.signature,
                listed(withNan)},
               subjects);
}

}  // namespace

void judgeCheck(const Model& model, const TensorFlowRequest& request, const ScriptEnd& end, TensorFlowResult& result) {
  result.cancelled = end.process.kind == ChildEnd::Kind::Cancelled;
  if (result.cancelled) return;
  if (result.version.empty()) {
    result.obstacle =
        end.importError.empty()
            ? Message(
                  end.process.kind == ChildEnd::Kind::Exited
                      ? SL_TEXT("tensorflow", "%1 did not run the TensorFlow check, which needs Python 3.7 or later.")
                      : SL_TEXT("tensorflow", "%1 did not run the TensorFlow check."),
                  request.python)
                  .then(end.process.describe())
            : Message(SL_TEXT("tensorflow", "%1 cannot import TensorFlow: %2"), request.python, end.importError);
    return;
  }
  const std::vector<Subject> whole{{Subject::Kind::Path, model.tensorflowPath}};
  if (!end.loadError.empty()) {
    result.loaded = false;
    result.report.add(kTensorFlowRefused,
                      {SL_TEXT("tensorflow", "TensorFlow %1 raised an error while loading %2."), result.version,
                       model.tensorflowPath},
                      whole, causeIn(end.loadError));
  }
  if (!end.done || end.garbled) {
    const Message where =
        end.calling.empty()
            ? Message(SL_TEXT("tensorflow", "TensorFlow %1 stopped while loading the model."), result.version)
            : Message(SL_TEXT("tensorflow", "TensorFlow %1 stopped in %2."), result.version, end.calling);
    result.report.add(kTensorFlowStopped, where.then(end.process.describe()), whole);
  }
  reportValues(model, result);
  for (const TensorFlowResult::Call& call : result.calls) reportCall(call, result.report);
  result.report.sort();
}

}  // namespace savelens
