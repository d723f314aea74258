#include <cstring>

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/formats/keras/migrate/steps.h"
#include "core/model/values/value_reader.h"
#include "core/storage/packed/archive.h"
#include "core/storage/spool.h"

namespace savelens::keras {
namespace {

template <class Number>
void scale(std::string& elements, uint64_t first, uint64_t width, const std::vector<double>& factors) {
  for (size_t at = 0; at < elements.size(); at += sizeof(Number), ++first) {
    Number number;
    std::memcpy(&number, &elements[at], sizeof number);
    const double factor = factors[first % width * factors.size() / width];
    if (factor != 1) number = static_cast<Number>(number * factor);
    std::memcpy(&elements[at], &number, sizeof number);
  }
}

class WeightsFile {
 public:
  WeightsFile(const Model& model, const KerasRelease& reader) : m_model(model), m_reader(reader) {}

  void addLayer(const Layer& layer, const std::string& group) {
    if (!layer.isOperation) m_groups.push_back(group + "vars");
    std::map<std::string, int> counts;
    if (const Weight* kernel = layer.borrowedKernel())
      add(group + "vars/" + std::to_string(counts[group + "vars/"]++), kernel->tensor, kernel->factors);
    for (const Weight& weight : layer.weights) {
      const std::string own =
          group + (layer.isOpaque ? innerGroup(weight.variable.group) : weight.variable.group) + "vars/";
      const bool keepsName = layer.isOpaque && m_model.keysArePaths;
      add(own + (keepsName ? weight.variable.name : std::to_string(counts[own]++)), weight.tensor, weight.factors);
    }
    if (layer.isLookup() && layer["idf_weights"].is_array()) {
      addNumbers(group + "vars/idf_weights", idfWeightsOf(layer), true);
      if (layer.is("TextVectorization"))
        addNumbers(group + "_lookup_layer/vars/idf_weights", idfWeightsOf(layer), true);
    }
    const std::vector<std::string> groups = groupsWithin(layer);
    size_t next = 0;
    for (const Layer& part : layer.parts) addLayer(part, group + groups[next++]);
    for (const Layer& inner : layer.layers) addLayer(inner, group + groups[next++]);
  }

  void addOptimizer(const std::vector<OptimizerValue>& state) {
    for (size_t i = 0; i < state.size(); ++i) {
      const std::string path = "optimizer/vars/" + std::to_string(i);
      state[i].tensor != kNone ? add(path, state[i].tensor, {}) : addNumbers(path, {state[i].number}, false);
    }
  }

  absl::StatusOr<SourcePtr> finish(const Progress& progress) {
    const SourcePtr changed = m_changed.finish();
    for (Dataset& dataset : m_datasets)
      if (!dataset.source) dataset.source = changed;
    return m_status.ok() ? writeHdf5(m_groups, m_datasets, progress) : m_status;
  }

  [[nodiscard]] size_t count() const { return m_datasets.size(); }

 private:
  static std::vector<float> idfWeightsOf(const Layer& layer) {
    std::vector<float> weights;
    for (const Json& one : layer.idfWeights.is_array() ? layer.idfWeights : layer["idf_weights"])
      weights.push_back(one.is_number() ? one.get<float>() : 0);
    return weights;
  }

  /// Attention within a layer of the user's own has its projections under the reader's attributes too.
  [[nodiscard]] std::string innerGroup(const std::string& group) const {
    const size_t leaf = group.size() > 1 ? group.rfind('/', group.size() - 2) + 1 : 0;
    const std::string_view name = std::string_view(group).substr(leaf);
    for (const Json& variable : member(findRow(m_reader, "layer", "MultiHeadAttention"), "variables")) {
      const std::string own = textOf(variable, "name").substr(0, textOf(variable, "name").find('/') + 1);
      if (leaf > 0 && (name == '_' + own || '_' + std::string(name) == own)) return group.substr(0, leaf) + own;
    }
    return group;
  }

  void addNumbers(const std::string& path, const std::vector<float>& numbers, bool isList) {
    std::string bytes(numbers.size() * sizeof(float), '\0');
    std::memcpy(bytes.data(), numbers.data(), bytes.size());
    m_datasets.push_back({path,
                          DType::Float32,
                          isList ? Shape{{std::ssize(numbers)}} : Shape(),
                          nullptr,
                          {m_changed.size(), bytes.size()}});
    m_changed.append(bytes);
  }

  void add(const std::string& path, TensorId id, const std::vector<double>& factors) {
    const Tensor& tensor = m_model.tensors[id];
    const auto fail = [&] {
      m_status.Update(dataLoss({SL_TEXT("migrate", "The values of %1 cannot be copied."), tensor.name}));
    };
    if (describe(tensor.dtype).width == 0 || !isAvailable(m_model, tensor)) return fail();
    Dataset& dataset = m_datasets.emplace_back(Dataset{path, tensor.dtype, tensor.shape});
    if (const Piece* piece = tensor.pieces.size() == 1 ? tensor.pieces.data() : nullptr;
        piece != nullptr && factors.empty() && !piece->bigEndian && piece->range.size == tensor.bytes &&
        piece->slice.empty() && (piece->storage == Storage::Plain || piece->storage == Storage::Bundle)) {
      dataset.source = m_model.files[piece->file].bytes();
      dataset.range = piece->range;
      return;
    }
    dataset.range = {m_changed.size(), tensor.bytes};
    const uint64_t width = tensor.shape.dims.empty() ? 1 : tensor.shape.dims.back();
    const auto take = [&](std::string_view bytes) {
      std::string elements(bytes);
      const uint64_t first = (m_changed.size() - dataset.range.offset) / describe(tensor.dtype).width;
      if (!factors.empty())
        (tensor.dtype == DType::Float32 ? scale<float> : scale<double>)(elements, first, width, factors);
      m_changed.append(elements);
      return true;
    };
    if (readNumbers(m_model, tensor, {take}) != ValueStatus::Ok) fail();
  }

  const Model& m_model;
  const KerasRelease& m_reader;
  std::vector<std::string> m_groups;
  std::vector<Dataset> m_datasets;
  Spool m_changed;  ///< The values that do not lie in the original as they must be written.
  absl::Status m_status;
};

std::string fileNameFor(const Model& model) {
  if (model.isWholeFolder) return "model.keras";
  const std::string& name = model.files.front().name;
  return name.substr(0, name.rfind('.') > 0 ? name.rfind('.') : name.size()) + ".keras";
}

}  // namespace

absl::StatusOr<WrittenFiles> writeArchive(const Contents& contents, const Progress& progress) {
  const Model& model = contents.model;
  const KerasRelease& reader = contents.target.kerasRelease();
  if (kerasFacts(model) == nullptr)
    return makeError(
        absl::StatusCode::kFailedPrecondition,
        {SL_TEXT("migrate", "%1 does not describe its Keras layers, so it cannot become a .keras file."), model.title});
  Migration migration = migrate(model, contents.target);
  if (!migration.obstacles.empty())
    return makeError(absl::StatusCode::kFailedPrecondition,
                     Message(SL_TEXT("migrate", "It cannot be migrated to Keras %1."), contents.target.kerasVersion())
                         .then(describeAll(migration.obstacles)));
  WeightsFile weights(model, reader);
  weights.addLayer(migration.model, "");
  weights.addOptimizer(migration.optimizerState);
  const absl::StatusOr<SourcePtr> hdf5 = weights.finish(progress);
  if (!hdf5.ok()) return hdf5.status();

  Json config = configOf(migration.model, reader);
  if (!migration.training.is_null()) config["compile_config"] = std::move(migration.training);
  const Json metadata{{"keras_version", std::string(reader.name) + ".0"}};
  const absl::StatusOr<SourcePtr> zip = writeZip({{"metadata.json", memorySource(configText(metadata))},
                                                  {"config.json", memorySource(configText(config))},
                                                  {"model.weights.h5", *hdf5}},
                                                 progress);
  if (!zip.ok()) return zip.status();
  return WrittenFiles{
      {{fileNameFor(model), *zip}}, fileNameFor(model), std::move(migration.alterations), weights.count()};
}

}  // namespace savelens::keras
