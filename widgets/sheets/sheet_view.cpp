#include "widgets/sheets/sheet_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTextDocumentFragment>
#include <QToolTip>

#include "widgets/common/text.h"
#include "widgets/document/document.h"

namespace savelens {

SheetView::SheetView(Document& document) : m_document(document) {
  setFrameShape(QFrame::NoFrame);
  setOpenLinks(false);
  setAccessibleName(translated(SL_TEXT("sheets", "Description")));
  setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  QTextBrowser::document()->setDocumentMargin(16);
  connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
    // A copy, because following it may replace the sheet.
    if (const size_t link = url.fragment().toULongLong(); link < m_sheet.links().size())
      follow(Sheet::Link(m_sheet.links()[link]));
  });
}

void SheetView::setSheet(Sheet sheet) {
  const bool looksTheSame = sheet.html() == m_sheet.html();
  m_sheet = std::move(sheet);
  if (!looksTheSame) setHtml(m_sheet.html());
}

void SheetView::resizeEvent(QResizeEvent* event) {
  // On a wide page, a name and the details on its right would drift too far apart to be read together.
  constexpr int kWidest = 820;
  const int spare = std::max(0, width() - kWidest);
  if (viewportMargins().right() != spare) setViewportMargins(0, 0, spare, 0);
  QTextBrowser::resizeEvent(event);
}

QMimeData* SheetView::createMimeDataFromSelection() const {
  auto* copied = new QMimeData;
  copied->setText(textCursor().selection().toPlainText().remove(Sheet::kBreak).remove(Sheet::kNoBreak));
  return copied;
}

void SheetView::follow(const Sheet::Link& link) {
  using enum Sheet::Link::Action;
  switch (link.action) {
    case Select: m_document.select(link.part, Document::Reveal::Yes); break;
    case ShowValues:
      m_document.select(link.part, Document::Reveal::No);
      emit m_document.pageRequested(Page::Values);
      break;
    case SelectFinding: m_document.selectFinding(link.finding, Document::Reveal::No); break;
    case ShowFinding: m_document.selectFinding(link.finding, Document::Reveal::Yes); break;
    case OpenElsewhere: emit m_document.openRequested(link.text); break;
    case Compare: emit m_document.comparisonRequested(link.text); break;
    case PreviewRepair: emit m_document.repairRequested(); break;
    case Open: m_document.open(m_document.snapshot()->model->origin, link.text); break;
    case Copy:
      QGuiApplication::clipboard()->setText(QString::fromStdString(link.text));
      QToolTip::showText(QCursor::pos(), translated(SL_TEXT("sheets", "Copied")), this);
      break;
    case None: break;
  }
}

}  // namespace savelens
