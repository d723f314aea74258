#include "widgets/run/run_page.h"

#include <algorithm>

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "core/api/run.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/text.h"
#include "widgets/document/document.h"
#include "widgets/run/run_chart.h"
#include "widgets/run/run_painting.h"

namespace savelens {
namespace {

size_t countRead(const Timeline& timeline) {
  return std::ranges::count(timeline.steps, true, &TimelineStep::isRead);
}

/// Null if nothing is new.
RunViewPtr readMore(const Model& model, const Timeline& before, Progress& progress) {
  const bool isUnderWay = !before.steps.empty() && countRead(before) < before.steps.size();
  Timeline timeline = isUnderWay ? before : listTimeline(model, before);
  // The first steps show at once, and larger batches read less twice.
  const bool hasRead = readNextSteps(timeline, model, std::max<size_t>(2, countRead(timeline)), progress);
  if (!hasRead && timeline.steps.size() == before.steps.size()) return nullptr;
  if (countRead(timeline) == timeline.steps.size() || before.steps.empty()) takeLosses(timeline, model);
  return std::make_shared<const RunView>(std::move(timeline));
}

Message headlineOf(const Timeline& timeline) {
  const size_t read = countRead(timeline);
  if (timeline.steps.empty()) return SL_TEXT("run", "How did the training go?");
  if (read < timeline.steps.size()) return {SL_TEXT("run", "%1 of %2 steps read"), read, timeline.steps.size()};
  if (timeline.onset) return {SL_TEXT("run", "Diverged at %1"), timeline.steps[timeline.onset->step].name};
  return counted(read, SL_TEXT("run", "%1 step"), SL_TEXT("run", "%1 steps"));
}

Message summaryOf(const Timeline& timeline) {
  if (timeline.steps.empty() || countRead(timeline) < timeline.steps.size()) return {};
  const std::vector<Message> sentences = timeline.summary().sentences();
  Message text;
  // The headline has the first.
  for (const Message& sentence : std::span(sentences).subspan(timeline.onset ? 1 : 0)) text = text.then(sentence);
  const TimelineStep& newest = timeline.steps.back();
  if (newest.state == TimelineStep::State::BeingWritten)
    text = text.then({SL_TEXT("run", "%1 is being written."), newest.name});
  return text.then(timeline.describeUnmoved());
}

}  // namespace

RunPage::RunPage(Document& document)
    : m_document(document),
      m_headline(new ElidedLabel(Qt::ElideMiddle)),
      m_summary(plainLabel({}, "faint")),
      m_measure(new QComboBox),
      m_steps(new QComboBox),
      m_read(pushButton({}, "readSteps")),
      m_resume(pushButton(translated(SL_TEXT("run", "Resume from here…")), "resume")),
      m_chart(new RunChart) {
  setObjectName("runPage");
  setLook(m_headline, "strong");
  m_headline->setObjectName("runHeadline");
  m_summary->setObjectName("runSummary");
  m_summary->setWordWrap(true);
  m_summary->setContentsMargins(16, 0, 16, 8);
  m_measure->setObjectName("measure");
  m_measure->setAccessibleName(translated(SL_TEXT("run", "What is plotted")));
  for (const RunMeasure measure : {RunMeasure::Norm, RunMeasure::Largest, RunMeasure::Movement})
    m_measure->addItem(translated(titleOf(measure)));
  m_steps->setObjectName("step");
  m_steps->setAccessibleName(translated(SL_TEXT("run", "The step to resume from")));
  m_steps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  m_steps->setMinimumContentsLength(16);
  stack(this, {strip({m_headline, nullptr, m_read, m_measure, m_steps, m_resume}, "spacious"), m_summary, m_chart});

  connect(&m_reading, &Job::failed, &document, [this](const QString& reason) {
    m_isWanted = false;
    refresh();
    emit m_document.failed(reason);
  });
  connect(&document, &Document::modelChanged, this, &RunPage::takeModel);
  connect(&document, &Document::reportChanged, this, [this] { m_chart->setView(m_view); });
  connect(&document, &Document::stageChanged, this, &RunPage::refresh);
  connect(m_measure, &QComboBox::currentIndexChanged, this,
          [this](int index) { m_chart->setMeasure(static_cast<RunMeasure>(index)); });
  const auto choose = [this](int step) {
    m_chosen = m_view->timeline.steps[step].path;
    refresh();
  };
  connect(m_steps, &QComboBox::activated, this, choose);
  connect(m_chart, &RunChart::stepClicked, this, choose);
  connect(m_chart, &RunChart::cellClicked, this, &RunPage::open);
  connect(m_resume, &QPushButton::clicked, this,
          [this] { emit m_document.resumeRequested(m_view->timeline.steps[m_steps->currentIndex()].name); });
  connect(m_read, &QPushButton::clicked, this, [this] {
    m_isWanted = !m_isWanted;
    m_reading.abandon();
    look();
    refresh();
  });
  connect(&m_timer, &QTimer::timeout, this, [this] {
    if (isVisible() && !m_document.snapshot()->model->isRemote()) look();
  });
  m_timer.start(2000);
}

void RunPage::showEvent(QShowEvent* /*event*/) {
  look();
}

void RunPage::takeModel() {
  const Snapshot& snapshot = *m_document.snapshot();
  const auto isOpenStep = [&](const RunStep& step) {
    return snapshot.run && std::ranges::count(snapshot.run->steps, step.path, &RunStep::path) > 0;
  };
  m_reading.abandon();
  // Another step of the same run keeps what has been read.
  if (m_view->steps() == 0 || !isOpenStep(m_view->timeline.steps.back())) {
    m_chosen.clear();
    m_isWanted = !snapshot.model->isRemote();
    m_view = std::make_shared<const RunView>();
  }
  take(m_view);
  if (isVisible()) look();
}

bool RunPage::mayRead() const {
  return m_isWanted && m_document.snapshot() && m_document.snapshot()->run;
}

void RunPage::look() {
  if (!mayRead() || m_reading.running()) return;
  m_reading.start([model = m_document.snapshot()->model,
                   view = m_view](Progress& progress) { return readMore(*model, view->timeline, progress); },
                  [this](RunViewPtr view) {
                    if (!view) return;
                    take(std::move(view));
                    if (countRead(m_view->timeline) < m_view->timeline.steps.size()) look();
                  });
}

void RunPage::take(RunViewPtr view) {
  m_view = std::move(view);
  m_chart->setView(m_view);
  // The list may be open, so it is changed in place.
  while (m_steps->count() > m_view->steps()) m_steps->removeItem(m_steps->count() - 1);
  for (int place = 0; const TimelineStep& step : m_view->timeline.steps) {
    if (place == m_steps->count()) m_steps->addItem({});
    m_steps->setItemText(place++, shown(step.name) + " · " + translated(labelOf(step.state).title));
  }
  const auto longest =
      std::ranges::max_element(m_view->timeline.steps, {}, [](const RunStep& step) { return step.name.size(); });
  if (m_view->steps() > 0)
    m_steps->setMinimumContentsLength(std::clamp(static_cast<int>(longest->name.size()), 10, 18) + 4);
  refresh();
  // Not from within the document's own signal.
  QTimer::singleShot(0, this, [this] {
    if (countRead(m_view->timeline) == m_view->timeline.steps.size())
      m_document.setRunFindings(findExplosion(m_view->timeline, *m_document.snapshot()->model));
  });
}

void RunPage::open(RunCell cell) {
  const Timeline& timeline = m_view->timeline;
  const uint32_t track = m_view->at(cell.layer, cell.step).track;
  if (track != kNone) m_document.openValues(timeline.steps[cell.step].path, timeline.tracks->all[track].key);
}

void RunPage::refresh() {
  const Timeline& timeline = m_view->timeline;
  const auto picked = std::ranges::find(timeline.steps, m_chosen, &RunStep::path);
  const TimelineStep* chosen = picked != timeline.steps.end() ? &*picked : timeline.lastSound();
  const int place = chosen != nullptr ? static_cast<int>(chosen - timeline.steps.data()) : -1;
  const bool isComplete = !timeline.steps.empty() && countRead(timeline) == timeline.steps.size();
  m_headline->setText(translated(headlineOf(timeline)));
  m_summary->setText(translated(summaryOf(timeline)));
  m_summary->setVisible(!m_summary->text().isEmpty());
  if (m_steps->currentIndex() != place) m_steps->setCurrentIndex(place);
  m_chart->setChosenStep(place);
  m_read->setVisible(!isComplete);
  const bool isRemote = m_document.snapshot() && m_document.snapshot()->model->isRemote();
  const Text start = isRemote ? SL_TEXT("run", "Download and read the steps") : SL_TEXT("run", "Read the steps");
  m_read->setText(translated(m_isWanted ? SL_TEXT("run", "Stop") : start));
  m_resume->setEnabled(chosen != nullptr && chosen->figures && m_document.stage() != Document::Stage::Opening);
}

}  // namespace savelens
