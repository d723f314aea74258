#include "core/base/reason.h"

#include <absl/strings/cord.h>

#include "core/base/language.h"

namespace savelens {
namespace {

constexpr const char* kTranslation = "savelens/translation";

}  // namespace

absl::Status makeError(absl::StatusCode code, const Message& reason) {
  absl::Status status(code, reason.render());
  // By a view, since Clang and GCC mangle the constructor from a temporary string differently.
  status.SetPayload(kTranslation, absl::Cord(absl::string_view(reason.render(translateText))));
  return status;
}

Message reasonOf(const absl::Status& status) {
  const std::string english(status.message());
  return Message::translated(english, std::string(status.GetPayload(kTranslation).value_or(absl::Cord(english))));
}

Message reasonOf(const absl::Status& status, std::string_view name) {
  return {SL_TEXT("reasons", "%1: %2"), name, reasonOf(status)};
}

}  // namespace savelens
