#include "widgets/panels/findings_panel.h"

#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/common/two_line_list.h"
#include "widgets/document/part_menu.h"

namespace savelens {
FindingsPanel::FindingsPanel(Document& document)
    : m_document(document),
      m_tally(plainLabel({}, "faint")),
      m_unignore(pushButton({}, "unignore", "link")),
      m_header(
          strip({plainLabel(translated(SL_TEXT("findings", "Findings")), "strong"), nullptr, m_unignore, m_tally})),
      m_list(twoLineList("findings", translated(SL_TEXT("findings", "Findings")), &m_model)) {
  m_list->setMinimumHeight(40);
  stack(this, {m_header, m_list});

  connect(&document, &Document::modelChanged, this, &FindingsPanel::refresh);
  connect(&document, &Document::reportChanged, this, &FindingsPanel::refresh);
  connect(&document, &Document::selectionChanged, this, &FindingsPanel::followSelection);
  connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
  m_list->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(m_list, &QWidget::customContextMenuRequested, this, &FindingsPanel::offerToIgnore);
  connect(m_unignore, &QPushButton::clicked, this, [this] { m_document.setIgnored({}); });
  connect(m_list, &QListView::clicked, this, &FindingsPanel::choose);
}

QSize FindingsPanel::sizeHint() const {
  const int rows = std::min(m_model.rowCount({}), 3);
  return {400, m_header->sizeHint().height() + rows * m_list->sizeHintForRow(0) + 10};
}

void FindingsPanel::refresh() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  m_model.setSnapshot(snapshot);
  m_tally->setText(snapshot ? translated(snapshot->report.tally()) : QString());
  const size_t ignored = snapshot ? snapshot->report.ignored.size() : 0;
  m_unignore->setText(translated({SL_TEXT("findings", "Show %1 ignored"), ignored}));
  m_unignore->setVisible(ignored > 0);
  setVisible(m_model.rowCount({}) > 0 || ignored > 0);
}

void FindingsPanel::offerToIgnore(QPoint point) {
  const QModelIndex index = m_list->indexAt(point);
  if (!index.isValid()) return;
  const Rule* rule = m_document.snapshot()->report.findings[index.row()].rule;
  QMenu* menu = passingMenu(this);
  menu->addAction(translated({SL_TEXT("findings", "&Ignore %1"), rule->id}), this, [this, rule] {
    std::set<const Rule*> rules = m_document.ignored();
    rules.insert(rule);
    m_document.setIgnored(std::move(rules));
  });
  menu->popup(m_list->viewport()->mapToGlobal(point));
}

void FindingsPanel::choose(const QModelIndex& index) {
  if (!m_syncing && index.isValid()) m_document.selectFinding(index.row(), Document::Reveal::Yes);
}

void FindingsPanel::followSelection() {
  const QScopedValueRollback guard(m_syncing, true);
  if (const std::optional<size_t> finding = m_document.selection().finding) {
    m_list->setCurrentIndex(m_model.index(static_cast<int>(*finding)));
  } else {
    m_list->clearSelection();
  }
}

}  // namespace savelens
