#include "widgets/layers/layers_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>

#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"
#include "widgets/layers/layer_parts.h"
#include "widgets/layers/sizes_row.h"

namespace savelens {

LayersPage::LayersPage(Document& document)
    : m_document(document),
      m_filter(new QLineEdit),
      m_kind(new QComboBox),
      m_signature(new QComboBox),
      m_sizes(new SizesRow(document.figures())),
      m_table(plainTable("layers", translated(SL_TEXT("summary", "Layers")), &m_model)),
      m_totals(plainLabel({}, "strong")),
      m_remark(plainLabel({}, "faint")) {
  m_filter->setObjectName("layerFilter");
  m_filter->setPlaceholderText(translated(SL_TEXT("variables", "Filter by name, type or shape")));
  m_filter->setAccessibleName(m_filter->placeholderText());
  m_filter->setClearButtonEnabled(true);
  m_filter->setFixedWidth(260);
  m_kind->setObjectName("layerKind");
  m_kind->setAccessibleName(translated(SL_TEXT("summary", "What to list")));
  m_kind->addItems({translated(SL_TEXT("summary", "Layers")), translated(SL_TEXT("summary", "Weights"))});
  m_signature->setObjectName("layerSignature");
  m_signature->setAccessibleName(translated(SL_TEXT("details", "Signature")));
  m_totals->setObjectName("layerTotals");
  m_remark->setObjectName("layerRemark");
  auto* footer = new QFrame;
  setLook(footer, "divided");
  stack(footer, {m_totals, m_remark})->setContentsMargins(16, 8, 16, 8);
  for (QLabel* label : {m_totals, m_remark}) label->setWordWrap(true);
  setUpTable();
  stack(this, {strip({m_filter, nullptr, m_signature, m_kind}), m_sizes, m_table, footer});
  m_sizes->hide();

  connect(&m_model.job(), &Job::failed, &document, &Document::failed);
  connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& words) {
    m_model.change([&](LayersModel::Request& request) { request.filter = words.simplified().toLower().toStdString(); });
  });
  connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int index) {
    m_model.change([&](LayersModel::Request& request) { request.listsWeights = index == 1; });
  });
  connect(m_signature, &QComboBox::activated, this, [this](int index) {
    m_knowsInputs = false;
    m_document.figures().setSource(m_sources[index]);
  });
  connect(&document, &Document::modelChanged, this, &LayersPage::takeModel);
  connect(&document.figures(), &Figures::summarized, this, &LayersPage::takeSummary);
  connect(&document, &Document::selectionChanged, this, &LayersPage::followSelection);
  connect(&m_model, &LayersModel::modelReset, this, &LayersPage::refresh);
}

void LayersPage::setUpTable() {
  m_table->sortByColumn(-1, Qt::AscendingOrder);
  m_table->setSortingEnabled(true);
  setFocusProxy(m_table);
  m_table->horizontalHeader()->setSortIndicatorClearable(true);
  connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
  connect(m_table, &QTableView::activated, this, [this] {
    const Part part = m_document.selection().part;
    m_document.select(part, Document::Reveal::Yes);
  });
}

void LayersPage::showEvent(QShowEvent* /*event*/) {
  m_document.figures().want();
  followSelection();
}

void LayersPage::resizeEvent(QResizeEvent* /*event*/) {
  fitColumns();
}

/// In a narrow window the type gives way, so that the figures stay in view.
void LayersPage::fitColumns() {
  constexpr int kNarrowestType = 84;
  m_table->setColumnWidth(LayersModel::TypeColumn, m_typeWidth);
  const int excess = fillWithColumn(m_table, LayersModel::NameColumn);
  m_table->setColumnWidth(LayersModel::TypeColumn,
                          std::max(m_typeWidth - excess, std::min(m_typeWidth, kNarrowestType)));
}

void LayersPage::takeModel() {
  m_knowsInputs = false;
  m_sizes->setInputs({});
  m_model.change([](LayersModel::Request& request) { request.summary = nullptr; });
  m_filter->clear();
  m_sources.clear();
  m_signature->clear();
  m_totals->setText(translated(SL_TEXT("summary", "Following the shapes through the network…")));
  m_remark->hide();
  if (!m_document.snapshot()) return;
  const Model& model = *m_document.snapshot()->model;
  const NetworkSource network = model.hasOps() ? networkOf(model) : NetworkSource();
  m_sources = signaturesBeside(model, network);
  for (const NetworkSource& source : m_sources) {
    m_signature->addItem(shown(model.graphs[source.body.graph].signatures[source.signature].name));
    if (source == network) m_signature->setCurrentIndex(m_signature->count() - 1);
  }
  m_signature->setVisible(m_sources.size() > 1);
  if (isVisible()) m_document.figures().want();
}

void LayersPage::takeSummary() {
  const std::shared_ptr<const Summary>& summary = m_document.figures().summary();
  if (!std::exchange(m_knowsInputs, true)) m_sizes->setInputs(summary->inputs);
  m_model.change([&](LayersModel::Request& request) { request.summary = summary; });
  m_totals->setText(
      translated({SL_TEXT("summary", "Parameters: %1  ·  Trainable: %2  ·  Multiply-adds for one example: %3"),
                  summary->parameters, summary->trainable, multiplyAddsText(*summary)}));
  const Message remark = remarkOn(*summary, isReadInFull(*m_document.snapshot()->model));
  m_remark->setText(translated(remark));
  m_remark->setVisible(!remark.empty());
}

void LayersPage::refresh() {
  constexpr int kWidestType = 146;
  const LayersModel::Request& request = m_model.shownRequest();
  m_table->setColumnHidden(LayersModel::ArithmeticColumn, request.listsWeights);
  m_table->setColumnWidth(LayersModel::TypeColumn, m_typeWidth);
  if (request.filter.empty()) m_table->resizeColumnsToContents();
  for (int column = 0; column < m_model.columnCount({}); ++column)
    if (!m_table->isColumnHidden(column)) widenFor(m_table, column, m_model.widestText(column));
  m_typeWidth = std::min(m_table->columnWidth(LayersModel::TypeColumn), kWidestType);
  fitColumns();
  followSelection();
}

void LayersPage::choose(const QModelIndex& index) {
  if (m_syncing || !index.isValid()) return;
  const QScopedValueRollback guard(m_syncing, true);
  const LayersModel::Request& request = m_model.shownRequest();
  const Snapshot& snapshot = *m_document.snapshot();
  const uint32_t entry = m_model.entryAt(index.row());
  m_document.select(request.listsWeights ? partOfWeight(snapshot, request.summary->weights[entry])
                                         : partOfLayer(snapshot, *request.summary, entry),
                    Document::Reveal::No);
}

void LayersPage::followSelection() {
  const LayersModel::Request& request = m_model.shownRequest();
  if (m_syncing || !isVisible() || !request.summary || request.summary != m_document.figures().summary()) return;
  const QScopedValueRollback guard(m_syncing, true);
  const int row = m_model.rowOf((request.listsWeights ? weightOfPart : layerOfPart)(
      *m_document.snapshot(), *request.summary, m_document.selection().part));
  if (row < 0) return m_table->clearSelection();
  m_table->selectRow(row);
  m_table->scrollTo(m_model.index(row, 0));
}

}  // namespace savelens
