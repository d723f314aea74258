#include <set>

#include "core/base/strings.h"
#include "core/formats/common/limits.h"
#include "core/formats/common/read_context.h"
#include "core/formats/keras/config.h"
#include "core/formats/keras/hdf5_listing.h"
#include "core/formats/keras/keras.h"
#include "core/model/grouping.h"
#include "core/platform/path.h"
#include "core/storage/packed/archive.h"
#include "core/storage/packed/packing.h"

namespace savelens {
namespace {

constexpr const char* kConfigName = "config.json";
constexpr ByteRange kConfigRange{0, kLargestConfig.max + 1};

std::string textOf(const Members& members, const char* name) {
  const auto found = members.find(name);
  return found != members.end() ? found->second->readRange(kConfigRange) : std::string();
}

/// HDF5 keeps an attribute's text in one piece, somewhere among what was read to get at it.
uint64_t offsetOf(const std::string& text, const ByteSource& file, std::vector<ByteRange> read) {
  std::ranges::sort(read, {}, &ByteRange::offset);
  for (size_t i = 0; i < read.size();) {
    ByteRange joined = read[i];
    for (++i; i < read.size() && read[i].offset <= joined.end(); ++i)
      joined.size = std::max(joined.end(), read[i].end()) - joined.offset;
    const size_t found = joined.size >= text.size()
                             ? file.readRange({joined.offset, std::min(joined.size, kConfigRange.size)}).find(text)
                             : std::string::npos;
    if (found != std::string::npos) return joined.offset + found;
  }
  return 0;
}

constexpr std::string_view kFirstShard = "_00000.weights.h5";
constexpr Text kNoConfig = SL_TEXT("keras", "the model's config is not the JSON that Keras writes");

/// Empty unless it is named like a shard.
std::string stemOfShard(const std::string& name) {
  const size_t length = name.size() - std::min(name.size(), kFirstShard.size());
  return length > 0 && name.ends_with(".weights.h5") && parseDigits(name.substr(length + 1, 5)) ? name.substr(0, length)
                                                                                                : "";
}

class KerasReader {
 public:
  KerasReader(const ReadContext& context, FileId id)
      : m_context(context),
        m_id(id),
        m_facts(context.model.formatFacts.emplace<KerasFacts>()),
        m_allowance(context.file(id).size, context.progress) {}

  void readHdf5() {
    const SourcePtr file = m_context.file(m_id).content;
    Hdf5Listing listing = listHdf5(file, m_allowance);
    std::map<std::string, std::string>& attributes = listing.attributes;
    const bool listsLayers = attributes.contains("layer_names") || attributes.contains("layer_names0");
    const bool isByKeras =
        listsLayers || listing.hasVarsGroup || attributes.contains("model_config") || attributes.contains("nb_layers");
    if (!isByKeras && !listing.damage) return refuse(listing);
    m_facts.version = attributes["keras_version"];
    m_facts.config = attributes["model_config"];
    m_facts.isWeightsOnly = listsLayers && m_facts.config.empty();
    takeWeights(listing, m_id);
    if (m_facts.keysArePaths) checkForOtherShards();
    if (m_facts.keysArePaths && takeFolder()) return;
    takeConfig(attributes["training_config"]);
    const bool isGuarded = listing.headersHaveChecksums && listing.headerAttributes.contains("model_config");
    if (!m_facts.needlessSettings.empty() && !isGuarded)
      m_facts.configOffset = offsetOf(m_facts.config, *file, listing.structure);
    checkName(listing.hasVarsGroup && !listsLayers && m_facts.config.empty() ? ".weights.h5" : ".h5");
  }

  void readZip() {
    Container zip;
    Members members;
    const absl::Status status = readArchive(m_context.file(m_id).content, m_allowance, zip, members);
    if (!status.ok()) addDamage(damageFrom(status, m_id));
    m_facts.isPreview = members.contains("variables.h5");
    m_facts.config = textOf(members, kConfigName);
    m_facts.version =
        keras::textOf(keras::parseConfig(textOf(members, "metadata.json")).value_or(nullptr), "keras_version");
    const auto weights = members.find(m_facts.isPreview ? "variables.h5" : "model.weights.h5");
    if (weights != members.end() && sniffPacking(*weights->second) == Packing::Hdf5) {
      Hdf5Listing listing = listHdf5(weights->second, m_allowance);
      if (listing.damage && listing.damage->fault.truncated)
        listing.damage->fault = {.reason = {SL_TEXT("keras", "%1 is truncated"), weights->first}};
      takeWeights(listing, m_id);
    } else if (members.contains("model.weights.json")) {
      addDamage({Damage::Kind::Unsupported, m_id,
                 SL_TEXT("keras", "Its weights are in shards. Unzip it, and open the folder.")});
    } else if (members.contains("model.weights.npz")) {
      addDamage({Damage::Kind::Unsupported, m_id, SL_TEXT("keras", "Its weights are stored as .npz.")});
    } else {
      addFault(SL_TEXT("keras", "model.weights.h5 is missing or is not an HDF5 file"));
    }
    if (m_facts.config.empty()) addFault(SL_TEXT("keras", "there is no config.json"));
    takeConfig({});
    checkName(".keras");
  }

  void readShards() {
    const keras::Json list =
        keras::parseConfig(m_context.file(m_id).content->readRange(kConfigRange)).value_or(nullptr);
    std::set<std::string> names;
    for (const keras::Json& files : keras::member(list, "weight_map"))
      for (const keras::Json& name : files)
        if (name.is_string()) names.emplace(baseName(name.get<std::string>()));
    if (names.empty()) addFault(SL_TEXT("keras", "there is no weight_map that names the shards"));
    if (names.size() > kMaxShards.max) return addDamage({Damage::Kind::OverLimit, m_id, kMaxShards.describe()});
    for (const std::string& name : names) {
      const FileId shard = m_context.addFile(name, FileRole::Main);
      if (!m_context.file(shard).present)
        m_context.addDamage(Damage::Kind::Unreadable, shard, SL_TEXT("keras", "this shard is missing"));
      if (!m_context.file(shard).content) continue;
      Hdf5Listing listing = listHdf5(m_context.file(shard).content, m_allowance);
      takeWeights(listing, shard);
    }
    std::ranges::sort(m_context.model.tensors, {}, &Tensor::name);
    if (m_context.model.damage.empty()) checkListedLayers(keras::member(list, "weight_map"));
    takeFolder();
  }

 private:
  void checkListedLayers(const keras::Json& map) {
    const std::vector<Tensor>& weights = m_context.model.tensors;
    for (const auto& [path, files] : map.items()) {
      const std::string start = joinName(std::string_view(path).substr(path.starts_with('/') ? 1 : 0), "");
      const auto first = std::ranges::lower_bound(weights, std::string_view(start), {}, &Tensor::name);
      if (first == weights.end() || !first->name.starts_with(start))
        return addFault({SL_TEXT("keras", "the layer %1 is listed but missing"), path});
    }
  }

  /// Files that are numbered by epoch have the same weights, and shards whose list is gone have none in common.
  void checkForOtherShards() {
    const std::string name = m_context.file(m_id).name;
    const std::string stem = stemOfShard(name);
    if (stem.empty()) return;
    const std::string other = stem + (name.ends_with(kFirstShard) ? "_00001.weights.h5" : std::string(kFirstShard));
    const absl::StatusOr<SourcePtr> file = m_context.fileSystem().open(joinPath(m_context.model.folder, other));
    if (!file.ok()) return;
    Allowance allowance((*file)->size(), m_context.progress);
    const Hdf5Listing listing = listHdf5(*file, allowance);
    const auto isHereToo = [&](const auto& dataset) { return m_context.model.findVariable(dataset.first) != kNone; };
    if (!listing.datasets.empty() && std::ranges::none_of(listing.datasets, isHereToo))
      addDamage({Damage::Kind::Unreadable, m_context.addFile(stem + ".weights.json", FileRole::Main),
                 SL_TEXT("keras", "this shard list is missing")});
  }

  /// Keras 3 also saves and loads a .keras as a folder.
  bool takeFolder() {
    Model& model = m_context.model;
    const auto textAt = [&](const char* name) {
      const absl::StatusOr<SourcePtr> file = m_context.fileSystem().open(joinPath(model.folder, name));
      return file.ok() ? (*file)->readRange(kConfigRange) : std::string();
    };
    if (!m_context.file(m_id).name.starts_with("model.weights.")) return false;
    std::string config = textAt(kConfigName);
    m_facts.version = keras::textOf(keras::parseConfig(textAt("metadata.json")).value_or(nullptr), "keras_version");
    const bool isAModel = !keras::textOf(keras::parseConfig(config).value_or(nullptr), "class_name").empty();
    if (m_facts.version.empty() && !isAModel) return false;
    const FileId file = m_context.addFile(kConfigName, FileRole::Graph);
    if (!isAModel) addDamage({.kind = Damage::Kind::Parse, .file = file, .fault = {.reason = kNoConfig}});
    m_facts.config = std::move(config);
    model.format = &kKerasArchiveFormat;
    model.isWholeFolder = true;
    model.tensorflowPath = model.folder.empty() ? "." : model.folder;
    takeConfig({});
    return true;
  }

  /// The first damage explains all that follows it.
  void addDamage(Damage damage) {
    if (damage.file == kNone) damage.file = m_id;
    if (!std::exchange(m_isDamaged, true)) m_context.model.damage.push_back(std::move(damage));
  }
  void addFault(Message reason) { addDamage({.kind = Damage::Kind::Parse, .fault = {.reason = std::move(reason)}}); }

  void refuse(const Hdf5Listing& listing) {
    std::vector<std::string> names;
    for (const auto& [name, tensor] : listing.datasets) names.push_back(name);

    m_context.model.format = &kNoFormat;
    m_context.file(m_id).role = FileRole::Other;
    addDamage({Damage::Kind::UnknownFormat, m_id,
               names.empty() ? SL_TEXT("keras", "HDF5 with no data in it")
                             : Message(SL_TEXT("keras", "HDF5 data that Keras did not write: %1"), listed(names))});
  }

  void takeWeights(Hdf5Listing& listing, FileId file) {
    Model& model = m_context.model;
    if (listing.damage) listing.damage->file = file;
    if (listing.damage) addDamage(*listing.damage);
    m_context.file(file).wire = listing.bytes;
    model.links.insert(model.links.end(), listing.links.begin(), listing.links.end());
    const bool isLegacy = listing.lists.contains("model_weights") || listing.lists.contains(".");
    for (auto& [name, tensor] : listing.datasets) {
      tensor.name = model.strings.keep(name);
      if (tensor.dtype == DType::BFloat16 && (isLegacy || listing.unmarked.contains(name)))
        m_facts.uncastWeights.push_back(tensor.name);
      for (Piece& piece : tensor.pieces) piece.file = file;
      model.tensors.push_back(std::move(tensor));
    }
    model.variableCount = model.tensors.size();
    const std::string top =
        listing.lists.contains("model_weights") && !listing.lists.contains(".") ? "model_weights" : "";
    m_facts.keysArePaths = listing.hasVarsGroup && top.empty() && !listing.lists.contains(".");
    std::set<std::string_view> seen;
    for (const std::string& layer : listing.lists[top.empty() ? "." : top])
      if (seen.insert(layer).second) takeLayer(listing, joinName(top, layer), layer);
  }

  void takeLayer(Hdf5Listing& listing, const std::string& group, const std::string& layer) {
    // A shard of Transformers lists its weights in place of layers.
    if (const TensorId lone = m_context.model.findVariable(group); lone != kNone) {
      m_facts.isShardOfTransformers = true;
      return addToLayer(layer, lone);
    }
    const auto isBehindLink = [&](std::string_view path) {
      for (; !path.empty() && path != "/"; path = parentName(path))
        if (listing.links.contains(std::string(path))) return true;
      return false;
    };
    if (!listing.lists.contains(group) && !isBehindLink(group))
      addFault({SL_TEXT("keras", "the layer %1 is listed but missing"), layer});
    for (const std::string& weight : listing.lists[group]) {
      const TensorId id = m_context.model.findVariable(joinName(group, weight));
      if (id == kNone && !isBehindLink(joinName(group, weight)))
        addFault({SL_TEXT("keras", "the weight %1 is listed but missing"), joinName(layer, weight)});
      addToLayer(layer, id);
    }
  }

  void addToLayer(std::string_view layer, TensorId weight) {
    if (weight == kNone) return;
    std::vector<Model::Layer>& layers = m_context.model.layersWithWeights;
    if (layers.empty() || layers.back().name != layer) layers.push_back({std::string(layer)});
    layers.back().weights.push_back(weight);
  }

  /// The new formats list no layers, but their config has the order.
  void orderByGraph() {
    const std::vector<Node>& nodes = m_context.model.graphs.front().top.nodes;
    const std::vector<Tensor>& all = m_context.model.tensors;
    const Grouping weights(nodes.size(), all.size(), [&](TensorId id) { return all[id].layer; });
    for (uint32_t layer = 0; layer < nodes.size(); ++layer)
      for (const TensorId weight : weights[layer])
        addToLayer(nodes[layer].name.substr(0, nodes[layer].name.find('/')), weight);
  }

  void takeConfig(const std::string& training) {
    if (m_facts.config.empty()) return;
    const std::optional<keras::Json> config = keras::parseConfig(m_facts.config);
    if (!config || keras::textOf(*config, "class_name").empty()) return addFault(kNoConfig);
    keras::surveyConfig(*config, keras::addLayerGraph(m_context.model, m_id, *config), m_facts);
    keras::surveyConfig(keras::parseConfig(training).value_or(nullptr), {}, m_facts);
    if (m_facts.keysArePaths) orderByGraph();
    keras::surveyWeightNames(m_context.model.variables(), m_facts);
  }

  /// Keras 3 goes by the ending alone.
  void checkName(std::string_view ending) {
    ModelFile& file = m_context.file(m_id);
    // Under that longer ending, load_weights() expects the new layout.
    const bool passesForNew = m_facts.isWeightsOnly && file.name.ends_with(".weights.h5");
    const bool fits = file.name.ends_with(ending) || (ending == ".h5" && file.name.ends_with(".hdf5"));
    if (m_isDamaged || (fits && !passesForNew)) return;
    std::string_view stem = file.name;
    for (const std::string_view known : {".h5", ".hdf5", ".keras", ".zip", ".weights"})
      if (endsWithIgnoringCase(stem, known)) stem.remove_suffix(known.size());
    file.properName = std::string(stem).append(ending);
    m_context.addDamage(Damage::Kind::WrongName, m_id);
  }

  const ReadContext& m_context;
  FileId m_id;
  KerasFacts& m_facts;
  Allowance m_allowance;
  bool m_isDamaged = false;
};

}  // namespace

void readKerasFile(const ReadContext& context, const Location& /*location*/) {
  Model& model = context.model;
  KerasReader reader(context, 0);
  try {
    if (model.format == &kKerasArchiveFormat) {
      reader.readZip();
    } else {
      startOfHdf5(*context.file(0).content) ? reader.readHdf5() : reader.readShards();
    }
  } catch (const Limit& limit) {
    model.graphs.clear();
    for (Tensor& weight : model.tensors) weight.layer = kNone;
    context.addDamage(Damage::Kind::OverLimit, 0, limit.describe());
  }
  const KerasFacts& facts = kerasFacts(model);
  model.keysArePaths = facts.keysArePaths;
  model.lacksLayers = facts.config.empty();
  if (facts.version.empty()) return;
  model.writer = "Keras " + facts.version;
  model.properties["keras_version"] = facts.version;
}

std::string listOfShard(const FileSystem& fileSystem, const std::string& folder, const std::string& name) {
  if (name.ends_with(".weights.json")) return name;
  const std::string stem = stemOfShard(name);
  const std::string list = stem + ".weights.json";
  return !stem.empty() && fileSystem.info(joinPath(folder, list)).kind == EntryKind::File ? list : "";
}

}  // namespace savelens
