#include "core/restore/result.h"

#include <algorithm>

#include "core/base/quantities.h"
#include "core/diagnosis/rules/rules.h"

namespace savelens {
namespace {

/// Those that got a tensor.
std::vector<std::string> gpuNames(const RestorePlan& plan) {
  std::vector<std::string> names;
  for (size_t i = 0; i < plan.gpus.size(); ++i)
    if (plan.bytesByDevice[i + 1] > 0) names.push_back(plan.gpus[i].name);
  return names;
}

Message whereItRan(const RestorePlan& plan) {
  const std::vector<std::string> names = gpuNames(plan);
  if (names.empty()) return SL_TEXT("result", "the CPU");
  return names.size() == 1 ? Message::verbatim(names.front()) : describeGpus(static_cast<uint32_t>(names.size()));
}

}  // namespace

bool RestoreResult::passed() const {
  const RestoreRun::Tally tally = run.tally();
  return !cancelled && run.latest.stage == Update::Stage::Done && tally.failed + tally.waiting == 0 &&
         !report.hasErrors();
}

bool RestoreResult::needsCare() const {
  return !report.findings.empty() || (tensorflow && !tensorflow->obstacle.empty());
}

void RestoreResult::add(TensorFlowResult check) {
  report.merge(check.report.findings);
  cancelled = cancelled || check.cancelled;
  tensorflow = std::move(check);
}

Message RestoreResult::headline() const {
  if (cancelled) return SL_TEXT("result", "The test was cancelled.");
  if (run.latest.stage != Update::Stage::Done) return SL_TEXT("result", "The test stopped unexpectedly.");
  if (run.tally().failed > 0) return {SL_TEXT("result", "The restore failed on %1."), whereItRan(*run.plan)};
  if (!passed())
    return run.tally().verified == 0 ? SL_TEXT("result", "Nothing could be restored.")
                                     : SL_TEXT("result", "The test failed, though no tensor is at fault.");
  const auto stopsTheLoad = [](const Finding& finding) {
    return !finding.tensorflowSays.empty() && !finding.failsOnlyWhenRun;
  };
  if (std::ranges::any_of(report.findings, stopsTheLoad) && !(tensorflow && tensorflow->loaded))
    return {SL_TEXT("result", "The tensors restore on %1, but TensorFlow may reject the graph."),
            whereItRan(*run.plan)};
  if (run.plan->rows.empty()) return SL_TEXT("result", "The model has no tensor to restore.");
  return {needsCare() ? SL_TEXT("result", "The restore passed on %1, with warnings.")
                      : SL_TEXT("result", "The restore passed on %1."),
          whereItRan(*run.plan)};
}

Message RestoreResult::summary() const {
  const RestoreRun::Tally tally = run.tally();
  Message text =
      counted(tally.verified, SL_TEXT("result", "%1 tensor verified"), SL_TEXT("result", "%1 tensors verified"));
  for (const auto& [count, words] : {std::pair(tally.failed, SL_TEXT("result", "%1, %2 failed")),
                                     std::pair(tally.waiting, SL_TEXT("result", "%1, %2 not reached")),
                                     std::pair(tally.skipped, SL_TEXT("result", "%1, %2 skipped"))})
    if (count > 0) text = {words, text, count};
  return {SL_TEXT("result", "%1. %2 in %3."), text, formatBytes(run.restoredBytes()), formatSeconds(seconds)};
}

std::vector<Message> RestoreResult::remarks() const {
  const RestorePlan& plan = *run.plan;
  std::vector<Message> remarks;
  if (!plan.whyNoGpu.empty()) remarks.push_back(Message(SL_TEXT("result", "No GPU was used.")).then(plan.whyNoGpu));
  for (size_t i = 0; i < plan.gpus.size(); ++i)
    if (!run.latest.devices[i + 1].checksInPlace)
      remarks.emplace_back(
          SL_TEXT("result",
                  "This build has no kernel for %1 (compute capability %2), so its tensors were copied "
                  "back and verified on the host."),
          plan.gpus[i].id(), plan.gpus[i].capability());
  for (const Gpu& gpu : plan.unusable)
    remarks.push_back(gpu.whyUnusable().then(SL_TEXT("result", "It was skipped when numbering the model's GPUs.")));
  const auto countOf = [&](RestoreRow::Use use) {
    size_t count = 0;
    for (size_t row = 0; row < plan.rows.size(); ++row) count += plan.rows[row].use == use && run.results[row] ? 1 : 0;
    return count;
  };
  if (const auto count = countOf(RestoreRow::Use::HostType); count > 0 && !plan.gpus.empty())
    remarks.push_back(counted(
        count, SL_TEXT("result", "%1 tensor has a type that TensorFlow keeps on the host, and was checked there."),
        SL_TEXT("result", "%1 tensors have types that TensorFlow keeps on the host, and were checked there.")));
  if (const auto count = countOf(RestoreRow::Use::Unused); count > 0)
    remarks.push_back(counted(count, SL_TEXT("result", "%1 key that the graph does not use was checked on the host."),
                              SL_TEXT("result", "%1 keys that the graph does not use were checked on the host.")));
  std::vector<std::string> skipped;
  for (const RestoreRow& row : plan.rows)
    if (row.verdict == RowStatus::Skipped) skipped.push_back(row.name);
  if (!skipped.empty())
    remarks.emplace_back(SL_TEXT("result", "Skipped, since the restore leaves them out: %1."), listed(skipped));
  return remarks;
}

Message RestoreResult::whatItProves() const {
  const RestorePlan& plan = *run.plan;
  if (plan.rows.empty()) return SL_TEXT("result", "Only that the graph can be read.");
  const bool followedGraph =
      plan.analysis->matched() != nullptr ||
      std::ranges::any_of(plan.analysis->keys.wanted, [](const WantedKey& key) { return key.graph != kNone; });
  const Message keys =
      followedGraph
          ? SL_TEXT("result", "Every key that the model's restore asks for is present, with the right shape and type.")
          : Message();
  const bool isTight = std::ranges::count(report.findings, &kOutOfMemory, &Finding::rule) > 0;
  return keys.then({isTight
                        ? SL_TEXT("result", "The tensors reach the memory of %1 bit for bit.")
                        : SL_TEXT("result", "The tensors reach the memory of %1 bit for bit, and fit there together."),
                    whereItRan(plan)});
}

Message RestoreResult::whatItDoesNotProve() const {
  const RestorePlan& plan = *run.plan;
  Message text =
      SL_TEXT("result",
              "That the predictions are right. If they are not, look in your program: does it run an "
              "initializer after the restore, or number its vocabulary or labels by looping over a set? Does "
              "it create unnamed variables in another order, or build the graph twice?");
  if (plan.model->format->loadsByLayer) {
    text = SL_TEXT("result",
                   "That the predictions are right, or that these weights fit the layers that Keras will build.");
  } else if (plan.model->graphs.empty() && plan.analysis->matched() == nullptr) {
    text = text.then(SL_TEXT("result", "There is no graph here, so nothing shows that the keys fit your model."));
  }
  return text.then(plan.gpus.empty() ? SL_TEXT("result", "Nothing ran on a GPU.")
                                     : SL_TEXT("result", "Running the model takes more memory than its variables do."));
}

}  // namespace savelens
