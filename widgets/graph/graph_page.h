#pragma once

#include <QWidget>

#include "widgets/graph/camera.h"
#include "widgets/graph/graph_scene.h"

class QLabel;

namespace savelens {

class CutBar;
class GraphBar;
class GraphCanvas;
class Legend;

/// Decides what is drawn and which of its scopes are open, following the selection.
class GraphPage : public QWidget {
 public:
  explicit GraphPage(Document& document);

  void exportPicture();

 protected:
  void showEvent(QShowEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  /// A place that the user has left, as it then was.
  struct Visit {
    ScenePtr scene;
    Camera camera;
    ItemId selected = kNone;
  };

  void addActions();
  void takeModel();
  void takeReport();
  void followSelection(Document::Reveal reveal);
  void choose(ItemId item);
  void activate(ItemId item);
  void setOpen(ItemId scope, bool isOpen);
  void trace(Direction direction);
  void showGradient(uint32_t gradient);
  void showMenu(QPoint point);
  void remember(const Visit& left);
  void travel(std::vector<Visit>& from, std::vector<Visit>& to);
  [[nodiscard]] Visit visit() const;

  /// For the scene as it is, with the look that is asked for.
  [[nodiscard]] SceneRequest request() const;
  void layOut(const SceneRequest& wanted);
  void showScene(const ScenePtr& scene);
  void showSelected(ItemId item);

  Document& m_document;
  GraphBar* m_bar;
  GraphCanvas* m_canvas;
  CutBar* m_cutBar;
  Legend* m_legend;
  QLabel* m_hint;
  QList<QAction*> m_boxActions;  ///< About the selected box.
  QList<QAction*> m_cutActions;
  QAction* m_gradientAction = nullptr;
  QList<QAction*> m_wholeActions;  ///< About the picture.
  Job m_job;
  Job m_tracing;
  std::optional<SceneRequest> m_pending;           ///< Being laid out.
  std::shared_ptr<const Comparison> m_comparison;  ///< That the colours were last offered for.
  std::vector<Visit> m_earlier;
  std::vector<Visit> m_later;
  std::optional<Selection> m_chosen;  ///< What a click on the canvas has selected, as long as that holds.
  bool m_behindSelection = false;     ///< The selection changed while another page was in front.
};

}  // namespace savelens
