#include <nlohmann/json.hpp>

#include "tests/fuzz/mutate.h"

namespace savelens::test {
namespace {

using Json = nlohmann::ordered_json;

void gather(Json& value, std::vector<Json*>& all, int depth) {
  all.push_back(&value);
  if (value.is_structured() && depth < 40)
    for (Json& item : value) gather(item, all, depth + 1);
}

}  // namespace

std::string mutatedJson(const std::string& text, std::mt19937_64& random) {
  static const Json kOdd =
      Json::parse(R"([null, true, false, 0, 1, -1, 3, 1e300, 4294967296, "", "a/b", [], {}, [1, 2], [[]],
      "hard_sigmoid", "Sequential", "Functional", "InputLayer", "Masking", "Bidirectional", "TimeDistributed", "RNN", "Multiply",
      "TensorFlowOpLayer", "TFOpLambda", "Normalization", "TextVectorization", "SpectralNormalization", "Attention", "Activation",
      "strided_slice", "concat", "2.2.4", "3.0.5"])");
  Json root =
      std::ranges::count(text, '[') + std::ranges::count(text, '{') < 4000 ? Json::parse(text, nullptr, false) : Json();
  if (!root.is_structured()) return mutatedBytes(text, random);
  std::vector<Json*> all;
  gather(root, all, 0);
  Json& one = *all[random() % all.size()];
  const uint64_t kind = random() % 3;
  if (kind == 0 && one.is_structured() && !one.empty()) {
    one.erase(std::next(one.begin(), static_cast<ptrdiff_t>(random() % one.size())));
  } else {
    one = Json(kind == 1 ? *all[random() % all.size()] : kOdd[random() % kOdd.size()]);
  }
  return root.dump();
}

}  // namespace savelens::test
