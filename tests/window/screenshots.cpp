#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QCommandLineParser>
#include <QDialog>
#include <QDir>
#include <QDragEnterEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QTabWidget>
#include <QTest>

#include "core/formats/open_model.h"
#include "tests/support/driver.h"
#include "widgets/window/workspace.h"

namespace savelens::test {
namespace {

class Photographer {
 public:
  explicit Photographer(const QCommandLineParser& options)
      : m_folder(options.value("out")), m_other(options.value("other")), m_opened(options.values("open")) {
    const QStringList size = options.value("size").split('x');
    m_user.window->setGeometry(0, 0, size.value(0).toInt(), size.value(1).toInt());
    m_user.window->setTheme(options.isSet("dark") ? ThemeChoice::Dark : ThemeChoice::Light);
  }

  /// The picture in the README.
  void shootExample() {
    m_user.press("example");
    m_user.doubleClick("conv1");
    m_user.click("findings", m_user.find<QAbstractItemView>("findings")->model()->index(0, 0));
    save("window");
  }

  /// The pictures of docs/keras.md.
  void shootMigration() {
    m_user.window->resize(1280, 760);
    m_user.window->closeTab(&m_user.window->tab());
    m_user.window->document().open(memoryFileSystem({{"model.h5", fixture("keras").at("traps.h5")}}), "model.h5");
    Driver::settle();
    m_user.click("findings", m_user.find<QAbstractItemView>("findings")->model()->index(0, 0));
    save("keras-verdict");
    m_user.press("export");
    m_user.find<QLineEdit>("target")->setText("~/model-fixed");
    save("keras-migration");
    m_user.press("close");
  }

  /// The pictures of docs/graph.md, docs/summary.md and docs/deployment.md.
  void shootNetwork() {
    m_user.window->resize(1280, 1060);
    const auto open = [&](const char* name) {
      m_user.window->closeTab(&m_user.window->tab());
      m_user.window->document().open(memoryFileSystem(inside(name, fixture(name))), name);
      Driver::settle();
    };
    open("recurrent");
    m_user.doubleClick("lstm_cell");
    save("loop");
    m_user.window->resize(1280, 680);
    open("training");
    m_user.window->tab().workspace()->turnTo(Page::Layers);
    Driver::settle();
    m_user.click("layers", m_user.row("layers", "model/conv2"));
    save("layers");
    m_user.window->resize(1280, 760);
    m_user.window->tab().workspace()->enter(Page::Graph);
    m_user.press("fit");
    for (const auto& [title, mark] : {std::pair("conv1", "Mark as input"), std::pair("logits", "Mark as output")}) {
      QTest::mouseClick(m_user.canvas(), Qt::LeftButton, {}, m_user.pointOn(title));
      m_user.command(mark);
    }
    m_user.press("fit");
    save("cut");
  }

  /// The pictures of docs/runs.md and docs/transfer.md, from the models of tools/fixtures/manual.py.
  void shootTraining(const QString& folder) {
    const FileSystemPtr files = memoryFileSystem(readFolder(folder.toStdString()));
    const auto open = [&](const char* path) {
      m_user.window->closeTab(&m_user.window->tab());
      m_user.window->document().open(files, path);
      Driver::settle();
    };
    m_user.window->resize(1280, 800);
    open("run");
    m_user.window->tab().workspace()->turnTo(Page::Run);
    save("run");
    m_user.press("resume");
    m_user.find<QLineEdit>("target")->setText("~/run-resumed");
    save("resume");
    m_user.press("close");
    open("pretrained");
    Progress progress;
    m_user.window->document().setAgainst(openModel(files, "flowers.keras", progress));
    Driver::settle();
    m_user.window->tab().workspace()->turnTo(Page::Match);
    m_user.find<QAbstractButton>("keepNew")->click();
    save("transfer");
    m_user.press("exportMatched");
    m_user.find<QLineEdit>("target")->setText("~/flowers-start");
    save("transfer-export");
    m_user.press("close");
  }

  /// The pictures of docs/failures.md, from the corpus. The models are held in memory, so no path of ours shows.
  void shootFailures(const QString& cases) {
    m_user.window->resize(1280, 760);
    const auto shootCase = [&](const char* name, const char* folder, const std::string& path, Page page,
                               const char* machine = "this machine") {
      const FileSystemPtr files = memoryFileSystem(readFolder((cases + '/' + folder).toStdString()));
      Progress progress;
      m_user.window->closeTab(&m_user.window->tab());
      m_user.window->document().open(files, path);
      Driver::settle();
      m_user.choose("gpus", machine);
      if (page == Page::Match)
        m_user.window->document().setAgainst(openModel(files, "second-run/graph.meta", progress));
      Driver::settle();
      m_user.click("findings", m_user.find<QAbstractItemView>("findings")->model()->index(0, 0));
      m_user.window->tab().workspace()->turnTo(page);
      save(name);
    };
    shootCase("pickle", "pickle-windows-dill", "generator", Page::Overview);
    shootCase("placement", "placement-saver-on-gpu", "model", Page::Graph, "2 GPUs");
    shootCase("gradients", "gradient-jax-bloat-graph-ops", "model", Page::Size);
    shootCase("restore", "restore-lstm-creation-order", "model", Page::Match);
    shootCase("state", "state-bucket-dot", "model", Page::Overview);
  }

  void shootEveryPage(const QString& model) {
    m_name = QFileInfo(model).fileName() == "model" ? QFileInfo(model).dir().dirName() : QFileInfo(model).fileName();
    m_user.window->open(model.toStdString());
    shoot("first");
    if (m_user.page() == "Graph") {
      for (const QString& title : m_opened) {
        m_user.press("fit");
        if (m_user.box(title) != nullptr) m_user.doubleClick(title);
      }
      m_user.press("fit");
      shoot("fit");
      m_user.choose("colouring", "By multiply-adds");
      shoot("arithmetic");
    }
    if (!m_other.isEmpty()) {
      emit m_user.window->document().matchRequested(m_other.toStdString());
      emit m_user.window->document().comparisonRequested(m_other.toStdString());
      Driver::settle();
      m_user.click("changes", m_user.find<QAbstractItemView>("changes")->model()->index(0, 0));
    }
    emit m_user.window->document().restoreRequested();
    auto* pages = m_user.find<QTabWidget>("pages");
    for (int page = 0; page < pages->count(); ++page) {
      if (!pages->isTabVisible(page)) continue;
      pages->setCurrentIndex(page);
      shoot(pages->tabText(page).toLower());
    }
    if (m_user.window->document().canExport()) {
      m_user.window->tab().exportCopy();
      shoot("export");
    }
    for (QDialog* dialog : m_user.window->findChildren<QDialog*>()) dialog->close();
    if (m_user.window->document().canCut()) {
      m_user.window->tab().exportCut();
      shoot("deployment");
    }
    m_user.window->closeTab(&m_user.window->tab());
  }

  void shootTheRest(const QStringList& models) {
    m_name = "window";
    shoot("start");
    for (const char* help : {"Manual", "Keys"}) {
      m_user.command(help);
      shoot(QString(help).toLower());
      for (QDialog* dialog : m_user.window->findChildren<QDialog*>()) dialog->close();
    }
    m_user.window->explain("NotFoundError: Key conv2/kernel not found in checkpoint");
    shoot("explain");
    const std::string frames =
        "Traceback (most recent call last):\n  File \"app.py\", line 3, in <module>\n    load_model(\"net.h5\")\n"
        "  File \"lib/python3.12/site-packages/keras/src/legacy/saving/legacy_h5_format.py\", line 9, in "
        "load_model_from_hdf5\n";
    m_user.window->explain(frames + "ValueError: Unrecognized keyword arguments passed to LSTM: {'time_major': False}");
    shoot("explain-traceback");
    m_user.window->explain(frames + "ZeroDivisionError: division by zero");
    shoot("explain-unknown");
    m_user.find<QDialog>("explainDialog")->close();
    m_user.dropAll(models);
    shoot("verdicts");
    m_user.window->open(models.front().toStdString());
    Driver::settle();
    m_user.window->explain("OutOfRangeError: Read less bytes than requested");
    shoot("explain-with-model");
    m_user.find<QDialog>("explainDialog")->close();
    m_user.find<QLineEdit>("search")->setText("conv");
    Driver::settle();
    QTest::keyClick(m_user.find<QLineEdit>("search"), Qt::Key_Down);
    shoot("search");
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(models.back())});
    QDragEnterEvent enter(m_user.window->rect().center(), Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(m_user.window.get(), &enter);
    shoot("drop");
  }

 private:
  /// With any dialog over the middle of the window.
  [[nodiscard]] QPixmap picture() const {
    // Painting asks for the cells in view.
    for (int round = 0; round < 2; ++round) {
      m_user.window->repaint();
      Driver::settle();
    }
    QPixmap pixmap = m_user.window->grab();
    QPainter painter(&pixmap);
    for (QDialog* dialog : m_user.window->findChildren<QDialog*>()) {
      if (!dialog->isVisible()) continue;
      painter.fillRect(m_user.window->rect(), QColor(0, 0, 0, 90));
      painter.drawPixmap(m_user.window->rect().center() - dialog->rect().center(), dialog->grab());
    }
    return pixmap;
  }

  void shoot(const QString& page) const { save(m_name + '.' + page); }

  void save(const QString& name) const {
    if (!QDir().mkpath(m_folder.path()) || !picture().save(m_folder.filePath(name + ".png")))
      qFatal("Cannot write to %s", qPrintable(m_folder.path()));
  }

  Driver m_user;
  QDir m_folder;
  QString m_other;
  QStringList m_opened;
  QString m_name;
};

}  // namespace

}  // namespace savelens::test

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QCommandLineParser options;
  options.setApplicationDescription(
      "Photographs every page for each model. With none, takes the pictures of the manual.");
  options.addHelpOption();
  options.addOptions({{"out", "The folder.", "path"},
                      {"size", "Of the window.", "WxH", "1440x900"},
                      {"other", "A model to match and compare with.", "path"},
                      {"open", "A box to open before the picture at Fit.", "title"},
                      {"failures", "The corpus's reported cases.", "path"},
                      {"trained", "The models of tools/fixtures/manual.py.", "path"},
                      {"dark", "In the dark theme."}});
  options.process(application);
  savelens::test::Photographer photographer(options);
  const QStringList models = options.positionalArguments();
  if (models.isEmpty()) {
    photographer.shootExample();
    photographer.shootMigration();
    photographer.shootNetwork();
    if (options.isSet("trained")) photographer.shootTraining(options.value("trained"));
    if (QDir(options.value("failures")).exists("state-bucket-dot"))
      photographer.shootFailures(options.value("failures"));
    return 0;
  }
  for (const QString& model : models) photographer.shootEveryPage(model);
  photographer.shootTheRest(models);
  return 0;
}
