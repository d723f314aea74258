#pragma once

#include <QPixmap>
#include <QWidget>

#include "widgets/run/run_view.h"

namespace savelens {

/// A run's steps, its loss, a line for each layer, and a heat map of layers against steps.
class RunChart : public QWidget {
  Q_OBJECT

 public:
  RunChart();

  void setView(RunViewPtr view);
  void setMeasure(RunMeasure measure);
  /// Marks the step that would be exported.
  void setChosenStep(int step);
  [[nodiscard]] RunAreas areas() const;

 signals:
  void stepClicked(int step);
  void cellClicked(savelens::RunCell cell);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  /// In the plot, the layer is that of the nearest line. It is -1 over the axis and the loss.
  [[nodiscard]] RunCell cellAt(QPointF point) const;
  [[nodiscard]] QString describe(RunCell cell) const;
  void redraw();

  RunViewPtr m_view = std::make_shared<const RunView>();
  RunMeasure m_measure = RunMeasure::Norm;
  LogScale m_scale;
  QPixmap m_picture;
  RunCell m_pointed;
  int m_chosenStep = -1;
};

}  // namespace savelens
