#include <set>

#include <absl/strings/str_replace.h>

#include "core/base/strings.h"
#include "core/base/text_encoding.h"
#include "core/formats/common/limits.h"
#include "core/formats/common/read_context.h"
#include "core/formats/keras/read/binding.h"
#include "core/formats/keras/read/readers.h"
#include "core/platform/path.h"
#include "core/storage/packed/archive.h"
#include "core/storage/packed/packing.h"
#include "core/storage/spliced_source.h"

namespace savelens::keras {
namespace {

constexpr const char* kConfigName = "config.json";
constexpr ByteRange kConfigRange{0, kLargestConfig.max + 1};

constexpr std::string_view kFirstShard = "_00000.weights.h5";
constexpr Text kNoConfig = SL_TEXT("keras", "the model's config is not the JSON that Keras writes");

std::set<std::string> shardsIn(const Json& list) {
  std::set<std::string> names;
  for (const Json& files : member(list, "weight_map"))
    for (const Json& name : files)
      if (name.is_string()) names.emplace(baseName(name.get<std::string>()));
  return names;
}

/// As if the shards were one file.
Hdf5Listing listShards(const Members& members, const Json& list, Allowance& allowance) {
  Hdf5Listing all{.hasVarsGroup = true};
  Splice bytes;
  for (const std::string& name : shardsIn(list)) {
    Hdf5Listing shard = members.contains(name) ? listHdf5(members.at(name), allowance) : Hdf5Listing();
    if (!shard.bytes && !shard.damage)
      shard.damage = {.kind = Damage::Kind::Parse,
                      .fault = {.reason = {SL_TEXT("keras", "the shard %1 is missing"), name}}};
    if (shard.damage) return shard;
    for (auto& [path, tensor] : shard.datasets)
      for (Piece& piece : tensor.pieces) piece.range.offset = saturatingAdd(piece.range.offset, bytes.size());
    all.datasets.merge(shard.datasets);
    all.links.merge(shard.links);
    bytes.append(shard.bytes, shard.bytes->whole());
  }
  all.bytes = bytes.toSource();
  return all;
}

class KerasReader {
 public:
  KerasReader(const ReadContext& context, FileId id)
      : m_context(context),
        m_id(id),
        m_facts(context.model.formatFacts.emplace<KerasFacts>()),
        m_allowance(context.file(id).size, context.progress) {}

  void readHdf5() {
    Hdf5Listing listing = listHdf5(m_context.file(m_id).content, m_allowance);
    std::map<std::string, std::string>& attributes = listing.attributes;
    const bool listsLayers = attributes.contains("layer_names") || attributes.contains("layer_names0");
    const bool isByKeras =
        listsLayers || listing.hasVarsGroup || attributes.contains("model_config") || attributes.contains("nb_layers");
    if (!isByKeras && !listing.damage) return refuse(listing);
    const std::string& config = attributes["model_config"];
    m_facts.writer.version = attributes["keras_version"];
    m_facts.backend = attributes["backend"];
    takeWeights(listing, m_id);
    if (m_facts.keysArePaths) checkForOtherShards();
    if ((m_facts.keysArePaths && takeFolder()) || (config.empty() && takeJsonBeside())) return;
    m_facts.isWeightsOnly = listsLayers && config.empty();
    if (!config.empty()) takeModel(parseConfig(config), parseConfig(attributes["training_config"]), m_id);
    checkName(listing.hasVarsGroup && !listsLayers && config.empty() ? ".weights.h5" : ".h5");
  }

  void readZip() {
    Container zip;
    Members members;
    const absl::Status status = readArchive(m_context.file(m_id).content, m_allowance, zip, members);
    if (!status.ok()) addDamage(damageFrom(status, m_id));
    const auto textIn = [&](const std::string& name) {
      const auto found = members.find(name);
      return found != members.end() ? std::optional(found->second->readRange(kConfigRange)) : std::nullopt;
    };
    m_facts.form = KerasFacts::Form::Archive;
    m_facts.isPreview = members.contains("variables.h5");
    m_facts.writer.version = textOf(parseConfig(textIn("metadata.json").value_or("")), "keras_version");
    const auto weights = members.find(m_facts.isPreview ? "variables.h5" : "model.weights.h5");
    Hdf5Listing listing;
    if (weights != members.end() && sniffPacking(*weights->second) == Packing::Hdf5) {
      listing = listHdf5(weights->second, m_allowance);
      if (listing.damage && listing.damage->fault.truncated)
        listing.damage->fault = {.reason = {SL_TEXT("keras", "%1 is truncated"), weights->first}};
    } else if (members.contains("model.weights.json")) {
      m_facts.otherStore = "model.weights.json";
      listing = listShards(members, parseConfig(*textIn(m_facts.otherStore)), m_allowance);
    } else if (members.contains("model.weights.npz")) {
      m_facts.otherStore = "model.weights.npz";
      listing = listNpz(members.at(m_facts.otherStore), m_allowance);
    } else {
      addFault(SL_TEXT("keras", "model.weights.h5 is missing or is not an HDF5 file"));
    }
    takeWeights(listing, m_id);
    m_facts.keysArePaths = true;
    if (!members.contains(kConfigName))
      addFault(SL_TEXT("keras", "there is no config.json"));
    else
      takeModel(parseConfig(*textIn(kConfigName)), {}, m_id, members);
    checkName(".keras");
  }

  void readJson() {
    const std::string name = weightsBeside(m_context.fileSystem(), m_context.model.folder, m_context.file(m_id).name);
    m_facts.lacksWeights = name.empty();
    if (const FileId weights = name.empty() ? kNone : m_context.addFile(name, FileRole::Shard);
        weights != kNone && m_context.file(weights).content) {
      if (const Content content = sniffContent(m_context.file(weights).content); content.format != &kKerasH5Format) {
        m_context.reject(weights, content);
      } else {
        Allowance allowance(m_context.file(weights).size, m_context.progress);
        m_context.fileSystem().willOpen(*m_context.file(weights).content);
        Hdf5Listing listing = listHdf5(m_context.file(weights).content, allowance);
        takeWeights(listing, weights);
      }
    }
    takeJson(m_id);
    // Any other ending will do, since Keras is given the text.
    if (formatOfEnding(m_context.file(m_id).name) != nullptr) checkName(".json");
  }

  void readShards() {
    const Json list = parseConfig(m_context.file(m_id).content->readRange(kConfigRange));
    const std::set<std::string> names = shardsIn(list);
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
    if (m_context.model.damage.empty()) checkListedLayers(member(list, "weight_map"));
    takeFolder();
  }

 private:
  void checkListedLayers(const Json& map) {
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
    const auto textAt = [&](const std::string& name) {
      const absl::StatusOr<SourcePtr> file = m_context.fileSystem().open(joinPath(model.folder, name));
      return file.ok() ? std::optional((*file)->readRange(kConfigRange)) : std::nullopt;
    };
    if (!m_context.file(m_id).name.starts_with("model.weights.")) return false;
    Json config = parseConfig(textAt(kConfigName).value_or(""));
    m_facts.writer.version = textOf(parseConfig(textAt("metadata.json").value_or("")), "keras_version");
    if (m_facts.writer.version.empty() && textOf(config, "class_name").empty()) return false;
    m_facts.form = KerasFacts::Form::Archive;
    model.format = &kKerasArchiveFormat;
    model.isWholeFolder = true;
    Members assets;
    gatherAssets("assets", assets);
    model.tensorflowPath = model.folder.empty() ? "." : model.folder;
    takeModel(std::move(config), {}, m_context.addFile(kConfigName, FileRole::Graph), std::move(assets));
    return true;
  }

  void gatherAssets(const std::string& folder, Members& found) const {
    if (std::ranges::count(folder, '/') > kDeepestMember) return;
    for (const FolderEntry& entry : m_context.fileSystem().entries(joinPath(m_context.model.folder, folder))) {
      const std::string name = joinName(folder, entry.name);
      if (found.size() >= kMaxMembers || entry.name.starts_with('.')) continue;
      found[name] = memorySource({});  // So that folders count towards the limit too.
      if (entry.kind == EntryKind::Folder)
        gatherAssets(name, found);
      else if (const auto file = m_context.fileSystem().open(joinPath(m_context.model.folder, name)); file.ok())
        found[name] = *file;
    }
  }

  /// Whoever opens the folder or the archive means the model, and not its weights alone.
  bool takeJsonBeside() {
    Model& model = m_context.model;
    const std::string name = m_context.file(m_id).name;
    const std::string json = baseName(model.requestedPath) == name || m_isDamaged
                                 ? ""
                                 : jsonBeside(m_context.fileSystem(), model.folder, name);
    if (json.empty()) return false;
    const FileId file = m_context.addFile(json, FileRole::Graph);
    if (!m_context.file(file).content) return false;
    std::erase_if(model.alternatives, [&](const Alternative& other) { return baseName(other.path) == json; });
    // The JSON file is the one to load, and so comes first.
    std::swap(model.files[m_id], model.files[file]);
    for (Tensor& tensor : model.tensors)
      for (Piece& piece : tensor.pieces) piece.file = file;
    m_context.file(m_id).role = FileRole::Main;
    m_context.file(file).role = FileRole::Shard;
    model.format = &kKerasJsonFormat;
    model.tensorflowPath = joinPath(model.folder, json);
    m_facts.writer.version.clear();
    takeJson(m_id);
    return true;
  }

  void takeJson(FileId file) {
    m_facts.form = KerasFacts::Form::Json;
    Json config = parseConfig(decodeText(m_context.file(file).content->readRange(kConfigRange)));
    // As json.dump(model.to_json()) leaves it.
    if (config.is_string()) config = parseConfig(config.get<std::string>());
    takeModel(std::move(config), {}, file);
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
    m_facts.layerNames.merge(listing.layerNames);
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
    if (!listing.lists[joinName(top, "top_level_model_weights")].empty())
      m_facts.unplaced.push_back({"", SL_TEXT("keras", "The model has weights of its own, outside its layers.")});
    for (const std::string& name : listing.lists["optimizer_weights"])
      m_facts.optimizerState.push_back(model.findVariable(joinName("optimizer_weights", name)));
    if (std::ranges::count(m_facts.optimizerState, kNone) > 0) m_facts.optimizerState.clear();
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
      const TensorId id = m_context.model.findVariable(absl::StrReplaceAll(joinName(group, weight), {{"//", "/"}}));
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

  void takeModel(Json config, Json training, FileId file, Members files = {}) {
    Model& model = m_context.model;
    model.lacksLayers = false;
    if (!takeConfig(std::move(config), std::move(training), m_facts))
      return addDamage({.kind = Damage::Kind::Parse, .file = file, .fault = {.reason = kNoConfig}});
    addLayerGraph(model, file, m_facts.model ? *m_facts.model : *m_facts.sketch);
    if (!m_facts.model || m_facts.lacksWeights) return;
    m_facts.keysArePaths ? bindByPaths(model, std::move(files), m_facts) : bindByLists(model, m_facts);
    // In a damaged file, absence proves nothing.
    if (model.damage.empty() && model.links.empty())
      checkWeights(model, m_facts);
    else
      m_facts.badWeights.clear();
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
  KerasFacts& facts = *std::any_cast<KerasFacts>(&model.formatFacts);
  model.lacksLayers = true;
  try {
    if (model.format == &kKerasArchiveFormat)
      reader.readZip();
    else if (model.format == &kKerasJsonFormat)
      reader.readJson();
    else
      startOfHdf5(*context.file(0).content) ? reader.readHdf5() : reader.readShards();
  } catch (const Limit& limit) {
    model.graphs.clear();
    facts.model.reset();
    context.addDamage(Damage::Kind::OverLimit, 0, limit.describe());
  }
  nameWeights(model, facts);
  model.keysArePaths = facts.keysArePaths;
  if (facts.model) model.kerasGeneration = facts.writer.isKeras2 ? 2 : 3;
  if (facts.writer.version.empty()) return;
  model.writer = "Keras " + facts.writer.version;
  model.properties["keras_version"] = facts.writer.version;
}

}  // namespace savelens::keras
