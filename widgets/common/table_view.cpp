#include "widgets/common/table_view.h"

#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTextLayout>
#include <QtMath>

namespace savelens {
namespace {

/// The style sheet's padding and the style's own.
constexpr int kMargin = 8;

/// Shapes the text once, where eliding it and then drawing it would do so twice.
bool drawIfItFits(QPainter& painter, const QRect& room, const QStyleOptionViewItem& cell) {
  QTextLayout layout(cell.text, painter.font());
  layout.setCacheEnabled(true);
  layout.beginLayout();
  const QTextLine line = layout.createLine();
  layout.endLayout();
  if (!line.isValid() || line.textLength() < cell.text.size() || line.naturalTextWidth() > room.width()) return false;
  const QSize size(qCeil(line.naturalTextWidth()), cell.fontMetrics.height());
  line.draw(&painter, QStyle::alignedRect(cell.direction, cell.displayAlignment, size, room).topLeft());
  return true;
}

/// A part of a number or of a shape would read as another.
bool isFigure(const QString& text) {
  static const QRegularExpression kFigure(R"(^(\[[^a-zA-Z]*|[-+]?\d[\d.,e+\-\s]*(\s\w{1,3})?)$)");
  return text.contains(kFigure);
}

/// Keeps a marked cell's colour in the selected row, and draws no frame around the current cell.
class CellDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  /// The style lays a cell's text out five times over, which is too slow for scrolling, so it draws only the rest.
  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    // A style sheet would ignore the model's background.
    painter->fillRect(cell.rect, cell.backgroundBrush);
    const QStyle* style = cell.widget->style();
    if (cell.features.testFlag(QStyleOptionViewItem::HasDecoration))
      return style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    style->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter, cell.widget);
    const QRect room = cell.rect.adjusted(kMargin, 0, -kMargin, 0);
    painter->save();
    painter->setPen(cell.palette.text().color());
    if (!drawIfItFits(*painter, room, cell))
      painter->drawText(room, static_cast<int>(cell.displayAlignment) | Qt::TextSingleLine,
                        isFigure(cell.text)
                            ? QString("…")
                            : cell.fontMetrics.elidedText(cell.text, cell.textElideMode, room.width() + 1));
    painter->restore();
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
    option->state.setFlag(QStyle::State_HasFocus, false);
  }
};

/// The style sheet measures a heading a little short, and then cuts its last letter.
class Header : public QHeaderView {
 public:
  explicit Header(QWidget* table) : QHeaderView(Qt::Horizontal, table) { setSectionsClickable(true); }

 protected:
  [[nodiscard]] QSize sectionSizeFromContents(int section) const override {
    return QHeaderView::sectionSizeFromContents(section) + QSize(3, 0);
  }
};

}  // namespace

QTableView* plainTable(const char* name, const QString& title, QAbstractItemModel* model) {
  auto* table = new QTableView;
  table->setObjectName(name);
  table->setAccessibleName(title);
  // Kerning takes much of a frame. Scripts that need shaping still get it.
  QFont unshaped;
  unshaped.setStyleStrategy(QFont::PreferNoShaping);
  table->setFont(unshaped);
  table->setHorizontalHeader(new Header(table));
  table->setModel(model);
  table->setItemDelegate(new CellDelegate(table));
  table->setFrameShape(QFrame::NoFrame);
  table->setShowGrid(false);
  table->setWordWrap(false);
  table->setTabKeyNavigation(false);
  table->setTextElideMode(Qt::ElideMiddle);
  table->setSelectionBehavior(QAbstractItemView::SelectRows);
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  table->verticalHeader()->hide();
  table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 10);
  table->horizontalHeader()->setHighlightSections(false);
  table->horizontalHeader()->setResizeContentsPrecision(100);
  return table;
}

void widenFor(QTableView* table, int column, const QString& text) {
  constexpr int kWidest = 420;
  const int width = std::min(table->fontMetrics().horizontalAdvance(text) + 2 * kMargin + 4, kWidest);
  table->setColumnWidth(column, std::max(table->columnWidth(column), width));
}

int fillWithColumn(QTableView* table, int column) {
  constexpr int kNarrowest = 130;
  const int others = table->horizontalHeader()->length() - table->columnWidth(column);
  const int room = table->contentsRect().width() - table->verticalScrollBar()->sizeHint().width() - others;
  table->setColumnWidth(column, std::max(kNarrowest, room));
  return std::max(kNarrowest - room, 0);
}

void stretchColumns(QTableView* table, std::initializer_list<int> columns) {
  table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  for (const int column : columns) table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

}  // namespace savelens
