#pragma once

#include <functional>
#include <memory>

#include <QObject>
#include <QThreadPool>

#include "core/base/progress.h"

namespace savelens {

/// Runs work off the GUI thread. Starting again, or destruction, cancels what was running and voids its result.
class Job : public QObject {
  Q_OBJECT

 public:
  ~Job() override { abandon(); }

  /// On which all jobs run.
  static QThreadPool& pool();

  /// `work(Progress&)` must own all that it uses. `done` gets its result on the GUI thread.
  template <class Work, class Done>
  void start(Work work, Done done) {
    run([work = std::move(work), done = std::move(done)](Progress& progress) -> Delivery {
      auto result = std::make_shared<decltype(work(progress))>(work(progress));
      return [done, result] { done(std::move(*result)); };
    });
  }

  void abandon();
  /// Asks the work to stop, but still delivers its result: for work whose outcome must not go unreported.
  void interrupt();
  [[nodiscard]] bool running() const { return m_progress != nullptr; }
  [[nodiscard]] double fraction() const { return running() ? m_progress->fraction() : 0; }

 signals:
  /// The work threw, as when memory runs out.
  void failed(const QString& reason);

 private:
  using Delivery = std::function<void()>;

  void run(std::function<Delivery(Progress&)> work);

  std::shared_ptr<Progress> m_progress;
};

}  // namespace savelens
