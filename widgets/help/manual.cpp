#include "widgets/help/manual.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/help/manual_view.h"

namespace savelens {
namespace {

constexpr int kPageRole = Qt::UserRole;

class Manual : public QDialog {
 public:
  explicit Manual(QWidget& parent)
      : QDialog(&parent), m_search(new QLineEdit), m_contents(new QTreeWidget), m_view(new ManualView) {
    setObjectName("manual");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(translated(SL_TEXT("manual", "Manual")));
    resize(QSize(1080, 760).boundedTo(parent.size()));
    m_search->setObjectName("searchManual");
    m_search->setPlaceholderText(translated(SL_TEXT("manual", "Search the manual")));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_contents->setObjectName("contents");
    m_contents->setAccessibleName(translated(SL_TEXT("manual", "Contents")));
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setHeaderHidden(true);
    m_contents->setIndentation(0);
    m_view->setObjectName("manualPage");
    m_view->setAccessibleName(windowTitle());
    listContents();

    auto* side = new QFrame;
    setLook(side, "side");
    side->setFixedWidth(260);
    stack(side, {strip({m_search}, "spacious"), m_contents});
    stack(this, {side, m_view})->setDirection(QBoxLayout::LeftToRight);

    connect(m_contents, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
      if (item == nullptr) return;
      m_view->showPage(item->data(0, kPageRole).toString());
      findNext();
    });
    connect(m_view, &ManualView::pageShown, this, [this](const QString& page) {
      const QSignalBlocker quiet(m_contents);
      m_contents->setCurrentItem(m_pages.value(page));
    });
    connect(m_search, &QLineEdit::textChanged, this, &Manual::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
    m_view->showPage("docs/window.md");
  }

 private:
  /// As the manual's own first page has them: headings, and tables whose rows begin with a link.
  void listContents() {
    static const QRegularExpression kEntry(R"(^(?:## (.+)|\| \[(.+?)\]\((.+?)\)))",
                                           QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& entry : kEntry.globalMatch(ManualView::sourceOf("docs/README.md"))) {
      auto* item = new QTreeWidgetItem(m_contents, {entry.captured(1) + entry.captured(2)});
      item->setSizeHint(0, {0, fontMetrics().height() + 8});
      if (entry.captured(3).isEmpty()) {
        item->setFlags(Qt::NoItemFlags);
        item->setText(0, item->text(0).toUpper());
        item->setFont(0, boldFont(smallFont(font())));
        item->setForeground(0, theme().faint);
        item->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
        item->setSizeHint(0, {0, fontMetrics().height() + (m_pages.empty() ? 0 : 16)});
        continue;
      }
      const QString page = QDir::cleanPath("docs/" + entry.captured(3));
      item->setData(0, kPageRole, page);
      m_pages[page] = item;
    }
  }

  void filter(const QString& words) {
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < m_contents->topLevelItemCount(); ++row) {
      QTreeWidgetItem* item = m_contents->topLevelItem(row);
      const QString page = item->data(0, kPageRole).toString();
      const bool hasThem =
          !page.isEmpty() && ManualView::sourceOf(page).simplified().contains(words, Qt::CaseInsensitive);
      item->setHidden(!words.isEmpty() && !hasThem);
      if (hasThem && (first == nullptr || item == m_contents->currentItem())) first = item;
    }
    if (first != nullptr && first != m_contents->currentItem()) return m_contents->setCurrentItem(first);
    m_view->moveCursor(QTextCursor::Start);
    findNext();
  }

  void findNext() {
    if (m_search->text().isEmpty() || m_view->find(m_search->text())) return;
    m_view->moveCursor(QTextCursor::Start);
    m_view->find(m_search->text());
  }

  QLineEdit* m_search;
  QTreeWidget* m_contents;
  ManualView* m_view;
  QHash<QString, QTreeWidgetItem*> m_pages;
};

}  // namespace

void showManual(QWidget& parent) {
  auto* manual = parent.findChild<QDialog*>("manual");
  if (manual == nullptr) manual = new Manual(parent);
  manual->show();
  manual->raise();
  manual->activateWindow();
}

}  // namespace savelens
