#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/match/pairing_model.h"

class QLabel;
class QPushButton;
class QTableView;

namespace savelens {

class Document;

/// Lets the user name a model to restore into, and shows how each of its variables fares.
class MatchPage : public QWidget {
 public:
  explicit MatchPage(Document& document);

 private:
  void openOther(const std::string& path);
  void refresh();

  Document& m_document;
  Job m_opening;
  PairingModel m_model;
  QLabel* m_headline;
  QLabel* m_explanation;
  QPushButton* m_edit;
  QPushButton* m_stop;
  QWidget* m_choices;
  QTableView* m_table;
};

}  // namespace savelens
