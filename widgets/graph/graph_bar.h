#pragma once

#include <QWidget>

#include "widgets/graph/graph_scene.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace savelens {

class Breadcrumbs;

/// The controls above the picture: where one is, and how it is drawn.
class GraphBar : public QWidget {
  Q_OBJECT

 public:
  GraphBar();

  void takeModel(const Snapshot& snapshot);
  /// Offers the colours of a difference, and turns to them, or takes them away.
  void setCompared(bool isCompared);
  void showPlace(const GraphScene& scene, ItemId selected);
  void setHistory(bool canGoBack, bool canGoForward);

  /// Nothing until the user has chosen, or a comparison has.
  [[nodiscard]] std::optional<Colouring> colouring() const { return m_chosenColouring; }
  [[nodiscard]] Simplifications simplifications() const;
  /// To which the page adds its own actions.
  [[nodiscard]] QMenu* menu() const;

 signals:
  void backWanted();
  void forwardWanted();
  void sourceWanted(savelens::NetworkSource source);
  void itemWanted(savelens::ItemId item);
  void nodeWanted(savelens::NodeId node);
  void lookChanged();

 private:
  void addSimplifications();

  QPushButton* m_back;
  QPushButton* m_forward;
  QComboBox* m_chooser;
  Breadcrumbs* m_breadcrumbs;
  QPushButton* m_switch;  ///< Between the network and the raw graph.
  QPushButton* m_forwardNode;
  QComboBox* m_colouring;
  QPushButton* m_options;
  QList<QAction*> m_simplifications;
  std::vector<NetworkSource> m_sources;  ///< In the chooser's order.
  NodeId m_differentiated;
  NetworkSource m_network;
  NetworkSource m_other;  ///< Where the switch leads.
  std::optional<Colouring> m_chosenColouring;
};

}  // namespace savelens
