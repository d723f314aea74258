#include "core/drawing/picture/far_titles.h"

#include "core/drawing/picture/lettering.h"

namespace savelens {

std::vector<FarTitle> placeFarTitles(std::span<const Picture::Box* const> boxes, const Rect& visible, double zoom) {
  constexpr size_t kMostBoxes = 250;
  // Sizes of letters, in pixels on the screen.
  constexpr double kUsual = 11;
  constexpr double kLeastInside = 9;
  constexpr double kLeastAtAll = 6;
  boxes = boxes.first(std::min(boxes.size(), kMostBoxes));
  const auto scaleOf = [&](double pixels) { return pixels / zoom / pixelSize(Lettering::Title); };
  std::vector<FarTitle> titles;
  const auto isFree = [&](const Rect& rect) {
    return rect.x >= visible.x && rect.right() <= visible.right() &&
           std::ranges::none_of(titles, [&](const FarTitle& title) { return title.rect.meets(rect); }) &&
           std::ranges::none_of(boxes, [&](const Picture::Box* box) { return !box->isOpen && box->rect.meets(rect); });
  };
  for (const Picture::Box* box : boxes) {
    const Rect& own = box->rect;
    const double width = textWidth(box->title, Lettering::Title);
    const double fitting = std::min({scaleOf(kUsual), (own.width - 8) / width, own.height / 15});
    const double scale = scaleOf(kUsual);
    const double gap = 5 / zoom;
    const double height = kUsual / zoom;
    const double y = box->isOpen ? own.y : own.centre().y - height / 2;
    const Rect right{own.right() + gap, y, width * scale, height};
    const Rect left{own.x - gap - right.width, y, right.width, height};
    // The side of a scope is left to its own title.
    const std::array places = box->isOpen ? std::array{left, right} : std::array{right, left};
    const auto* place = std::ranges::find_if(places, isFree);
    if (!box->isOpen && fitting >= scaleOf(place != places.end() ? kLeastInside : kLeastAtAll))
      titles.push_back({box, own, fitting});
    else if (place != places.end())
      titles.push_back({box, *place, scale});
  }
  return titles;
}

}  // namespace savelens
