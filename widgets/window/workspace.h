#pragma once

#include <QSplitter>

#include "widgets/document/document.h"

class QLineEdit;
class QTabWidget;

namespace savelens {

class PageBar;

/// The panels of one document, side by side. Turns to the page that shows what was selected.
class Workspace : public QSplitter {
 public:
  /// What is typed into `search` takes the place of the tree.
  Workspace(Document& document, QLineEdit* search);

  void turnTo(Page page);
  /// The same, and the page takes the keyboard.
  void enter(Page page);
  [[nodiscard]] bool has(Page page) const;
  void exportPicture();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void addPages();
  void takeModel();
  void makeRoomForFindings();
  void reveal(const Selection& selection);
  [[nodiscard]] Page page() const;

  Document& m_document;
  QTabWidget* m_pages;
  PageBar* m_bar;

  QSplitter* m_middle;
  std::string m_shownPath;
};

}  // namespace savelens
