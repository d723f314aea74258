#include "core/edit/draft.h"
#include "core/edit/edits.h"

namespace savelens {
namespace {

struct Conversion {
  static constexpr Draft::Stage kStage = Draft::Stage::Format;

  void operator()(Draft& draft) const {
    // The writer takes the original, so an edit of its graph or its keys would be lost.
    const auto isLost = [](const AppliedEdit& edit) {
      return edit.id.starts_with("option/") && edit.aspect != Edit::Aspect::Format;
    };
    if (std::ranges::any_of(draft.plan().repairs, isLost))
      return draft.refuse(SL_TEXT("repair", "Keys and devices cannot be changed while the model is converted."));
    draft.convertTo(*format, {.model = draft.original(), .target = draft.target()});
    draft.plan().conversion = format;
  }

  const Format* format = nullptr;
};

}  // namespace

Change convertModel(const Format& format) {
  return [&format](Draft& draft) { draft.pass<Conversion>().format = &format; };
}

Edit convertTo(const Format& format, const Target& target) {
  return {.summary = {SL_TEXT("repair", "Write the model as %1 for %2."), format.description, target.describeKeras()},
          .change = convertModel(format),
          .aspect = Edit::Aspect::Format,
          .id = "option/convert"};
}

}  // namespace savelens
