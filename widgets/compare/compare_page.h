#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/compare/changes_model.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace savelens {

class Document;
class HeatMap;
class SheetView;

/// The steps of a training folder; and once the user has chosen a second model, all that differs from it.
class ComparePage : public QWidget {
 public:
  explicit ComparePage(Document& document);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void takeModel();
  void compareWith(const std::string& path);
  void compareAgain();
  [[nodiscard]] CompareOptions options() const;
  void stop();
  void choose(const QModelIndex& index);
  void describeRow(int row);
  void refresh();

  Document& m_document;
  Job m_work;
  Job m_mapping;
  ChangesModel m_changes;
  std::string m_otherPath;
  QString m_problem;
  QLabel* m_headline;
  QLabel* m_summary;
  QWidget* m_progress;
  QPushButton* m_choose;
  QLineEdit* m_tolerance;
  QCheckBox* m_plumbing;
  QWidget* m_options;
  QPushButton* m_stop;
  SheetView* m_candidates;
  QTableView* m_table;
  QWidget* m_details;
  SheetView* m_change;
  HeatMap* m_heatMap;
};

}  // namespace savelens
