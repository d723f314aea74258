#include "widgets/panels/treemap.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "core/drawing/layout/treemap.h"
#include "widgets/common/text.h"

namespace savelens {
namespace {

constexpr double kHeaderHeight = 22;
constexpr double kNarrowestLabelled = 56;

Part partOf(const SizePart& source) {
  if (source.place.valid()) return Part::of(source.place);
  return source.place.body.graph == kNone ? Part() : Part::of(source.place.body);
}

}  // namespace

Hue hueOf(SizePart::Kind kind) {
  using enum SizePart::Kind;
  switch (kind) {
    case GradientFunction: return Hue::Warning;
    case Constant: return Hue::Violet;
    case Module: return Hue::Green;
    case Metadata: return Hue::Grey;
    default: return Hue::Blue;
  }
}

Treemap::Treemap() {
  setObjectName("treemap");
  setAccessibleName(translated(SL_TEXT("size", "Parts of the graph by size")));
  setMinimumSize(200, 100);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Treemap::setParts(std::vector<SizePart> parts) {
  m_parts = std::move(parts);
  resizeEvent(nullptr);
  update();
}

void Treemap::setSelected(const Part& part) {
  m_selected = part;
  update();
}

void Treemap::resizeEvent(QResizeEvent* /*event*/) {
  m_tiles.clear();
  addTiles(m_parts, QRectF(rect()).adjusted(15, 2, -15, -4));
}

void Treemap::addTiles(const std::vector<SizePart>& parts, const QRectF& area) {
  std::vector<uint64_t> sizes;
  for (const SizePart& part : parts) sizes.push_back(part.bytes);
  const std::vector<Rect> rects = layOutTreemap(sizes, {area.x(), area.y(), area.width(), area.height()});
  for (size_t i = 0; i < rects.size(); ++i) {
    const QRectF rect(rects[i].x, rects[i].y, rects[i].width, rects[i].height);
    const bool divided =
        !parts[i].parts.empty() && rect.width() > kNarrowestLabelled && rect.height() > 2 * kHeaderHeight;
    m_tiles.push_back({&parts[i], partOf(parts[i]), rect, divided});
    if (divided) addTiles(parts[i].parts, rect.adjusted(4, kHeaderHeight, -4, -4));
  }
}

const Treemap::Tile* Treemap::tileAt(QPointF point) const {
  const auto found = std::ranges::find_if(m_tiles.rbegin(), m_tiles.rend(),
                                          [&](const Tile& tile) { return tile.rect.contains(point); });
  return found == m_tiles.rend() ? nullptr : &*found;
}

void Treemap::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setFont(smallFont(font()));
  const auto shapeOf = [](const Tile& tile) {
    const QRect whole(tile.rect.topLeft().toPoint(), tile.rect.bottomRight().toPoint());
    return whole.width() > 6 && whole.height() > 6 ? whole.adjusted(1, 1, -3, -3) : whole.adjusted(0, 0, -1, -1);
  };
  for (const Tile& tile : m_tiles) {
    const Tint tint = theme()[hueOf(tile.source->kind)];
    painter.setPen(tint.line);
    painter.setBrush(tint.fill);
    painter.drawRect(shapeOf(tile));
    paintLabel(painter, tile);
  }
  const auto selected = std::ranges::find(m_tiles, m_selected, &Tile::part);
  if (selected == m_tiles.end() || m_selected == Part()) return;
  painter.setPen(QPen(theme().accent.line, 2));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(shapeOf(*selected));
}

void Treemap::paintLabel(QPainter& painter, const Tile& tile) const {
  if (tile.rect.width() < kNarrowestLabelled || tile.rect.height() < kHeaderHeight + 2) return;
  const QFontMetrics metrics = painter.fontMetrics();
  const QString size = bytesText(tile.source->bytes);
  QRectF line(tile.rect.left() + 7, tile.rect.top() + 2, tile.rect.width() - 15, kHeaderHeight - 2);
  const double sizeWidth = metrics.horizontalAdvance(size) + 8;
  painter.setPen(theme().faint);
  if (!tile.isDivided && tile.rect.height() >= 2 * kHeaderHeight && sizeWidth - 8 <= line.width()) {
    painter.drawText(line.translated(0, metrics.height() + 1), Qt::AlignVCenter, size);
  } else if (line.width() > 3 * sizeWidth) {
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, size);
    line.setWidth(line.width() - sizeWidth);
  }
  painter.setPen(palette().color(QPalette::Text));
  // Nearly every function's name starts so, and on a small tile nothing else would be left.
  const QString name = translated(tile.source->name).remove("__inference_");
  painter.drawText(line, Qt::AlignVCenter, metrics.elidedText(name, Qt::ElideMiddle, static_cast<int>(line.width())));
}

bool Treemap::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const Tile* tile = tileAt(help->pos());
  const QString text = tile == nullptr
                           ? QString()
                           : translated(tile->source->name) + '\n' + translated(labelOf(tile->source->kind).title) +
                                 " · " + bytesText(tile->source->bytes);
  QToolTip::showText(help->globalPos(), plainToolTip(text), this);
  return true;
}

void Treemap::mousePressEvent(QMouseEvent* event) {
  if (const Tile* tile = tileAt(event->position())) emit chosen(tile->part, false);
}

void Treemap::mouseDoubleClickEvent(QMouseEvent* event) {
  if (const Tile* tile = tileAt(event->position()); tile != nullptr && tile->part != Part())
    emit chosen(tile->part, true);
}

void Treemap::keyPressEvent(QKeyEvent* event) {
  if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_selected != Part())
    return emit chosen(m_selected, true);
  const bool back = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
  if (!back && event->key() != Qt::Key_Right && event->key() != Qt::Key_Down) return QWidget::keyPressEvent(event);
  std::vector<Part> parts;
  Part body;  // Its scopes and other nodes stand for it too, and would lead back to it.
  for (const Tile& tile : m_tiles) {
    if (tile.part != Part() && tile.part != body) parts.push_back(tile.part);
    if (tile.isDivided) body = tile.part;
  }
  if (back) std::ranges::reverse(parts);
  const auto current = std::ranges::find(parts, m_selected);
  if (!parts.empty())
    emit chosen(current == parts.end() || current + 1 == parts.end() ? parts.front() : current[1], false);
}

}  // namespace savelens
