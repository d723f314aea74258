#include <algorithm>

#include "core/analysis/keys/slice_match.h"
#include "core/diagnosis/families.h"

// Whole checkpoints that TensorFlow's own reader refuses.
namespace savelens {

constexpr Rule kSliceType{
    .id = "checkpoint/slice-type",
    .category = Category::Files,
    .title = SL_TEXT("checkpoint", "TensorFlow cannot join or split slices of this type"),
    .advice = SL_TEXT("checkpoint",
                      "Save variables of this type unsliced, without a policy that limits the shard size, or restore "
                      "them with the same partitioning."),
    .when =
        "TensorFlow cannot join or split slices of float16, uint16, uint32, uint64, the float8 types or strings. An "
        "error if the restore requests different slices from those saved, and a warning if the requested slices are "
        "unknown.",
    .repair = "Join the slices, if the restore requests the whole tensor; † if the request is unknown"};
constexpr Rule kUnsupportedCheckpoint{
    .id = "checkpoint/unsupported",
    .category = Category::Files,
    .title = SL_TEXT("checkpoint", "TensorFlow does not read this kind of checkpoint"),
    .advice = SL_TEXT("checkpoint",
                      "Load it with the program that wrote it, on the same kind of machine, and save it again.")};

namespace {

std::map<TensorId, std::vector<Extents>> slicesAskedFor(const Evidence& evidence) {
  const Match* match = evidence.analysis.matched();
  if (match == nullptr) return wantedSlices(evidence.model, evidence.analysis.keys);
  std::map<TensorId, std::vector<Extents>> slices;
  for (const Pairing& pair : match->pairs)
    if (pair.best() != kNone && pair.shape.admits(evidence.model.tensors[pair.best()].shape) &&
        !canBeResliced(evidence.model.tensors[pair.best()].dtype))
      slices[pair.best()] = pair.slices;
  return slices;
}

Finding& reportSlices(const Evidence& evidence, Report& report, const std::vector<TensorId>& tensors, Text text,
                      bool joiningHelps) {
  std::vector<Subject> subjects;
  for (const TensorId id : tensors) subjects.push_back(evidence.tensorSubject(id));
  const DType dtype = evidence.model.tensors[tensors.front()].dtype;
  Finding& finding = report.add(kSliceType, {text, listedSubjects(subjects), dtypeName(dtype)}, subjects,
                                "Dtype " + (dtype == DType::Float16 ? "half" : dtypeName(dtype)) + " not supported");
  if (joiningHelps && !evidence.hasBadValues())
    finding.repair =
        Edit{{SL_TEXT("checkpoint", "Join the slices of %1."), listedSubjects(subjects)}, joinSlices(tensors)};
  return finding;
}

void checkSlices(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  const std::map<TensorId, std::vector<Extents>> wanted = slicesAskedFor(evidence);
  std::vector<TensorId> wantedWhole;
  std::vector<TensorId> wantedInParts;
  for (const auto& [id, slices] : wanted) {
    const auto restores = [&tensor = model.tensors[id]](const Extents& slice) { return canBeRestored(tensor, slice); };
    if (model.tensors[id].pieces.empty() || std::ranges::all_of(slices, restores)) continue;
    (std::ranges::all_of(slices, &Extents::empty) ? wantedWhole : wantedInParts).push_back(id);
  }
  if (!wantedWhole.empty())
    reportSlices(evidence, report, wantedWhole,
                 SL_TEXT("checkpoint",
                         "The restore requests %1 unsliced, but the checkpoint contains slices, and TensorFlow cannot "
                         "join %2 slices. No values are lost."),
                 true);
  if (!wantedInParts.empty())
    reportSlices(evidence, report, wantedInParts,
                 SL_TEXT("checkpoint",
                         "The restore requests %1 in different slices from those saved, and TensorFlow cannot split %2 "
                         "tensors. No values are lost."),
                 false);
  if (!evidence.analysis.keys.wanted.empty() || evidence.analysis.matched() != nullptr) return;
  const std::vector<TensorId> sliced = evidence.variablesWhere(
      [&](TensorId id) { return model.tensors[id].pieces.size() > 1 && !canBeRestored(model.tensors[id], {}); });
  if (sliced.empty()) return;
  Finding& finding = reportSlices(evidence, report, sliced,
                                  SL_TEXT("checkpoint",
                                          "The checkpoint stores %1 in slices, and TensorFlow cannot join %2 slices. "
                                          "They restore only into a variable with the same partitioning."),
                                  true);
  finding.severity = Severity::Warning;
  if (finding.repair) finding.repair->optIn = true;
}

void checkSupport(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Damage::Kind::RefusedVersion))
    report.add(
        kUnsupportedCheckpoint,
        {SL_TEXT("checkpoint",
                 "The header of %1 excludes readers of format version 1, which includes every TensorFlow release."),
         evidence.file(*damage).name},
        {evidence.fileSubject(damage->file)}, "Checkpoint … Please upgrade TensorFlow");
  std::vector<Subject> variants;
  for (TensorId id = 0; id < evidence.model.variableCount; ++id)
    if (const Tensor& tensor = evidence.model.tensors[id];
        tensor.dtype == DType::Variant && std::ranges::any_of(tensor.pieces, &Piece::bigEndian))
      variants.push_back(evidence.tensorSubject(id));
  if (!variants.empty())
    report.add(
        kUnsupportedCheckpoint,
        {SL_TEXT(
             "checkpoint",
             "%1 was saved on a big-endian machine, and TensorFlow cannot convert the byte order of a variant tensor."),
         listedSubjects(variants)},
        variants, "is of a different endianness than this machine's hardware");
}

void check(const Evidence& evidence, Report& report) {
  checkSupport(evidence, report);
  checkSlices(evidence, report);
}

}  // namespace

extern const Family kBundleRules{80, kNativeFormats, {&kSliceType, &kUnsupportedCheckpoint}, check};

}  // namespace savelens
