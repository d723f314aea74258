#include "core/model/network_summary.h"

#include <absl/strings/str_split.h>

#include "core/base/names.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/model/shape_algebra.h"

namespace savelens {

uint64_t NetworkSummary::Weight::parameters() const {
  return shape.elements() != kTooLarge ? shape.elements() : 0;
}

void NetworkSummary::countParameters() {
  const auto add = [](const Weight& weight, uint64_t& all, uint64_t& trained) {
    all = saturatingAdd(all, weight.parameters());
    if (weight.isTrainable) trained = saturatingAdd(trained, weight.parameters());
  };
  for (const Weight& weight : weights) add(weight, parameters, trainable);
  for (Layer& layer : layers) {
    std::ranges::sort(layer.weights);
    layer.weights.erase(std::ranges::unique(layer.weights).begin(), layer.weights.end());
    for (const uint32_t weight : layer.weights) add(weights[weight], layer.parameters, layer.trainable);
  }
}

std::optional<uint64_t> sumOf(std::optional<uint64_t> a, std::optional<uint64_t> b) {
  return a && b && saturatingAdd(*a, *b) != kTooLarge ? std::optional(*a + *b) : std::nullopt;
}

bool isMovingStatistic(std::string_view name) {
  const std::string_view leaf = leafName(shortKey(name));
  return leaf.starts_with("moving_mean") || leaf.starts_with("moving_var") || leaf.starts_with("moving_stddev") ||
         leaf.starts_with("renorm_") || leaf.ends_with("ExponentialMovingAverage");
}

std::optional<Shape> parseShape(std::string_view text) {
  Shape shape;
  for (const absl::string_view part :
       absl::StrSplit(absl::string_view(text.data(), text.size()), absl::ByAnyChar("[](), x"), absl::SkipEmpty())) {
    const std::string_view word(part.data(), part.size());
    const std::optional<uint64_t> size = parseDigits(word);
    if (size ? *size > INT32_MAX : !isOneOf(word, {"?", "-1", "None"})) return std::nullopt;
    shape.dims.push_back(size ? static_cast<int64_t>(*size) : -1);
  }
  const bool isSound = shape.dims.size() <= Shape::kMaxDimensions && (!shape.dims.empty() || text == "[]");
  return isSound ? std::optional(shape) : std::nullopt;
}

Message checkSizes(const InputSizes& sizes, const std::vector<SignatureTensor>& inputs) {
  std::vector<std::string> names;
  for (const SignatureTensor& input : inputs) names.push_back(input.key);
  for (const auto& [name, shape] : sizes) {
    const auto input = std::ranges::find(inputs, name, &SignatureTensor::key);
    if (input == inputs.end())
      return Message(SL_TEXT("summary", "The network has no input %1."), name)
          .then(names.empty() ? Message() : Message(SL_TEXT("cli", "Available: %1."), listed(names, 12)));
    if (!areCompatible(input->shape, shape))
      return {SL_TEXT("summary", "%1 is %2, so it cannot be %3."), name, input->shape.text(), shape.text()};
  }
  return {};
}

}  // namespace savelens
