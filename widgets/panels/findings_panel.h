#pragma once

#include <QWidget>

#include "widgets/document/document.h"
#include "widgets/panels/findings_model.h"

class QLabel;
class QListView;
class QPushButton;

namespace savelens {

/// Lists the findings. It hides itself while there are none.
class FindingsPanel : public QWidget {
 public:
  explicit FindingsPanel(Document& document);

  /// Room for the findings, up to a few.
  [[nodiscard]] QSize sizeHint() const override;

 private:
  void refresh();
  void offerToIgnore(QPoint point);
  void choose(const QModelIndex& index);
  void followSelection();

  Document& m_document;
  FindingsModel m_model;
  QLabel* m_tally;
  QPushButton* m_unignore;
  QWidget* m_header;
  QListView* m_list;
  bool m_syncing = false;
};

}  // namespace savelens
