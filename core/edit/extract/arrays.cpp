#include "core/edit/extract/arrays.h"

#include "core/base/reason.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"

namespace savelens {

absl::Status ArrayJob::writeNumbers(const Tensor& tensor, bool widen, const ByteSink& sink) const {
  const DTypeInfo& type = describe(tensor.dtype);
  absl::Status status;
  std::vector<float> floats;
  std::vector<double> doubles;
  std::string bytes;
  const auto convert = [&](std::string_view elements) -> std::string_view {
    if (widen) {
      floats.resize(elements.size() / type.width);
      widenToFloat(tensor.dtype, elements, floats);
      return {reinterpret_cast<const char*>(floats.data()), floats.size() * sizeof(float)};
    }
    if (type.bits >= 8) return elements;
    doubles.resize(elements.size());  // A 4-bit integer becomes a whole byte with the same value.
    convertToDouble(tensor.dtype, elements, doubles);
    bytes.clear();
    for (const double value : doubles) bytes += static_cast<char>(value);
    return bytes;
  };
  const ValueStatus read = readNumbers(model, tensor, {[&](std::string_view elements) {
                                         status =
                                             progress.cancelled() ? absl::CancelledError() : sink(convert(elements));
                                         progress.advance(elements.size());
                                         return status.ok();
                                       }});
  if (!status.ok() || read == ValueStatus::Ok) return status;
  return dataLoss({SL_TEXT("reasons", "%1 changed while it was being read"), tensor.name});
}

}  // namespace savelens
