#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

#include "tests/support/driver.h"
#include "tests/support/networks.h"
#include "widgets/common/painter_surface.h"
#include "widgets/sheets/sheet.h"

namespace savelens::test {
namespace {

void select(const Driver& user, const QString& title) {
  user.press("fit");
  QTest::mouseClick(user.canvas(), Qt::LeftButton, {}, user.pointOn(title));
  Driver::settle();
}

bool stays(const Driver& user, const QString& title) {
  return user.canvas()->emphasis().kept->at(user.box(title)->item);
}

QStringList labelsOf(const Driver& user) {
  QStringList labels;
  for (const Picture::EdgeLabel& label : user.canvas()->scene()->picture.labels) labels += text(label.text);
  return labels;
}

}  // namespace

class NetworkPagesTest : public QObject {
  Q_OBJECT

 private slots:
  void theLayersSortAndFollowTheSelection() {
    Driver user;
    user.drop(FIXTURES "/training");
    QVERIFY(!user.window->document().figures().summary());
    user.type(Qt::CTRL | Qt::Key_Y);
    auto* table = user.find<QTableView>("layers");
    const QAbstractItemModelTester tester(table->model());
    QVERIFY(user.read("layerTotals").contains("7,232"));
    QHeaderView* header = table->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(5) + 20, 8});
    Driver::settle();
    QCOMPARE(table->model()->index(0, 0).data(), "model/conv2");
    user.click("layers", user.row("layers", "model/logits"));
    QCOMPARE(user.selectedIn("tree"), "logits");
    user.click("tree", user.row("tree", "conv1", user.row("tree", "Graph")));
    user.type(Qt::CTRL | Qt::Key_Y);
    QCOMPARE(user.selectedIn("layers"), "model/conv1");
    user.choose("layerKind", "Weights");
    QCOMPARE(table->model()->rowCount(), 5);
  }

  void anOpenSizeReachesTheGraph() {
    Driver user;
    user.drop(FIXTURES "/training");
    user.type(Qt::CTRL | Qt::Key_Y);
    const auto give = [&](const char* shape) {
      user.find<QLineEdit>("sizes")->setText(shape);
      QTest::keyClick(user.find<QLineEdit>("sizes"), Qt::Key_Return);
      Driver::settle();
    };
    give("7, 9, 8, 1");
    QVERIFY(user.read("sizesProblem").contains("cannot be [7, 9, 8, 1]"));
    give("7, 8, 8, 1");
    user.type(Qt::CTRL | Qt::Key_2);
    QVERIFY(labelsOf(user).contains("[7, 4, 4, 4]"));
    user.choose("colouring", "By multiply-adds");
    QCOMPARE(user.box("conv2")->tag, "4.6 k");
    user.choose("colouring", "By activation size");
    QCOMPARE(user.box("conv1")->tag, "256");
  }

  void eachEdgeOfAKerasFileHasItsShape() {
    Driver user;
    user.drop(FIXTURES "/keras/three.keras");
    QVERIFY(user.box("output")->isEnd);
    QCOMPARE(labelsOf(user).size(), user.canvas()->scene()->diagram().wires.size());
  }

  void aBoxAndItsDetailsAgree() {
    Driver user;
    user.drop(FIXTURES "/recurrent");
    for (const char* title : {"head", "lstm", "net"}) {
      select(user, title);
      QVERIFY2(user.read("details").contains(text(user.box(title)->subtitle), Qt::CaseInsensitive), title);
    }
    QCOMPARE(user.box("while")->subtitle, "loop × 6");
  }

  void aBadgeLeadsToTheGradientAndBack() {
    Driver user;
    user.drop(FIXTURES "/saved-model-2");
    user.command("Open all scopes");
    user.press("fit");
    const QPoint badge =
        user.canvas()->camera().onScreen(toQt(Picture::badgeOf(*user.box("IdentityN")))).center().toPoint();
    QTest::mouseClick(user.canvas(), Qt::LeftButton, {}, badge);
    Driver::settle();
    QVERIFY(user.find<QComboBox>("bodies")->currentText().contains("internal_grad_fn"));
    user.press("forwardNode");
    QCOMPARE(user.find<QComboBox>("bodies")->currentText(), "serving_default");
    QCOMPARE(user.canvas()->selected(), user.box("IdentityN")->item);
  }

  void marksShowWhatStaysAndAreExported() {
    Driver user;
    user.drop(user.place(fixture("training")));
    select(user, "conv1");
    user.type(Qt::Key_I);
    select(user, "conv2");
    user.type(Qt::Key_O);
    QVERIFY(stays(user, "conv2") && !stays(user, "logits") && !stays(user, "images"));
    user.press("exportCut");
    user.choose("cutFormat", "Frozen graph");
    QAbstractItemModel* ends = user.find<QTableView>("ends")->model();
    ends->setData(ends->index(1, 2), "features");
    Driver::settle();
    QVERIFY2(user.read("preview").contains("features → model/conv2/MaxPool2d:0"), qPrintable(user.read("preview")));
    user.press("proceed");
    user.press("proceed");
    QCOMPARE(user.window->document().snapshot()->model->format, &kGraphDefFormat);
    QCOMPARE(user.window->document().snapshot()->model->graphs[0].top.find("images"), kNone);
  }

  void anUnfedCutSaysSoAtOnce() {
    Driver user;
    user.drop(FIXTURES "/training");
    select(user, "loss");
    user.type(Qt::Key_O);
    select(user, "images");
    user.type(Qt::Key_I);
    QVERIFY(user.read("cut").contains("leaves labels unfed"));
    user.press("exportCut");
    QVERIFY(!user.find<QPushButton>("proceed")->isEnabled());
    user.press("close");
    user.press("clearCut");
    QVERIFY(!user.canvas()->emphasis().kept);
  }

  void aSignatureIsRenamedInTheExport() {
    Driver user;
    user.drop(user.place(fixture("recurrent")));
    user.type(Qt::CTRL | Qt::Key_E);
    user.find<QListWidget>("signatures")->item(0)->setText("predict");
    Driver::settle();
    QVERIFY(user.read("preview").contains("Rename the signature serve to predict."));
  }

  void figuresAndWordsAreNotCut() {
    std::vector<Saved> tensors;
    for (int i = 0; i < 150; ++i) tensors.push_back({"a" + std::to_string(i), std::string(4, '\0')});
    tensors.push_back({"z_a_rather_long_name_of_several_words_that_needs_two_lines", std::string(40'000, '\xb3')});
    Driver user;
    user.drop(user.place(checkpointOf(tensors)));
    auto* table = user.find<QTableView>("variables");
    for (int column = 2; column < 7; ++column)
      QVERIFY(table->columnWidth(column) >=
              table->fontMetrics().horizontalAdvance(table->model()->index(150, column).data().toString()) + 16);
    table->selectRow(150);
    Driver::settle();
    const QTextBlock title = user.find<QTextBrowser>("details")->document()->firstBlock();
    QVERIFY(title.layout()->lineCount() > 1);
    QCOMPARE(title.text().at(title.layout()->lineAt(1).textStart() - 1), Sheet::kBreak);
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::NetworkPagesTest)
#include "tst_network_pages.moc"
