#pragma once

#include <QWidget>

#include "widgets/document/document.h"
#include "widgets/panels/variables_model.h"

class QLabel;
class QLineEdit;
class QTableView;

namespace savelens {

class VariablesPage : public QWidget {
 public:
  explicit VariablesPage(Document& document);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void setUpTable();
  void refresh();
  void choose(const QModelIndex& index);
  void followSelection(Document::Reveal reveal);

  Document& m_document;
  VariablesModel m_model;
  QLineEdit* m_filter;
  QLabel* m_totals;
  QTableView* m_table;
  bool m_syncing = false;
};

}  // namespace savelens
