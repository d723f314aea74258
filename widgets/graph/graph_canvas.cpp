#include "widgets/graph/graph_canvas.h"

#include <cmath>

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

#include "widgets/common/controls.h"
#include "widgets/common/painter_surface.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/graph/minimap.h"
#include "widgets/graph/neighbours.h"

namespace savelens {
namespace {

constexpr double kZoomStep = 1.25;

}  // namespace

GraphCanvas::GraphCanvas() : m_minimap(new Minimap(this)) {
  setObjectName("graph");
  setAccessibleName(translated(SL_TEXT("graph", "Graph")));
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMouseTracking(true);
  setMinimumSize(200, 120);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  addButtons();
  connect(m_minimap, &Minimap::pointed, this,
          [this](QPointF point) { pan((m_camera.visible().center() - point) * m_camera.zoom); });
}

void GraphCanvas::addButtons() {
  QPushButton* in = iconButton("plus", translated(SL_TEXT("graph", "Zoom in (+)")), "zoomIn");
  QPushButton* out = iconButton("minus", translated(SL_TEXT("graph", "Zoom out (−)")), "zoomOut");
  QPushButton* whole = iconButton("fit", translated(SL_TEXT("graph", "Fit the whole graph (0)")), "fit");
  connect(in, &QPushButton::clicked, this, [this] { zoomBy(1.5); });
  connect(out, &QPushButton::clicked, this, [this] { zoomBy(1 / 1.5); });
  connect(whole, &QPushButton::clicked, this, &GraphCanvas::fit);
  auto* layout = new QVBoxLayout(this);
  layout->setSizeConstraint(QLayout::SetNoConstraint);
  layout->setContentsMargins(16, 4, 16, 4);
  layout->setSpacing(4);
  for (QPushButton* button : {in, out, whole}) layout->addWidget(button, 0, Qt::AlignRight);
  layout->addStretch();
  layout->addWidget(m_minimap, 0, Qt::AlignRight);
}

void GraphCanvas::setScene(ScenePtr scene) {
  const ScenePtr before = std::exchange(m_scene, std::move(scene));
  const bool isSameDiagram = before && m_scene && before->picture.diagram == m_scene->picture.diagram;
  if (!isSameDiagram) m_emphasis = {};
  m_minimap->setScene(m_scene);
  if (!m_scene) return takeCamera(true);
  m_camera.picture = toQt(m_scene->picture.bounds).size();
  const Picture::Box* from = before ? before->picture.find(m_scene->anchorBefore) : nullptr;
  const Picture::Box* to = m_scene->picture.find(m_scene->anchor);
  const bool isSameSource = before && before->diagram().source == m_scene->diagram().source;
  const bool isSameLayout = isSameDiagram && before->open == m_scene->open;
  if (from != nullptr && to != nullptr && isSameSource && !isSameLayout && (isSameDiagram || !m_untouched)) {
    pan(QPointF(from->rect.centre().x - to->rect.centre().x, from->rect.y - to->rect.y) * m_camera.zoom);
  } else if (isSameDiagram) {
    takeCamera(m_untouched);
  } else {
    showBeginning();
  }
}

void GraphCanvas::returnTo(ScenePtr scene, const Camera& camera) {
  setScene(nullptr);
  setScene(std::move(scene));
  m_camera.zoom = camera.zoom;
  m_camera.origin = camera.origin;
  takeCamera();
}

void GraphCanvas::setSelected(ItemId item) {
  Emphasis before = std::exchange(m_emphasis, m_scene ? Emphasis::around(m_scene->picture, item) : Emphasis());
  if (item == before.selected) m_emphasis.traced = before.traced;
  m_emphasis.kept = before.kept;
  m_emphasis.flags = std::move(before.flags);
  const Picture::Box* box = m_scene ? m_scene->picture.find(item) : nullptr;
  setAccessibleDescription(box != nullptr ? shown(box->title + ", " + box->subtitle) : QString());
  update();
}

void GraphCanvas::setTrace(std::vector<bool> traced) {
  m_emphasis.traced = traced.empty() ? nullptr : std::make_shared<const std::vector<bool>>(std::move(traced));
  update();
}

void GraphCanvas::setCut(std::vector<bool> kept, std::vector<std::pair<ItemId, std::string>> flags) {
  m_emphasis.kept = kept.empty() ? nullptr : std::make_shared<const std::vector<bool>>(std::move(kept));
  m_emphasis.flags = std::move(flags);
  update();
}

ItemId GraphCanvas::central() const {
  if (!m_scene || m_scene->picture.boxes.empty()) return kNone;
  return std::ranges::min_element(
             m_scene->picture.boxes, {},
             [&](const Picture::Box& box) {
               return std::pair(box.isOpen, (toQt(box.rect).center() - m_camera.visible().center()).manhattanLength());
             })
      ->item;
}

void GraphCanvas::takeCamera(bool isUntouched) {
  m_untouched = isUntouched;
  m_minimap->setVisibleRect(m_camera.visible());
  update();
}

void GraphCanvas::fit() {
  m_camera.fit();
  takeCamera();
}

void GraphCanvas::pan(QPointF distance) {
  m_camera.pan(distance);
  takeCamera();
}

void GraphCanvas::zoomAt(QPointF screenPoint, double factor) {
  m_camera.zoomAt(screenPoint, factor);
  takeCamera();
}

void GraphCanvas::showBeginning() {
  if (m_scene && !m_scene->picture.boxes.empty()) {
    const auto first = std::ranges::min_element(m_scene->picture.boxes, {}, [](const Picture::Box& box) {
      return std::tuple(box.isOpen, box.rect.y > 400, !box.isEnd, box.rect.y, box.rect.x);
    });
    m_camera.showBeginning(toQt(first->rect));
  }
  takeCamera(true);
}

void GraphCanvas::bringIntoView(ItemId item) {
  const Picture::Box* box = m_scene ? m_scene->picture.find(item) : nullptr;
  if (box == nullptr) return;
  m_camera.bringIntoView(toQt(box->rect));
  takeCamera();
}

bool GraphCanvas::isInView(ItemId item) const {
  const Picture::Box* box = m_scene ? m_scene->picture.find(item) : nullptr;
  return box != nullptr && m_camera.visible().intersects(toQt(box->rect));
}

const Picture::Box* GraphCanvas::boxAt(QPointF screenPoint) const {
  const QPointF point = m_camera.inPicture(screenPoint);
  return m_scene ? m_scene->picture.boxAt({point.x(), point.y()}) : nullptr;
}

bool GraphCanvas::isOnSign(QPointF screenPoint) const {
  const Picture::Box* box = boxAt(screenPoint);
  if (box == nullptr || !box->isScope) return false;
  return QRectF(box->rect.x, box->rect.y, Picture::kSignWidth,
                box->isOpen ? GraphLayout::kHeaderHeight : box->rect.height)
      .contains(m_camera.inPicture(screenPoint));
}

uint32_t GraphCanvas::gradientAt(QPointF screenPoint) const {
  if (!m_scene || m_scene->diagram().tree->graph().gradients.empty()) return kNone;
  for (const Picture::Box& box : m_scene->picture.boxes)
    if (box.gradient != kNone && toQt(Picture::badgeOf(box)).contains(m_camera.inPicture(screenPoint)))
      return box.gradient;
  return kNone;
}

bool GraphCanvas::event(QEvent* event) {
  if (event->type() == QEvent::NativeGesture) {
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture) zoomAt(gesture->position(), 1 + gesture->value());
  }
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  if (gradientAt(help->pos()) != kNone) {
    QToolTip::showText(help->globalPos(), translated(SL_TEXT("graph", "Show its custom gradient (G)")), this);
    return true;
  }
  const Picture::Box* box = boxAt(help->pos());
  QToolTip::showText(help->globalPos(),
                     box != nullptr
                         ? plainToolTip(shown(m_scene->diagram().scopes[box->item].path) + '\n' + shown(box->subtitle))
                         : QString(),
                     this);
  return true;
}

void GraphCanvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().canvas);
  if (!m_scene || m_scene->picture.boxes.empty()) {
    painter.setPen(theme().faint);
    painter.drawText(
        rect(), Qt::AlignCenter,
        translated(m_scene ? SL_TEXT("graph", "There are no nodes here.") : SL_TEXT("graph", "Laying out the graph…")));
    return;
  }
  const QRectF visible = m_camera.visible();
  const Viewport view{{visible.x(), visible.y(), visible.width(), visible.height()}, m_camera.zoom};
  painter.setRenderHint(QPainter::Antialiasing, view.showsShapes());
  painter.translate(m_camera.origin);
  painter.scale(m_camera.zoom, m_camera.zoom);
  PainterSurface surface(painter);
  drawPicture(surface, m_scene->picture, theme().palette, view, m_emphasis);
}

void GraphCanvas::resizeEvent(QResizeEvent* /*event*/) {
  m_camera.view = size();
  m_untouched ? showBeginning() : takeCamera();
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
  // A touchpad scrolls in pixels and pans; a wheel clicks in steps and zooms.
  const bool pans = event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier);
  pans ? pan(event->pixelDelta()) : zoomAt(event->position(), std::pow(kZoomStep, event->angleDelta().y() / 120.0));
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton) return event->ignore();
  m_pressedAt = event->position();
  m_dragging = false;
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
  if (!m_pressedAt) {
    setCursor(isOnSign(event->position()) || gradientAt(event->position()) != kNone ? Qt::PointingHandCursor
                                                                                    : Qt::ArrowCursor);
    return;
  }
  const QPointF distance = event->position() - *m_pressedAt;
  if (!m_dragging && distance.manhattanLength() < QApplication::startDragDistance()) return;
  m_dragging = true;
  m_pressedAt = event->position();
  setCursor(Qt::ClosedHandCursor);
  pan(distance);
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
  const bool clicked = m_pressedAt && !m_dragging && event->button() == Qt::LeftButton && m_scene;
  m_pressedAt.reset();
  unsetCursor();
  if (!clicked) return;
  if (const uint32_t gradient = gradientAt(event->position()); gradient != kNone) return emit gradientWanted(gradient);
  const Picture::Box* box = boxAt(event->position());
  const ItemId item = box != nullptr ? box->item : ScopeTree::kRoot;
  const bool onSign = isOnSign(event->position());
  emit chosen(item);
  if (onSign) emit activated(item);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
  const Picture::Box* box = boxAt(event->position());
  // The first click chose a box. If another lies here now, that click has opened a scope already.
  if (box != nullptr && box->item == selected() && !isOnSign(event->position())) emit activated(box->item);
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event) {
  if (!m_scene) return;
  const Picture::Box* box = boxAt(event->pos());
  if (event->reason() == QContextMenuEvent::Mouse) emit chosen(box != nullptr ? box->item : ScopeTree::kRoot);
  emit menuRequested(event->globalPos());
}

void GraphCanvas::step(QPointF direction, bool pans) {
  constexpr double kKeyStep = 60;
  if (pans || !m_scene) return pan(-direction * kKeyStep);
  const Picture::Box* from = m_scene->picture.find(selected());
  std::span<const ItemId> linked;
  if (direction.y() != 0) linked = direction.y() < 0 ? m_emphasis.inputs : m_emphasis.outputs;
  const ItemId next =
      from != nullptr ? neighbourOf(m_scene->picture, *from, {direction.x(), direction.y()}, linked) : central();
  if (next == kNone) return;
  emit chosen(next);
  bringIntoView(next);
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
  const bool pans = event->modifiers().testFlag(Qt::ShiftModifier);
  const bool hasSelection = m_scene && m_scene->picture.find(selected()) != nullptr;
  switch (event->key()) {
    case Qt::Key_Left: return step({-1, 0}, pans);
    case Qt::Key_Right: return step({1, 0}, pans);
    case Qt::Key_Up: return step({0, -1}, pans);
    case Qt::Key_Down: return step({0, 1}, pans);
    case Qt::Key_PageUp: return pan({0, height() * 0.85});
    case Qt::Key_PageDown: return pan({0, height() * -0.85});
    case Qt::Key_Home: return showBeginning();
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(kZoomStep);
    case Qt::Key_Minus: return zoomBy(1 / kZoomStep);
    case Qt::Key_0: return fit();
    case Qt::Key_Escape: return setTrace({});
    case Qt::Key_Backspace:
      if (hasSelection) emit chosen(m_scene->diagram().scopes[selected()].parent);
      return bringIntoView(selected());
    case Qt::Key_Return:
    case Qt::Key_Enter:
      if (hasSelection) emit activated(selected());
      return;
    default: QWidget::keyPressEvent(event);
  }
}

}  // namespace savelens
