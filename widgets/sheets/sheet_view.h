#pragma once

#include <QTextBrowser>

#include "widgets/sheets/sheet.h"

namespace savelens {

class Document;

/// Shows a sheet as selectable text, and does what its links say.
class SheetView : public QTextBrowser {
 public:
  explicit SheetView(Document& document);

  void setSheet(Sheet sheet);
  void follow(const Sheet::Link& link);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;

 private:
  Document& m_document;
  Sheet m_sheet;
};

}  // namespace savelens
