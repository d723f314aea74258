#include "app/cli/match.h"

#include "core/analysis/graph/summary.h"

namespace savelens::cli {

Json matchJson(const Model& model, const Analysis& analysis) {
  if (analysis.matched() == nullptr) return {};
  // In the order of Pairing::Fit.
  constexpr std::array kFits{"fits", "missing", "wrong_type", "wrong_shape"};
  const auto nameOf = [&](TensorId id) { return id != kNone ? Json(model.tensors[id].name) : Json(); };
  Json variables = Json::array();
  for (const Pairing& pair : analysis.matched()->pairs) {
    Json candidates = Json::array();
    for (const TensorId id : pair.candidates) candidates.push_back(nameOf(id));
    variables.push_back({{"name", pair.key},
                         {"status", pair.isMisplaced() ? "misplaced" : kFits.at(static_cast<size_t>(pair.fit))},
                         {"optimizer_state", pair.isOptimizerState},
                         {"reads", nameOf(pair.read)},
                         {"proposed", nameOf(pair.proposed)},
                         {"basis", pair.proposed != kNone ? Json(basisId(pair.basis)) : Json()},
                         {"candidates", std::move(candidates)}});
  }
  Json unused = Json::array();
  for (const TensorId id : analysis.matched()->unused) unused.push_back(nameOf(id));
  return {{"variables", std::move(variables)}, {"unused", std::move(unused)}};
}

void printMatch(const Model& model, const Analysis& analysis, Console& console) {
  if (analysis.matched() == nullptr) return;
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Variable"), SL_TEXT("cli", "Wants"), SL_TEXT("cli", "Is"), SL_TEXT("cli", "Should get"),
                SL_TEXT("cli", "Found")})};
  for (const bool ofOptimizer : {false, true}) {
    for (const Pairing& pair : analysis.matched()->pairs) {
      if (pair.isOptimizerState != ofOptimizer || pair.isWell()) continue;
      rows.push_back({std::string(shortKey(pair.key)),
                      pair.dtype != DType::Invalid ? typeText(pair.dtype, pair.shape) : pair.shape.text(),
                      describeFit(pair, model).render(translateText)});
      std::vector<std::string> candidates;
      for (const TensorId id : pair.candidates) candidates.emplace_back(shortKey(model.tensors[id].name));
      if (pair.best() != pair.read) {
        rows.back().insert(rows.back().end(), {std::string(shortKey(model.tensors[pair.proposed].name)),
                                               Message(basisTitle(pair.basis)).render(translateText)});
      } else if (!candidates.empty()) {
        rows.back().push_back(Message(SL_TEXT("cli", "open: %1"), listed(candidates)).render(translateText));
      }
    }
  }
  const size_t all = analysis.matched()->pairs.size();
  console.heading(SL_TEXT("cli", "Match"), {SL_TEXT("cli", "%1 of %2 variables fit"), all + 1 - rows.size(), all});
  if (rows.size() > 1) console.table(rows, "lllll");
}

}  // namespace savelens::cli
