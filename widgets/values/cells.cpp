#include "widgets/values/cells.h"

#include <charconv>
#include <numeric>

#include "core/model/values/number_types.h"
#include "widgets/common/text.h"

namespace savelens {

std::vector<std::optional<std::string>> readRect(const Model& model, TensorId tensor, const Slice& slice, QRect cells,
                                                 const Progress& progress) {
  std::vector<uint64_t> rows(cells.height());
  std::vector<uint64_t> columns(cells.width());
  std::iota(rows.begin(), rows.end(), slice.firstRow + cells.top());
  std::iota(columns.begin(), columns.end(), slice.firstColumn + cells.left());
  return readCells(model, model.tensors[tensor], slice.plane, rows, columns, progress);
}

QString shortText(DType dtype, std::string_view element) {
  constexpr size_t kLongestShown = 300;
  if (dtype != DType::String) return shown(elementText(dtype, element));
  return '"' + shown(element.substr(0, kLongestShown)) + (element.size() > kLongestShown ? "…" : "\"");
}

QString exactText(DType dtype, std::string_view element) {
  if (dtype == DType::String) return shown(element) + (element.size() == kLongestElement ? "…" : "");
  if (describe(dtype).kind == ValueKind::Complex) {
    const DType part = scalarOf(dtype);
    const QString imaginary = exactText(part, element.substr(element.size() / 2));
    return exactText(part, element.substr(0, element.size() / 2)) + (imaginary.startsWith('-') ? "" : "+") + imaginary +
           'j';
  }
  if (describe(dtype).kind != ValueKind::Float) return shown(elementText(dtype, element));
  const double value = elementValue(dtype, element);
  std::array<char, 32> text{};
  const char* end = dtype == DType::Float64 ? std::to_chars(text.begin(), text.end(), value).ptr
                                            : std::to_chars(text.begin(), text.end(), static_cast<float>(value)).ptr;
  return QString::fromLatin1(text.data(), end - text.data());
}

QString cellsAsText(const Model& model, TensorId tensor, const Slice& slice, QRect cells, const Progress& progress) {
  QString text;
  int count = 0;
  for (const std::optional<std::string>& cell : readRect(model, tensor, slice, cells, progress))
    text += (cell ? exactText(model.tensors[tensor].dtype, *cell) : "?") + (++count % cells.width() == 0 ? '\n' : '\t');
  return text.chopped(1);
}

}  // namespace savelens
