#include "core/edit/extract/extract.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/analysis/graph/summary.h"
#include "core/analysis/graph/variable_links.h"
#include "core/analysis/keys/key_match.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/edit/extract/arrays.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/value_reader.h"
#include "core/storage/buckets/bucket_file_system.h"
#include "core/storage/staging.h"

namespace savelens {
namespace {

struct ArrayFormat {
  std::string_view ending;
  bool (*canHold)(DType);
  bool (*needsWidening)(DType);
  absl::Status (*write)(const ArrayJob&, const ByteSink&);
};

absl::Status writeSingleNpy(const ArrayJob& job, const ByteSink& sink) {
  return writeNpy(job, job.model.tensors[job.tensors.front()], sink);
}

constexpr std::array kFormats{
    ArrayFormat{".npy", numpyCanHold, numpyNeedsWidening, writeSingleNpy},
    ArrayFormat{".npz", numpyCanHold, numpyNeedsWidening, writeNpz},
    ArrayFormat{".safetensors", safetensorsCanHold, safetensorsNeedsWidening, writeSafetensors}};

std::vector<TensorId> tensorsCalled(const Model& model, std::string_view name) {
  if (std::vector<TensorId> found = model.variablesCalled(name); !found.empty()) return found;
  for (auto id = static_cast<TensorId>(model.variableCount); id < model.tensors.size(); ++id)
    if (const Tensor& tensor = model.tensors[id];
        name.ends_with(tensor.name) &&
        (model.moduleOf(tensor) != nullptr ? tensor.name == name : model.qualifiedName(tensor.owner) == name))
      return {id};
  return {};
}

/// Why the model may have tensors that are not listed. Empty if it has none.
Message whatIsUnlisted(const Model& model) {
  if (lacksItsVariables(model))
    return {SL_TEXT("extract", "The index %1 is missing, so the weights cannot be listed."),
            "variables/variables.index"};
  if (!model.links.empty())
    return {SL_TEXT("extract", "%1 is a link, which is not followed. Run “diagnose” for details."),
            model.links.front().first};
  const bool hasKeys = model.hasIndex() || model.hasDamagedContainer();
  const bool isWhole = hasKeys ? knowsEveryKey(model) : std::ranges::all_of(model.graphs, &Graph::complete);
  if (isWhole || model.damage.empty()) return {};
  const auto index = std::ranges::find(model.files, FileRole::Index, &ModelFile::role);
  if (index != model.files.end() && !model.hasDamagedContainer())
    return {
        SL_TEXT(
            "extract",
            "The index %1 is missing or damaged, so not all the weights can be listed. Run “diagnose” for details."),
        index->name};
  return {SL_TEXT("extract", "%1 is damaged, so not all its tensors can be listed. Run “diagnose” for details."),
          model.title};
}

Message choose(const Model& model, const std::vector<std::string>& names, std::vector<TensorId>& chosen) {
  if (names.empty()) chosen = principalTensors(model);
  for (const std::string& name : names) {
    std::vector<TensorId> found = tensorsCalled(model, name);
    // As TensorFlow prints a variable's name.
    if (found.empty() && name.ends_with(":0")) found = tensorsCalled(model, name.substr(0, name.size() - 2));
    if (found.empty())
      return {SL_TEXT("extract", "%1 has no tensor called “%2”. “inspect” lists the names."), model.title, name};
    if (found.size() > 1)
      return {SL_TEXT("extract", "Several variables are called “%1”. Use a checkpoint key, such as %2."), name,
              model.tensors[found.front()].name};
    if (std::ranges::count(chosen, found.front()) == 0) chosen.push_back(found.front());
  }
  return {};
}

/// Why an array would not be that sound tensor. Empty if it would.
Message lossIn(const Model& model, const Tensor& tensor) {
  constexpr Text kRepeats = SL_TEXT("extract", "it is a single value repeated too many times to write out");
  constexpr uint64_t kLargestRepeated = uint64_t{4} << 30U;
  if (tensor.dtype != DType::String)
    return tensor.isConstant() && tensor.bytes > kLargestRepeated && !isFlat(model, tensor) ? kRepeats : Message();
  constexpr uint64_t kFreePadding = uint64_t{256} << 20U;
  constexpr uint64_t kLargestGrowth = 100;
  bool endsInZero = false;
  uint64_t longest = 0;
  uint64_t bytes = 0;
  const ValueStatus status = readStrings(model, tensor, [&](std::string_view text) {
    endsInZero = text.ends_with('\0');
    longest = std::max<uint64_t>(longest, text.size());
    bytes += text.size() + 1;
    return !endsInZero;
  });
  if (endsInZero) return SL_TEXT("extract", "NumPy would drop the trailing zero byte of one of its strings");
  if (status == ValueStatus::Stopped) return kRepeats;
  const uint64_t padded = saturatingMultiply(longest, tensor.shape.elements());
  if (padded <= kFreePadding + kLargestGrowth * std::min(bytes, tensor.bytes)) return {};
  return {SL_TEXT("extract", "NumPy pads every string to the longest, which would turn %1 into %2"), formatBytes(bytes),
          formatBytes(padded)};
}

void announce(const Model& model, const std::vector<TensorId>& ids, const ReadAhead& ahead) {
  for (const TensorId id : model.isRemote() ? ids : std::span<const TensorId>())
    model.willRead(model.tensors[id], ahead);
}

/// Sorts the chosen tensors into those to write and those to skip. Unless it is thorough, plain numbers pass unread.
void examine(const ArrayJob& job, const ArrayFormat& format, bool isThorough, ExtractResult& result) {
  constexpr size_t kLongestName = 65'000;
  const auto& [model, chosen, progress, naming] = job;
  const bool isZip = format.write == writeNpz;
  std::set<std::string> names;
  if (format.write == writeSafetensors) names.emplace("__metadata__");
  for (const TensorId id : chosen) {
    const Tensor& tensor = model.tensors[id];
    const std::string name(tensor.name);
    const std::string stored = isZip ? memberName(job.nameOf(tensor)) : printable(job.nameOf(tensor));
    if (!format.canHold(tensor.dtype)) {
      result.skipped.push_back(
          {name, {SL_TEXT("extract", "a %1 file cannot hold the type %2"), format.ending, dtypeName(tensor.dtype)}});
    } else if (isZip && stored.size() > kLongestName) {
      result.skipped.push_back({name, SL_TEXT("extract", "its name is too long for a zip")});
    } else if (!names.insert(stored).second) {
      result.skipped.push_back({name, SL_TEXT("extract", "another tensor has the same name")});
    } else if (!progress.cancelled() && (isThorough || !isFlat(model, tensor)) &&
               verifyValues(model, tensor) != ValueStatus::Ok) {
      result.skipped.push_back({name, SL_TEXT("extract", "its values are missing or damaged")});
      result.metDamage = true;
    } else if (const Message loss = lossIn(model, tensor); !loss.empty()) {
      result.skipped.push_back({name, loss});
    } else {
      result.written.push_back(id);
      if (stored != printable(job.nameOf(tensor)))
        result.converted.push_back(
            {name,
             {SL_TEXT("extract",
                      "it was renamed to %1, since its own name would point outside the folder when unzipped"),
              stored}});
      if (format.needsWidening(tensor.dtype))
        result.converted.push_back(
            {name, {SL_TEXT("extract", "%1 was converted to float32, which is lossless"), dtypeName(tensor.dtype)}});
    }
    if (isThorough) progress.advance(tensor.bytes);
  }
}

}  // namespace

ExtractResult extractChosen(const Model& model, const std::vector<TensorId>& chosen, bool maySkip,
                            const std::string& target, Progress& progress, ArrayNaming naming) {
  const auto* format = std::ranges::find_if(
      kFormats, [&](const ArrayFormat& known) { return endsWithIgnoringCase(target, known.ending); });
  if (format == kFormats.end()) return {{SL_TEXT("extract", "%1 must end in .npy, .npz or .safetensors."), target}};
  if (model.format == &kSavedModelFormat && model.contains(target))
    return {{SL_TEXT("extract", "%1 is inside the model, which Savelens never changes. Choose a place outside it."),
             target}};
  if (format->write == writeSingleNpy && chosen.size() > 1)
    return {
        {SL_TEXT("extract", "A .npy file holds one tensor, not %1. Name one, or write a .npz file."), chosen.size()}};

  model.keepDownloads();
  bool metDamage = false;
  const auto attempt = [&](bool isThorough) {
    ExtractResult result;
    if (maySkip) result.gap = whatIsUnlisted(model);
    result.metDamage = !result.gap.empty();
    progress.begin(saturatingMultiply(isThorough ? 2 : 1, totalsOf(model, chosen).bytes));
    const ReadAhead ahead;
    announce(model, format->write == writeSafetensors ? widestFirst(model, chosen) : chosen, ahead);
    examine({model, chosen, progress, naming}, *format, isThorough, result);
    const auto fill = [&](const ByteSink& sink) {
      const absl::Status status = format->write({model, result.written, progress, naming}, sink);
      metDamage = absl::IsDataLoss(status);
      return status;
    };
    if (const absl::Status outage = model.fileSystem->outage(); !outage.ok()) {
      // What could not be fetched is not damaged.
      result = {describeOutage(outage, model.requestedPath)};
    } else if (!result.skipped.empty() && (!maySkip || result.written.empty())) {
      result.failure = {SL_TEXT("extract", "%1 cannot be extracted: %2."), result.skipped.front().tensor,
                        result.skipped.front().reason};
    } else if (result.written.empty()) {
      result.failure = {SL_TEXT("extract", "%1 holds no tensors."), model.title};
    } else if (const absl::Status status = writeNewFile(target, fill); !status.ok()) {
      result.failure = describeWriteFailure(status, target);
    }
    if (!result.failure.empty()) result.written.clear();
    return result;
  };
  // Writing checks the values too, so a sound model is read only once.
  const ExtractResult result = attempt(false);
  return metDamage ? attempt(true) : result;
}

ExtractResult extractTensors(const Model& model, const std::vector<std::string>& names, const std::string& target,
                             Progress& progress, ArrayNaming naming) {
  std::vector<TensorId> chosen;
  const Message gap = whatIsUnlisted(model);
  if (Message failure = choose(model, names, chosen); !failure.empty())
    return {.failure = gap.empty() ? failure : gap, .metDamage = !gap.empty()};
  // A graph's constants must not pass for the weights that were wanted.
  const bool getsConstants =
      names.empty() && model.variableCount == 0 && std::ranges::any_of(model.graphs, hasVariableOps);
  if (getsConstants && !gap.empty()) return {.failure = gap, .metDamage = true};
  ExtractResult result = extractChosen(model, chosen, names.empty(), target, progress, naming);
  if (getsConstants)
    result.gap = SL_TEXT("extract",
                         "These are the graph's constants. The values of its variables are in a checkpoint, and there "
                         "is none next to it.");
  return result;
}

}  // namespace savelens
