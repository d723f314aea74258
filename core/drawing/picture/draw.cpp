#include "core/drawing/picture/draw.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/drawing/picture/far_titles.h"

namespace savelens {
namespace {

using Align = Surface::Align;
using Box = Picture::Box;

constexpr double kZoomForArrows = 0.38;
constexpr double kZoomForDetails = 0.55;
constexpr double kCorner = 6;
constexpr double kArrowLength = 7;
constexpr double kPageMargin = 20;
constexpr double kLegendHeight = 28;
constexpr double kSwatchRoom = 18;

class Drawer {
 public:
  Drawer(Surface& surface, const Picture& picture, const Palette& palette, const Viewport& view,
         const Emphasis& emphasis)
      : m_surface(surface), m_picture(picture), m_palette(palette), m_view(view), m_emphasis(emphasis) {}

  void draw() {
    const std::vector<const Box*> boxes = visibleBoxes();
    for (const Box* box : boxes)
      if (box->isOpen) drawShape(*box);
    const std::vector<GraphLayout::Edge>& edges = m_picture.layout.edges;
    std::vector<const GraphLayout::Edge*> lit;
    for (size_t i = 0; i < edges.size(); ++i) {
      if (!isWorthDrawing(m_picture.edgeBounds[i])) continue;
      if (isLit(edges[i])) {
        lit.push_back(&edges[i]);
      } else {
        drawEdge(edges[i], false);
      }
    }
    for (const GraphLayout::Edge* edge : lit) drawEdge(*edge, true);
    if (m_view.zoom >= kZoomForDetails) drawLabels();
    for (const Box* box : boxes) {
      if (!box->isOpen) drawShape(*box);
      drawRings(*box);
      if (m_view.zoom >= kZoomForDetails) drawWords(*box);
    }
    if (m_view.zoom < kZoomForDetails) drawFarTitles(boxes);
    for (const Box* box : boxes) drawMark(*box);
    for (const auto& [item, words] : m_emphasis.flags) drawFlag(*m_picture.showing(item), words);
  }

 private:
  /// Of the boxes that fall on one pixel, only the first.
  [[nodiscard]] std::vector<const Box*> visibleBoxes() const {
    const Rect reach = m_view.visible.grown(12);
    const double pixel = 1 / m_view.zoom;
    std::vector<const Box*> boxes;
    for (const Box& box : m_picture.boxes) {
      if (!box.rect.meets(reach)) continue;
      const Box* last = boxes.empty() ? nullptr : boxes.back();
      const bool isHidden = last != nullptr && box.rect.height < pixel && std::abs(last->rect.y - box.rect.y) < pixel &&
                            std::abs(last->rect.x - box.rect.x) < pixel;
      if (!isHidden || box.mark > last->mark || box.item == m_emphasis.selected) boxes.push_back(&box);
    }
    return boxes;
  }

  [[nodiscard]] bool isWorthDrawing(const Rect& bounds) const {
    return bounds.meets(m_view.visible) && std::max(bounds.width, bounds.height) * m_view.zoom >= 4;
  }

  [[nodiscard]] ItemId shown(uint32_t vertex) const { return m_picture.itemShowing(vertex); }
  [[nodiscard]] bool isFaded(ItemId item) const {
    const auto& vivid = m_emphasis.traced ? m_emphasis.traced : m_emphasis.kept;
    return vivid && !(*vivid)[item];
  }
  [[nodiscard]] bool isFaded(const GraphLayout::Edge& edge) const {
    return isFaded(shown(edge.first.from)) || isFaded(shown(edge.first.to));
  }
  [[nodiscard]] Rgb faded(Rgb colour, bool fades) const {
    return fades ? blend(colour, m_palette.canvas, 0.75) : colour;
  }

  [[nodiscard]] bool isLit(const GraphLayout::Edge& edge) const {
    const ItemId selected = m_emphasis.selected;
    if (m_emphasis.traced) return !isFaded(edge);
    return selected != kNone && (edge.from == selected || edge.to == selected || shown(edge.first.from) == selected ||
                                 shown(edge.first.to) == selected);
  }

  /// Never thinner than most of a pixel, so that lines outlast zooming out.
  [[nodiscard]] Surface::Stroke stroke(Rgb colour, double width) const {
    return {colour, std::max(width, 0.8 / m_view.zoom)};
  }

  [[nodiscard]] Shade shadeOf(const Box& box) const {
    Shade shade = m_palette[box.hue];
    if (box.mark && !box.isScope) shade.line = m_palette[hueOf(box.mark)].line;
    if (box.mark && !box.isScope && box.hue == Hue::Plain) shade.fill = m_palette[hueOf(box.mark)].fill;
    if (box.mark && box.isOpen) shade.line = blend(m_palette[hueOf(box.mark)].line, shade.fill, 0.5);
    return {faded(shade.fill, isFaded(box.item)), faded(shade.line, isFaded(box.item))};
  }

  static double cornerOf(const Box& box) { return box.isEnd ? box.rect.height / 2 : kCorner; }

  void drawShape(const Box& box) {
    const Shade shade = shadeOf(box);
    const double pixel = 1 / m_view.zoom;
    if (box.rect.height < 4 * pixel)
      return m_surface.box({box.rect.x, box.rect.y, std::max(box.rect.width, pixel), std::max(box.rect.height, pixel)},
                           0, shade.line, {});
    const double corner = m_view.showsShapes() ? cornerOf(box) : 0;
    if (box.isStack && !box.isOpen)
      m_surface.box({box.rect.x + 3, box.rect.y + 3, box.rect.width, box.rect.height}, corner, shade.fill,
                    stroke(shade.line, 1));
    m_surface.box(box.rect, corner, shade.fill, stroke(shade.line, 1));
    Rect bar{box.rect.x + kCorner, box.rect.bottom() - 3.5, 0, 3};
    for (const auto& [hue, share] : box.shares) {
      bar = {bar.right(), bar.y, share * (box.rect.width - 2 * kCorner), bar.height};
      m_surface.box(bar, 0, faded(m_palette[hue].line, isFaded(box.item)), {});
    }
  }

  /// Edges run under a scope's header, so its words get a ground of their own.
  void writeOnGround(const std::string& text, Rect room, Align align, Lettering lettering, Rgb colour, Rgb ground) {
    const double width = textWidth(text, lettering);
    m_surface.box({(align == Align::Left ? room.x : room.right() - width) - 2, room.centre().y - 8, width + 4, 16}, 0,
                  ground, {});
    m_surface.text(text, room, align, lettering, colour);
  }

  void drawWords(const Box& box) {
    const bool fades = isFaded(box.item);
    const Rgb text = faded(m_palette.text, fades);
    const Rgb faint = faded(m_palette.faint, fades);
    Rect room{box.rect.x + 6, box.rect.y, box.rect.width - 12,
              box.isOpen ? GraphLayout::kHeaderHeight : box.rect.height};
    if (box.isScope) {
      const Point sign{box.rect.x + 14, room.centre().y};
      const Surface::Stroke pen{faded(m_palette[Hue::Accent].line, fades), 1.5};
      m_surface.polyline(std::array<Point, 2>{{{sign.x - 4, sign.y}, {sign.x + 4, sign.y}}}, {}, pen);
      if (!box.isOpen) m_surface.polyline(std::array<Point, 2>{{{sign.x, sign.y - 4}, {sign.x, sign.y + 4}}}, {}, pen);
      room.x = box.rect.x + Picture::kSignWidth;
      room.width = box.rect.width - Picture::kSignWidth - Picture::kTextMargin + 2;
    }
    if (box.isOpen) {
      writeOnGround(box.title, room, Align::Left, Lettering::Title, text, shadeOf(box).fill);
      writeOnGround(box.subtitle, room, Align::Right, Lettering::Detail, faint, shadeOf(box).fill);
      return;
    }
    const Align align = box.isScope ? Align::Left : Align::Centre;
    m_surface.text(box.title, {room.x, room.y + 4, room.width, 18}, align, Lettering::Title, text);
    m_surface.text(box.subtitle, {room.x, room.y + 21, room.width, 15}, align, Lettering::Detail, faint);
    if (box.gradient != kNone) drawGradientBadge(Picture::badgeOf(box), fades);
    if (box.tag.empty()) return;
    const Rect tag{box.rect.x - 4, box.rect.y - 7, textWidth(box.tag, Lettering::Tag) + 8, 12};
    m_surface.box(tag, 4, faded(m_palette[box.hue].fill, fades), {faded(m_palette[box.hue].line, fades), 0.8});
    m_surface.text(box.tag, tag, Align::Centre, Lettering::Tag, text);
  }

  /// A nabla.
  void drawGradientBadge(const Rect& rect, bool fades) {
    const Point middle = rect.centre();
    m_surface.box(rect, rect.width / 2, faded(m_palette[Hue::Violet].line, fades), {});
    m_surface.polyline(std::array<Point, 4>{{{middle.x - 4.2, middle.y - 3.2},
                                             {middle.x + 4.2, middle.y - 3.2},
                                             {middle.x, middle.y + 4.8},
                                             {middle.x - 4.2, middle.y - 3.2}}},
                       {}, {m_palette.base, 1.4});
  }

  void drawFarTitles(const std::vector<const Box*>& boxes) {
    for (const auto& [box, rect, scale] : placeFarTitles(boxes, m_view.visible, m_view.zoom))
      m_surface.scaledText(box->title, rect, Align::Centre, Lettering::Title,
                           faded(box->isOpen ? m_palette.faint : m_palette.text, isFaded(box->item)), scale);
  }

  void drawFlag(const Box& box, const std::string& words) {
    const double scale = std::max(1.0, 1 / m_view.zoom);
    const double width = (textWidth(words, Lettering::Detail) + 14) * scale;
    const Rect flag{box.rect.x - width - 6 * scale, box.rect.y + 20 - 9 * scale, width, 18 * scale};
    m_surface.box(flag, flag.height / 2, m_palette[Hue::Accent].line, {});
    m_surface.scaledText(words, flag, Align::Centre, Lettering::Detail, m_palette.base, scale);
  }

  void drawRings(const Box& box) {
    const auto ring = [&](Hue hue, double width, bool dashed) {
      m_surface.box(box.rect.grown(3.5), cornerOf(box) + 3, {},
                    {m_palette[hue].line, std::max(width, width / m_view.zoom), dashed});
    };
    if (box.item == m_emphasis.selected) ring(Hue::Accent, 2, false);
    if (std::ranges::binary_search(m_emphasis.inputs, box.item)) ring(Hue::Good, 1.2, false);
    if (std::ranges::binary_search(m_emphasis.outputs, box.item)) ring(Hue::Accent, 1.2, true);
  }

  void drawMark(const Box& box) {
    if (!box.mark || box.isOpen) return;
    const double radius = std::max(8.0, 5 / m_view.zoom);
    const Rect badge{box.rect.right() - radius, box.rect.y - radius, 2 * radius, 2 * radius};
    // Far out, badges would pile up on each other.
    if (m_lastBadge && m_lastBadge->meets(badge)) return;
    m_lastBadge = badge;
    drawBadge(m_surface, badge, box.mark, m_palette);
  }

  void drawLabels() {
    const std::vector<Picture::EdgeLabel>& labels = m_picture.labels;
    auto label = std::ranges::lower_bound(labels, m_view.visible.y - 20, {},
                                          [](const Picture::EdgeLabel& one) { return one.rect.y; });
    for (; label != labels.end() && label->rect.y < m_view.visible.bottom(); ++label)
      if (label->rect.meets(m_view.visible))
        m_surface.text(label->text, label->rect, Align::Left, Lettering::Detail,
                       faded(m_palette.faint, isFaded(m_picture.layout.edges[label->edge])));
  }

  /// Only the steps in view: stroking a line of a million pixels, dashed above all, takes long even when clipped.
  void clipRoute(const Route& route, double startInset, double endInset) {
    const Rect reach = m_view.visible.grown(20);
    const auto first = std::ranges::lower_bound(route.begin() + 1, route.end() - 1, reach.y, {}, &Point::y) - 1;
    const auto last = std::ranges::upper_bound(first + 1, route.end() - 1, reach.bottom(), {}, &Point::y);
    m_points.assign(first, last + 1);
    if (first == route.begin()) m_points.front().y += startInset;
    if (last + 1 == route.end()) m_points.back().y -= endInset;
    if (m_points[0].x == m_points[1].x)
      m_points[0].y = std::clamp(reach.y, m_points[0].y, std::max(m_points[0].y, m_points[1].y));
    if (m_points.back().x == m_points[m_points.size() - 2].x)
      m_points.back().y = std::min(m_points.back().y, reach.bottom());
  }

  void drawEdge(const GraphLayout::Edge& edge, bool lit) {
    const Rgb colour = lit ? m_palette[Hue::Accent].line : faded(m_palette.edge, isFaded(edge));
    const bool hasArrow = !edge.goesOn && edge.to != kNone && m_view.zoom >= kZoomForArrows;
    const double inset = hasArrow ? kArrowLength - 1 : 0;
    Surface::Stroke line =
        stroke(colour, (edge.isOneTensor ? 1 : std::min(2.6, 1.1 + std::log2(edge.count) / 5)) + (lit ? 0.5 : 0));
    line.dashed = edge.control && m_view.showsShapes();
    clipRoute(edge.route, edge.upwards ? inset : 0, edge.upwards ? 0 : inset);
    if (m_view.showsShapes()) {
      m_surface.route(m_points, line);
    } else {
      m_surface.polyline(m_points, {}, line);
    }
    if (!hasArrow) return;
    const Point tip = edge.upwards ? edge.route.front() : edge.route.back();
    const double base = tip.y + (edge.upwards ? kArrowLength : -kArrowLength);
    m_surface.polyline(std::array<Point, 3>{{tip, {tip.x - 3.6, base}, {tip.x + 3.6, base}}}, colour, {});
  }

  Surface& m_surface;
  const Picture& m_picture;
  const Palette& m_palette;
  const Viewport& m_view;
  const Emphasis& m_emphasis;
  std::vector<Point> m_points;
  std::optional<Rect> m_lastBadge;
};

double widthOf(const Picture::Meaning& meaning) {
  return kSwatchRoom + textWidth(meaning.label, Lettering::Detail) + 16;
}

}  // namespace

Emphasis Emphasis::around(const Picture& picture, ItemId item) {
  Emphasis emphasis{item};
  const Box* box = picture.find(item);
  if (box == nullptr || box->isOpen) return emphasis;
  const auto shown = [&](uint32_t vertex) { return picture.itemShowing(vertex); };
  for (const Wire& wire : picture.diagram->wires) {
    const ItemId from = shown(wire.from);
    const ItemId to = shown(wire.to);
    if (from != to && to == item) emphasis.inputs.push_back(from);
    if (from != to && from == item) emphasis.outputs.push_back(to);
  }
  std::ranges::sort(emphasis.inputs);
  std::ranges::sort(emphasis.outputs);
  return emphasis;
}

void drawPicture(Surface& surface, const Picture& picture, const Palette& palette, const Viewport& view,
                 const Emphasis& emphasis) {
  Drawer(surface, picture, palette, view, emphasis).draw();
}

Rect pageOf(const Picture& picture) {
  Rect page = picture.bounds;
  double legend = 0;
  for (const Picture::Meaning& meaning : picture.legend) legend += widthOf(meaning);
  page.width = std::max(page.width, legend);
  page.height += picture.legend.empty() ? 0 : kLegendHeight;
  return page.grown(kPageMargin);
}

void drawPage(Surface& surface, const Picture& picture, const Palette& palette) {
  surface.box(pageOf(picture), 0, palette.canvas, {});
  drawPicture(surface, picture, palette, {pageOf(picture)});
  Rect room{0, picture.bounds.bottom() + kLegendHeight - 11, 0, 11};
  for (const Picture::Meaning& meaning : picture.legend) {
    room = {room.right(), room.y, widthOf(meaning), room.height};
    surface.box({room.x, room.y, 11, 11}, 2, palette[meaning.hue].fill, {palette[meaning.hue].line, 1});
    surface.text(meaning.label, {room.x + kSwatchRoom, room.y, room.width - kSwatchRoom, 11}, Align::Left,
                 Lettering::Detail, palette.faint);
  }
}

}  // namespace savelens
