#include "widgets/document/document.h"

#include <algorithm>

#include "core/api/examination.h"
#include "core/edit/edits.h"
#include "core/model/network.h"
#include "core/platform/parallel.h"

namespace savelens {
namespace {

SnapshotPtr judge(Snapshot snapshot, const Target& target, const std::set<const Rule*>& ignored,
                  const std::vector<Finding>& ofRun = {}) {
  snapshot.judge(target);
  if (snapshot.tested) snapshot.report.merge(*snapshot.tested);
  snapshot.report.merge(ofRun);
  snapshot.report.ignore(ignored);
  snapshot.marks = Marks(*snapshot.model, *snapshot.outline, snapshot.report);
  return std::make_shared<const Snapshot>(std::move(snapshot));
}

/// A node or a tensor says more than the file that holds it.
Selection selectionOf(const Report& report, size_t finding) {
  const auto subjects = report.findings[finding].subjects.places();
  const auto best = std::ranges::max_element(subjects, {}, [](const Subject& one) { return one.kind; });
  return {best == subjects.end() ? Part() : partOf(*best), finding};
}

Selection firstSelection(const Report& report) {
  if (report.findings.empty() || report.findings.front().severity == Severity::Note) return {};
  const Subjects& subjects = report.findings.front().subjects;
  return {subjects.empty() ? Part() : partOf(subjects.front()), 0};
}

}  // namespace

Document::Document() {
  connect(&m_figures, &Figures::failed, this, &Document::failed);
  for (const Job* job : {&m_job, &m_judging}) {
    connect(job, &Job::failed, this, [this](const QString& reason) {
      m_job.abandon();
      setStage(Stage::Idle);
      emit failed(reason);
    });
  }
}

void Document::open(const FileSystemPtr& fileSystem, const std::string& path) {
  m_pathBeingOpened = path;
  m_keyToShow.clear();
  m_job.start(
      [fileSystem, path, target = m_target, ignored = m_ignored, grouping = m_grouping](Progress& progress) {
        const ModelPtr model = openModel(fileSystem, path, progress);
        if (progress.cancelled()) return SnapshotPtr();
        Snapshot snapshot{{model}};
        inParallel([&] { snapshot.analyse(target); },
                   [&] { snapshot.outline = std::make_shared<const Outline>(*model, grouping); });
        // A trainer may be about to write the second step.
        if (TrainingRun run = listRun(*model);
            run.steps.size() > 1 || (run.steps.size() == 1 && model->isWholeFolder && model->isTrainingCheckpoint() &&
                                     run.steps.front().number >= 0))
          snapshot.run = std::make_shared<const TrainingRun>(std::move(run));
        return judge(std::move(snapshot), target, ignored);
      },
      [this](SnapshotPtr snapshot) {
        takeModel(std::move(snapshot));
        if (m_snapshot->report.target != m_target || m_snapshot->outline->grouping != m_grouping) rejudge();
        // A download can take hours and cost money, so it waits to be asked for.
        if (!m_snapshot->model->isRemote() || !m_snapshot->model->hasContent()) return checkValues();
        setStage(m_judging.running() ? Stage::Judging : Stage::Idle);
      });
  setStage(Stage::Opening);
}

void Document::openValues(const std::string& path, const std::string& key) {
  open(m_snapshot->model->origin, path);
  m_keyToShow = key;
}

void Document::setPairing(KeyChoices pairing) {
  m_pairing = std::move(pairing);
  emit pairingChanged();
}

void Document::setIgnored(std::set<const Rule*> rules) {
  m_ignored = std::move(rules);
  m_judging.abandon();
  rejudge();
}

void Document::setRunFindings(std::vector<Finding> findings) {
  if (std::ranges::equal(findings, m_ofRun, &Finding::isSameAs)) return;
  m_ofRun = std::move(findings);
  m_judging.abandon();
  rejudge();
}

void Document::reload() {
  if (const ModelPtr model = m_snapshot ? m_snapshot->model : nullptr) open(model->origin, model->requestedPath);
}

void Document::checkValues() {
  m_job.start(
      [model = m_snapshot->model](Progress& progress) {
        Examination examined{model};
        model->keepDownloads();
        examined.readValues(ScanDepth::Statistics, progress);
        return examined.scan;
      },
      [this](std::shared_ptr<const ValueScan> scan) {
        m_scan = std::move(scan);
        rejudge();
      });
  setStage(Stage::Checking);
}

void Document::setTarget(const Target& target) {
  if (target != m_target) m_tested.reset();
  m_target = target;
  if (m_snapshot) rejudge();
}

void Document::setAgainst(ModelPtr against) {
  Target target = m_target;
  target.against = std::move(against);
  if (target == m_target) return;
  setPairing({});
  setTarget(target);
}

void Document::setComparison(std::shared_ptr<const Comparison> comparison) {
  m_comparison = std::move(comparison);
  rejudge();
}

void Document::setTestFindings(std::vector<Finding> findings) {
  if (findings.empty() && !m_tested) return;
  // They were made for the GPUs of that test, and a repair is for the target.
  for (Finding& finding : findings) finding.repair.reset();
  m_tested = findings.empty() ? nullptr : std::make_shared<const std::vector<Finding>>(std::move(findings));
  rejudge();
}

void Document::rejudge() {
  // One at a time: it cannot be stopped half-way, and its end starts the next if need be.
  if (m_judging.running()) return;
  m_judging.start(
      [before = m_snapshot, scan = m_scan, tested = m_tested, comparison = m_comparison, target = m_target,
       ignored = m_ignored, ofRun = m_ofRun, grouping = m_grouping](Progress&) {
        const auto outline = before->outline->grouping == grouping
                                 ? before->outline
                                 : std::make_shared<const Outline>(*before->model, grouping);
        return judge({{before->model, before->analysis, scan}, outline, tested, comparison, before->run}, target,
                     ignored, ofRun);
      },
      [this](SnapshotPtr snapshot) {
        if (snapshot->scan != m_scan || snapshot->tested != m_tested || snapshot->comparison != m_comparison ||
            snapshot->report.target != m_target || snapshot->outline->grouping != m_grouping)
          return rejudge();
        takeReport(std::move(snapshot));
        setStage(m_job.running() ? m_stage : Stage::Idle);
      });
  if (m_stage == Stage::Idle) setStage(Stage::Judging);
}

void Document::setGrouping(TensorGrouping grouping) {
  m_grouping = grouping;
  if (m_snapshot) rejudge();
}

void Document::restyle() {
  if (m_snapshot) takeReport(m_snapshot);
  emit stageChanged();
}

void Document::cancel() {
  const bool wasOpening = m_stage == Stage::Opening;
  m_job.abandon();
  setStage(Stage::Idle);
  if (wasOpening) emit openingCancelled();
}

/// Some repairs are safe only if every checksum holds.
bool Document::isChecked() const {
  return m_stage == Stage::Idle && m_snapshot && m_snapshot->report.target == m_target && m_snapshot->scan;
}

bool Document::canExport() const {
  return isChecked() && (m_snapshot->report.repairable() > 0 || hasKeysToEdit(*m_snapshot->model) ||
                         m_snapshot->analysis->matched() != nullptr || m_snapshot->model->describesLayers() ||
                         !signatureNames(*m_snapshot->model).empty());
}

bool Document::canCut() const {
  return isChecked() && m_snapshot->model->hasOps();
}

void Document::setCut(CutRequest cut) {
  m_cut = std::move(cut);
  emit cutChanged();
}

void Document::setSelection(const Selection& selection, Reveal reveal) {
  m_selection = selection;
  m_userHasChosen = true;
  emit selectionChanged(reveal);
}

void Document::selectFinding(size_t finding, Reveal reveal) {
  if (m_snapshot && finding < m_snapshot->report.findings.size())
    setSelection(selectionOf(m_snapshot->report, finding), reveal);
}

void Document::setStage(Stage stage) {
  m_stage = stage;
  emit stageChanged();
}

void Document::takeModel(SnapshotPtr snapshot) {
  m_judging.abandon();
  m_scan.reset();
  m_tested.reset();
  m_comparison.reset();
  m_snapshot = std::move(snapshot);
  m_selection = m_snapshot ? firstSelection(m_snapshot->report) : Selection();
  m_userHasChosen = false;
  m_cut = {};
  m_pairing = {};
  m_ofRun.clear();
  m_figures.setModel(m_snapshot ? m_snapshot->model : nullptr);
  emit modelChanged();
  emit selectionChanged(Reveal::No);
  if (const TensorId wanted = m_snapshot->model->findVariable(std::exchange(m_keyToShow, {})); wanted != kNone) {
    select({Part::Kind::Tensor, wanted}, Reveal::No);
    emit pageRequested(Page::Values);
  }
}

void Document::takeReport(SnapshotPtr snapshot) {
  const std::vector<Finding>& findings = snapshot->report.findings;
  if (!m_userHasChosen) {
    m_selection = firstSelection(snapshot->report);
  } else if (m_selection.finding) {
    const Finding& before = m_snapshot->report.findings[*m_selection.finding];
    const auto same = std::ranges::find_if(findings, [&](const Finding& finding) { return finding.isSameAs(before); });
    m_selection.finding = same == findings.end() ? std::nullopt : std::optional<size_t>(same - findings.begin());
  }
  if (snapshot->outline != m_snapshot->outline && m_selection.part.kind == Part::Kind::TensorScope) m_selection = {};
  m_snapshot = std::move(snapshot);
  emit reportChanged();
  emit selectionChanged(Reveal::No);
}

}  // namespace savelens
