#pragma once

#include <QWidget>

#include "widgets/graph/graph_scene.h"

class QLabel;

namespace savelens {

class GraphCanvas;

/// Marks boxes as the ends of a cut, shows on the canvas what then stays, and says so. Hidden while nothing is marked.
class CutBar : public QWidget {
 public:
  CutBar(Document& document, GraphCanvas& canvas);

  /// A function cannot be cut, nor can a graph of layers.
  [[nodiscard]] bool canMark() const;
  /// Adds the selected box to that side of the cut, or takes it away. A scope stands for its result.
  void toggle(std::vector<CutRequest::End> CutRequest::* side);
  /// For a new cut, or a new diagram.
  void refresh();

 private:
  Document& m_document;
  GraphCanvas& m_canvas;
  QLabel* m_words;
  Job m_job;
};

}  // namespace savelens
