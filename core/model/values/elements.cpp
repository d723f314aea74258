#include "core/model/values/elements.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/quantities.h"
#include "core/model/values/number_types.h"
#include "core/model/values/slice_order.h"
#include "core/model/values/value_reader.h"
#include "core/storage/read_window.h"

namespace savelens {
namespace {

bool isPlain(const Model& model, const Tensor& tensor, const Piece& piece) {
  return (piece.storage == Storage::Bundle || piece.storage == Storage::Plain) && !piece.bigEndian &&
         piece.file != kNone && model.files[piece.file].bytes() && pieceElements(tensor, piece) != kTooLarge &&
         saturatingMultiply(pieceElements(tensor, piece), describe(tensor.dtype).width) == piece.range.size;
}

/// Where in the piece that element is, if it is there.
std::optional<uint64_t> placeInPiece(const Shape& shape, const Piece& piece, uint64_t place) {
  if (piece.slice.empty()) return place;
  uint64_t inner = 0;
  uint64_t stride = 1;
  for (size_t axis = shape.dims.size(); axis-- > 0;) {
    const auto size = static_cast<uint64_t>(shape.dims[axis]);
    const auto [start, length] = piece.slice[axis];
    const uint64_t extent = length < 0 ? size : static_cast<uint64_t>(length);
    const uint64_t index = place % size - (length < 0 ? 0 : static_cast<uint64_t>(start));
    if (index >= extent) return std::nullopt;
    inner += index * stride;
    stride *= extent;
    place /= size;
  }
  return inner;
}

std::vector<std::string> readPlain(const Model& model, const Tensor& tensor, std::span<const uint64_t> places,
                                   const Progress& progress) {
  constexpr size_t kReadAhead = 4096;
  const size_t width = describe(tensor.dtype).width;
  std::map<FileId, ReadWindow> windows;
  std::vector<std::string> elements;
  size_t last = 0;
  for (const uint64_t place : places) {
    std::optional<uint64_t> inner = placeInPiece(tensor.shape, tensor.pieces[last], place);
    for (size_t tried = 1; !inner && tried < tensor.pieces.size(); ++tried) {
      last = (last + 1) % tensor.pieces.size();
      inner = placeInPiece(tensor.shape, tensor.pieces[last], place);
    }
    if (!inner || progress.cancelled()) break;
    const Piece& piece = tensor.pieces[last];
    ReadWindow& window = windows.try_emplace(piece.file, *model.files[piece.file].bytes(), kReadAhead).first->second;
    const std::string_view element = window.view(saturatingAdd(piece.range.offset, *inner * width), width);
    if (element.size() != width) break;
    elements.emplace_back(element);
  }
  return elements;
}

std::vector<std::string> readThrough(const Model& model, const Tensor& tensor, std::span<const uint64_t> places,
                                     const Progress& progress) {
  const size_t width = describe(tensor.dtype).width;
  std::vector<std::string> elements;
  uint64_t passed = 0;
  const auto pass = [&](uint64_t count, auto elementAt) {
    while (elements.size() < places.size() && places[elements.size()] - passed < count)
      elements.emplace_back(elementAt(places[elements.size()] - passed));
    passed += count;
    return elements.size() < places.size() && !progress.cancelled();
  };
  if (tensor.dtype == DType::String) {
    readStrings(model, tensor, [&](std::string_view text) {
      return pass(1, [&](uint64_t) { return text.substr(0, kLongestElement); });
    });
  } else {
    readNumbers(
        model, tensor,
        {[&](std::string_view run) {
           return pass(run.size() / width, [&](uint64_t i) { return run.substr(i * width, width); });
         },
         [&](std::string_view element, uint64_t count) { return pass(count, [&](uint64_t) { return element; }); }});
  }
  return elements;
}

}  // namespace

std::vector<std::string> readElements(const Model& model, const Tensor& tensor, std::span<const uint64_t> places,
                                      const Progress& progress) {
  if (places.empty() || tensor.pieces.empty() || places.back() >= tensor.shape.elements()) return {};
  const bool isDirect = describe(tensor.dtype).width > 0 && std::ranges::all_of(tensor.pieces, [&](const Piece& piece) {
                          return isPlain(model, tensor, piece);
                        });
  return (isDirect ? readPlain : readThrough)(model, tensor, places, progress);
}

double elementValue(DType dtype, std::string_view element) {
  std::array<double, 2> parts{};
  if (describe(dtype).kind != ValueKind::Complex) {
    convertToDouble(dtype, element, std::span(parts).first(1));
    return parts[0];
  }
  convertToDouble(scalarOf(dtype), element, parts);
  return std::isnan(parts[0] + parts[1]) ? parts[0] + parts[1] : std::hypot(parts[0], parts[1]);
}

Plane Plane::of(const Shape& shape) {
  const auto rank = static_cast<uint32_t>(shape.dims.size());
  Plane plane{.fixed = std::vector<uint64_t>(rank)};
  for (const int64_t size : shape.dims) plane.dims.push_back(static_cast<uint64_t>(std::max<int64_t>(size, 0)));
  if (rank > 0) plane.rowAxis = std::max(rank, 2U) - 2;
  if (rank > 1) plane.columnAxis = rank - 1;
  return plane;
}

uint64_t Plane::placeAt(uint64_t row, uint64_t column) const {
  uint64_t place = 0;
  for (uint32_t axis = 0; axis < dims.size(); ++axis) {
    const uint64_t index = axis == rowAxis ? row : fixed[axis];
    place = place * dims[axis] + (axis == columnAxis ? column : index);
  }
  return place;
}

std::vector<uint64_t> Plane::indexOf(uint64_t place) const {
  std::vector<uint64_t> index(dims.size());
  for (size_t axis = dims.size(); axis-- > 0; place /= dims[axis]) index[axis] = place % dims[axis];
  return index;
}

std::vector<std::optional<std::string>> readCells(const Model& model, const Tensor& tensor, const Plane& plane,
                                                  std::span<const uint64_t> rows, std::span<const uint64_t> columns,
                                                  const Progress& progress) {
  std::vector<std::pair<uint64_t, size_t>> cells;
  for (const uint64_t row : rows)
    for (const uint64_t column : columns) cells.emplace_back(plane.placeAt(row, column), cells.size());
  std::ranges::sort(cells);
  std::vector<uint64_t> places;
  for (const auto& cell : cells) places.push_back(cell.first);
  std::vector<std::string> elements = readElements(model, tensor, places, progress);
  std::vector<std::optional<std::string>> result(cells.size());
  for (size_t i = 0; i < elements.size(); ++i) result[cells[i].second] = std::move(elements[i]);
  return result;
}

}  // namespace savelens
