#include <cmath>
#include <cstdio>

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QWheelEvent>

#include "tests/support/driver.h"
#include "widgets/common/job.h"

namespace savelens::test {
namespace {

double secondsOf(const QElapsedTimer& timer) {
  return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// The longest time for which the GUI thread has not come back to its events.
class StallMeter {
 public:
  StallMeter() {
    QObject::connect(&m_timer, &QTimer::timeout, [this] { look(); });
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(1);
    m_since.start();
  }

  double longest() {
    look();
    return m_longest;
  }

 private:
  void look() {
    m_longest = std::max(m_longest, secondsOf(m_since));
    m_since.restart();
  }

  QTimer m_timer;
  QElapsedTimer m_since;
  double m_longest = 0;
};

template <class Condition>
void runUntil(Condition isMet) {
  while (!isMet()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void runUntilIdle() {
  for (int quiet = 0; quiet < 20; quiet = Job::pool().activeThreadCount() == 0 ? quiet + 1 : 0)
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// A frame is an input, and all the events up to its being painted and on the screen.
class Frames {
 public:
  template <class Input>
  void add(Input input) {
    QElapsedTimer timer;
    timer.start();
    input();
    QCoreApplication::processEvents();
    QGuiApplication::sync();
    m_seconds.push_back(secondsOf(timer));
    QTest::qWait(1);
  }

  QJsonObject result(StallMeter& stalls) {
    std::ranges::sort(m_seconds);
    return {{"frames", static_cast<int>(m_seconds.size())},
            {"seconds", m_seconds[m_seconds.size() * 95 / 100]},
            {"stall", stalls.longest()}};
  }

 private:
  std::vector<double> m_seconds;
};

QJsonObject firstPicture(const Driver& user, const std::string& model) {
  StallMeter stalls;
  QElapsedTimer timer;
  timer.start();
  user.window->open(model);
  const GraphCanvas* canvas = user.canvas();
  runUntil([&] { return canvas->scene() != nullptr; });
  user.window->repaint();
  QGuiApplication::sync();
  const double seconds = secondsOf(timer);
  // The memory that counts is that of the whole opening, values and all.
  runUntilIdle();
  return {{"seconds", seconds}, {"stall", stalls.longest()}};
}

QJsonObject panAndZoom(const Driver& user, const std::string& model) {
  user.window->open(model);
  Driver::settle();
  StallMeter stalls;
  for (QAction* action : user.canvas()->actions())
    if (action->text() == "&Open all scopes") action->trigger();
  runUntilIdle();
  GraphCanvas* canvas = user.canvas();
  const QPointF middle = QRectF(canvas->rect()).center();
  const auto wheel = [&](QPoint pixels, int angle) {
    QWheelEvent event(middle, middle, pixels, {0, angle}, Qt::NoButton, Qt::NoModifier,
                      angle == 0 ? Qt::ScrollUpdate : Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(canvas, &event);
  };
  // Out until all of it is in view and in again, panning at every size.
  Frames frames;
  const auto steps =
      static_cast<int>(std::log(canvas->camera().zoom / canvas->camera().fittingZoom()) / std::log(1.25)) + 1;
  for (int step = 0; step < 2 * steps; ++step) {
    frames.add([&] { wheel({}, step < steps ? -120 : 120); });
    for (const int way : {-1, -1, 1, 1}) frames.add([&] { wheel({7 * way, 40 * way}, 0); });
  }
  QJsonObject result = frames.result(stalls);
  result["items"] = static_cast<int>(std::ranges::count(canvas->scene()->picture.boxes, false, &Picture::Box::isScope));
  return result;
}

QJsonObject scrollAndFilter(const Driver& user, const std::string& model) {
  user.window->open(model);
  Driver::settle();
  StallMeter stalls;
  const auto* table = user.find<QTableView>("variables");
  const int items = table->model()->rowCount();
  Frames frames;
  for (int step = 0; step < 200; ++step)
    frames.add([&] { table->verticalScrollBar()->setValue(step * (step % 2 == 0 ? 997 : 991)); });
  for (const char key : std::string("table_42 slot_7") + std::string(15, '\b')) {
    frames.add([&] { QTest::keyClick(user.find<QLineEdit>("filter"), key); });
    runUntilIdle();
  }
  QJsonObject result = frames.result(stalls);
  result["items"] = items;
  return result;
}

}  // namespace

}  // namespace savelens::test

/// Times the real window for `./dev bench`, and prints one JSON object.
int main(int argc, char** argv) {
  using namespace savelens::test;
  const QApplication application(argc, argv);
  const std::map<std::string, QJsonObject (*)(const Driver&, const std::string&)> works{
      {"picture", firstPicture}, {"pan", panAndZoom}, {"scroll", scrollAndFilter}};
  if (argc != 3 || !works.contains(argv[1])) {
    std::fputs("Usage: window_bench picture|pan|scroll MODEL\n", stderr);
    return 2;
  }
  const Driver user;
  std::puts(QJsonDocument(works.at(argv[1])(user, argv[2])).toJson(QJsonDocument::Compact).constData());
  return 0;
}
