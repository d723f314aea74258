#include <array>

#include "core/api/json.h"
#include "core/restore/copy_check.h"

namespace savelens {

Json tensorflowJson(const TensorFlowResult& result) {
  if (!result.obstacle.empty()) return {{"error", result.obstacle.render()}};
  // In the order of Verdict.
  constexpr std::array kVerdicts{"same", "differs", "not_compared"};
  Json variables = Json::array();
  for (const TensorFlowResult::Variable& variable : result.variables)
    variables.push_back({{"name", variable.key},
                         {"device", variable.device},
                         {"status", kVerdicts.at(static_cast<size_t>(variable.verdict))}});
  Json signatures = Json::array();
  for (const TensorFlowResult::Call& call : result.calls) {
    Json outputs = Json::array();
    for (const TensorFlowResult::Output& output : call.outputs)
      outputs.push_back({{"name", output.name}, {"type", output.type}, {"sha256", output.digest}});
    signatures.push_back({{"name", call.signature},
                          {"error", orNull(call.error)},
                          {"varies", call.varies},
                          {"outputs", std::move(outputs)}});
  }
  return {{"version", result.version},         {"gpus", result.gpus},
          {"loaded", result.loaded},           {"devices", result.devices()},
          {"variables", std::move(variables)}, {"signatures", std::move(signatures)}};
}

Json copyCheckJson(const CopyCheck& check) {
  // In the order of Outputs.
  constexpr std::array kOutputs{"not_compared", "identical", "close", "different"};
  return {{"outputs", kOutputs.at(static_cast<size_t>(check.outputs))},
          {"largest_difference", check.largestDifference},
          {"copy", tensorflowJson(check.copy)},
          {"original", check.copy.loaded ? tensorflowJson(check.original) : Json()}};
}

}  // namespace savelens
