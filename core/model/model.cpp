#include "core/model/model.h"

#include <algorithm>
#include <array>

#include <absl/container/flat_hash_map.h>

#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

// Each in the order of its enum.

constexpr std::array kRoles{
    Label{"graph", SL_TEXT("model", "Graph")},
    Label{"index", SL_TEXT("model", "Index of the variables")},
    Label{"shard", SL_TEXT("model", "Values of the variables")},
    Label{"table", SL_TEXT("model", "Variables and their values")},
    Label{"state", SL_TEXT("model", "Points to the latest checkpoint")},
    Label{"asset", SL_TEXT("model", "Asset")},
    Label{"other", SL_TEXT("model", "Other")},
    Label{"", SL_TEXT("model", "Layers and weights")},
    Label{"container", SL_TEXT("model", "The other files, packed")},
};

constexpr std::array kContainers{
    Label{"pickle", SL_TEXT("model", "a pickle")},
    Label{"zip", SL_TEXT("model", "a zip")},
    Label{"tar", SL_TEXT("model", "a tar")},
    Label{"compressed", SL_TEXT("model", "a file")},
    Label{"event_log", SL_TEXT("model", "a TensorBoard event log")},
};

}  // namespace

const Format* formatOfEnding(std::string_view name) {
  for (const Format* format : formats())
    for (const std::string_view ending : split(format->endings, ' '))
      if (!ending.empty() && endsWithIgnoringCase(name, ending)) return format;
  return nullptr;
}

const Format* formatOfConversion(std::string_view name) {
  const auto found = std::ranges::find(formats(), name, &Format::conversion);
  return found != formats().end() && !name.empty() ? *found : nullptr;
}

std::string_view Model::roleId(FileRole role) const {
  return role == FileRole::Main ? format->fileRole : kRoles.at(static_cast<size_t>(role)).id;
}

Text roleTitle(FileRole role) {
  return kRoles.at(static_cast<size_t>(role)).title;
}

std::string_view containerId(Container::Kind kind) {
  return kContainers.at(static_cast<size_t>(kind)).id;
}

bool Model::hasObjectGraph() const {
  return std::ranges::any_of(graphs, [](const Graph& graph) { return !graph.objects.empty(); });
}

TensorId Model::findVariable(std::string_view key) const {
  const auto found = std::ranges::lower_bound(variables(), key, {}, &Tensor::name);
  return found != variables().end() && found->name == key ? static_cast<TensorId>(found - variables().begin()) : kNone;
}

void Model::chooseLabels() {
  absl::flat_hash_map<std::string_view, std::array<int, 2>> uses;
  for (const Tensor& tensor : variables())
    if (!tensor.variableName.empty()) ++uses[tensor.variableName].at(tensor.isRepeat() ? 1 : 0);
  for (Tensor& tensor : std::span(tensors).first(uses.empty() ? 0 : variableCount)) {
    if (tensor.variableName.empty()) continue;
    const auto [plain, repeats] = uses.at(tensor.variableName);
    const bool isAlone = tensor.isRepeat() ? plain + repeats == 1 : plain == 1;
    const bool tellsMore = tensor.variableName.find('/') != std::string_view::npos ||
                           (parseDigits(leafName(shortKey(tensor.name))) && stemOf(tensor.variableName) != "Variable");
    tensor.goesByVariable = isAlone && tellsMore;
  }
}

std::vector<TensorId> Model::variablesCalled(std::string_view name) const {
  for (const std::string& key : {std::string(name), std::string(name).append(kVariableKeyEnding)})
    if (const TensorId id = findVariable(key); id != kNone) return {id};
  const std::string ending = '/' + std::string(name);
  // A layer's name will do without those of the models around it.
  const std::array<std::function<bool(const Tensor&)>, 4> namings{
      [&](const Tensor& tensor) { return tensor.label() == name; },
      [&](const Tensor& tensor) { return tensor.variableName == name; },
      [&](const Tensor& tensor) {
        return tensor.variableName.ends_with(ending) && (tensor.goesByVariable || !tensor.isRepeat()) &&
               !tensor.name.starts_with("optimizer/_variables/");
      },
      [&](const Tensor& tensor) { return shortKey(tensor.name).ends_with(ending); }};
  std::vector<TensorId> found;
  for (const auto& isCalledSo : namings) {
    for (TensorId id = 0; id < variableCount && !name.empty(); ++id)
      if (isCalledSo(tensors[id])) found.push_back(id);
    if (!found.empty()) return found;
  }
  // As TensorFlow prints a variable's name.
  const std::string_view bare = name.substr(0, name.rfind(":0"));
  return name.ends_with(":0") && !bare.ends_with(":0") ? variablesCalled(bare) : found;
}

std::string_view Model::labelOfKey(std::string_view key) const {
  const TensorId id = findVariable(key);
  return id != kNone ? tensors[id].label() : shortKey(key);
}

std::vector<BodyId> Model::bodies() const {
  std::vector<BodyId> ids;
  for (uint32_t graph = 0; graph < graphs.size(); ++graph) {
    ids.push_back({graph, kNone});
    for (uint32_t function = 0; function < graphs[graph].functions.size(); ++function) ids.push_back({graph, function});
  }
  return ids;
}

std::vector<BodyId> Model::allBodies() const {
  std::vector<BodyId> ids = bodies();
  for (uint32_t graph = 0; graph < graphs.size(); ++graph)
    for (const XlaModule& module : graphs[graph].modules)
      for (const uint32_t function : module.functions) ids.push_back({graph, function});
  return ids;
}

std::string Model::qualifiedName(NodeId id) const {
  std::string name(node(id).name);
  if (id.body.function == kNone) return name;
  return std::string(graphs[id.body.graph].function(id.body.function).name) + "/" + name;
}

std::vector<Alternative> Model::othersHere() const {
  std::vector<Alternative> others;
  // Those of a SavedModel are its variables.
  for (size_t i = isTrainingCheckpoint() || !hasFormat() ? steps.size() : 0; i-- > 0;) {
    std::string name = steps[i].name.empty() ? steps[i].index : steps[i].name;
    if (steps[i].isGraphOnly()) name = steps[i].meta;
    if (i != openedStep) others.push_back({name, joinPath(folder, name)});
  }
  others.insert(others.end(), alternatives.begin(), alternatives.end());
  return others;
}

void Model::keepDownloads() const {
  for (const ModelFile& file : files)
    if (file.content) file.content->keepDownloads();
}

void Model::willRead(const Tensor& tensor, const ReadAhead& ahead) const {
  for (const Piece& piece : tensor.pieces)
    if (piece.file != kNone && files[piece.file].bytes()) files[piece.file].bytes()->willRead(piece.range, ahead);
}

bool Model::isRemote() const {
  return isUrl(requestedPath);
}

bool Model::isPickled() const {
  return std::ranges::count(containers, Container::Kind::Pickle, &Container::kind) > 0;
}

bool Model::hasDamagedContainer() const {
  return std::ranges::any_of(
      damage, [&](const Damage& one) { return one.file != kNone && files[one.file].role == FileRole::Container; });
}

Message Model::describePacking() const {
  Message text;
  for (const Container& container : containers) {
    Message layer = kContainers.at(static_cast<size_t>(container.kind)).title;
    if (!container.compression.empty())
      layer = {SL_TEXT("model", "%1 compressed with %2"), layer, container.compression};
    text = text.empty() ? layer : Message(SL_TEXT("model", "%1, in %2"), layer, text);
  }
  return text;
}

bool Model::contains(const std::string& path) const {
  return origin->isDisk() && isWithin(fileSystem->canonical(path), fileSystem->canonical(folder));
}

bool Model::hasContent() const {
  const auto hasAnything = [](const Graph& graph) {
    return graph.complete || !graph.top.nodes.empty() || !graph.functions.empty();
  };
  const bool soundAndEmpty = hasFormat() && damage.empty();
  return !tensors.empty() || std::ranges::any_of(graphs, hasAnything) || soundAndEmpty;
}

Message Model::countNodes(size_t count) const {
  return hasLayers() ? counted(count, SL_TEXT("names", "%1 layer"), SL_TEXT("names", "%1 layers"))
                     : counted(count, SL_TEXT("names", "%1 node"), SL_TEXT("names", "%1 nodes"));
}

}  // namespace savelens
