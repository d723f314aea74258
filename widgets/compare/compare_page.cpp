#include "widgets/compare/compare_page.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QTableView>

#include "core/api/examination.h"
#include "core/platform/path.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/heat_map.h"
#include "widgets/common/progress_bar.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"
#include "widgets/compare/compare_sheets.h"
#include "widgets/document/document.h"
#include "widgets/sheets/sheet_view.h"

namespace savelens {
namespace {

struct Outcome {
  std::shared_ptr<const Comparison> comparison;
  Message problem;
};

Outcome openAndCompare(const ModelPtr& model, const std::string& path, const CompareOptions& options,
                       Progress& progress) {
  const ModelPtr other = openModel(isAbsolute(path) ? diskFileSystem() : model->origin, path, progress);
  std::shared_ptr<const Comparison> comparison;
  if (canBeCompared(*model) && canBeCompared(*other))
    comparison = std::make_shared<const Comparison>(compareModels(model, other, progress, options));
  for (const ModelPtr& side : {model, other}) {
    if (canBeCompared(*side)) continue;
    const Report report = examine(side, {}, std::nullopt, progress).report;
    return {nullptr, Message(SL_TEXT("compare", "%1 cannot be compared."), side->title)
                         .then(report.findings.empty() ? Message() : report.findings.front().message)};
  }
  return {comparison};
}

}  // namespace

ComparePage::ComparePage(Document& document)
    : m_document(document),
      m_headline(new ElidedLabel(Qt::ElideMiddle)),
      m_summary(plainLabel({}, "faint")),
      m_progress(new ProgressBar([this] { return m_work.fraction(); })),
      m_choose(pushButton(translated(SL_TEXT("compare", "Choose a model…")), "chooseOther")),
      m_tolerance(new QLineEdit("0")),
      m_plumbing(new QCheckBox(translated(SL_TEXT("compare", "Include what only saves and restores")))),
      m_options(strip({plainLabel(translated(SL_TEXT("compare", "Tolerance"))), m_tolerance, m_plumbing, nullptr})),
      m_stop(pushButton({}, "stopComparing")),
      m_candidates(new SheetView(document)),
      m_table(plainTable("changes", translated(SL_TEXT("tables", "Differences")), &m_changes)),
      m_details(new QFrame),
      m_change(new SheetView(document)),
      m_heatMap(new HeatMap(translated(SL_TEXT("compare", "Heat map of the difference")))) {
  setLook(m_headline, "strong");
  m_summary->setObjectName("comparison");
  m_summary->setWordWrap(true);
  m_summary->setAlignment(Qt::AlignTop);
  m_summary->setContentsMargins(16, 0, 16, 8);
  m_candidates->setObjectName("candidates");
  m_change->setObjectName("change");
  m_progress->setFixedWidth(140);
  m_plumbing->setObjectName("plumbing");
  m_tolerance->setObjectName("tolerance");
  m_tolerance->setAccessibleName(translated(SL_TEXT("compare", "Tolerance")));
  m_tolerance->setFixedWidth(90);
  m_tolerance->setValidator(
      new QRegularExpressionValidator(QRegularExpression(R"([0-9]*\.?[0-9]*([eE]-?[0-9]{1,2})?)"), this));
  m_heatMap->setObjectName("heatMap");
  m_heatMap->setFixedWidth(300);
  stretchColumns(m_table, {ChangesModel::NameColumn, ChangesModel::ChangeColumn});
  setLook(m_details, "divided");
  stack(m_details, {m_change, m_heatMap})->setDirection(QBoxLayout::LeftToRight);
  stack(this, {strip({m_headline, nullptr, m_progress, m_choose, m_stop}, "spacious"), m_summary, m_options,
               m_candidates, m_table, m_details});

  for (const Job* job : {&m_work, &m_mapping}) connect(job, &Job::failed, &document, &Document::failed);
  connect(&m_work, &Job::failed, this, &ComparePage::refresh);
  connect(m_choose, &QPushButton::clicked, this, [this] {
    compareWith(askForModel(this, translated(SL_TEXT("compare", "Any file of the model to compare with"))));
  });
  connect(m_tolerance, &QLineEdit::editingFinished, this, &ComparePage::compareAgain);
  connect(m_plumbing, &QCheckBox::toggled, this, &ComparePage::compareAgain);
  connect(m_stop, &QPushButton::clicked, this, &ComparePage::stop);
  connect(&document, &Document::comparisonRequested, this, &ComparePage::compareWith);
  connect(&document, &Document::modelChanged, this, &ComparePage::takeModel);
  connect(&document, &Document::reportChanged, this, &ComparePage::refresh);
  connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ComparePage::choose);
}

void ComparePage::resizeEvent(QResizeEvent* /*event*/) {
  // The table keeps some rows in a small window.
  m_details->setFixedHeight(std::clamp(height() - 340, 84, 176));
}

void ComparePage::takeModel() {
  m_work.abandon();
  m_problem.clear();
  refresh();
}

void ComparePage::compareWith(const std::string& path) {
  if (path.empty()) return;
  m_problem.clear();
  m_otherPath = path;
  m_work.start([model = m_document.snapshot()->model, path,
                options = options()](Progress& progress) { return openAndCompare(model, path, options, progress); },
               [this](Outcome outcome) {
                 m_problem = translated(outcome.problem);
                 m_document.setComparison(std::move(outcome.comparison));
               });
  refresh();
}

void ComparePage::compareAgain() {
  if (m_changes.comparison() && m_changes.comparison()->options != options()) compareWith(std::string(m_otherPath));
}

CompareOptions ComparePage::options() const {
  return {m_tolerance->text().toDouble(), m_plumbing->isChecked()};
}

void ComparePage::stop() {
  if (!m_work.running()) m_document.setComparison(nullptr);
  m_work.abandon();
  refresh();
}

void ComparePage::describeRow(int row) {
  const VariableChange* change = m_changes.variableAt(row);
  m_change->setSheet(change != nullptr ? changeSheet(*m_changes.comparison(), *change)
                                       : changeSheet(*m_changes.graphAt(row)));
}

void ComparePage::choose(const QModelIndex& index) {
  m_mapping.abandon();
  m_heatMap->setCells(0, {});
  m_details->setVisible(index.isValid());
  if (!index.isValid()) return;
  describeRow(index.row());
  const VariableChange* change = m_changes.variableAt(index.row());
  if (change == nullptr) {
    const GraphChange& other = *m_changes.graphAt(index.row());
    if (other.node.valid()) m_document.select(Part::of(other.node), Document::Reveal::No);
    return;
  }
  if (change->a != kNone) m_document.select({Part::Kind::Tensor, change->a}, Document::Reveal::No);
  if (change->distance.kind != ValueDistance::Kind::Measured) return;
  m_mapping.start(
      [both = m_changes.comparison(), change](Progress& progress) {
        return mapDifference({*both->a, both->a->tensors[change->a]}, {*both->b, both->b->tensors[change->b]},
                             HeatMap::kLongestSide, progress);
      },
      [this](const DifferenceMap& map) { m_heatMap->setCells(map.columns, map.cells); });
}

void ComparePage::refresh() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  const std::shared_ptr<const Comparison> comparison = snapshot ? snapshot->comparison : nullptr;
  if (comparison != m_changes.comparison() || !comparison) {
    m_changes.setComparison(comparison);
    choose({});
  } else if (m_table->currentIndex().isValid()) {
    // The theme may be another.
    describeRow(m_table->currentIndex().row());
  }
  if (!snapshot) return;
  const bool isBusy = m_work.running();
  m_headline->setText(translated(
      comparison ? Message(SL_TEXT("compare", "A is %1, and B is %2"), comparison->a->title, comparison->b->title)
                 : SL_TEXT("compare", "What has changed?")));
  m_summary->setText(comparison ? translated(comparison->summary()) : m_problem);
  m_summary->setVisible(!m_summary->text().isEmpty());
  m_candidates->setSheet(candidatesSheet(*snapshot->model, snapshot->run.get()));
  m_candidates->setVisible(!comparison);
  m_table->setVisible(m_changes.rowCount({}) > 0);
  m_progress->setVisible(isBusy);
  m_choose->setVisible(!isBusy);
  m_options->setVisible(comparison != nullptr);
  m_stop->setVisible(isBusy || comparison);
  m_stop->setText(translated(isBusy ? SL_TEXT("compare", "Cancel") : SL_TEXT("compare", "Clear")));
}

}  // namespace savelens
