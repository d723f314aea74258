#include "core/diagnosis/families.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {

constexpr Rule kNotSignedIn{
    .id = "cloud/not-signed-in",
    .category = Category::Cloud,
    .title = SL_TEXT("cloud", "The bucket requires credentials"),
    .advice = SL_TEXT("cloud", "Sign in with the gcloud or the aws command, or set their usual variables.")};

constexpr Rule kForbidden{
    .id = "cloud/forbidden",
    .category = Category::Cloud,
    .title = SL_TEXT("cloud", "This account is not allowed to read the bucket"),
    .advice =
        SL_TEXT("cloud", "Ask for the right to list and read its objects, or sign in with an account that has it.")};

constexpr Rule kCloudRefused{.id = "cloud/refused",
                             .category = Category::Cloud,
                             .title = SL_TEXT("cloud", "The bucket refused the request"),
                             .advice = SL_TEXT("cloud",
                                               "The message gives the reason. An object encrypted with a "
                                               "customer-supplied key must first be downloaded with that key.")};
constexpr Rule kNoBucket{.id = "cloud/no-bucket",
                         .category = Category::Cloud,
                         .title = SL_TEXT("cloud", "There is no such bucket"),
                         .advice = SL_TEXT("cloud", "Check the name after gs:// or s3://.")};

constexpr Rule kUnreachable{.id = "cloud/unreachable",
                            .category = Category::Cloud,
                            .title = SL_TEXT("cloud", "The bucket cannot be reached"),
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
  Finding& finding = report.add(ruleFor(outage),
                                describeOutage(outage, evidence.model.requestedPath)
                                    .then(SL_TEXT("cloud", "This does not indicate a problem with the model.")),
                                {evidence.fileSubject(kNone)});
  const cloud::Scheme* scheme = schemeOf(evidence.model.requestedPath);
  if (scheme != nullptr && finding.rule == &kNotSignedIn) finding.advice = scheme->howToSignIn;
  if (scheme != nullptr && finding.rule == &kForbidden) finding.advice = scheme->howToGetAccess;
}

}  // namespace

extern const Family kCloudRules{
    10, kAnyFile, {&kNotSignedIn, &kForbidden, &kCloudRefused, &kNoBucket, &kUnreachable, &kObjectReplaced}, check};

}  // namespace savelens
