#include "core/base/strings.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"

namespace savelens {

std::vector<std::string> previewValues(const Model& model, const Tensor& tensor, size_t most) {
  constexpr size_t kLongestString = 60;
  std::vector<std::string> values;
  if (tensor.dtype == DType::String) {
    readStrings(model, tensor, [&](std::string_view text) {
      values.push_back('"' + printable(text.substr(0, kLongestString)) + (text.size() > kLongestString ? "…\"" : "\""));
      return values.size() < most;
    });
    return values;
  }
  const size_t width = describe(tensor.dtype).width;
  readNumbers(model, tensor, {[&](std::string_view elements) {
                for (size_t i = 0; i < elements.size() && values.size() < most; i += width)
                  values.push_back(elementText(tensor.dtype, elements.substr(i, width)));
                return values.size() < most;
              }});
  return values;
}

std::optional<std::string> singleString(const Model& model, const Tensor& tensor) {
  std::optional<std::string> value;
  if (tensor.dtype != DType::String || tensor.shape.elements() != 1) return value;
  readStrings(model, tensor, [&](std::string_view text) {
    value = text;
    return true;
  });
  return value;
}

}  // namespace savelens
