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
                             "widgets/bytes widgets/compare widgets/graph widgets/help widgets/layers widgets/match "
                             "widgets/panels widgets/restore "
                             "widgets/run widgets/search widgets/values",
                             "widgets/window",
                             "app/window"};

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
               return layerOf(file) < 0 ||
                      (isOurs && !isOwn && (layerOf(header) < 0 || layerOf(header) >= layerOf(file)));
             }),
             "");
  }

  void onlyTheWindowUsesQt() {
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               return header.startsWith('Q') && !file.startsWith("widgets/") && !file.startsWith("app/window/");
             }),
             "");
  }

  void onlyItsOwnFolderCallsASystem() {
    static const QRegularExpression kSystem(
        "^(sys/|core/platform/(posix|windows)/"
        "|(windows|io|unistd|fcntl|dirent|poll|sched|dlfcn|signal|spawn)\\.h$|csignal$)");
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               return header.contains(kSystem) && !file.startsWith("core/platform/posix/") &&
                      !file.startsWith("core/platform/windows/");
             }),
             "");
  }

  /// The analysis and the edits work on TensorFlow's own formats, and may know them.
  void anyOtherFormatIsKnownOnlyToItsFolderAndItsRules() {
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               const QString format =
                   header.startsWith("core/formats/") ? header.section('/', 2, -2).section('/', 0, 0) : QString();
               if (QStringList{"", "common", "graph", "checkpoint", "saved_model"}.contains(format)) return false;
               return !file.startsWith("core/formats/" + format + '/') &&
                      !file.startsWith("core/diagnosis/rules/" + format + '_') &&
                      !file.startsWith("core/diagnosis/explain/symptoms/" + format + '_') &&
                      !file.startsWith("app/hdf5/");
             }),
             "");
  }

  void aStoreIsReachedOnlyByItsScheme() {
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               const QString store = header.startsWith("core/storage/") ? header.section('/', 2, -2) : QString();
               return !QStringList{"", "buckets", "packed"}.contains(store) &&
                      !file.startsWith("core/storage/" + store + '/');
             }),
             "");
  }

  void onlyTheGraphEditorSplicesProtobuf() {
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               return header == "core/edit/rewriter.h" && file != "core/edit/rewriter.cpp" &&
                      file != "core/edit/graph_editor.h";
             }),
             "");
  }

  void theProgramsOpenJudgeAndExportThroughTheApi() {
    QCOMPARE(includesWhere([](const QString& file, const QString& header) {
               return !file.startsWith("core/") && QStringList{"core/formats/open_model.h", "core/diagnosis/families.h",
                                                               "core/edit/draft.h", "core/edit/write_copy.h"}
                                                       .contains(header);
             }),
             "");
  }
};

}  // namespace
}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::StructureTest)
#include "tst_structure.moc"
