#pragma once

#include <QWidget>

#include "widgets/document/document.h"
#include "widgets/layers/layers_model.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace savelens {

class SizesRow;

/// The network as a table, with its totals.
class LayersPage : public QWidget {
 public:
  explicit LayersPage(Document& document);

 protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void setUpTable();
  void takeModel();
  void takeSummary();
  void refresh();
  void fitColumns();
  void choose(const QModelIndex& index);
  void followSelection();

  Document& m_document;
  LayersModel m_model;
  QLineEdit* m_filter;
  QComboBox* m_kind;
  QComboBox* m_signature;
  SizesRow* m_sizes;
  QTableView* m_table;
  QLabel* m_totals;
  QLabel* m_remark;
  std::vector<NetworkSource> m_sources;  ///< In the order of m_signature.
  int m_typeWidth = 100;                 ///< Where there is room.
  bool m_knowsInputs = false;
  bool m_syncing = false;
};

}  // namespace savelens
