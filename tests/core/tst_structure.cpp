#include <QRegularExpression>
#include <QTest>

#include "tests/support/models.h"

namespace savelens::test {
namespace {

/// From the bottom up. A folder may include itself and the lines above its own.
constexpr std::array kLayers{"core/base",
                             "core/platform",
                             "core/storage",
                             "core/model",
                             "core/formats",
                             "core/analysis",
                             "core/edit",
                             "core/diagnosis",
                             "core/drawing core/restore",
                             "core/api",
                             "app/cli app/hdf5 widgets/common",
                             "widgets/document",
                             "widgets/sheets",
                             "widgets/bytes widgets/compare widgets/graph widgets/match widgets/panels widgets/restore "
                             "widgets/search widgets/values",
                             "widgets/window",
                             "app/window"};

/// These do not keep to their folder's place yet.
const QStringList kToUntangle{"core/diagnosis/verdict",
                              "core/edit/bucket_export",
                              "core/edit/checkpoint/key_edits",
                              "core/edit/checkpoint/object_graph_edits",
                              "core/edit/checkpoint/saver_edits",
                              "core/edit/draft",
                              "core/edit/graph/graph_edits",
                              "core/formats/checkpoint/bundle_writer",
                              "core/platform/posix/machine",
                              "core/restore/tensorflow_check",
                              "core/storage/disk_file_system",
                              "core/storage/packed/container",
                              "core/storage/spool",
                              "core/storage/staging"};

/// -1 for a folder that has no place.
int layerOf(const QString& path) {
  for (int layer = 0; const QString folders : kLayers) {
    if (folders.split(' ').contains(path.section('/', 0, 1))) return layer;
    ++layer;
  }
  return -1;
}

/// "file includes header", for each pair that `isWrong` holds for.
template <class Predicate>
QString includesWhere(Predicate isWrong) {
  static const QRegularExpression kInclude("^#include [<\"]([^>\"]+)", QRegularExpression::MultilineOption);
  QStringList wrong;
  int seen = 0;
  for (const std::string top : {"app", "core", "widgets"}) {
    for (const auto& [name, source] : inside(top, readFolder(FIXTURES "/../../" + top))) {
      if (name.ends_with("CMakeLists.txt")) continue;
      for (const QRegularExpressionMatch& match : kInclude.globalMatch(text(source))) {
        ++seen;
        if (isWrong(text(name), match.captured(1))) wrong += text(name) + " includes " + match.captured(1);
      }
    }
  }
  return seen > 0 ? wrong.join("; ") : "no source was found";
}

class StructureTest : public QObject {
  Q_OBJECT

 private slots:
  void includesPointDownwards() {
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               const bool isOurs = QStringList{"app", "core", "tests", "widgets"}.contains(header.section('/', 0, 0));
               const bool isOwn = file.section('/', 0, 1) == header.section('/', 0, 1);
               return layerOf(file) < 0 || (isOurs && !isOwn && !kToUntangle.contains(file.section('.', 0, 0)) &&
                                            (layerOf(header) < 0 || layerOf(header) >= layerOf(file)));
             }),
             "");
  }

  void onlyTheWindowUsesQt() {
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               return header.startsWith('Q') && !file.startsWith("widgets/") && !file.startsWith("app/window/");
             }),
             "");
  }

  void onlyOneFolderOfTheCoreCallsTheSystem() {
    static const QRegularExpression kSystem("^(sys/|(unistd|fcntl|dirent|poll|sched|dlfcn)\\.h$)");
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               return header.contains(kSystem) && file.startsWith("core/") && !file.startsWith("core/platform/") &&
                      !kToUntangle.contains(file.section('.', 0, 0));
             }),
             "");
  }
};

}  // namespace
}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::StructureTest)
#include "tst_structure.moc"
