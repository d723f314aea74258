#include "core/diagnosis/families.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {

constexpr Rule kNotSignedIn{
    .id = "cloud/not-signed-in",
    .category = Category::Cloud,
    .title = SL_TEXT("cloud", "Cloud Storage requires credentials"),
    .advice =
        SL_TEXT("cloud",
                "Run “gcloud auth application-default login”, or set GOOGLE_APPLICATION_CREDENTIALS to a key file. "
                "On a Google Cloud machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own account.")};

constexpr Rule kForbidden{
    .id = "cloud/forbidden",
    .category = Category::Cloud,
    .title = SL_TEXT("cloud", "This account is not allowed to read the bucket"),
    .advice = SL_TEXT("cloud",
                      "Ask for the role Storage Object Viewer on the bucket, or sign in with an account that has it.")};

constexpr Rule kCloudRefused{.id = "cloud/refused",
                             .category = Category::Cloud,
                             .title = SL_TEXT("cloud", "Cloud Storage refused the request"),
                             .advice = SL_TEXT("cloud",
                                               "The message gives the reason. An object encrypted with a "
                                               "customer-supplied key must first be downloaded with that key.")};
constexpr Rule kNoBucket{.id = "cloud/no-bucket",
                         .category = Category::Cloud,
                         .title = SL_TEXT("cloud", "There is no such bucket"),
                         .advice = SL_TEXT("cloud", "Check the name after gs://.")};

constexpr Rule kUnreachable{.id = "cloud/unreachable",
                            .category = Category::Cloud,
                            .title = SL_TEXT("cloud", "Cloud Storage cannot be reached"),
                            .advice = SL_TEXT("cloud", "Check the network and any proxy, and open the model again.")};

constexpr Rule kObjectReplaced{
    .id = "cloud/replaced",
    .category = Category::Cloud,
    .title = SL_TEXT("cloud", "A file was replaced while it was open"),
    .advice =
        SL_TEXT("cloud", "Open the model again. If a job is still saving there, open a step that it has finished.")};

namespace {

const Rule& ruleFor(const absl::Status& outage) {
  switch (outage.code()) {
    case absl::StatusCode::kUnauthenticated: return kNotSignedIn;
    case absl::StatusCode::kPermissionDenied: return kForbidden;
    case absl::StatusCode::kNotFound: return kNoBucket;
    case absl::StatusCode::kFailedPrecondition: return kCloudRefused;
    case absl::StatusCode::kAborted: return kObjectReplaced;
    default: return kUnreachable;
  }
}

void check(const Evidence& evidence, Report& report) {
  const absl::Status outage = evidence.model.fileSystem->outage();
  if (outage.ok()) return;
  report.add(ruleFor(outage),
             describeOutage(outage, evidence.model.requestedPath)
                 .then(SL_TEXT("cloud", "This does not indicate a problem with the model.")),
             {evidence.fileSubject(kNone)});
}

}  // namespace

extern const Family kCloudRules{
    10, kAnyFile, {&kNotSignedIn, &kForbidden, &kCloudRefused, &kNoBucket, &kUnreachable, &kObjectReplaced}, check};

}  // namespace savelens
