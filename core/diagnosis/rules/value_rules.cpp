#include "core/analysis/graph/node_weights.h"
#include "core/analysis/run/run_steps.h"
#include "core/diagnosis/families.h"

namespace savelens {

constexpr Rule kNonFinite{
    .id = "values/non-finite",
    .category = Category::Values,
    .title = SL_TEXT("values", "Weights contain NaN or infinity"),
    .advice = SL_TEXT("values",
                      "Use a checkpoint from before training diverged. Lower the learning rate or clip the gradients, "
                      "and find the first bad op with tf.debugging.enable_check_numerics()."),
    .when =
        "Infinity alone is a warning, since masks use it on purpose. Graphs use NaN for fill values and defaults, so a "
        "constant is reported only if it is used as a weight.",
    .repair = "† In a training run, export the last sound step instead"};

constexpr Rule kExploded{
    .id = "values/exploded",
    .category = Category::Values,
    .title = SL_TEXT("values", "The weights have exploded"),
    .advice =
        SL_TEXT("values", "Resume from the last sound step, with a lower learning rate or with clipped gradients."),
    .when =
        "The step is finite, but [past the onset](runs.md#the-criterion). It takes the other steps to see that, so it "
        "is reported once the Run page has read them, and by `fix` if `--only` names it.",
    .repair = "† Export the last sound step instead"};

Edit rollBack() {
  return {.summary = SL_TEXT("values", "Export the last step from before the run diverged, to resume from."),
          .optIn = true,
          .aspect = Edit::Aspect::Step};
}

namespace {

std::vector<TensorId> nonFiniteWeights(const Evidence& evidence) {
  std::vector<TensorId> variables;
  std::vector<TensorId> constants;
  for (TensorId id = 0; id < evidence.model.tensors.size(); ++id) {
    const TensorScan& scan = (*evidence.scan)[id];
    if (!scan.ok() || scan.numbers.nan + scan.numbers.infinite == 0) continue;
    const XlaModule* module = evidence.model.moduleOf(evidence.model.tensors[id]);
    if (module != nullptr && evidence.isOnlyForGradients(*module)) continue;
    (evidence.model.tensors[id].isConstant() ? constants : variables).push_back(id);
  }
  for (const TensorId id : frozenWeights(evidence.model, constants)) variables.push_back(id);
  return variables;
}

std::optional<Edit> rollingBack(const Model& model) {
  return seemsToHaveEarlierSteps(model) ? std::optional(rollBack()) : std::nullopt;
}

void check(const Evidence& evidence, Report& report) {
  if (evidence.scan == nullptr) return;
  std::vector<Subject> withNan;
  std::vector<Subject> withInfinity;
  uint64_t nans = 0;
  for (const TensorId id : nonFiniteWeights(evidence)) {
    const uint64_t count = (*evidence.scan)[id].numbers.nan;
    (count > 0 ? withNan : withInfinity).push_back(evidence.tensorSubject(id));
    nans += count;
  }
  const Message infinities = withInfinity.empty() ? Message()
                                                  : Message(SL_TEXT("values", "There are infinite values in %1."),
                                                            listedSubjects(withInfinity));
  if (nans > 0) {
    const Message message = counted(
        nans,
        SL_TEXT("values",
                "%1 value is NaN, in %2. TensorFlow restores it silently, and anything computed from it is NaN too."),
        SL_TEXT(
            "values",
            "%1 values are NaN, in %2. TensorFlow restores them silently, and anything computed from them is NaN too."),
        listedSubjects(withNan));
    withNan.insert(withNan.end(), withInfinity.begin(), withInfinity.end());
    report.add(kNonFinite, message.then(infinities), withNan).repair = rollingBack(evidence.model);
  } else if (!withInfinity.empty()) {
    Finding& finding = report.add(
        kNonFinite,
        infinities.then(SL_TEXT(
            "values", "Masks and best-so-far trackers use infinity on purpose; in a weight it means an overflow.")),
        withInfinity);
    finding.severity = Severity::Warning;
    finding.repair = rollingBack(evidence.model);
    finding.advice = Message(SL_TEXT("values", "Nothing, if that is meant. Otherwise:")).then(kNonFinite.advice);
  }
}

}  // namespace

extern const Family kValueRules{210, kAnyModel, {&kNonFinite, &kExploded}, check};

}  // namespace savelens
