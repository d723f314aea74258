#include <openssl/pem.h>
#include <openssl/rsa.h>

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QUrlQuery>

#include "core/storage/gcs/bucket.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

using cloud::Request;
using cloud::Response;

std::string jsonOf(const QJsonObject& object) {
  return QJsonDocument(object).toJson().toStdString();
}

/// Stands for Google. Nothing here opens a socket.
struct Google {
  absl::Status list() {
    variables["HOME"] = home.path().toStdString();
    variables["APPDATA"] = QDir::toNativeSeparators(home.filePath(".config")).toStdString();
    const auto answer = [this](const Request& request) {
      requests.push_back(request);
      if (!request.url.ends_with("/token")) return storage(request);
      return Response{200, {}, jsonOf({{"access_token", "issued-" + QString::number(++issued)}})};
    };
    return cloud::Bucket("b", {[this](const char* name) { return variables[name]; }, answer, {}}).list("").status();
  }

  std::string keep(const std::string& name, const QJsonObject& json) const {  // NOLINT(*-nodiscard)
    writeFolder({{name, jsonOf(json)}}, home.path().toStdString());
    return home.path().toStdString() + '/' + name;
  }

  /// Its token is its arguments.
  void installGcloud() {
    const std::string folder = variables["PATH"] = home.path().toStdString();
    writeFolder({{"gcloud", "#!/bin/sh\necho \"$2-$CLOUDSDK_CORE_CHECK_GCE_METADATA\"\n"},
                 {"gcloud.cmd", "@echo %2-%CLOUDSDK_CORE_CHECK_GCE_METADATA%\r\n"}},
                folder);
    QFile::setPermissions(text(folder + "/gcloud"), QFile::ReadOwner | QFile::ExeOwner);
  }

  [[nodiscard]] std::string authorization() const {
    return requests.back().headers.empty() ? "" : requests.back().headers.back();
  }

  QTemporaryDir home;
  std::map<std::string, std::string> variables;
  std::vector<Request> requests;
  std::function<Response(const Request&)> storage = [](const Request&) { return Response{200, {}, "{}"}; };
  int issued = 0;
};

constexpr const char* kUsualFile = ".config/gcloud/application_default_credentials.json";

QJsonObject user() {
  return {{"type", "authorized_user"}, {"refresh_token", "1/secret"}, {"token_uri", "https://elsewhere.invalid/token"}};
}

std::string pemOf(EVP_PKEY* key) {
  const std::unique_ptr<BIO, int (*)(BIO*)> out(BIO_new(BIO_s_mem()), BIO_free);
  PEM_write_bio_PrivateKey(out.get(), key, nullptr, nullptr, 0, nullptr, nullptr);
  std::string pem(4096, '\0');
  pem.resize(static_cast<size_t>(BIO_read(out.get(), pem.data(), 4096)));
  return pem;
}

bool isSignedBy(EVP_PKEY* key, const QByteArray& text, const QByteArray& signature) {
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  EVP_DigestVerifyInit(context.get(), nullptr, EVP_sha256(), nullptr, key);
  return EVP_DigestVerify(context.get(), reinterpret_cast<const uint8_t*>(signature.data()), signature.size(),
                          reinterpret_cast<const uint8_t*>(text.data()), text.size()) == 1;
}

}  // namespace

class CredentialsTest : public QObject {
  Q_OBJECT

 private slots:
  void withNoneOnlyTheBucketIsAsked() {
    Google google;
    QVERIFY(google.list().ok());
    QCOMPARE(google.requests.size(), 1);
    QVERIFY(google.requests[0].url.starts_with("https://storage.googleapis.com/storage/v1/b/b/o?"));
    QCOMPARE(google.authorization(), "");
  }

  void theMetadataServerIsAskedOnlyOnRequest() {
    Google google;
    google.variables["SAVELENS_USE_METADATA_SERVER"] = "1";
    QVERIFY(google.list().ok());
    QCOMPARE(google.requests[0].headers, std::vector<std::string>{"Metadata-Flavor: Google"});
    QCOMPARE(google.authorization(), "Authorization: Bearer issued-1");
  }

  void anEmulatorGetsNoToken() {
    Google google;
    google.variables = {{"GOOGLE_OAUTH_ACCESS_TOKEN", "secret"}, {"STORAGE_EMULATOR_HOST", "127.0.0.1:9"}};
    QVERIFY(google.list().ok());
    QVERIFY(google.requests[0].url.starts_with("http://127.0.0.1:9/"));
    QCOMPARE(google.authorization(), "");
  }

  void aRefreshTokenGoesToGoogleWhateverItsFileSays() {
    Google google;
    google.keep(kUsualFile, user());
    QVERIFY(google.list().ok());
    QCOMPARE(google.requests[0].url, "https://oauth2.googleapis.com/token");
    QVERIFY(google.requests[0].body.ends_with("&refresh_token=1%2Fsecret"));
    QCOMPARE(google.authorization(), "Authorization: Bearer issued-1");
  }

  void aServiceAccountSignsForItself() {
    const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key(EVP_RSA_gen(2048), EVP_PKEY_free);
    Google google;
    google.variables["GOOGLE_APPLICATION_CREDENTIALS"] =
        google.keep("key.json", {{"type", "service_account"},
                                 {"client_email", "robot@example.invalid"},
                                 {"private_key", text(pemOf(key.get()))}});
    QVERIFY(google.list().ok());
    const QList<QByteArray> parts =
        QUrlQuery(text(google.requests[0].body)).queryItemValue("assertion").toLatin1().split('.');
    const auto decoded = [&](int part) {
      return QByteArray::fromBase64(parts.at(part), QByteArray::Base64UrlEncoding);
    };
    QCOMPARE(QJsonDocument::fromJson(decoded(1))["iss"].toString(), "robot@example.invalid");
    QVERIFY(isSignedBy(key.get(), parts[0] + '.' + parts[1], decoded(2)));
  }

  void theCommandIsAskedLast() {
    Google google;
    google.installGcloud();
    QVERIFY(google.list().ok());
    QCOMPARE(google.authorization(), "Authorization: Bearer print-access-token-false");
    google.variables["GOOGLE_OAUTH_ACCESS_TOKEN"] = "given\n";
    QVERIFY(google.list().ok());
    QCOMPARE(google.authorization(), "Authorization: Bearer given");
  }

  void aRefusedTokenIsRenewedOnceAndNeverQuoted() {
    Google google;
    google.keep(kUsualFile, user());
    google.storage = [](const Request& request) {
      return Response{
          401, {}, jsonOf({{"error", QJsonObject{{"message", text("Invalid " + request.headers.back())}}}})};
    };
    const absl::Status status = google.list();
    QVERIFY(absl::IsUnauthenticated(status));
    QCOMPARE(google.issued, 2);
    const QString message = text(std::string(status.message()));
    QVERIFY2(message.contains("Invalid") && !message.contains("issued"), qPrintable(message));
  }

  void credentialsThatDoNotWorkAreNotPassedOver() {
    Google google;
    google.variables["GOOGLE_APPLICATION_CREDENTIALS"] =
        google.keep("key.json", {{"type", "service_account"}, {"private_key", "secret"}});
    QVERIFY(absl::IsUnauthenticated(google.list()));
    google.variables["GOOGLE_OAUTH_ACCESS_TOKEN"] = "one\r\nX-Other: header";
    QVERIFY(absl::IsUnauthenticated(google.list()));
    QVERIFY(google.requests.empty());
  }

  void aFileOfAnotherKindKeepsItsIdentity() {
    for (const char* kind : {"external_account", "impersonated_service_account"}) {
      Google google;
      google.keep(kUsualFile, {{"type", kind}});
      QVERIFY(google.list().ok());
      QCOMPARE(google.authorization(), "");
      google.installGcloud();
      QVERIFY(google.list().ok());
      QCOMPARE(google.authorization(), "Authorization: Bearer application-default-false");
    }
  }

  void aBrokenFileIsNotReplacedByTheCommandsLogin() {
    Google google;
    google.installGcloud();
    google.keep(kUsualFile, {{"type", "service_account"}, {"private_key", "secret"}});
    QVERIFY(absl::IsUnauthenticated(google.list()));
    QVERIFY(google.requests.empty());
  }

  void aProjectIsChargedOnlyByABucketThatInsists() {
    Google google;
    google.variables["GOOGLE_CLOUD_QUOTA_PROJECT"] = "mine";
    QVERIFY(google.list().ok());
    QVERIFY(!text(google.requests.back().url).contains("userProject"));
    google.storage = [](const Request& request) {
      return request.url.ends_with("&userProject=mine") ? Response{200, {}, "{}"}
                                                        : Response{400, {}, "Bucket is a requester pays bucket"};
    };
    QVERIFY(google.list().ok());
    google.variables.erase("GOOGLE_CLOUD_QUOTA_PROJECT");
    QVERIFY(absl::IsFailedPrecondition(google.list()));
  }

  void patienceBeginsOnceTheBucketHasAnswered() {
    Google google;
    const Response away{.unconnected = true};
    google.storage = [&](const Request&) { return Response(away); };
    QVERIFY(absl::IsUnavailable(google.list()));
    QCOMPARE(google.requests.size(), 3);
    google.requests.clear();
    google.storage = [&](const Request&) {
      if (google.requests.size() == 1) return Response{200, {}, R"({"nextPageToken": "more"})"};
      return google.requests.size() < 15 ? away : Response{200, {}, "{}"};
    };
    QVERIFY(google.list().ok());
  }

  void patienceReturnsAfterAHurry() {
    int requests = 0;
    const auto busy = [&](const Request&) {
      ++requests;
      return Response{503};
    };
    const auto variable = [](std::string_view name) { return name == "GOOGLE_OAUTH_ACCESS_TOKEN" ? "token" : ""; };
    cloud::Bucket bucket("b", {variable, busy, {}});
    const auto tries = [&] { return absl::IsUnavailable(bucket.list("").status()) ? std::exchange(requests, 0) : 0; };
    cloud::ObjectStore::Hurry hurry = bucket.hurry();
    QCOMPARE(tries(), 6);
    hurry.reset();
    QCOMPARE(tries(), 16);
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::CredentialsTest)
#include "tst_credentials.moc"
