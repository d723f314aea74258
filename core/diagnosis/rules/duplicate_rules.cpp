#include <map>
#include <set>

#include "core/base/quantities.h"
#include "core/diagnosis/families.h"
#include "core/edit/edits.h"

namespace savelens {
namespace {

constexpr Rule kDuplicateVariables{
    .id = "size/duplicate-variables",
    .category = Category::Size,
    .title = SL_TEXT("size", "The same values are stored under several keys"),
    .severity = Severity::Note,
    .advice = SL_TEXT("size",
                      "model.export() in Keras 3.10 stores each weight twice, and later releases do not. The copies do "
                      "no other harm."),
    .when = "In a SavedModel, equal tensors waste at least a quarter of the variables' bytes, and at least 4 KiB",
    .repair = "† [Store them once](size.md#storing-equal-variables-once)"};

/// By the checksums in the index. The repair compares the bytes.
void check(const Evidence& evidence, Report& report) {
  constexpr uint64_t kLeastWaste = 4096;
  const Model& model = evidence.model;
  std::map<std::pair<uint32_t, uint64_t>, std::vector<TensorId>> alike;
  std::set<std::pair<FileId, uint64_t>> places;
  uint64_t total = 0;
  for (TensorId id = 0; id < model.variableCount; ++id) {
    const std::vector<Piece>& pieces = model.tensors[id].pieces;
    if (pieces.size() != 1 || pieces[0].storage != Storage::Bundle || pieces[0].bigEndian ||
        !places.emplace(pieces[0].file, pieces[0].range.offset).second)
      continue;
    alike[{pieces[0].crc32c, pieces[0].range.size}].push_back(id);
    total = saturatingAdd(total, pieces[0].range.size);
  }
  uint64_t waste = 0;
  std::multimap<uint64_t, Subject, std::greater<>> largestFirst;
  for (const auto& [value, tensors] : alike) {
    if (tensors.size() < 2) continue;
    waste = saturatingAdd(waste, saturatingMultiply(tensors.size() - 1, value.second));
    for (const TensorId id : tensors) largestFirst.emplace(value.second, evidence.tensorSubject(id));
  }
  if (waste < kLeastWaste || waste < total / 4 || evidence.hasBadValues()) return;
  std::vector<Subject> subjects;
  for (const auto& [bytes, subject] : largestFirst) subjects.push_back(subject);
  const Message message(SL_TEXT("size", "Equal tensors waste %1 of %2. The largest are %3 and %4."), formatBytes(waste),
                        formatBytes(total), subjects[0].title(), subjects[1].title());
  report.add(kDuplicateVariables, message, subjects).repair =
      Edit{.summary = {SL_TEXT("size",
                               "Store equal tensors once, which saves %1 on disk. Every key stays, and the loaded "
                               "model takes as much memory as before."),
                       formatBytes(waste)},
           .change = shareEqualValues(),
           .optIn = true};
}

}  // namespace

extern const Family kDuplicateRules{
    115, [](const Format& format) { return &format == &kSavedModelFormat; }, {&kDuplicateVariables}, check};

}  // namespace savelens
