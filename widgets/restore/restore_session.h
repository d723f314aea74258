#pragma once

#include <mutex>

#include <QTimer>

#include "core/restore/result.h"
#include "widgets/document/document.h"

namespace savelens {

class TemporaryFolder;

/// The restore test of the open model: the machine's GPUs, the plan, and the run as it goes.
class RestoreSession : public QObject {
  Q_OBJECT

 public:
  enum class Stage : uint8_t { Preparing, Ready, Restoring, InTensorFlow, Finished };
  /// The bytes that had arrived after some seconds.
  struct Sample {
    double seconds = 0;
    uint64_t bytes = 0;
  };

  explicit RestoreSession(Document& document);

  /// Nothing is asked of the driver until the page is looked at.
  void setWatched(bool watched);
  void choose(const DeviceChoice& device);
  /// `python` is empty unless the user has asked for the TensorFlow check.
  void start(const std::string& python);
  void cancel();

  [[nodiscard]] Stage stage() const { return m_stage; }
  [[nodiscard]] bool isRunning() const { return m_stage == Stage::Restoring || m_stage == Stage::InTensorFlow; }
  [[nodiscard]] bool canStart() const { return m_run && !isRunning() && m_stage != Stage::Preparing; }
  [[nodiscard]] const std::optional<GpuSurvey>& survey() const { return m_survey; }
  [[nodiscard]] const DeviceChoice& choice() const { return m_choice; }
  [[nodiscard]] const MemoryState& hostMemoryState() const { return m_host; }
  /// Why there is no run to start.
  [[nodiscard]] const Message& obstacle() const { return m_obstacle; }
  /// Null while there is no plan.
  [[nodiscard]] const RestoreRun* run() const { return m_run ? &*m_run : nullptr; }
  [[nodiscard]] const std::vector<Sample>& samples() const { return m_samples; }
  /// Null unless the stage is Finished.
  [[nodiscard]] const std::shared_ptr<const RestoreResult>& result() const { return m_result; }

 signals:
  /// All may be new, the rows included.
  void changed();
  /// More has arrived.
  void advanced();

 private:
  struct Inbox {
    std::mutex mutex;
    std::vector<Update> updates;
  };
  struct Prepared {
    GpuSurvey survey;
    MemoryState host;
    std::shared_ptr<const RestorePlan> plan;
    std::shared_ptr<TemporaryFolder> copy;  ///< Of a model that is not on the disk, for the worker to open.
  };

  void forget();
  /// `then` is called once there is a plan.
  void prepare(const std::function<void()>& then = {});
  void restore(const std::string& python);
  void takePlan(Prepared prepared);
  void takeUpdates();
  void checkInTensorFlow(RestoreResult result, const std::string& python);
  void finish(RestoreResult result);
  void setStage(Stage stage);

  Document& m_document;
  bool m_watched = false;
  bool m_cancelled = false;
  Stage m_stage = Stage::Preparing;
  DeviceChoice m_choice;
  Target m_target;
  Job m_preparing;
  Job m_running;
  QTimer m_poll;
  std::shared_ptr<Inbox> m_inbox;
  std::optional<GpuSurvey> m_survey;
  MemoryState m_host;
  std::shared_ptr<TemporaryFolder> m_copy;
  Message m_obstacle;
  std::optional<RestoreRun> m_run;
  std::vector<Sample> m_samples;
  std::shared_ptr<const RestoreResult> m_result;
};

}  // namespace savelens
