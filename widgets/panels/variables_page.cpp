#include "widgets/panels/variables_page.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>

#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"
#include "widgets/document/part_menu.h"
#include "widgets/document/tensor_export.h"

namespace savelens {

VariablesPage::VariablesPage(Document& document)
    : m_document(document),
      m_filter(new QLineEdit),
      m_totals(new ElidedLabel),
      m_table(plainTable("variables", translated(SL_TEXT("tables", "Variables")), &m_model)) {
  m_filter->setObjectName("filter");
  m_filter->setPlaceholderText(translated(SL_TEXT("variables", "Filter by name, type or shape")));
  m_filter->setAccessibleName(m_filter->placeholderText());
  m_filter->setClearButtonEnabled(true);
  m_filter->setFixedWidth(260);
  setLook(m_totals, "faint");
  setUpTable();
  QPushButton* exporting =
      iconButton("export", translated(SL_TEXT("variables", "Export all as .npz or .safetensors")), "exportAll");
  stack(this, {strip({m_filter, nullptr, m_totals, exporting}), m_table});
  connect(exporting, &QPushButton::clicked, this,
          [this] { exportTensors(this, m_document, {Part::Kind::TensorScope, ScopeTree::kRoot}); });
  connect(m_table, &QTableView::activated, this, [this] { emit m_document.pageRequested(Page::Values); });
  connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
    if (!m_table->currentIndex().isValid()) return;
    QMenu* menu = passingMenu(this);
    addPartActions(menu, m_document, {Part::Kind::Tensor, m_model.tensorAt(m_table->currentIndex().row())});
    menu->popup(m_table->viewport()->mapToGlobal(point));
  });

  connect(&m_model.job(), &Job::failed, &document, &Document::failed);
  connect(m_filter, &QLineEdit::textChanged, &m_model, &VariablesModel::setFilter);
  connect(&document, &Document::modelChanged, this, [this] {
    m_filter->clear();
    m_model.setSnapshot(m_document.snapshot());
  });
  connect(&document, &Document::reportChanged, this, [this] { m_model.setSnapshot(m_document.snapshot()); });
  connect(&document, &Document::selectionChanged, this, &VariablesPage::followSelection);
  connect(&m_model, &VariablesModel::modelReset, this, &VariablesPage::refresh);
  connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
  connect(m_table, &QTableView::clicked, this, &VariablesPage::choose);
}

void VariablesPage::setUpTable() {
  // Beside the name, where it is seen without scrolling.
  m_table->horizontalHeader()->moveSection(VariablesModel::ProblemColumn, 1);
  m_table->sortByColumn(VariablesModel::NameColumn, Qt::AscendingOrder);
  m_table->setSortingEnabled(true);
  m_table->setContextMenuPolicy(Qt::CustomContextMenu);
  setFocusProxy(m_table);
}

void VariablesPage::resizeEvent(QResizeEvent* /*event*/) {
  fillWithColumn(m_table, VariablesModel::NameColumn);
}

void VariablesPage::refresh() {
  const bool nothingMatches = m_model.rowCount({}) == 0 && !m_filter->text().isEmpty();
  m_totals->setText(translated(nothingMatches ? SL_TEXT("variables", "Nothing matches") : m_model.totals().describe()));
  m_table->setColumnHidden(VariablesModel::ProblemColumn, !m_model.hasProblems());
  for (const int column : {VariablesModel::MinColumn, VariablesModel::MaxColumn, VariablesModel::MeanColumn})
    m_table->setColumnHidden(column, m_model.lacksValues());
  if (m_model.rowCount({}) > 0 && m_filter->text().isEmpty()) {
    m_table->resizeColumnsToContents();
    for (int column = VariablesModel::ShapeColumn; column <= VariablesModel::MeanColumn; ++column)
      if (!m_table->isColumnHidden(column)) widenFor(m_table, column, m_model.widestText(column));
  }
  fillWithColumn(m_table, VariablesModel::NameColumn);
  followSelection(Document::Reveal::No);
}

void VariablesPage::choose(const QModelIndex& index) {
  if (!m_syncing && index.isValid())
    m_document.select({Part::Kind::Tensor, m_model.tensorAt(index.row())}, Document::Reveal::No);
}

void VariablesPage::followSelection(Document::Reveal reveal) {
  if (!m_document.snapshot()) return;
  const QScopedValueRollback guard(m_syncing, true);
  const Outline& outline = *m_document.snapshot()->outline;
  const Part& part = m_document.selection().part;
  const TensorId tensor = m_document.snapshot()->tensorOf(part);
  const int row = m_model.rowOf(tensor);
  if (row >= 0) {
    m_table->selectRow(row);
    m_table->scrollTo(m_model.index(row, m_table->columnAt(0)));
  } else {
    m_table->clearSelection();
    if (reveal == Document::Reveal::Yes && part.kind == Part::Kind::Tensor) m_filter->clear();
  }
  if (reveal == Document::Reveal::Yes && part.kind == Part::Kind::TensorScope && !outline.tensors.empty()) {
    ItemId first = part.id;
    while (outline.tensorScopes[first].isScope()) first = outline.tensorScopes.children(first).front();
    m_table->scrollTo(m_model.index(m_model.rowOf(outline.tensorPart(first).id), 0), QAbstractItemView::PositionAtTop);
  }
}

}  // namespace savelens
