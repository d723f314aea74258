#pragma once

#include <QDialog>

#include "widgets/common/job.h"

class QPlainTextEdit;

namespace savelens {

class Document;
class SheetView;

/// An error log, and its causes. It stays open beside the window, and confirms them in whichever model is open.
class ExplainDialog : public QDialog {
 public:
  ExplainDialog(Document& document, QWidget* parent);

  /// In UTF-8. Brings the dialog to the front.
  void explain(const std::string& log);
  [[nodiscard]] std::string log() const;

 private:
  void refresh();

  Document& m_document;
  Job m_job;
  QPlainTextEdit* m_log;
  SheetView* m_sheet;
  bool m_hasJumped = false;
};

}  // namespace savelens
