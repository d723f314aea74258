#include "widgets/search/search_panel.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/two_line_list.h"
#include "widgets/document/part_menu.h"

namespace savelens {
namespace {

constexpr Text kHelp = SL_TEXT("search",
                               "Type part of a name, conv*/kernel or /a regular expression/. Filter with op:Conv2D, "
                               "device:GPU, dtype:int64, shape:3x3x?x? or attr:padding=SAME.");

Message tallyOf(const SearchResult& result) {
  if (!result.problem.empty()) return result.problem;
  if (result.total == 0) return Message(SL_TEXT("search", "Nothing matches.")).then(kHelp);
  if (result.total > result.hits.size())
    return {SL_TEXT("search", "The first %1 of %2 matches"), result.hits.size(), result.total};
  return counted(result.total, SL_TEXT("search", "%1 match"), SL_TEXT("search", "%1 matches"));
}

}  // namespace

QLineEdit* searchField() {
  auto* field = new QLineEdit;
  field->setObjectName("search");
  field->setPlaceholderText(translated(SL_TEXT("search", "Find a variable, node or function")));
  field->setAccessibleName(field->placeholderText());
  field->setToolTip(plainToolTip(translated(kHelp)));
  field->setClearButtonEnabled(true);
  field->addAction(QIcon(":/icons/search.svg"), QLineEdit::LeadingPosition);
  field->setMinimumWidth(120);
  field->setMaximumWidth(330);
  return field;
}

SearchPanel::SearchPanel(Document& document, QLineEdit* field)
    : m_document(document),
      m_field(field),
      m_tally(plainLabel({}, "faint")),
      m_list(twoLineList("hits", translated(SL_TEXT("search", "Search results")), &m_model)) {
  m_tally->setObjectName("tally");
  m_tally->setWordWrap(true);
  m_tally->setContentsMargins(16, 10, 16, 8);
  m_list->setContextMenuPolicy(Qt::CustomContextMenu);
  stack(this, {m_tally, m_list});
  field->installEventFilter(this);
  connect(&m_job, &Job::failed, &document, &Document::failed);
  connect(field, &QLineEdit::textChanged, this, &SearchPanel::search);
  connect(&document, &Document::modelChanged, this, [this] {
    m_model.setHits(nullptr, {});
    search();
  });
  connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
  connect(m_list, &QListView::clicked, this, &SearchPanel::choose);
  connect(m_list, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
    if (!m_list->currentIndex().isValid()) return;
    QMenu* menu = passingMenu(this);
    addPartActions(menu, m_document, m_model.partAt(m_list->currentIndex().row()));
    menu->popup(m_list->viewport()->mapToGlobal(point));
  });
}

void SearchPanel::search() {
  m_job.abandon();
  m_goesToFirst = false;
  const SnapshotPtr snapshot = m_document.snapshot();
  if (!snapshot || m_field->text().trimmed().isEmpty()) return m_model.setHits(nullptr, {});
  m_job.start([snapshot, query = m_field->text().toStdString()](
                  Progress& progress) { return savelens::search(*snapshot->model, query, progress); },
              [this, snapshot](SearchResult result) {
                m_tally->setText(translated(tallyOf(result)));
                m_model.setHits(snapshot, std::move(result.hits));
                if (m_goesToFirst) m_list->setCurrentIndex(m_model.index(0));
              });
}

void SearchPanel::choose(const QModelIndex& index) {
  if (index.isValid()) m_document.select(m_model.partAt(index.row()), Document::Reveal::Yes);
}

bool SearchPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress) return false;
  const auto* key = static_cast<QKeyEvent*>(event);
  if (key->key() == Qt::Key_Escape) {
    m_field->clear();
    emit dismissed();
  }
  const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
  if (!isEnter && key->key() != Qt::Key_Down && key->key() != Qt::Key_Up) return false;
  m_goesToFirst = m_job.running();
  const int rows = m_model.rowCount({});
  const bool back = key->key() == Qt::Key_Up || key->modifiers().testFlag(Qt::ShiftModifier);
  const int current = m_list->currentIndex().row();
  if (rows > 0 && !m_goesToFirst)
    m_list->setCurrentIndex(m_model.index((back ? std::max(current, 0) + rows - 1 : current + 1) % rows));
  // Turning to another page may have taken it.
  m_field->setFocus();
  return true;
}

}  // namespace savelens
