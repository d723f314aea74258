#include <algorithm>
#include <cstdio>

#include <QApplication>
#include <QTimer>

#include "app/window/bundle.h"
#include "app/window/display.h"
#include "core/platform/desktop.h"
#include "core/platform/path.h"
#include "core/platform/terminal.h"
#include "widgets/common/job.h"
#include "widgets/common/language_choice.h"
#include "widgets/common/theme.h"
#include "widgets/window/main_window.h"

namespace {

using savelens::sayAndEnd;
using savelens::Text;

constexpr Text kUsage =
    SL_TEXT("window",
            "Usage: savelens [PATH]...\n\nOpens the window. PATH is a model's folder, a checkpoint "
            "prefix, any file of a model,\na Keras file, a pickle, an archive, or a gs:// or s3:// URL. "
            "Several paths give one table of verdicts.\nFor the terminal, use savelens-cli.");

/// A signal ends the program as closing the window does, so that an export under way is removed.
void quitOnInterrupt() {
  static savelens::Progress interrupt;
  savelens::cancelOnInterrupt(interrupt);
  auto* timer = new QTimer(qApp);
  QObject::connect(timer, &QTimer::timeout, qApp, [] {
    if (interrupt.cancelled()) QCoreApplication::exit(2);
  });
  timer->start(std::chrono::milliseconds(250));
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first == "--help" || first == "-h") return sayAndEnd(kUsage, stdout, 0);
  if (first == "--version") return sayAndEnd(savelens::Message::verbatim("Savelens " SAVELENS_VERSION), stdout, 0);

  std::optional<savelens::BundleEnvironment> bundle(std::in_place);
  const std::unique_ptr<QApplication> application = savelens::connectToDisplay(argc, argv);
  std::vector<std::string> paths(argv + 1, argv + argc);
  if (std::ranges::any_of(paths, [](const std::string& path) { return path.starts_with('-'); }))
    return sayAndEnd(kUsage, stderr, 2);
  std::ranges::transform(paths, paths.begin(), savelens::asPath);
  if (paths.size() == 1) savelens::leaveFolderOf(paths.front());
  QApplication::setOrganizationName("savelens");
  QApplication::setApplicationName("savelens");
  QApplication::setDesktopFileName("savelens");
  savelens::applyLanguage();
  savelens::addBundledFonts();
  savelens::applyTheme();
  bundle.reset();
  quitOnInterrupt();

  auto window = std::make_unique<savelens::MainWindow>();
  window->openAll(paths);
  window->show();
  const int status = QApplication::exec();
  // Closing the window cancels its jobs, which use the application's fonts and translations until they end.
  window.reset();
  savelens::Job::pool().waitForDone();
  return status;
}
