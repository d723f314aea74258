#include "widgets/common/job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include "core/base/cancellation.h"
#include "core/base/machine_failure.h"
#include "widgets/common/text.h"

namespace savelens {

QThreadPool& Job::pool() {
  // Not Qt's global one, for whose threads its raster engine waits when it fills a large area.
  static QThreadPool& kept = []() -> QThreadPool& {
    // More threads than a small machine has cores, so that a short job never queues behind a long one.
    constexpr int kLeastThreads = 16;
    auto* own = new QThreadPool(qApp);
    own->setMaxThreadCount(std::max(own->maxThreadCount(), kLeastThreads));
    return *own;
  }();
  return kept;
}

void Job::abandon() {
  interrupt();
  m_progress.reset();
}

void Job::interrupt() {
  if (running()) m_progress->cancel();
}

void Job::run(std::function<Delivery(Progress&)> work) {
  abandon();
  m_progress = std::make_shared<Progress>();
  pool().start([job = QPointer(this), progress = m_progress, work = std::move(work), application = qApp] {
    // Only this worker still holds it: the job was abandoned while it waited for a thread.
    if (progress.use_count() == 1) return;
    Delivery deliver;
    try {
      const CancelScope scope(progress.get());
      deliver = work(*progress);
    } catch (const std::bad_alloc&) {
      deliver = [job] { emit job->failed(translated(SL_TEXT("window", "There is not enough memory."))); };
    } catch (const MachineFailure& failure) {
      deliver = [job, reason = failure.reason()] { emit job->failed(translated(reason)); };
    } catch (const std::exception& error) {
      deliver = [job, reason = QString::fromUtf8(error.what())] { emit job->failed(reason); };
    }
    QMetaObject::invokeMethod(application, [job, progress, deliver = std::move(deliver)] {
      if (job.isNull() || job->m_progress != progress) return;
      job->m_progress.reset();
      deliver();
    });
  });
}

}  // namespace savelens
