#include "widgets/window/verdicts_page.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

#include "core/storage/file_system.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"

namespace savelens {

VerdictsPage::VerdictsPage(Document& document, std::vector<std::string> paths) {
  QLabel* tally = plainLabel({}, "title");
  QTableView* table = plainTable("verdicts", translated(SL_TEXT("tables", "Verdicts")), &m_model);
  QPushButton* save = pushButton(translated(SL_TEXT("verdicts", "Save a report…")), "saveVerdicts");
  tally->setObjectName("verdictsTally");
  table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 18);
  table->horizontalHeader()->setMinimumSectionSize(60);
  stretchColumns(table, {VerdictsModel::FindingsColumn});
  stack(this, {strip({tally, nullptr,
                      plainLabel(translated(SL_TEXT("verdicts", "Double-click a model to open it.")), "faint"), save},
                     "spacious"),
               table});
  connect(&m_model.job(), &Job::failed, &document, &Document::failed);
  connect(&m_model, &VerdictsModel::changed, this, [this, tally] { tally->setText(translated(m_model.tally())); });
  connect(&m_model, &VerdictsModel::provedToBeOne, this,
          [&document](const std::string& path) { document.open(diskFileSystem(), path); });
  connect(table, &QTableView::activated, this,
          [this, &document](const QModelIndex& index) { emit document.openRequested(m_model.pathAt(index.row())); });
  connect(save, &QPushButton::clicked, this, [this] {
    askAndSave(this, SL_TEXT("window", "Save a report"), "verdicts", {"html", "md"},
               [entries = m_model.entries()](const QString& path) {
                 return replaceFile(path, reportOnSeveral(entries, *reportFormatOf(toPath(path)), translateText),
                                    Model());
               });
  });
  m_model.judge(std::move(paths), document.target());
}

}  // namespace savelens
