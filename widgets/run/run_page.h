#pragma once

#include <QTimer>
#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/run/run_view.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace savelens {

class Document;
class RunChart;

/// Follows a training run. It reads the steps while it is shown, and looks for new ones every two seconds.
class RunPage : public QWidget {
 public:
  explicit RunPage(Document& document);

  /// Looks at once.
  void look();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void takeModel();
  void take(RunViewPtr view);
  void open(RunCell cell);
  [[nodiscard]] bool mayRead() const;
  void refresh();

  Document& m_document;
  Job m_reading;
  QTimer m_timer;
  RunViewPtr m_view = std::make_shared<const RunView>();
  std::string m_chosen;     ///< The step that the user has picked, if any.
  bool m_isWanted = false;  ///< A download waits to be asked for, and any reading can be stopped.
  QLabel* m_headline;
  QLabel* m_summary;
  QComboBox* m_measure;
  QComboBox* m_steps;
  QPushButton* m_read;
  QPushButton* m_resume;
  RunChart* m_chart;
};

}  // namespace savelens
