#include "widgets/graph/picture_export.h"

#include <cmath>

#include <QBuffer>
#include <QImage>
#include <QPainter>

#include "core/drawing/picture/draw.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/painter_surface.h"

namespace savelens {

Message writePicture(const GraphScene& scene, const Palette& palette, const QString& path) {
  constexpr double kMaxPixels = 48e6;
  constexpr double kLongestSide = 32'000;
  constexpr double kLeastScale = 0.5;
  if (path.endsWith(".svg", Qt::CaseInsensitive))
    return replaceFile(path, svgOf(scene.picture, palette), *scene.snapshot->model);
  const QRectF page = toQt(pageOf(scene.picture));
  const double scale = std::min({2.0, std::sqrt(kMaxPixels / page.width() / page.height()),
                                 kLongestSide / std::max(page.width(), page.height())});
  if (scale < kLeastScale)
    return SL_TEXT("graph", "The picture is too large to be legible as a PNG. Export it as SVG, or fold some scopes.");
  QImage image((page.size() * scale).toSize(), QImage::Format_RGB32);
  image.fill(QColor(palette.canvas));
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(scale, scale);
  painter.translate(-page.topLeft());
  PainterSurface surface(painter);
  drawPage(surface, scene.picture, palette);
  painter.end();
  QBuffer png;
  image.save(&png, "PNG");
  return replaceFile(path, {png.data().constData(), static_cast<size_t>(png.size())}, *scene.snapshot->model);
}

}  // namespace savelens
