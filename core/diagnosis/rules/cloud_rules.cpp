#include <array>

#include "core/diagnosis/families.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {
namespace {

constexpr Rule kNotSignedIn{
    .id = "cloud/not-signed-in",
    .title = SL_TEXT("cloud", "Cloud Storage wants credentials"),
    .advice =
        SL_TEXT("cloud",
                "Run “gcloud auth application-default login”, or set GOOGLE_APPLICATION_CREDENTIALS to a key file. "
                "On a Google Cloud machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own account.")};

constexpr Rule kForbidden{
    .id = "cloud/forbidden",
    .title = SL_TEXT("cloud", "This account may not read the bucket"),
    .advice = SL_TEXT("cloud",
                      "Ask for the role Storage Object Viewer on the bucket, or sign in with an account that has it.")};

constexpr Rule kRefused{.id = "cloud/refused",
                        .title = SL_TEXT("cloud", "Cloud Storage refused the request"),
                        .advice = SL_TEXT("cloud",
                                          "The reason is in the message. An object that is encrypted with a key of "
                                          "your own has to be downloaded with that key first.")};
constexpr Rule kNoBucket{.id = "cloud/no-bucket",
                         .title = SL_TEXT("cloud", "There is no such bucket"),
                         .advice = SL_TEXT("cloud", "Check the name after gs://.")};

constexpr Rule kUnreachable{.id = "cloud/unreachable",
                            .title = SL_TEXT("cloud", "Cloud Storage cannot be reached"),
                            .advice = SL_TEXT("cloud", "Check the network and any proxy, and open the model again.")};

constexpr Rule kReplaced{
    .id = "cloud/replaced",
    .title = SL_TEXT("cloud", "A file was replaced while it was open"),
    .advice =
        SL_TEXT("cloud", "Open the model again. If a job is still saving there, open a step that it has finished.")};

const Rule& ruleFor(const absl::Status& outage) {
  switch (outage.code()) {
    case absl::StatusCode::kUnauthenticated: return kNotSignedIn;
    case absl::StatusCode::kPermissionDenied: return kForbidden;
    case absl::StatusCode::kNotFound: return kNoBucket;
    case absl::StatusCode::kFailedPrecondition: return kRefused;
    case absl::StatusCode::kAborted: return kReplaced;
    default: return kUnreachable;
  }
}

void check(const Evidence& evidence, Report& report) {
  const absl::Status outage = evidence.model.fileSystem->outage();
  if (outage.ok()) return;
  report.add(ruleFor(outage),
             describeOutage(outage, evidence.model.requestedPath)
                 .then(SL_TEXT("cloud", "This says nothing against the model.")),
             {evidence.fileSubject(kNone)});
}

constexpr std::array kRules{&kNotSignedIn, &kForbidden, &kRefused, &kNoBucket, &kUnreachable, &kReplaced};

}  // namespace

const Family kCloudRules{kRules, check};

}  // namespace savelens
