#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QProcess>
#include <QTest>

#include "tests/support/driver.h"
#include "tests/support/graphs.h"
#include "widgets/common/painter_surface.h"

namespace savelens::test {
namespace {

Files chain(int length) {
  std::string graph = placeholder("n0", "FLOAT");
  for (int i = 1; i < length; ++i)
    graph += node("n" + std::to_string(i), "Neg", {"n" + std::to_string(i - 1)}, "", typeAttr("T", "FLOAT"));
  return {{"g.pbtxt", graph}};
}

void select(const Driver& user, const QString& title) {
  QTest::mouseClick(user.canvas(), Qt::LeftButton, {}, user.pointOn(title));
  user.canvas()->setFocus();
  Driver::settle();
}

}  // namespace

class GraphViewTest : public QObject {
  Q_OBJECT

 private slots:
  void aSavedModelOpensOnItsNetwork() {
    Driver user;
    user.drop(FIXTURES "/saved-model-2");
    QCOMPARE(user.find<QComboBox>("bodies")->currentText(), "serving_default");
    QCOMPARE(user.box("StatefulPartitionedCall"), nullptr);
    QVERIFY(user.box("matmul")->subtitle.find("kernel") != std::string::npos);
  }

  void theRawGraphAndItsCallsLeadThereAndBack() {
    Driver user;
    user.drop(FIXTURES "/saved-model-2");
    auto* bodies = user.find<QComboBox>("bodies");
    user.press("zoomOut");
    const QRectF before = user.onScreen("matmul");
    user.press("raw");
    user.doubleClick("StatefulPartitionedCall");
    QVERIFY(bodies->currentText().contains("signature_wrapper"));
    user.press("back");
    QCOMPARE(bodies->currentText(), "Graph");
    QCOMPARE(user.selectedIn("tree"), "StatefulPartitionedCall");
    user.press("back");
    QCOMPARE(user.onScreen("matmul"), before);
    user.press("forward");
    QCOMPARE(bodies->currentText(), "Graph");
  }

  void aLayerInAFunctionLeadsToItsWeights() {
    const Driver user;
    user.drop(FIXTURES "/saved-model-2");
    select(user, "add");
    QVERIFY2(user.read("details").contains("WEIGHTS"), qPrintable(user.read("details")));
    user.type(Qt::CTRL | Qt::Key_3);
    QCOMPARE(user.selectedIn("variables"), "dense/bias");
  }

  void backReturnsFromAJump() {
    const Driver user;
    user.drop(FIXTURES "/training");
    const QRectF before = user.onScreen("conv2");
    user.click("tree", user.row("tree", "SaveV2"));
    user.press("back");
    QCOMPARE(user.onScreen("conv2"), before);
    user.click("tree", user.row("tree", "Relu"));
    QVERIFY(user.box("Relu") != nullptr);
    user.press("back");
    QCOMPARE(user.box("Relu"), nullptr);
  }

  void aScopeOpensInPlaceAndFoldsAgain() {
    Driver user;
    user.drop(FIXTURES "/training");
    QCOMPARE(user.box("Relu"), nullptr);
    user.doubleClick("conv1");
    QVERIFY(user.onScreen("conv1").contains(user.onScreen("Relu")));
    select(user, "Conv2D");
    QCOMPARE(user.selectedIn("tree"), "Conv2D");
    emit user.find<QLabel>("breadcrumbs")->linkActivated(QString::number(user.box("conv1")->item));
    QCOMPARE(user.selectedIn("tree"), "conv1");
    select(user, "Conv2D");
    user.follow("details", "images");
    QCOMPARE(user.canvas()->selected(), user.box("images")->item);
    const QPoint before = user.pointOn("conv1");
    user.doubleClick("conv1");
    QCOMPARE(user.box("Relu"), nullptr);
    QCOMPARE(user.pointOn("conv1"), before);
  }

  void theGraphPansAndZoomsAtThePointer() {
    Driver user;
    user.drop(FIXTURES "/training");
    const QPoint before = user.pointOn("conv1");
    QTest::mousePress(user.canvas(), Qt::LeftButton, {}, {5, 5});
    QTest::mouseMove(user.canvas(), {45, 35});
    QTest::mouseRelease(user.canvas(), Qt::LeftButton, {}, {45, 35});
    QCOMPARE(user.pointOn("conv1"), before + QPoint(40, 30));
    const QRectF box = user.onScreen("conv1");
    QWheelEvent wheel(box.topLeft(), box.topLeft(), {}, {0, 120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(user.canvas(), &wheel);
    QVERIFY(user.onScreen("conv1").width() > box.width());
    QCOMPARE(user.onScreen("conv1").topLeft(), box.topLeft());
    user.press("fit");
    QVERIFY(user.canvas()->camera().visible().contains(toQt(user.canvas()->scene()->picture.bounds)));
  }

  void theMinimapLeadsToTheFarEnd() {
    Driver user;
    user.drop(user.place(chain(35)));
    auto* minimap = user.find<QWidget>("minimap");
    QVERIFY(!QRectF(user.canvas()->rect()).intersects(user.onScreen("n34")));
    QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() / 2, minimap->height() - 8});
    QVERIFY(QRectF(user.canvas()->rect()).contains(user.onScreen("n34")));
    user.press("fit");
    QVERIFY(!minimap->isVisible());
  }

  void theKeyboardWalksAndTraces() {
    Driver user;
    user.drop(user.place(chain(4)));
    select(user, "n1");
    QCOMPARE(user.canvas()->emphasis().inputs, std::vector{user.box("n0")->item});
    QCOMPARE(user.canvas()->emphasis().outputs, std::vector{user.box("n2")->item});
    user.type(Qt::Key_Down);
    QCOMPARE(user.selectedIn("tree"), "n2");
    const auto isTraced = [&](const char* title) -> bool {
      return user.canvas()->emphasis().traced->at(user.box(title)->item);
    };
    user.type(Qt::Key_U);
    QVERIFY(isTraced("n0") && !isTraced("n3"));
    user.type(Qt::Key_D);
    QVERIFY(!isTraced("n0") && isTraced("n3"));
    user.type(Qt::Key_Escape);
    QVERIFY(!user.canvas()->emphasis().traced);
  }

  void plumbingComesBackWhenItIsAskedFor() {
    Driver user;
    user.drop(FIXTURES "/training");
    user.doubleClick("conv1");
    QCOMPARE(user.box("SaveV2"), nullptr);
    QVERIFY(user.read("hint").contains("hidden"));
    user.click("tree", user.row("tree", "SaveV2"));
    QCOMPARE(user.canvas()->selected(), user.box("SaveV2")->item);
    QVERIFY(user.box("conv1")->isOpen);
    QCOMPARE(user.box("weights"), nullptr);
    user.command("Fold constants and variables");
    QVERIFY(user.box("weights") != nullptr);
  }

  void aContextMenuActsOnTheBoxUnderThePointer() {
    Driver user;
    user.drop(FIXTURES "/training");
    QContextMenuEvent menu(QContextMenuEvent::Mouse, user.pointOn("conv2"), {});
    QCoreApplication::sendEvent(user.canvas(), &menu);
    user.command("Copy the name");
    QCOMPARE(QGuiApplication::clipboard()->text(), "model/conv2");
  }

  void thePictureIsExportedAsTheCommandLineWritesIt() {
    Driver user;
    user.drop(FIXTURES "/training");
    user.command("Export the picture…");
    const QByteArray svg = user.saveAs("window.svg");
    const QString other = user.folder.filePath("terminal.svg");
    QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/savelens-cli",
                               {"graph", FIXTURES "/training", "-o", other}),
             0);
    QFile file(other);
    QVERIFY(file.open(QFile::ReadOnly));
    QCOMPARE(svg, file.readAll());
    user.command("Export the picture…");
    const QImage png = QImage::fromData(user.saveAs("window.png"));
    const Rect page = pageOf(user.canvas()->scene()->picture);
    const Rect box = user.box("conv1")->rect;
    QCOMPARE(png.pixelColor((QPointF(box.centre().x - page.x, box.y + 3 - page.y) * 2).toPoint()),
             theme()[Hue::Blue].fill);
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::GraphViewTest)
#include "tst_graph_view.moc"
