#include "widgets/window/export_dialog.h"

#include <algorithm>

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "core/api/export.h"
#include "core/model/network.h"
#include "core/platform/path.h"
#include "core/restore/copy_check.h"
#include "widgets/common/controls.h"
#include "widgets/common/progress_bar.h"
#include "widgets/common/text.h"
#include "widgets/match/key_editor.h"
#include "widgets/restore/python_dialog.h"
#include "widgets/sheets/export_sheets.h"
#include "widgets/sheets/sheet_view.h"
#include "widgets/window/cut_editor.h"
#include "widgets/window/signature_editor.h"

namespace savelens {
namespace {

/// The model's folder, or the one file that is all of it, without its endings.
std::string placeOf(const Model& model) {
  if (model.containers.empty() && (model.format->isNative || !model.hasFormat()))
    return model.fileSystem->canonical(model.folder);
  const std::string file =
      model.fileSystem->canonical(model.containers.empty() ? model.tensorflowPath : model.containers.front().path);
  return file.substr(0, file.find('.', file.rfind('/') + 2));
}

/// A name in `parent` that is free, after the model's place.
QString freeTarget(const Model& model, const QString& parent, const char* ending) {
  const QString stem =
      QDir(parent).filePath(shown(withoutPatternCharacters(std::string(baseName(placeOf(model))))) + ending);
  QString target = stem;
  for (int number = 2; QFileInfo::exists(target); ++number) target = stem + '-' + QString::number(number);
  return target;
}

/// Beside the model, or at home if nothing can be written there.
QString firstTarget(const Model& model, const char* ending) {
  const QString beside = QString::fromStdString(std::string(folderOf(placeOf(model))));
  const bool usable = model.origin->isDisk() && !model.isRemote() && QFileInfo(beside).isWritable() &&
                      matchesItselfAsPattern(toPath(beside));
  return freeTarget(model, usable ? beside : QDir::homePath(), ending);
}

/// By rule. Those that are repaired only on request are a group of their own, after the others.
std::vector<std::vector<const Finding*>> repairableGroups(const std::vector<Finding>& findings) {
  std::vector<const Rule*> rules;
  for (const Finding& finding : findings)
    if (std::ranges::count(rules, finding.rule) == 0) rules.push_back(finding.rule);
  std::vector<std::vector<const Finding*>> groups;
  for (const Rule* rule : rules) {
    for (const bool optIn : {false, true}) {
      std::vector<const Finding*> group;
      for (const Finding& finding : findings)
        if (finding.rule == rule && finding.repair && finding.repair->optIn == optIn) group.push_back(&finding);
      if (!group.empty()) groups.push_back(std::move(group));
    }
  }
  return groups;
}

QWidget* headedPart(const Message& title, QWidget* content) {
  auto* part = new QWidget;
  QBoxLayout* layout =
      stack(part, {plainLabel(translated(title), "title"),
                   plainLabel(translated(SL_TEXT("export", "The original stays as it is.")), "faint")});
  layout->setContentsMargins(16, 16, 16, 0);
  layout->setSpacing(6);
  if (content != nullptr) layout->addWidget(content);
  return part;
}

}  // namespace

ExportDialog::ExportDialog(Document& document, Purpose purpose, std::optional<size_t> askedFor, QWidget* parent,
                           std::string step)
    : QDialog(parent),
      m_document(document),
      m_snapshot(document.snapshot()),
      m_step(std::move(step)),
      m_ending(std::array{"-fixed", "-deployed", "-resumed"}.at(static_cast<size_t>(purpose))),
      m_keys(new KeyEditor(document)),
      m_sheet(new SheetView(document)),
      m_target(new QLineEdit(firstTarget(*m_snapshot->model, m_ending))),
      m_problem(plainLabel({}, "error")),
      m_progress(new ProgressBar([this] { return m_writing.fraction() + m_checking.fraction(); })),
      m_check(pushButton(translated(SL_TEXT("export", "Check in TensorFlow…")), "checkCopy")),
      m_close(pushButton({}, "close")),
      m_proceed(pushButton({}, "proceed", "primary")) {
  setObjectName("exportDialog");
  setAttribute(Qt::WA_DeleteOnClose);
  const bool deploys = purpose == Purpose::Deploy;
  setWindowTitle(
      translated(deploys ? SL_TEXT("export", "Export for deployment") : SL_TEXT("export", "Export fixed copy")));
  resize((m_keys->hasTable() || deploys ? QSize(820, 800) : QSize(680, 640))
             .boundedTo(parent->window()->size() - QSize(0, 30)));
  m_sheet->setObjectName("preview");
  m_problem->setObjectName("problem");
  m_problem->setWordWrap(true);
  m_problem->setContentsMargins(16, 0, 16, 10);
  if (purpose == Purpose::Resume) {
    setWindowTitle(translated(SL_TEXT("export", "Resume from a step")));
    m_choicesPart = headedPart({SL_TEXT("export", "Write a folder whose latest step is %1"), m_step}, nullptr);
  } else {
    m_choicesPart = deploys ? cutChoices() : repairChoices(askedFor);
  }
  m_targetPart = targetRow();
  stack(this, {m_choicesPart, m_keys, m_sheet, m_targetPart, m_problem, buttonRow()});
  m_proceed->setDefault(true);
  m_target->setFocus();

  for (const Job* job : {&m_planning, &m_writing, &m_checking})
    connect(job, &Job::failed, this,
            [this](const QString& reason) { finish({Message::verbatim(reason.toStdString())}); });
  connect(m_keys, &KeyEditor::changed, this, &ExportDialog::replan);
  replan();
}

QWidget* ExportDialog::repairChoices(std::optional<size_t> askedFor) {
  QWidget* part = headedPart(SL_TEXT("export", "Write a copy with these changes"), nullptr);
  QLayout* layout = part->layout();
  const std::vector<Finding>& findings = m_snapshot->report.findings;
  for (std::vector<const Finding*>& group : repairableGroups(findings)) {
    const Finding& first = *group.front();
    const bool isSecondBox = !m_choices.empty() && m_choices.back().findings.front()->rule == first.rule;
    auto* box = new QCheckBox(translated(
        {isSecondBox ? SL_TEXT("export", "Also repair the optional cases: %1") : SL_TEXT("export", "Repair: %1"),
         first.title()}));
    // Where that is all that can be done, it is what the user has come for.
    const bool rollsBack = first.repair->aspect == Edit::Aspect::Step && first.severity == Severity::Error &&
                           m_snapshot->report.repairable() == 1 && !m_keys->hasTable();
    if (first.repair->aspect == Edit::Aspect::Step)
      box->setText(translated(SL_TEXT("export", "Go back to the last sound step")));
    box->setChecked(!first.repair->optIn || rollsBack ||
                    (askedFor && std::ranges::count(group, &findings[*askedFor]) > 0));
    box->setEnabled(!first.repair->isRequired);
    connect(box, &QCheckBox::toggled, this, &ExportDialog::replan);
    layout->addWidget(box);
    m_choices.push_back({std::move(group), box});
  }
  m_clearDevices =
      new QCheckBox(translated(SL_TEXT("export", "Clear all devices instead of moving only the faulty nodes")));
  m_clearDevices->setObjectName("clearDevices");
  connect(m_clearDevices, &QCheckBox::toggled, this, &ExportDialog::replan);
  layout->addWidget(m_clearDevices);
  m_clearDevices->setVisible(std::ranges::any_of(findings, [](const Finding& finding) {
    return finding.repair && finding.repair->aspect == Edit::Aspect::Placement;
  }));
  m_convert = new QCheckBox(
      translated({SL_TEXT("export", "Convert to a .keras file for %1"), m_snapshot->report.target.describeKeras()}));
  m_convert->setObjectName("convert");
  connect(m_convert, &QCheckBox::toggled, this, &ExportDialog::replan);
  layout->addWidget(m_convert);
  m_convert->setVisible(m_snapshot->model->describesLayers() && !m_keys->hasTable() &&
                        std::ranges::none_of(findings, [](const Finding& finding) {
                          return finding.repair && finding.repair->aspect == Edit::Aspect::Format;
                        }));
  m_signatures = new SignatureEditor(*m_snapshot->model);
  connect(m_signatures, &SignatureEditor::changed, this, &ExportDialog::replan);
  layout->addWidget(m_signatures);
  m_signatures->setVisible(!signatureNames(*m_snapshot->model).empty() &&
                           !m_document.pairing().transfers(m_snapshot->analysis->matched()));
  return part;
}

QWidget* ExportDialog::cutChoices() {
  m_cut = new CutEditor(m_document);
  connect(m_cut, &CutEditor::changed, this, &ExportDialog::replan);
  return headedPart(SL_TEXT("export", "Write just what the outputs need"), m_cut);
}

QWidget* ExportDialog::targetRow() {
  QLabel* label = plainLabel(translated(SL_TEXT("export", "New folder")));
  QPushButton* choose = pushButton(translated(SL_TEXT("export", "Choose…")), "browse");
  m_target->setObjectName("target");
  m_target->setToolTip(
      translated(SL_TEXT("export", "A path on this machine, gs://bucket/folder or s3://bucket/folder")));
  label->setBuddy(m_target);
  connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
  connect(m_target, &QLineEdit::textChanged, this, &ExportDialog::refresh);
  return strip({label, m_target, choose});
}

QWidget* ExportDialog::buttonRow() {
  m_progress->setFixedWidth(300);
  connect(m_check, &QPushButton::clicked, this, [this] {
    askForPython(this, [this](const std::string& python) {
      if (!python.empty()) checkCopy(python);
    });
  });
  connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
  connect(m_proceed, &QPushButton::clicked, this, [this] {
    if (m_written.empty()) {
      write();
    } else {
      m_document.open(diskFileSystem(), m_written);
      accept();
    }
  });
  return strip({m_progress, m_check, nullptr, m_close, m_proceed}, "footer");
}

std::string ExportDialog::target() const {
  return absolutePath(toPath(withHomeExpanded(m_target->text())));
}

void ExportDialog::browse() {
  const QString parent = QFileDialog::getExistingDirectory(
      this, translated(SL_TEXT("export", "Where to put the new folder")), QFileInfo(m_target->text()).path());
  if (!parent.isEmpty()) m_target->setText(freeTarget(*m_snapshot->model, parent, m_ending));
}

RepairChoices ExportDialog::choices() const {
  RepairChoices choices{std::vector<const Rule*>()};
  if (m_cut != nullptr) {
    choices.edits = {cutNetwork(m_cut->request())};
    return choices;
  }
  if (const KeyChoices keys = m_keys->choices(); !keys.empty())
    choices.edits.push_back(changeKeys(keys, m_snapshot->analysis->matched()));
  if (!m_step.empty()) return {.edits = choices.edits, .step = m_step};
  if (const auto names = m_signatures->changes(); !names.empty()) choices.edits.push_back(renameSignatures(names));
  if (m_clearDevices->isChecked()) choices.edits.push_back(clearDevices());
  if (m_convert->isChecked())
    choices.edits.push_back(convertTo(*formatOfConversion("keras"), m_snapshot->report.target));
  for (const auto& [findings, box] : m_choices) {
    choices.only->push_back(findings.front()->rule);
    if (!box->isChecked()) choices.declined.insert(choices.declined.end(), findings.begin(), findings.end());
  }
  return choices;
}

void ExportDialog::replan() {
  m_plan.reset();
  m_planning.start(
      [snapshot = m_snapshot, choices = choices()](Progress& progress) {
        auto plan = std::make_shared<const Plan>(planExport(*snapshot->model, snapshot->report, choices, progress));
        const bool hasCopy = plan->obstacle.empty() && !plan->repairs.empty();
        return std::pair(plan, hasCopy ? previewCopy(*snapshot->model, snapshot->scan ? *snapshot->scan : ValueScan(),
                                                     *plan, "copy", progress)
                                       : snapshot->report);
      },
      [this](const std::pair<std::shared_ptr<const Plan>, Report>& planned) {
        m_plan = planned.first;
        m_sheet->setSheet(planSheet(*m_plan, planned.second));
        refresh();
      });
  refresh();
}

void ExportDialog::refresh() {
  const bool writing = m_writing.running();
  const bool done = !m_written.empty();
  Message obstacle = writing || done ? Message() : checkTarget(*m_snapshot->model, target());
  if (m_plan && !m_plan->obstacle.empty()) obstacle = m_plan->obstacle;
  for (QWidget* part : {m_choicesPart, m_targetPart}) {
    part->setVisible(!done);
    part->setEnabled(!writing);
  }
  const bool isConverted = m_plan && m_plan->conversion != nullptr && !m_plan->isTransfer && m_keys->choices().empty();
  m_keys->setVisible(!done && !isConverted && m_cut == nullptr &&
                     (hasKeysToEdit(*m_snapshot->model) || m_keys->hasTable()));
  m_keys->setEnabled(!writing);
  m_problem->setText(translated(obstacle));
  m_problem->setVisible(!obstacle.empty());
  m_progress->setVisible(writing || m_checking.running());
  m_check->setVisible(done && !m_checking.running());
  m_close->setText(
      translated(done && !m_checking.running() ? SL_TEXT("export", "Close") : SL_TEXT("export", "Cancel")));
  m_proceed->setText(translated(done ? SL_TEXT("export", "Open the copy") : SL_TEXT("export", "Export")));
  m_proceed->setEnabled(done || (!writing && obstacle.empty() && m_plan && !m_plan->repairs.empty()));
}

void ExportDialog::write() {
  m_writing.start([snapshot = m_snapshot, plan = m_plan, folder = target()](
                      Progress& progress) { return exportCopy(*snapshot->model, *plan, folder, progress); },
                  [this](const ExportResult& result) { finish(result); });
  refresh();
}

void ExportDialog::finish(const ExportResult& result) {
  if (result.written()) {
    m_written =
        (m_snapshot->model->isWholeFolder || m_plan->step) && m_plan->conversion == nullptr ? target() : result.open;
    m_result = result;
    m_sheet->setSheet(resultSheet(*m_plan, result));
  }
  refresh();
  if (result.written()) return;
  m_problem->setText(translated(result.failure));
  m_problem->show();
}

void ExportDialog::checkCopy(const std::string& python) {
  m_checking.start(
      [model = m_plan->source(m_snapshot->model), copy = m_result.open, compares = m_plan->keepsSignatures,
       python](Progress& progress) { return savelens::checkCopy(*model, compares, copy, {python}, progress); },
      [this](const CopyCheck& check) {
        ExportResult result = m_result;
        result.report.merge(check.copy.report.findings);
        m_sheet->setSheet(resultSheet(*m_plan, result, check.summary()));
        refresh();
      });
  m_sheet->setSheet(resultSheet(*m_plan, m_result, SL_TEXT("export", "Loading the copy, and then the original…")));
  refresh();
}

void ExportDialog::reject() {
  if (m_writing.running()) {
    m_writing.interrupt();
  } else if (m_checking.running()) {
    m_checking.abandon();
    finish(m_result);
  } else {
    QDialog::reject();
  }
}

}  // namespace savelens
