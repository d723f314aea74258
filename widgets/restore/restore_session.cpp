#include "widgets/restore/restore_session.h"

#include "core/api/examination.h"
#include "core/api/export.h"
#include "core/base/language.h"
#include "core/platform/child_process.h"
#include "core/platform/path.h"
#include "core/restore/restore_test.h"
#include "core/storage/temporary_folder.h"

namespace savelens {
namespace {

std::string workerPath() {
  return programBeside("savelens-cli");
}

/// The built-in example is in memory, where no other process can read it.
ModelPtr copyToDisk(const Model& model, const TemporaryFolder& folder, Progress& progress) {
  const Message failure = copyUnchanged(model, folder, joinPath(folder.path(), model.folder), progress);
  if (!failure.empty()) throw std::runtime_error(failure.render(translateText));
  return openModel(joinPath(folder.path(), model.requestedPath), progress);
}

}  // namespace

RestoreSession::RestoreSession(Document& document) : m_document(document) {
  m_poll.setInterval(33);
  connect(&m_poll, &QTimer::timeout, this, &RestoreSession::takeUpdates);
  connect(&document, &Document::modelChanged, this, &RestoreSession::forget);
  connect(&document, &Document::reportChanged, this, [this] {
    if (m_document.snapshot()->report.target != m_target) forget();
  });
  for (const Job* job : {&m_preparing, &m_running}) {
    connect(job, &Job::failed, this, [this](const QString& reason) {
      m_run.reset();
      m_obstacle = Message::verbatim(reason.toStdString());
      setStage(Stage::Ready);
    });
  }
}

void RestoreSession::setWatched(bool watched) {
  m_watched = watched;
  // Asked anew each time, since other programs take and free the cards.
  if (watched && (m_stage == Stage::Ready || (m_stage == Stage::Preparing && !m_preparing.running()))) prepare();
}

void RestoreSession::choose(const DeviceChoice& device) {
  m_choice = device;
  forget();
}

void RestoreSession::forget() {
  m_preparing.abandon();
  m_running.abandon();
  m_run.reset();
  m_result.reset();
  m_samples.clear();
  m_obstacle = {};
  if (m_document.snapshot()) m_target = m_document.snapshot()->report.target;
  setStage(Stage::Preparing);
  if (m_watched) prepare();
}

void RestoreSession::prepare(const std::function<void()>& then) {
  if (!m_document.snapshot()) return;
  m_preparing.start(
      [opened = m_document.snapshot()->model, request = RestoreRequest{m_choice, m_target}](Progress& progress) {
        Prepared prepared{surveyGpus(workerPath(), progress), hostMemory()};
        if (!opened->origin->isDisk()) prepared.copy = std::make_shared<TemporaryFolder>();
        const ModelPtr model = prepared.copy ? copyToDisk(*opened, *prepared.copy, progress) : opened;
        if (!progress.cancelled())
          prepared.plan = std::make_shared<const RestorePlan>(planRestore(model, request, prepared.survey));
        return prepared;
      },
      [this, then](Prepared prepared) {
        takePlan(std::move(prepared));
        if (then && m_run) then();
      });
}

void RestoreSession::takePlan(Prepared prepared) {
  m_survey = std::move(prepared.survey);
  m_host = prepared.host;
  m_copy = std::move(prepared.copy);
  m_obstacle = prepared.plan->obstacle;
  m_run.reset();
  if (m_obstacle.empty()) m_run.emplace(std::move(prepared.plan));
  setStage(Stage::Ready);
}

void RestoreSession::start(const std::string& python) {
  if (!canStart()) return;
  if (m_stage != Stage::Finished) return restore(python);
  // The user may have freed a card since.
  m_result.reset();
  setStage(Stage::Preparing);
  prepare([this, python] { restore(python); });
}

void RestoreSession::cancel() {
  m_cancelled = true;
  m_running.interrupt();
}

void RestoreSession::restore(const std::string& python) {
  m_cancelled = false;
  const std::shared_ptr<const RestorePlan> plan = m_run->plan;
  m_preparing.abandon();
  m_run.emplace(plan);
  m_result.reset();
  m_samples.clear();
  m_inbox = std::make_shared<Inbox>();
  m_running.start(
      [plan, inbox = m_inbox, copy = m_copy](Progress& progress) {
        return runRestore(workerPath(), plan, progress, [&](const Update& update) {
          const std::scoped_lock lock(inbox->mutex);
          inbox->updates.push_back(update);
        });
      },
      [this, python](RestoreResult result) {
        takeUpdates();
        result.cancelled = result.cancelled || (m_cancelled && !python.empty());
        if (python.empty() || result.cancelled) return finish(std::move(result));
        checkInTensorFlow(std::move(result), python);
      });
  m_document.setTestFindings({});
  setStage(Stage::Restoring);
}

void RestoreSession::checkInTensorFlow(RestoreResult result, const std::string& python) {
  m_running.start(
      [before = std::move(result), request = TensorFlowRequest{python, m_choice}, copy = m_copy](Progress& progress) {
        RestoreResult after = before;
        const RestorePlan& plan = *before.run.plan;
        after.add(savelens::checkInTensorFlow(*plan.model, plan.analysis->keys, request, progress));
        return after;
      },
      [this](RestoreResult after) { finish(std::move(after)); });
  setStage(Stage::InTensorFlow);
}

void RestoreSession::takeUpdates() {
  std::vector<Update> updates;
  {
    const std::scoped_lock lock(m_inbox->mutex);
    updates.swap(m_inbox->updates);
  }
  for (const Update& update : updates) {
    m_run->apply(update);
    // The last update's clock stops with the last resident byte, which may be well before it is sent.
    while (!m_samples.empty() && m_samples.back().seconds >= update.seconds && update.seconds > 0) m_samples.pop_back();
    if (update.seconds > 0) m_samples.push_back({update.seconds, m_run->restoredBytes()});
  }
  if (!updates.empty()) emit advanced();
}

void RestoreSession::finish(RestoreResult result) {
  m_result = std::make_shared<const RestoreResult>(std::move(result));
  m_run = m_result->run;
  // The model may already be under judgement for another target.
  if (m_target == m_document.target()) m_document.setTestFindings(m_result->report.findings);
  setStage(Stage::Finished);
}

void RestoreSession::setStage(Stage stage) {
  m_stage = stage;
  if (stage == Stage::Restoring) {
    m_poll.start();
  } else {
    m_poll.stop();
  }
  emit changed();
}

}  // namespace savelens
