#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QUrlQuery>

#include "tests/support/driver.h"
#include "tests/support/packing.h"

namespace savelens::test {
namespace {

/// Lists and serves files on loopback, whole. It answers whenever the test lets events run.
class SmallBucket : public QTcpServer {
 public:
  explicit SmallBucket(Files files) : m_files(std::move(files)) {
    listen(QHostAddress::LocalHost);
    qputenv("STORAGE_EMULATOR_HOST", "127.0.0.1:" + QByteArray::number(serverPort()));
    connect(this, &QTcpServer::newConnection, [this] {
      QTcpSocket* socket = nextPendingConnection();
      connect(socket, &QTcpSocket::readyRead, [this, socket] {
        const std::optional<QByteArray> body = answer(QUrl::fromEncoded(socket->readAll().split(' ').value(1)));
        socket->write("HTTP/1.1 " + (body ? status : "404") + " X\r\nContent-Length: " +
                      QByteArray::number(body.value_or("").size()) + "\r\n\r\n" + body.value_or(""));
      });
    });
  }

  QByteArray status = "200";

 private:
  static QJsonObject describe(const QString& name, const std::string& bytes) {
    return {{"name", name}, {"size", QString::number(bytes.size())}, {"generation", "1"}};
  }

  [[nodiscard]] std::optional<QByteArray> answer(const QUrl& url) const {
    if (status != "200") return "";
    if (const QString name = url.path().section("/o/", 1); !name.isEmpty()) {
      const auto file = m_files.find(name.toStdString());
      if (file == m_files.end()) return std::nullopt;
      return url.hasQuery() ? QByteArray::fromStdString(file->second)
                            : QJsonDocument(describe(name, file->second)).toJson();
    }
    const QString prefix = QUrlQuery(url).queryItemValue("prefix", QUrl::FullyDecoded);
    QJsonArray items;
    QJsonArray folders;
    for (const auto& [path, bytes] : m_files) {
      const QString name = text(path);
      if (!name.startsWith(prefix)) continue;
      if (const qsizetype slash = name.indexOf('/', prefix.size()); slash >= 0) {
        folders += name.left(slash + 1);
      } else {
        items += describe(name, bytes);
      }
    }
    return QJsonDocument({{"items", items}, {"prefixes", folders}}).toJson();
  }

  Files m_files;
};

QStringList tabsOf(const Driver& user) {
  QStringList titles;
  const auto* pages = user.find<QTabWidget>("pages");
  for (int i = 0; i < pages->count(); ++i)
    if (pages->isTabVisible(i)) titles += pages->tabText(i);
  return titles;
}

void browseTo(const Driver& user, const QString& url) {
  user.press("openBucket");
  user.find<QLineEdit>("url")->setText(url);
  user.press("browseBucket");
}

}  // namespace

class OtherPlacesTest : public QObject {
  Q_OBJECT

 private slots:
  void aSoundPickleIsOfferedAsAnOrdinaryModel() {
    Driver user;
    const Files model = fixture("saved-model-2");
    user.drop(user.place({{"digits.pkl", pickleOf(tarOf(model), 4)}}) + "/digits.pkl");
    QVERIFY(!user.find<QWidget>("path")->isVisible());
    user.click("tree", user.row("tree", "digits.pkl"));
    QVERIFY(user.read("overview").contains("a tar, in a pickle"));
    QVERIFY(user.read("overview").contains("keras.saving.pickle_utils"));
    user.press("export");
    const QString copy = user.folder.filePath("run/digits-fixed");
    QCOMPARE(user.find<QLineEdit>("target")->text(), copy);
    user.press("proceed");
    QCOMPARE(readFolder(copy.toStdString()), model);
  }

  void aKerasFileShowsLayersAndNoDevices() {
    Driver user;
    user.drop(user.place(fixture("keras")) + "/three.keras");
    QCOMPARE(user.read("verdict"), "No fault found in what was checked.");
    QCOMPARE(tabsOf(user), (QStringList{"Overview", "Graph", "Layers", "Variables", "Values", "Bytes", "Restore",
                                        "Match", "Compare"}));
    QVERIFY(user.pointOn("depthwise").y() < user.pointOn("join").y());
    QTest::mouseClick(user.canvas(), Qt::LeftButton, {}, user.pointOn("depthwise"));
    Driver::settle();
    QVERIFY(user.read("details").contains("DepthwiseConv2D"));
    QVERIFY(user.read("details").contains("f32 [1, 1, 2, 1]"));
  }

  void theTargetOfAKerasFileIsARelease() {
    Driver user;
    user.drop(user.place(fixture("keras")) + "/two.h5");
    QCOMPARE(user.read("verdict"), "This model will not work in Keras 3.16.");
    QVERIFY(!user.find<QWidget>("tensorflow")->isVisible() && !user.find<QWidget>("gpus")->isVisible());
    user.choose("keras", "Keras 2.22");
    QCOMPARE(user.read("verdict"), "No fault found in what was checked.");
    user.choose("keras", "Keras 3.10");
    QVERIFY(user.window->document().snapshot()->report.hasErrors());
  }

  void aRefusedKerasFileIsMigratedWithItsEditsInSight() {
    Driver user;
    user.drop(user.place(fixture("keras")) + "/traps.h5");
    user.press("export");
    for (const char* words : {"Some weights are scaled", "gru", "by 6/5", "keras.ops.multiply"})
      QVERIFY2(user.read("preview").contains(words), words);
    QVERIFY(!user.find<QWidget>("convert")->isVisible());
    user.press("proceed");
    QVERIFY(user.read("preview").contains("keras.models.load_model("));
    user.press("proceed");
    QVERIFY(user.read("path").endsWith("traps-fixed/traps.keras"));
    QCOMPARE(user.read("verdict"), "No fault found in what was checked.");
  }

  void aSoundKerasFileIsConvertedOnRequest() {
    Driver user;
    user.drop(user.place(fixture("keras")) + "/two.h5");
    user.choose("keras", "Keras 2.22");
    user.window->tab().exportCopy();
    Driver::settle();
    QVERIFY(!user.find<QWidget>("proceed")->isEnabled());
    user.find<QAbstractButton>("convert")->click();
    Driver::settle();
    user.press("proceed");
    const Files copy = readFolder(user.folder.filePath("run/two-fixed").toStdString());
    QCOMPARE(text(examine(copy).model->writer), "Keras 2.22.0");
  }

  void aBucketIsBrowsedAndItsValuesWaitToBeAskedFor() {
    const SmallBucket bucket(inside("runs/first", fixture("training")));
    Driver user;
    browseTo(user, "gs://b/runs");
    user.click("entries", user.row("entries", "first"));
    user.press("openUrl");
    QCOMPARE(user.read("path"), "gs://b/runs/first/model.ckpt-10");
    QVERIFY(!user.window->document().snapshot()->scan);
    QVERIFY(user.find<QPushButton>("check")->text().startsWith("Download"));
    user.press("check");
    QCOMPARE(user.read("verdict"), "No fault found.");
  }

  void aRefusalIsNoVerdictOnTheModel() {
    SmallBucket bucket({});
    bucket.status = "403";
    Driver user;
    browseTo(user, "gs://b/runs");
    QVERIFY(user.read("bucketStatus").startsWith("Access to gs://b/runs was denied"));
    user.press("openUrl");
    QCOMPARE(user.read("verdict"), "The model could not be fetched.");
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::OtherPlacesTest)
#include "tst_other_places.moc"
