#pragma once

#include <any>
#include <array>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/string_arena.h"
#include "core/model/damage.h"
#include "core/model/format.h"
#include "core/model/step.h"
#include "core/model/tensor.h"
#include "core/storage/packed/container.h"

namespace savelens {

struct MessageType;
class TableEntries;

/// `Main` is a file of a format that is not TensorFlow's own.
enum class FileRole : uint8_t { Graph, Index, Shard, Table, State, Asset, Other, Main, Container };
Text roleTitle(FileRole role);
/// The name in JSON, such as "pickle".
std::string_view containerId(Container::Kind kind);

constexpr const char* kStateFileName = "checkpoint";
constexpr const char* kFingerprintName = "fingerprint.pb";
/// Files that lie beside a SavedModel's graph, and that we only list.
inline constexpr std::array kCompanionNames{kFingerprintName, "keras_metadata.pb", "tfhub_module.pb"};

struct ModelFile {
  std::string name;        ///< Relative to the model's folder.
  std::string properName;  ///< Where TensorFlow looks for it. Empty if it belongs in no finished model.
  FileRole role = FileRole::Other;
  bool present = false;
  bool isText = false;
  bool contentIsCorrected = false;  ///< `content` differs from what is on disk.
  uint64_t size = 0;
  SourcePtr content;  ///< With a wrong encoding or converted line ends undone. Null if it is of no use.
  SourcePtr wire;     ///< For a text protobuf, the same in binary. For a packed file, what it decodes to.
  int64_t modifiedNanoseconds = 0;
  const MessageType* message = nullptr;   ///< What a graph file is read as.
  std::shared_ptr<TableEntries> entries;  ///< For a V1 checkpoint.

  /// What byte ranges in the model refer to.
  [[nodiscard]] const SourcePtr& bytes() const { return wire ? wire : content; }
};

/// Another model in the place that was opened: an older step, another version.
struct Alternative {
  std::string label;
  std::string path;
};

/// All that could be read from one model, and the damage met on the way. Immutable once opened.
struct Model : std::enable_shared_from_this<Model> {
  Model() = default;
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  std::shared_ptr<const FileSystem> origin;      ///< As it was given for opening.
  std::shared_ptr<const FileSystem> fileSystem;  ///< The same, with a bucket reached and each container a folder.
  std::string requestedPath;
  std::string folder;
  std::string tensorflowPath;  ///< The exact string to give TensorFlow.
  std::string title;
  const Format* format = &kNoFormat;
  std::string writer;          ///< "TensorFlow 2.14.0" or "Keras 3.5.0", if the file says.
  bool isWholeFolder = false;  ///< A SavedModel, or a training folder as opposed to one step of it.

  std::vector<ModelFile> files;
  std::vector<Tensor> tensors;  ///< The checkpoint's keys in order, then the graphs' constants.
  size_t variableCount = 0;
  std::vector<Graph> graphs;
  std::vector<Damage> damage;
  std::vector<Container> containers;  ///< The outermost first.
  // For a format that loads by layer.
  struct Layer {
    std::string name;
    std::vector<TensorId> weights;
  };
  std::vector<Layer> layersWithWeights;
  bool keysArePaths = false;  ///< Otherwise the weights are loaded in the order above.
  bool lacksLayers = false;   ///< It holds weights alone.
  int kerasGeneration = 0;    ///< 2 or 3, if Keras can rebuild it from a config, which a SavedModel may have too.

  std::vector<std::pair<std::string, std::string>> links;  ///< In place of values; with their targets, if known.
  std::map<std::string, std::string> properties;           ///< Of the format's own, by their names in JSON.
  std::any formatFacts;                                    ///< For the format's own writer and rules.

  Steps steps;  ///< Of the checkpoint's folder.
  size_t openedStep = 0;
  std::shared_ptr<const StateFile> state;
  std::vector<Alternative> alternatives;  ///< But for the other steps.
  Message inPlaceOfVariables;             ///< For a SavedModel that has none: what lies there under a near name.
  std::string checkpointBeside;           ///< For a lone graph with variables: the latest step in its folder.

  /// For a checkpoint whose own object graph is lost: another step's, which has the checksum that the index asks for.
  struct SpareObjectGraph {
    std::string step;
    std::string bytes;
  };
  std::optional<SpareObjectGraph> spareObjectGraph;

  /// A path that a table initializer reads although it is no asset.
  struct ExternalFile {
    std::string path;
    NodeId reader;
    bool exists = false;
  };
  std::vector<ExternalFile> externalFiles;

  /// Own what names and attributes point to.
  StringArena strings;
  std::deque<AttrValue> attrValues;
  std::deque<Attr> attrs;

  [[nodiscard]] std::span<const Tensor> variables() const { return std::span(tensors).first(variableCount); }
  [[nodiscard]] const Body& body(BodyId id) const { return graphs[id.graph].body(id.function); }
  [[nodiscard]] const Node& node(NodeId id) const { return body(id.body).nodes[id.index]; }
  [[nodiscard]] const Step* step() const { return openedStep < steps.size() ? &steps[openedStep] : nullptr; }
  [[nodiscard]] bool describesLayers() const { return kerasGeneration > 0; }
  [[nodiscard]] bool hasFormat() const { return format != &kNoFormat; }
  [[nodiscard]] bool isTrainingCheckpoint() const { return format->hasSteps; }
  /// Its variables have keys in an index of some kind, as opposed to a graph alone.
  [[nodiscard]] bool hasIndex() const { return step() != nullptr || (hasFormat() && !format->isNative); }
  [[nodiscard]] bool isOneFile() const { return hasFormat() && !format->isNative && !isWholeFolder; }

  /// The other steps, the newest first, and then the alternatives.
  [[nodiscard]] std::vector<Alternative> othersHere() const;

  /// As a SavedModel of TensorFlow 2 has.
  [[nodiscard]] bool hasObjectGraph() const;

  [[nodiscard]] bool hasLabels() const { return std::ranges::any_of(variables(), &Tensor::goesByVariable); }
  /// Decides which variables go by their own names.
  void chooseLabels();
  /// kNone if the checkpoint has no such key.
  [[nodiscard]] TensorId findVariable(std::string_view key) const;

  /// By its key, with or without TensorFlow 2's ending, or else by its own name. Several if that is ambiguous.
  [[nodiscard]] std::vector<TensorId> variablesCalled(std::string_view name) const;
  /// The label of the variable with that key, if there is one.
  [[nodiscard]] std::string_view labelOfKey(std::string_view key) const;
  /// The top level and the functions of every graph.
  [[nodiscard]] std::vector<BodyId> bodies() const;
  /// With the functions of their XLA modules, last.
  [[nodiscard]] std::vector<BodyId> allBodies() const;
  /// The XLA module that holds the constant, or null.
  [[nodiscard]] const XlaModule* moduleOf(const Tensor& tensor) const {
    return tensor.isConstant() ? graphs[tensor.owner.body.graph].moduleAround(tensor.owner.body.function) : nullptr;
  }

  /// A node's name, after its function's if it has one.
  [[nodiscard]] std::string qualifiedName(NodeId id) const;

  [[nodiscard]] bool hasOps() const { return !graphs.empty() && graphs.front().dialect == Graph::Dialect::Ops; }
  [[nodiscard]] bool hasLayers() const { return !graphs.empty() && graphs.front().dialect == Graph::Dialect::Layers; }
  /// "3 nodes", or "3 layers".
  [[nodiscard]] Message countNodes(size_t count) const;
  /// Whether `tensorflowPath` is one, which it is not inside a container.
  [[nodiscard]] bool isLoadable() const { return hasFormat() && containers.empty(); }
  [[nodiscard]] bool isRemote() const;
  /// For work that reads the values more than once.
  void keepDownloads() const;
  /// Announces that this tensor's values are the next to be read.
  void willRead(const Tensor& tensor, const ReadAhead& ahead) const;
  [[nodiscard]] bool isPickled() const;
  [[nodiscard]] bool isFromEventLog() const {
    return std::ranges::count(containers, Container::Kind::EventLog, &Container::kind) > 0;
  }
  [[nodiscard]] bool hasDamagedContainer() const;
  /// "a tar, in a pickle compressed with zlib"
  [[nodiscard]] Message describePacking() const;

  /// Whether a path on the disk, or a URL, lies in the model's folder.
  [[nodiscard]] bool contains(const std::string& path) const;
  /// Whether any tensor, node or signature could be read.
  [[nodiscard]] bool hasContent() const;

  /// The name in JSON, such as "shard".
  [[nodiscard]] std::string_view roleId(FileRole role) const;
};

using ModelPtr = std::shared_ptr<const Model>;

}  // namespace savelens
