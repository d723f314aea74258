#include <cmath>

#include <absl/strings/str_format.h>

#include "core/base/strings.h"
#include "core/drawing/picture/draw.h"

namespace savelens {
namespace {

class SvgSurface : public Surface {
 public:
  explicit SvgSurface(const Rect& page) {
    m_text = R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="Inter, Helvetica, Arial, sans-serif" viewBox=")";
    numbers({page.x, page.y, page.width, page.height});
    m_text += '"';
    attribute("width", page.width);
    attribute("height", page.height);
    m_text += ">\n";
  }

  std::string finish() { return std::move(m_text) + "</svg>\n"; }

  void box(const Rect& rect, double radius, std::optional<Rgb> fill, Stroke stroke) override {
    m_text += "<rect";
    attribute("x", rect.x);
    attribute("y", rect.y);
    attribute("width", rect.width);
    attribute("height", rect.height);
    if (radius > 0) attribute("rx", radius);
    close(fill, stroke);
  }

  void route(std::span<const Point> points, Stroke stroke) override {
    m_text += "<path d=\"M";
    numbers({points[0].x, points[0].y});
    for (size_t i = 1; i < points.size(); ++i) {
      const Point from = points[i - 1];
      const Point to = points[i];
      const double middle = (from.y + to.y) / 2;
      m_text += from.x == to.x ? 'V' : 'C';
      from.x == to.x ? numbers({to.y}) : numbers({from.x, middle, to.x, middle, to.x, to.y});
    }
    m_text += '"';
    close({}, stroke);
  }

  void polyline(std::span<const Point> points, std::optional<Rgb> fill, Stroke stroke) override {
    m_text += "<path d=\"";
    for (const Point& point : points) {
      m_text += &point == points.data() ? 'M' : 'L';
      numbers({point.x, point.y});
    }
    m_text += fill ? "Z\"" : "\"";
    if (stroke.width > 0) m_text += R"( stroke-linecap="round" stroke-linejoin="round")";
    close(fill, stroke);
  }

  void scaledText(std::string_view text, const Rect& room, Align align, Lettering lettering, Rgb colour,
                  double scale) override {
    m_text += "<text";
    attribute("x", room.x + room.width * static_cast<int>(align) / 2);
    attribute("y", room.centre().y + 0.36 * scale * pixelSize(lettering));
    attribute("font-size", scale * pixelSize(lettering));
    if (lettering == Lettering::Title) m_text += R"( font-weight="600")";
    if (align != Align::Left) m_text += align == Align::Centre ? R"( text-anchor="middle")" : R"( text-anchor="end")";
    paint("fill", colour);
    m_text.append(">").append(escapedMarkup(text)).append("</text>\n");
  }

 private:
  /// To a tenth of a pixel, and whatever the locale.
  void numbers(std::initializer_list<double> values) {
    for (const double& value : values) {
      const int64_t tenths = std::llround(std::abs(value) * 10);
      m_text.append(&value == values.begin() ? "" : " ")
          .append(value < 0 ? "-" : "")
          .append(std::to_string(tenths / 10));
      if (tenths % 10 != 0) m_text.append(1, '.').append(1, static_cast<char>('0' + tenths % 10));
    }
  }

  void attribute(const char* name, double value) {
    m_text.append(" ").append(name).append("=\"");
    numbers({value});
    m_text += '"';
  }

  void paint(const char* name, Rgb colour) { absl::StrAppendFormat(&m_text, " %s=\"#%06x\"", name, colour); }

  void close(std::optional<Rgb> fill, Stroke stroke) {
    if (fill) paint("fill", *fill);
    if (!fill) m_text += R"( fill="none")";
    if (stroke.width > 0) paint("stroke", stroke.colour);
    if (stroke.width > 0 && stroke.width != 1) attribute("stroke-width", stroke.width);
    m_text += stroke.dashed ? " stroke-dasharray=\"4 3\"/>\n" : "/>\n";
  }

  std::string m_text;
};

}  // namespace

std::string svgOf(const Picture& picture, const Palette& palette) {
  SvgSurface surface(pageOf(picture));
  drawPage(surface, picture, palette);
  return surface.finish();
}

}  // namespace savelens
