#include <algorithm>

#include "core/base/reason.h"
#include "core/formats/keras/migrate/steps.h"
#include "core/model/values/flat_values.h"
#include "core/storage/packed/archive.h"
#include "core/storage/packed/stored_zip.h"
#include "core/storage/spliced_source.h"

// New values take the places of the old ones, so all else in the file stays as its Keras wrote it.
namespace savelens::keras {
namespace {

constexpr const char* kWeightsMember = "model.weights.h5";

absl::Status refusal(Text why, const Model& model) {
  return makeError(absl::StatusCode::kFailedPrecondition, {why, model.title});
}

absl::StatusOr<FlatValues> valuesOf(const Refill& refill, std::string_view key, const Progress& progress) {
  return flatten(refill.values, refill.values.tensors[refill.values.findVariable(key)], progress);
}

/// `hdf5` has the model's tensors that lie in that file.
absl::StatusOr<SourcePtr> withNewValues(const Refill& refill, FileId file, const SourcePtr& hdf5,
                                        const Progress& progress) {
  std::map<uint64_t, const Tensor*> byPlace;
  for (const Tensor& tensor : refill.model.variables()) {
    if (tensor.bytes == 0 || tensor.pieces.empty() || tensor.pieces.front().file != file) continue;
    // Such as a vocabulary, which is the model's own.
    if (describe(tensor.dtype).width == 0) continue;
    if (!isFlat(refill.model, tensor) || !tensor.pieces.front().range.fitsIn(hdf5->size()))
      return refusal(SL_TEXT("keras",
                             "The weights of %1 are compressed or in another byte order, so they cannot be replaced. "
                             "Save it with Keras itself."),
                     refill.model);
    byPlace[tensor.pieces.front().range.offset] = &tensor;
  }
  Splice bytes;
  for (const auto& [place, tensor] : byPlace) {
    const absl::StatusOr<FlatValues> values = valuesOf(refill, tensor->name, progress);
    if (!values.ok() || place < bytes.size() || values->range.size != tensor->bytes)
      return dataLoss({SL_TEXT("migrate", "The values of %1 cannot be copied."), tensor->label()});
    bytes.append(hdf5, {bytes.size(), place - bytes.size()}).append(values->source, values->range);
  }
  return bytes.append(hdf5, {bytes.size(), hdf5->size() - bytes.size()}).toSource();
}

std::string stemOfFile(const Model& model) {
  const std::string& name = model.files.front().name;
  return model.isWholeFolder ? "model" : name.substr(0, name.rfind('.') > 0 ? name.rfind('.') : name.size());
}

WrittenFiles oneFile(const std::string& name, const SourcePtr& content) {
  return {{{name, content}}, name};
}

absl::StatusOr<WrittenFiles> refillZip(const Refill& refill, const Progress& progress) {
  const Model& model = refill.model;
  Progress reading;
  Allowance allowance(model.files.front().size, reading);
  Container zip;
  Members members;
  if (const absl::Status status = readArchive(model.files.front().content, allowance, zip, members); !status.ok())
    return dataLoss(reasonOf(status, model.title));
  if (!members.contains(kWeightsMember))
    return refusal(SL_TEXT("keras",
                           "%1 has its weights in shards or in an .npz, which Savelens cannot write. Save it with one "
                           "model.weights.h5."),
                   model);
  const absl::StatusOr<SourcePtr> weights = withNewValues(refill, 0, members.at(kWeightsMember), progress);
  if (!weights.ok()) return weights.status();
  if (refill.isWeightsOnly) return oneFile(stemOfFile(model) + ".weights.h5", *weights);
  const SourcePtr& file = model.files.front().content;
  for (const StoredMember& member : listStoredZip(*file).value_or(std::vector<StoredMember>()))
    if (const SourcePtr patched =
            member.name == kWeightsMember ? withMemberReplaced(file, member, *weights, progress) : nullptr)
      return oneFile(stemOfFile(model) + ".keras", patched);
  members[kWeightsMember] = *weights;
  const absl::StatusOr<SourcePtr> written = writeZip(members, progress);
  if (!written.ok()) return written.status();
  return oneFile(stemOfFile(model) + ".keras", *written);
}

void listGroups(const Layer& layer, const std::string& group, std::vector<std::string>& groups) {
  if (!layer.isOperation) groups.push_back(group + "vars");
  const std::vector<std::string> within = groupsWithin(layer);
  size_t next = 0;
  for (const auto* list : {&layer.parts, &layer.layers})
    for (const Layer& inner : *list) listGroups(inner, group + within[next++], groups);
}

/// For a config that has no weights beside it.
absl::StatusOr<WrittenFiles> writeWeights(const Refill& refill, const Progress& progress) {
  std::vector<std::string> groups;
  listGroups(*kerasFacts(refill.model)->model, "", groups);
  std::vector<Dataset> datasets;
  for (const Tensor& tensor : refill.values.variables()) {
    const absl::StatusOr<FlatValues> values = valuesOf(refill, tensor.name, progress);
    if (!values.ok()) return dataLoss({SL_TEXT("migrate", "The values of %1 cannot be copied."), tensor.name});
    datasets.push_back({std::string(tensor.name), tensor.dtype, tensor.shape, values->source, values->range});
  }
  const absl::StatusOr<SourcePtr> weights = writeHdf5(groups, datasets, progress);
  if (!weights.ok()) return weights.status();
  WrittenFiles written = oneFile(stemOfFile(refill.model) + ".weights.h5", *weights);
  const ModelFile& config = refill.model.files.front();
  if (!refill.isWeightsOnly) written.files[config.name] = config.content;
  return written;
}

}  // namespace

absl::StatusOr<WrittenFiles> refillKerasFile(const Refill& refill, const Progress& progress) {
  const Model& model = refill.model;
  const KerasFacts& facts = *kerasFacts(model);
  if (facts.lacksWeights) return writeWeights(refill, progress);
  if (facts.form == KerasFacts::Form::Archive && !model.isWholeFolder) return refillZip(refill, progress);
  if (refill.isWeightsOnly && !facts.keysArePaths)
    return refusal(
        SL_TEXT("keras",
                "%1 is in the older format, which load_weights takes as it is. Leave out the choice of a .weights.h5."),
        model);
  WrittenFiles written{.open = model.isWholeFolder ? "" : model.files.front().name};
  for (FileId id = 0; id < model.files.size(); ++id) {
    const ModelFile& file = model.files[id];
    if (!file.content || file.role == FileRole::Container) continue;
    const absl::StatusOr<SourcePtr> content = withNewValues(refill, id, file.content, progress);
    if (!content.ok()) return content.status();
    if (refill.isWeightsOnly && file.name.ends_with(".weights.h5") && !model.lacksLayers)
      return oneFile(file.name, *content);
    written.files[file.name] = *content;
  }
  if (model.isWholeFolder)
    return refusal(SL_TEXT("keras", "%1 is an unzipped .keras file. Zip it, or choose a .weights.h5 for the copy."),
                   model);
  return written;
}

}  // namespace savelens::keras
