#include <set>

#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/rules/restore_words.h"

// Restores that succeed, and are wrong.
namespace savelens {

constexpr Rule kBuiltTwice{
    .id = "restore/built-twice",
    .category = Category::Restore,
    .title = SL_TEXT("restore", "The network was built twice, and only one copy was trained"),
    .advice = SL_TEXT("restore",
                      "Build the model once, and pass its outputs around. In a notebook, call tf.reset_default_graph() "
                      "at the top of the cell that builds it."),
    .repair = "With `--against`, rename the trained keys"};

constexpr Rule kOrderDependent{
    .id = "restore/order-dependent-names",
    .category = Category::Restore,
    .title = SL_TEXT("restore", "Variables are identified only by their creation order"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("restore",
                      "Give every variable a name of its own, and do not create variables "
                      "while looping over a set or an unordered dict."),
    .when =
        "Variables of the same shape have auto-generated names. An error if `--against` shows that they are swapped.",
    .repair = "With `--against`, rename the swapped keys"};

namespace {

using Pairs = std::vector<const Pairing*>;

Pairs misplacedWeights(const Evidence& evidence) {
  const Match* match = evidence.analysis.matched();
  if (match == nullptr) return {};
  return pairsWhere(*match, [](const Pairing& pair) { return pair.isMisplaced() && !pair.isOptimizerState; });
}

std::vector<Subject> keysRead(const Evidence& evidence, const Pairs& pairs) {
  std::vector<Subject> subjects;
  for (const Pairing* pair : pairs) subjects.push_back(evidence.tensorSubject(pair->read));
  return subjects;
}

void reportTwins(const Evidence& evidence, Report& report) {
  const Pairs misplaced = misplacedWeights(evidence);
  std::vector<Subject> idle;
  std::vector<std::string> trained;
  std::set<std::string_view> seen;
  bool trainedComesFirst = true;
  bool differByCounters = true;
  for (const Twin& twin : evidence.analysis.twins) {
    idle.push_back(evidence.nodeSubject({{0, kNone}, twin.idle}));
    const std::string_view name = evidence.model.node({{0, kNone}, twin.trained}).name;
    if (seen.insert(name).second) trained.emplace_back(name);
    trainedComesFirst = trainedComesFirst && twin.trained < twin.idle;
    differByCounters = differByCounters && withoutCounters(name) == withoutCounters(idle.back().name);
  }
  Message text(SL_TEXT("restore",
                       "Training updates %1. The graph contains a second copy of the same structure, with %2, which it "
                       "never trains."),
               listed(trained), listedSubjects(idle));
  // A model that takes no weight from here says nothing about which copy a program gets.
  const Match* match = evidence.analysis.matched();
  const bool isMatched = match != nullptr && std::ranges::any_of(match->pairs, [](const Pairing& pair) {
                           return pair.read != kNone && !pair.isOptimizerState;
                         });
  const bool isHarmless = isMatched ? misplaced.empty() : trainedComesFirst || !differByCounters;
  if (isHarmless && !differByCounters) {
    text = text.then(SL_TEXT("restore",
                             "This is expected for a target network, whose weights the program sets. Otherwise, "
                             "predict with the trained copy."));
  } else if (isHarmless) {
    text = text.then(SL_TEXT("restore",
                             "A program that builds it once gets the trained values. One that imports this graph must "
                             "pick the right copy."));
  } else if (isMatched) {
    text = text.then(
        {SL_TEXT("restore", "%1 silently gets the untrained values."), evidence.analysis.target.against->title});
  } else {
    text = text.then(SL_TEXT("restore",
                             "A program that builds it once silently gets the untrained values. To repair this, match "
                             "the checkpoint to that program's graph."));
  }
  Finding& finding = report.add(kBuiltTwice, text.then(describeDoubt(evidence.model, misplaced)), idle);
  if (isHarmless) finding.severity = Severity::Warning;
  finding.repair = assignmentRepair(evidence, misplaced);
}

void reportPlaces(const Evidence& evidence, const Pairs& misplaced, Report& report) {
  std::vector<std::string> mixups;
  for (const Pairing* pair : misplaced)
    mixups.push_back(std::string(evidence.model.tensors[pair->read].label()).append(" → ").append(pair->label()));
  const bool isSilent = std::ranges::count(misplaced, Pairing::Fit::Fits, &Pairing::fit) == std::ssize(misplaced);
  const Message text(
      SL_TEXT(
          "restore",
          "Keras pairs layers by their position, and not by their names. %1 has them in other places, so it gets %2."),
      evidence.analysis.target.against->title, listed(mixups));
  Finding& finding = report.add(
      kOrderDependent, text.then(isSilent ? SL_TEXT("restore", "The shapes fit, so nothing warns of it.") : Message()),
      keysRead(evidence, misplaced));
  finding.severity = Severity::Error;
  finding.ownTitle = SL_TEXT("restore", "Layers get each other's weights");
  finding.repair = assignmentRepair(evidence, misplaced);
  finding.advice =
      Message(SL_TEXT("restore", "Build the layers in the order in which they were saved, or load a repaired copy."))
          .then(std::ranges::any_of(misplaced, &Pairing::isStray) ? kKeepNewAdvice : Message());
}

void reportOrder(const Evidence& evidence, const Pairs& misplaced, Report& report) {
  const Model& model = evidence.model;
  Message text = counted(
      misplaced.size(),
      SL_TEXT("restore",
              "In %2, %1 variable has the saved name of a different variable, so it gets the wrong weights."),
      SL_TEXT("restore",
              "In %2, %1 variables have the saved names of different variables, so they get the wrong weights."),
      evidence.analysis.target.against->title);
  if (std::ranges::any_of(misplaced,
                          [](const Pairing* pair) { return pair->isStray || pair->basis == Pairing::Basis::Name; }))
    return reportPlaces(evidence, misplaced, report);
  if (const Message moves = listedProposals(model, misplaced); !moves.empty())
    text = text.then({SL_TEXT("restore", "From the structure of the two graphs, the correct mapping is: %1."), moves});
  Finding& finding =
      report.add(kOrderDependent, text.then(describeDoubt(model, misplaced)), keysRead(evidence, misplaced));
  finding.severity = Severity::Error;
  finding.repair = assignmentRepair(evidence, misplaced);
}

/// Those that the structure has paired are safe.
void reportRisk(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  const Match* match = evidence.analysis.matched();
  std::vector<bool> isSafe(model.variableCount);
  Pairs open;
  if (match != nullptr) {
    for (const Pairing& pair : match->pairs)
      if (pair.proposed != kNone) isSafe[pair.proposed] = true;
    for (const TensorId id : match->unused) isSafe[id] = true;
    open = pairsWhere(*match, [](const Pairing& pair) { return pair.read != kNone && pair.candidates.size() > 1; });
  }
  std::map<std::string, std::vector<TensorId>> alike;
  for (TensorId id = 0; id < model.variableCount; ++id) {
    const Tensor& tensor = model.tensors[id];
    if (!isSafe[id] && isAutomaticName(tensor.name) && tensor.name.find("training/") == std::string_view::npos)
      alike[typeText(tensor.dtype, tensor.shape).append(parentName(tensor.name))].push_back(id);
  }
  std::vector<Subject> subjects;
  std::vector<std::string> example;
  for (const auto& [kind, ids] : alike) {
    if (ids.size() < 2) continue;
    for (const TensorId id : ids) subjects.push_back(evidence.tensorSubject(id));
    if (ids.size() <= example.size()) continue;
    example.clear();
    for (const TensorId id : ids) example.emplace_back(model.tensors[id].name);
  }
  if (subjects.empty()) return;
  std::ranges::sort(example, naturalLess);
  const Message text(SL_TEXT("restore",
                             "%1 have auto-generated names and the same shape and type. A program that creates them in "
                             "a different order silently gets them swapped."),
                     listed(example));
  report.add(
      kOrderDependent,
      text.then(match != nullptr ? describeDoubt(model, open)
                                 : SL_TEXT("restore", "Match the checkpoint to that program's graph to be sure.")),
      subjects);
}

void check(const Evidence& evidence, Report& report) {
  if (!evidence.analysis.twins.empty()) return reportTwins(evidence, report);
  const Pairs misplaced = misplacedWeights(evidence);
  if (misplaced.empty()) {
    // A SavedModel is loaded with its own graph.
    if (evidence.model.isTrainingCheckpoint() || evidence.analysis.matched() != nullptr) reportRisk(evidence, report);
    return;
  }
  // With a key missing the restore is not silent, and that finding tells of these too.
  const auto isMissing = [](const Pairing& pair) {
    return pair.fit == Pairing::Fit::Missing && !pair.isOptimizerState;
  };
  if (std::ranges::none_of(evidence.analysis.matched()->pairs, isMissing)) reportOrder(evidence, misplaced, report);
}

}  // namespace

extern const Family kSilentRules{170, kAnyModel, {&kBuiltTwice, &kOrderDependent}, check};

}  // namespace savelens
