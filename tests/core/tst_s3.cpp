// Where requests go, and as whom. tests/cloud has a real server check the rest.

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "core/base/reason.h"
#include "core/storage/s3/bucket.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

using cloud::Request;
using cloud::Response;

Response emptyListing() {
  return {200, {}, "<ListBucketResult><IsTruncated>false</IsTruncated></ListBucketResult>"};
}

/// Stands for Amazon. Nothing here opens a socket.
struct Amazon {
  absl::StatusOr<cloud::Listing> list(const std::string& bucket = "b") {
    variables["HOME"] = home.path().toStdString();
    variables["USERPROFILE"] = QDir::toNativeSeparators(home.path()).toStdString();
    const auto answer = [this](const Request& request) {
      requests.push_back(request);
      return server(request);
    };
    return cloud::s3::Bucket(bucket, {[this](const char* name) { return variables[name]; }, answer, {}}).list("");
  }

  void keep(const Files& files) const { writeFolder(files, home.path().toStdString()); }

  /// Its key tells whether it may ask a metadata server.
  void installCommand() {
    variables["PATH"] = home.path().toStdString();
    keep(
        {{"aws",
          "#!/bin/sh\necho '{\"AccessKeyId\": "
          "\"off-'$AWS_EC2_METADATA_DISABLED${AWS_CONTAINER_CREDENTIALS_FULL_URI+set}'\",'\necho '\"SecretAccessKey\": "
          "\"s\"}'\n"},
         {"aws.cmd", "@echo {\"AccessKeyId\": \"off-%AWS_EC2_METADATA_DISABLED%\", \"SecretAccessKey\": \"s\"}\r\n"}});
    QFile::setPermissions(home.filePath("aws"), QFile::ReadOwner | QFile::ExeOwner);
  }

  [[nodiscard]] QString place() const { return text(requests.back().url).section("/?", 0, 0); }
  [[nodiscard]] QString signer() const {
    const auto signing = requests.back().signing.value_or(Request::Signing());
    return text(signing.key + ' ' + signing.secret + ' ' + signing.region).trimmed();
  }

  QTemporaryDir home;
  std::map<std::string, std::string> variables;
  std::vector<Request> requests;
  std::function<Response(const Request&)> server = [](const Request&) { return emptyListing(); };
};

constexpr const char* kConfig =
    "# Ours\n"
    "[default]\n"
    "region = eu-west-1\n"
    "[profile   work]  ; the lab\n"
    "REGION=ap-south-1\n"
    "services = lab\n"
    "s3 =\n"
    "  region = not-this\n"
    "[services lab]\n"
    "s3 =\n"
    "  endpoint_url = http://127.0.0.1:9/store/\n"
    "[profile role]\n"
    "role_arn = arn:aws:iam::1:role/reader\n";
constexpr const char* kKeys =
    "[default]\naws_access_key_id = home\naws_secret_access_key = a=b\n"
    "[work]\naws_access_key_id=work\naws_secret_access_key=c\n";
constexpr const char* kIssued =
    "{\"SecretAccessKey\": \"s\", \"Token\": \"t\", \"AccessKeyId\": \"k";  // NOLINT(*-raw-string-literal): moc
                                                                            // misreads one.

}  // namespace

class S3Test : public QObject {
  Q_OBJECT

 private slots:
  void withNoCredentialsOnlyTheBucketIsAsked() {
    Amazon amazon;
    amazon.variables["AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"] = "/keys";
    QVERIFY(amazon.list().ok());
    QCOMPARE(amazon.requests.size(), 1);
    QCOMPARE(amazon.place(), "https://b.s3.us-east-1.amazonaws.com");
    QCOMPARE(amazon.signer(), "");
  }

  void noNameLeadsToAnotherHost() {
    Amazon amazon;
    QVERIFY(amazon.list("a.invalid#").ok());
    QCOMPARE(amazon.place(), "https://s3.us-east-1.amazonaws.com/a.invalid%23");
    amazon.variables["AWS_REGION"] = "a.invalid#";
    QVERIFY(!amazon.list().ok());
    QCOMPARE(amazon.requests.size(), 1);
  }

  void aPasswordInTheEndpointIsNotShown() {
    Amazon amazon;
    amazon.variables["AWS_ENDPOINT_URL"] = "http://me:secret@127.0.0.1:9";
    amazon.server = [](const Request&) { return Response{.unconnected = true}; };
    QVERIFY(text(reasonOf(amazon.list().status()).render()).startsWith("http://127.0.0.1:9/b"));
  }

  void profilesAreReadAsPeopleSaveThem() {
    for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
      Amazon amazon;
      const auto saved = [&](const char* lines) {
        return "\xEF\xBB\xBF" + text(lines).replace("\n", lineEnd).toStdString();
      };
      amazon.keep({{".aws/config", saved(kConfig)}, {".aws/credentials", saved(kKeys)}});
      QVERIFY(amazon.list().ok());
      QCOMPARE(amazon.signer(), "home a=b eu-west-1");
      amazon.variables["AWS_PROFILE"] = "work";
      QVERIFY(amazon.list().ok());
      QCOMPARE(amazon.signer(), "work c ap-south-1");
      QCOMPARE(amazon.place(), "http://127.0.0.1:9/store/b");
    }
  }

  void variablesComeBeforeTheProfile() {
    Amazon amazon;
    amazon.keep({{".aws/config", kConfig}, {".aws/credentials", kKeys}});
    amazon.variables = {
        {"AWS_ACCESS_KEY_ID", "own"}, {"AWS_SECRET_ACCESS_KEY", "s\n"}, {"AWS_DEFAULT_REGION", "cn-north-1"}};
    QVERIFY(amazon.list().ok());
    QCOMPARE(amazon.signer(), "own s cn-north-1");
    QCOMPARE(amazon.place(), "https://b.s3.cn-north-1.amazonaws.com.cn");
  }

  void brokenCredentialsAreNotReplacedByOthers() {
    for (const auto& [name, value] : {std::pair("AWS_PROFILE", "wrok"), std::pair("AWS_ACCESS_KEY_ID", "alone")}) {
      Amazon amazon;
      amazon.keep({{".aws/credentials", kKeys}});
      amazon.variables[name] = value;
      QVERIFY(absl::IsUnauthenticated(amazon.list().status()));
      QVERIFY(amazon.requests.empty());
    }
  }

  void aRoleIsLeftToTheAwsCommand() {
    Amazon amazon;
    amazon.keep({{".aws/config", kConfig}});
    amazon.variables["AWS_PROFILE"] = "role";
    amazon.server = [](const Request& request) { return request.signing ? emptyListing() : Response{403}; };
    QVERIFY(text(reasonOf(amazon.list().status()).render()).contains("needs the aws command"));
    amazon.installCommand();
    qputenv("AWS_CONTAINER_CREDENTIALS_FULL_URI", "http://127.0.0.1:9");
    QVERIFY(amazon.list().ok());
    QCOMPARE(amazon.signer(), "off-true s us-east-1");
  }

  void theMetadataServerIsAskedOnRequestAndAgainWhenItsKeysExpire() {
    Amazon amazon;
    amazon.variables["SAVELENS_USE_METADATA_SERVER"] = "1";
    amazon.server = [issued = 0](const Request& request) mutable -> Response {
      if (request.signing)
        return request.signing->key == "k1" ? Response{400, {}, "<Code>ExpiredToken</Code>"} : emptyListing();
      if (request.method == "PUT") return {200, {}, "session"};
      if (request.headers != std::vector<std::string>{"X-aws-ec2-metadata-token: session"}) return {401};
      if (!request.url.ends_with("/reader")) return {200, {}, "reader"};
      return {200, {}, std::string(kIssued) + std::to_string(++issued) + "\"}"};
    };
    QVERIFY(amazon.list().ok());
    QCOMPARE(amazon.signer(), "k2 s us-east-1");
  }

  void aBucketInAnotherRegionIsFollowedThereAndNowhereElse() {
    for (const std::string named : {"eu-north-1", "a.invalid/"}) {
      Amazon amazon;
      amazon.server = [&](const Request& request) {
        return request.url.find("us-east-1") == std::string::npos ? emptyListing()
                                                                  : Response{301, {{"x-amz-bucket-region", named}}};
      };
      QCOMPARE(amazon.list().ok(), named == "eu-north-1");
      QCOMPARE(amazon.place(), named == "eu-north-1" ? "https://b.s3.eu-north-1.amazonaws.com"
                                                     : "https://b.s3.us-east-1.amazonaws.com");
    }
  }

  void anEmptyPageIsNotTheEndAndARepeatedOneIs() {
    const std::string more =
        "<ListBucketResult><IsTruncated>true</IsTruncated><NextContinuationToken>a+&amp;</NextContinuationToken></"
        "ListBucketResult>";
    Amazon amazon;
    amazon.server = [&](const Request& request) {
      if (request.url.find("?continuation-token=a%2B%26&") == std::string::npos) return Response{200, {}, more};
      return Response{200,
                      {},
                      "<ListBucketResult><EncodingType>url</EncodingType><Contents><Key>a+b%2B</Key></Contents></"
                      "ListBucketResult>"};
    };
    QCOMPARE(amazon.list().value().objects.at(0).name, "a b+");
    amazon.server = [&](const Request&) { return Response{200, {}, more}; };
    QVERIFY(absl::IsUnavailable(amazon.list().status()));
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::S3Test)
#include "tst_s3.moc"
