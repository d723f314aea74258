#include <set>

#include "core/base/strings.h"
#include "core/formats/common/limits.h"
#include "core/formats/keras/read/binding.h"
#include "core/formats/keras/read/readers.h"
#include "core/model/protobuf/fields.h"
#include "core/model/values/checkpoint_objects.h"
#include "core/platform/path.h"

// Keras 2 describes its layers in a SavedModel's metadata. An object has the same number there, in the object graph,
// and in the checkpoint.
namespace savelens::keras {
namespace {

constexpr const char* kMetadataName = "keras_metadata.pb";
// The fields of Keras's SavedMetadata and of its nodes, which are not among TensorFlow's messages.
constexpr uint32_t kNodes = 1;
constexpr uint32_t kNodeId = 2;
constexpr uint32_t kNodeJson = 5;
constexpr int kDeepestLayer = 50;

using Texts = std::map<uint32_t, std::string>;

/// Nothing if it is not whole.
std::optional<Texts> readMetadataFile(const ByteSource& file) {
  kLargestConfig.require(file.size());
  ReadWindow window(file);
  Texts texts;
  uint64_t reached = 0;
  for (const Field& node : Fields(window)) {
    if (node.isCut()) return std::nullopt;
    reached = node.payload.end();
    if (!node.isBytes(kNodes)) continue;
    const auto id = static_cast<uint32_t>(node.fields().integer(kNodeId));
    texts[id] = node.fields().bytes(kNodeJson).string();
  }
  return reached == file.size() && reached > 0 ? std::optional(std::move(texts)) : std::nullopt;
}

/// Until 2.4, each object has its own.
Texts readMetadataOfObjects(const Model& model) {
  const Graph& graph = model.graphs.front();
  ReadWindow window(*model.files[graph.file].bytes());
  Texts texts;
  for (uint32_t id = 0; id < graph.objects.size(); ++id) {
    if (!graph.objects[id].name.starts_with("_tf_keras_")) continue;
    for (const Field& object : Fields(window, graph.objects[id].field)) {
      const Field text =
          object.fields().bytes(proto::SavedObject::user_object).fields().bytes(proto::SavedUserObject::metadata);
      if (text.payload.size > 0) texts[id] = text.string();
    }
  }
  return texts;
}

class Binder {
 public:
  Binder(const Model& model, const Texts& texts, KerasFacts& facts)
      : m_model(model),
        m_graph(model.graphs.front()),
        m_saved(readCheckpointObjects(model)),
        m_texts(texts),
        m_facts(facts) {}

  void run() {
    bind(*m_facts.model, 0);
    bindOptimizer(child(0, "optimizer"));
    findUnclaimed(m_model, {}, m_facts);
  }

 private:
  [[nodiscard]] std::span<const SavedObject::Child> childrenOf(uint32_t object) const {
    return object < m_graph.objects.size() ? m_graph.objects[object].children : std::span<const SavedObject::Child>();
  }

  /// Under that name, or the private or the adapted one.
  [[nodiscard]] uint32_t child(uint32_t object, const std::string& name) const {
    for (const char* start : {"adapt_", "", "_"})
      for (const SavedObject::Child& one : childrenOf(object))
        if (one.name == start + name) return one.object;
    return kNone;
  }

  [[nodiscard]] TensorId tensorOfObject(uint32_t object) const {
    const bool isVariable =
        object < m_saved.size() && !m_saved[object].values.empty() && m_saved[object].values[0].isVariable;
    return isVariable ? m_model.findVariable(m_saved[object].values[0].key) : kNone;
  }

  [[nodiscard]] Json metadataOf(uint32_t object) const {
    const auto found = m_texts.find(object);
    return found != m_texts.end() ? parseConfig(found->second) : Json();
  }

  [[nodiscard]] bool isLayer(uint32_t object) const {
    return object < m_graph.objects.size() && m_graph.objects[object].name.starts_with("_tf_keras_") &&
           m_graph.objects[object].name != "_tf_keras_metric";
  }

  [[nodiscard]] bool isTrainable(uint32_t variable) const {
    ReadWindow window(*m_model.files[m_graph.file].bytes(), 256);
    const Fields object(window, variable < m_graph.objects.size() ? m_graph.objects[variable].field : ByteRange());
    return object.begin() != Fields::end() && object.begin()
                                                      ->fields()
                                                      .bytes(proto::SavedObject::variable)
                                                      .fields()
                                                      .integer(proto::SavedVariable::trainable) != 0;
  }

  void bind(Layer& layer, uint32_t object) {
    if (object == kNone) return;
    if (layer.isLookup()) bindLookup(layer, object);
    if (layer.isOpaque) {
      std::set<uint32_t> seen;
      return bindOpaque(layer, object, "", seen, 0);
    }
    for (Weight& weight : layer.weights) {
      const std::string& group = weight.variable.group;
      const uint32_t owner = group.empty() ? object : child(object, group.substr(0, group.size() - 1));
      weight.tensor = tensorOfObject(child(owner, weight.variable.name));
    }
    size_t cell = 0;
    for (Layer& part : layer.parts) {
      const bool isForward = layer.is("Bidirectional") && part.setting == "layer";
      const uint32_t inner = child(object, isForward ? "forward_layer" : part.setting);
      bind(part, part.setting == "cells" ? child(inner, std::to_string(cell++)) : inner);
    }
    const auto [named, isNew] = m_layersOf.try_emplace(object);
    std::map<std::string, uint32_t>& byName = named->second;
    for (const SavedObject::Child& one : childrenOf(layer.isModel && isNew ? object : kNone))
      if (one.name.starts_with("layer-")) byName[textOf(metadataOf(one.object), "name")] = one.object;
    for (Layer& inner : layer.layers) {
      const bool isThere = byName.contains(inner.name);
      if (inner.isCustom && (!isThere || inner.config.contains("layer was saved without config")))
        m_facts.unplaced.push_back({inner.path, {SL_TEXT("keras", "%1 was saved without a config."), inner.path}});
      if (!isThere) continue;
      inner.sharedId = byName[inner.name];
      bind(inner, byName[inner.name]);
    }
  }

  void sortAsSaved(std::vector<SavedObject::Child>& own, const Layer& layer, uint32_t object) {
    // The file numbers the trained ones first. Freezing a layer hides which they are, except from that list.
    std::map<uint32_t, size_t> places;
    for (const SavedObject::Child& one : childrenOf(child(object, "variables")))
      places.emplace(one.object, places.size());
    std::ranges::stable_sort(own, {}, [&](const SavedObject::Child& one) {
      return places.empty() ? static_cast<size_t>(!isTrainable(one.object)) : places[one.object];
    });
    if (places.empty() && own.size() > 1 && member(metadataOf(object), "trainable") == false)
      m_facts.unplaced.push_back(
          {layer.path,
           {SL_TEXT("keras", "The file does not tell which weights of %1 belong to which layer."), layer.path}});
  }

  void noteWhatCannotBeFollowed(const Layer& layer, uint32_t object) {
    if (object < m_graph.objects.size() && m_graph.objects[object].name == "_tf_keras_model")
      m_facts.unplaced.push_back(
          {layer.path,
           {SL_TEXT("keras", "%1 is a subclassed model, whose layers only its code describes."), layer.path}});
    if (child(object, "lookup_table") != kNone)
      m_facts.unplaced.push_back(
          {layer.path, {SL_TEXT("migrate", "The vocabulary of %1 cannot be read."), layer.path}});
  }

  /// Follows the attributes of a layer of the user's own, as saving it to a .keras file would.
  void bindOpaque(Layer& layer, uint32_t object, const std::string& group, std::set<uint32_t>& seen, int depth) {
    if (!seen.insert(object).second || depth > kDeepestLayer) return;
    noteWhatCannotBeFollowed(layer, object);
    std::vector<SavedObject::Child> own;
    std::vector<std::pair<std::string, uint32_t>> inner;
    std::map<std::string, int> counts;
    const auto addItem = [&](const std::string& list, uint32_t item) {
      const std::string name = list + '/' + snakeCase(textOf(metadataOf(item), "class_name"));
      const int count = counts[name]++;
      inner.emplace_back(count > 0 ? name + '_' + std::to_string(count) : name, item);
    };
    for (const auto& [name, one] : childrenOf(object)) {
      if (isAmong(name, "layer_with_weights-* keras_api variables trainable_variables layers metrics optimizer"))
        continue;
      if (tensorOfObject(one) != kNone)
        own.push_back({name, one});
      else if (name.starts_with("layer-"))
        addItem("layers", one);
      else if (isLayer(one))
        inner.emplace_back(name, one);
      else
        for (const SavedObject::Child& item : childrenOf(one))
          if (isLayer(item.object))
            addItem(name, item.object);
          else if (tensorOfObject(item.object) != kNone && !name.starts_with('_'))
            own.push_back(item);
    }
    sortAsSaved(own, layer, object);
    for (const auto& [name, variable] : own)
      if (seen.insert(variable).second) layer.weights.push_back({{group, name}, tensorOfObject(variable)});
    for (const auto& [name, one] : inner) bindOpaque(layer, one, group + name + '/', seen, depth + 1);
  }

  /// The words are constants of the graph, which the function that fills the table has captured.
  void bindLookup(Layer& layer, uint32_t object) const {
    if (child(object, "lookup_layer") != kNone) object = child(object, "lookup_layer");
    if (const TensorId id = tensorOfObject(child(object, "idf_weights")); id != kNone)
      layer.idfWeights = valuesOf(m_model, id);
    const uint32_t function = child(child(object, "lookup_table"), "initialize");
    if (function >= m_graph.objects.size() || m_graph.objects[function].functions.empty()) return;
    const auto captured = m_graph.boundInputs.find(m_graph.objects[function].functions.front());
    if (captured == m_graph.boundInputs.end()) return;
    std::vector<TensorId> constants;
    for (const uint32_t one : captured->second) {
      if (one >= m_graph.objects.size() || m_graph.objects[one].kind != SavedObject::Kind::Constant) continue;
      const uint32_t node = m_graph.top.find(m_graph.objects[one].name);
      const AttrTensor* value =
          node != kNone ? m_graph.top.attr(m_graph.top.nodes[node], "value").first<AttrTensor>() : nullptr;
      if (value != nullptr) constants.push_back(value->id);
    }
    if (constants.size() == 2) layer.vocabulary = valuesOf(m_model, constants[isSet(layer["invert"]) ? 1 : 0]);
  }

  /// In the order in which an .h5 would list its variables.
  void bindOptimizer(uint32_t optimizer) {
    std::vector<TensorId>& state = m_facts.optimizerState;
    for (const SavedObject::Child& one : childrenOf(child(optimizer, "variables")))
      state.push_back(tensorOfObject(one.object));
    if (state.empty() && optimizer < m_saved.size()) {
      std::map<std::string, std::map<TensorId, TensorId>> slots;
      for (const SavedObject::Slot& slot : m_saved[optimizer].slotVariables)
        slots[slot.name][tensorOfObject(slot.variable)] = tensorOfObject(slot.object);
      state.push_back(tensorOfObject(child(optimizer, "iter")));
      const std::vector<const Weight*> trained = weightsInOrder(*m_facts.model, true);
      for (const char* name : {"m", "v", "momentum"})
        for (const Weight* weight : slots.contains(name) ? trained : std::vector<const Weight*>())
          state.push_back(slots[name].try_emplace(weight->tensor, kNone).first->second);
    }
    if (std::ranges::count(state, kNone) > 0) state.clear();
  }

  const Model& m_model;
  const Graph& m_graph;
  std::vector<CheckpointObject> m_saved;
  const Texts& m_texts;
  KerasFacts& m_facts;
  std::map<uint32_t, std::map<std::string, uint32_t>> m_layersOf;  ///< Of each model, by name.
};

void read(const ReadContext& context, KerasFacts& facts) {
  Model& model = context.model;
  const absl::StatusOr<SourcePtr> file = context.fileSystem().open(joinPath(model.folder, kMetadataName));
  const std::optional<Texts> texts = file.ok() ? readMetadataFile(**file) : readMetadataOfObjects(model);
  if (!file.ok() && !texts->contains(0)) {
    facts.badMetadata = {SL_TEXT("keras", "Keras saved this model, but %1 is missing."), kMetadataName};
    return;
  }
  Json root = texts && texts->contains(0) ? parseConfig(texts->at(0)) : Json();
  facts.writer.version = textOf(root, "keras_version");
  // The release is missing only from metadata of TensorFlow 2.0 and 2.1.
  if (facts.writer.version.empty()) facts.writer.version = "2.2.4-tf";
  Json config{{"class_name", take(root, "class_name")}, {"name", take(root, "name")}, {"config", take(root, "config")}};
  if (const Json shape = take(root, "build_input_shape"); !shape.is_null())
    config["build_config"] = {{"input_shape", shape}};
  const bool hasConfig = config["config"].is_structured();
  if (!takeConfig(std::move(config), take(root, "training_config"), facts))
    facts.badMetadata = {SL_TEXT("keras", "%1 is cut off or damaged."), file.ok() ? kMetadataName : "saved_model.pb"};
  if (!facts.model) return;
  if (!hasConfig)
    facts.unplaced.push_back(
        {facts.model->path, {SL_TEXT("keras", "%1 was saved without a config."), facts.model->path}});
  Binder(model, *texts, facts).run();
  if (model.damage.empty() && model.variableCount > 0) checkWeights(model, facts);
}

}  // namespace

void readLayersOfSavedModel(const ReadContext& context) {
  Model& model = context.model;
  if (!model.hasObjectGraph() || !model.graphs.front().complete ||
      !isAmong(model.graphs.front().objects.front().name, "_tf_keras_sequential _tf_keras_network _tf_keras_model"))
    return;
  KerasFacts& facts = model.formatFacts.emplace<KerasFacts>();
  facts.form = KerasFacts::Form::SavedModel;
  try {
    read(context, facts);
  } catch (const Limit& limit) {
    facts.model.reset();
    facts.badMetadata = {SL_TEXT("keras", "Its metadata has more than %1."), limit.describe()};
  }
  model.kerasGeneration = facts.model ? 2 : 0;
}

}  // namespace savelens::keras
