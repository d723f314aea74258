#include "widgets/values/slice.h"

#include <QRegularExpression>
#include <QStringList>

namespace savelens {
namespace {

struct Wheel {
  uint64_t* value;
  uint64_t size;
  uint64_t step;
};

}  // namespace

std::optional<Slice> Slice::parse(const QString& text, const Shape& shape, Message& problem) {
  const QStringList parts = QString(text).remove(QRegularExpression(R"([\[\]\s])")).split(',', Qt::SkipEmptyParts);
  Slice slice{Plane::of(shape)};
  Plane& plane = slice.plane;
  plane.rowAxis = plane.columnAxis = kNone;
  problem = {SL_TEXT("values", "Enter an index or a colon for each of the %1 axes, with at most two colons."),
             plane.dims.size()};
  if (parts.size() > std::ssize(plane.dims)) return std::nullopt;
  for (uint32_t axis = 0; axis < plane.dims.size(); ++axis) {
    const QString part = parts.value(axis, ":");
    const bool isShown = part.endsWith(':');
    bool isNumber = true;
    const qlonglong number = part == ":" ? 0 : part.chopped(isShown ? 1 : 0).toLongLong(&isNumber);
    if (!isNumber || (isShown && plane.columnAxis != kNone)) return std::nullopt;
    const uint64_t index = static_cast<uint64_t>(number) + (number < 0 ? plane.dims[axis] : 0);
    if (index >= plane.dims[axis] && part != ":") {
      problem = {SL_TEXT("values", "Axis %1 has only %2 entries."), axis, plane.dims[axis]};
      return std::nullopt;
    }
    if (!isShown) {
      plane.fixed[axis] = index;
    } else if (plane.rowAxis == kNone) {
      std::tie(plane.rowAxis, slice.firstRow) = std::pair(axis, index);
    } else {
      std::tie(plane.columnAxis, slice.firstColumn) = std::pair(axis, index);
    }
  }
  problem = {};
  return slice;
}

QString Slice::text() const {
  QStringList parts;
  for (const uint64_t index : plane.fixed) parts += QString::number(index);
  for (const auto& [axis, first] : {std::pair(plane.rowAxis, firstRow), std::pair(plane.columnAxis, firstColumn)})
    if (axis != kNone) parts[axis] = (first > 0 ? QString::number(first) : QString()) + ':';
  return parts.join(", ");
}

Slice Slice::around(uint64_t place) const {
  Slice slice = *this;
  slice.plane.fixed = plane.indexOf(place);
  for (const auto& [axis, first] :
       {std::pair(plane.rowAxis, &slice.firstRow), std::pair(plane.columnAxis, &slice.firstColumn)})
    if (axis != kNone) *first = std::exchange(slice.plane.fixed[axis], 0) / kPageLength * kPageLength;
  return slice;
}

Slice Slice::stepped(int direction) const {
  // An odometer, whose fastest wheels are the pages.
  Slice slice = *this;
  std::vector<Wheel> wheels{{&slice.firstColumn, plane.columns(), kPageLength},
                            {&slice.firstRow, plane.rows(), kPageLength}};
  for (auto axis = static_cast<uint32_t>(plane.dims.size()); axis-- > 0;)
    if (axis != plane.rowAxis && axis != plane.columnAxis)
      wheels.push_back({&slice.plane.fixed[axis], plane.dims[axis], 1});
  for (const auto& [value, size, step] : wheels) {
    if (size == 0) break;
    if (direction > 0 ? *value + step < size : *value > 0) {
      *value = direction > 0 ? *value + step : *value - std::min(*value, step);
      return slice;
    }
    *value = direction > 0 ? 0 : (size - 1) / step * step;
  }
  return *this;
}

}  // namespace savelens
