#include "widgets/help/manual_view.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextTable>

#include "widgets/common/theme.h"

namespace savelens {
namespace {

constexpr int kPictureWidth = 720;

QString resolved(const QString& page, const QString& link) {
  return QUrl('/' + page).resolved(QUrl(link)).path().mid(1);
}

QString anchorOf(const QString& heading) {
  static const QRegularExpression kPunctuation("[^\\w -]");
  return heading.toLower().remove(kPunctuation).replace(' ', '-');
}

void styleTable(QTextTable& table) {
  QTextTableFormat format = table.format();
  format.setBorder(0);
  format.setBorderCollapse(true);
  format.setCellPadding(5);
  format.setCellSpacing(0);
  format.setTopMargin(8);
  format.setBottomMargin(12);
  table.setFormat(format);
  for (int i = 0; i < table.rows() * table.columns(); ++i) {
    QTextTableCell cell = table.cellAt(i / table.columns(), i % table.columns());
    QTextTableCellFormat own = cell.format().toTableCellFormat();
    own.setBottomBorder(1);
    own.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    own.setBottomBorderBrush(theme().border);
    own.setRightPadding(14);
    cell.setFormat(own);
  }
}

/// Nothing if it can stay as it is.
std::optional<QTextCharFormat> restyled(QTextCharFormat format, bool isCode, const QString& page,
                                        QTextDocument& document) {
  if (format.isImageFormat()) {
    QTextImageFormat image = format.toImageFormat();
    const qreal ratio = qApp->devicePixelRatio();
    const QImage picture = QImage(":/manual/" + resolved(page, image.name()))
                               .scaledToWidth(qRound(kPictureWidth * ratio), Qt::SmoothTransformation);
    document.addResource(QTextDocument::ImageResource, image.name(), picture);
    image.setWidth(kPictureWidth);
    return image;
  }
  isCode = isCode || format.fontFixedPitch() ||
           format.fontFamilies().toStringList().value(0).contains("mono", Qt::CaseInsensitive);
  if (isCode) format.setFont(codeFont());
  if (format.isAnchor()) format.setForeground(theme().accent.line);
  return isCode || format.isAnchor() ? std::optional(format) : std::nullopt;
}

/// Qt leaves no room between the parts of Markdown, and takes no style sheet for it.
void style(QTextDocument& document, const QString& page) {
  QTextCursor cursor(&document);
  cursor.beginEditBlock();
  std::vector<std::tuple<int, int, QTextCharFormat>> changes;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
    cursor.setPosition(block.position());
    const int gap = isCode || cursor.currentTable() != nullptr ? 0 : 8;
    format.setTopMargin(format.headingLevel() > 1 ? 20 : gap);
    format.setBottomMargin(gap);
    format.setNonBreakableLines(false);
    if (isCode) format.setBackground(theme().chrome);
    cursor.setBlockFormat(format);
    for (auto part = block.begin(); !part.atEnd(); ++part)
      if (const auto changed = restyled(part.fragment().charFormat(), isCode, page, document))
        changes.emplace_back(part.fragment().position(), part.fragment().length(), *changed);
  }
  for (const auto& [start, length, format] : changes) {
    cursor.setPosition(start);
    cursor.setPosition(start + length, QTextCursor::KeepAnchor);
    cursor.setCharFormat(format);
  }
  for (QTextFrame* frame : document.rootFrame()->childFrames())
    if (auto* table = qobject_cast<QTextTable*>(frame)) styleTable(*table);
  cursor.endEditBlock();
  document.setIndentWidth(22);
  document.setDocumentMargin(24);
}

}  // namespace

ManualView::ManualView() {
  setFrameShape(QFrame::NoFrame);
  setOpenLinks(false);
  connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
}

QString ManualView::sourceOf(const QString& page) {
  QFile file(":/manual/" + page);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void ManualView::showPage(const QString& page, const QString& fragment) {
  m_page = page;
  document()->setMarkdown(sourceOf(page), QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                              QTextDocument::MarkdownNoHTML);
  savelens::style(*document(), page);
  QTextBlock heading = document()->begin();
  while (heading.isValid() && (heading.blockFormat().headingLevel() == 0 || anchorOf(heading.text()) != fragment))
    heading = heading.next();
  // The scroll bar knows only as much as has been laid out.
  moveCursor(QTextCursor::End);
  setTextCursor(QTextCursor(heading.isValid() ? heading : document()->begin()));
  verticalScrollBar()->setValue(
      heading.isValid() ? qRound(document()->documentLayout()->blockBoundingRect(heading).top()) - 12 : 0);
  emit pageShown(page);
}

void ManualView::follow(const QUrl& link) {
  const QString page = link.path().isEmpty() ? m_page : resolved(m_page, link.path());
  if (link.isRelative() && !sourceOf(page).isEmpty()) showPage(page, link.fragment());
}

void ManualView::changeEvent(QEvent* event) {
  QTextBrowser::changeEvent(event);
  if (event->type() == QEvent::PaletteChange && !m_page.isEmpty()) showPage(m_page);
}

}  // namespace savelens
