#pragma once

#include <QWidget>

#include "core/analysis/graph/graph_size.h"
#include "widgets/common/theme.h"
#include "widgets/document/part.h"

namespace savelens {

Hue hueOf(SizePart::Kind kind);

/// The parts of a graph file as tiles whose areas are their bytes.
class Treemap : public QWidget {
  Q_OBJECT

 public:
  struct Tile {
    const SizePart* source = nullptr;
    Part part;
    QRectF rect;
    bool isDivided = false;  ///< The tiles of its own parts lie on it, and come after it.
  };

  Treemap();

  void setParts(std::vector<SizePart> parts);
  void setSelected(const Part& part);
  [[nodiscard]] const std::vector<Tile>& tiles() const { return m_tiles; }

 signals:
  void chosen(const savelens::Part& part, bool toBeShown);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  void addTiles(const std::vector<SizePart>& parts, const QRectF& area);
  [[nodiscard]] const Tile* tileAt(QPointF point) const;
  void paintLabel(QPainter& painter, const Tile& tile) const;

  std::vector<SizePart> m_parts;
  std::vector<Tile> m_tiles;
  Part m_selected;
};

}  // namespace savelens
