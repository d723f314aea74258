#pragma once

#include <QWidget>

#include "core/drawing/picture/draw.h"
#include "widgets/graph/camera.h"
#include "widgets/graph/graph_scene.h"

namespace savelens {

class Minimap;

/// Shows a scene, with pan and zoom. It reports what the user does to boxes, and changes none itself.
class GraphCanvas : public QWidget {
  Q_OBJECT

 public:
  GraphCanvas();

  /// The scene's anchor stays where it is on the screen. Without one, a scene of another source starts afresh.
  void setScene(ScenePtr scene);
  /// As it was when the user left it.
  void returnTo(ScenePtr scene, const Camera& camera);
  void setSelected(ItemId item);
  /// Fades the items that are not in it, until the selection or the diagram changes.
  void setTrace(std::vector<bool> traced);
  /// Fades what a cut leaves out, and flags its ends, until the diagram changes.
  void setCut(std::vector<bool> kept, std::vector<std::pair<ItemId, std::string>> flags);
  void bringIntoView(ItemId item);
  [[nodiscard]] bool isInView(ItemId item) const;

  [[nodiscard]] const ScenePtr& scene() const { return m_scene; }
  [[nodiscard]] const Emphasis& emphasis() const { return m_emphasis; }
  [[nodiscard]] ItemId selected() const { return m_emphasis.selected; }
  [[nodiscard]] const Camera& camera() const { return m_camera; }
  /// The box nearest the middle of the view, or kNone.
  [[nodiscard]] ItemId central() const;

 signals:
  /// The root for a click on the background.
  void chosen(savelens::ItemId item);
  /// A scope is to be opened or folded, or a call to be followed.
  void activated(savelens::ItemId item);
  void gradientWanted(uint32_t gradient);
  void menuRequested(QPoint globalPoint);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void addButtons();
  [[nodiscard]] const Picture::Box* boxAt(QPointF screenPoint) const;
  [[nodiscard]] bool isOnSign(QPointF screenPoint) const;
  /// kNone unless the point lies on the badge of one.
  [[nodiscard]] uint32_t gradientAt(QPointF screenPoint) const;
  void showBeginning();
  void step(QPointF direction, bool pans);
  void pan(QPointF distance);
  void zoomAt(QPointF screenPoint, double factor);
  void zoomBy(double factor) { zoomAt(QRectF(rect()).center(), factor); }
  void fit();
  void takeCamera(bool isUntouched = false);

  ScenePtr m_scene;
  Emphasis m_emphasis;
  Camera m_camera;
  Minimap* m_minimap;
  bool m_untouched = true;  ///< The view is still the first one, so a resize makes it anew.
  std::optional<QPointF> m_pressedAt;
  bool m_dragging = false;
};

}  // namespace savelens
