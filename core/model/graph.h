#pragma once

#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/attr_value.h"
#include "core/model/protobuf/parse_fault.h"

namespace savelens {

/// In a TensorFlow graph, or in StableHLO.
inline bool isConstantOp(std::string_view op) {
  return op == "Const" || op == "constant";
}

struct Input {
  std::string_view name;  ///< Of a node, or of the enclosing function's argument.
  uint32_t port = 0;
  uint32_t node = kNone;  ///< The node of that name in the same body.
  uint32_t outputSize = 0;
  bool control = false;

  /// In a function, the named output that `port` counts within. It follows `name` and a colon in the same text, so
  /// an input that has one cannot be given another name.
  [[nodiscard]] std::string_view output() const {
    return outputSize > 0 ? std::string_view(name.data() + name.size() + 1, outputSize) : std::string_view();
  }
  /// As it is written in a graph.
  [[nodiscard]] std::string text() const;

  /// From "node", "^node", "node:1" or "node:output:1". The result views `text`.
  static Input parse(std::string_view text);
};

struct Node {
  std::string_view name;
  std::string_view op;
  std::string_view device;
  uint32_t firstInput = 0;
  uint32_t inputCount = 0;
  uint32_t firstAttr = 0;
  uint32_t attrCount = 0;
  ByteRange field;  ///< In the file, with its tag and length.
};

/// Before the name of a node, in each entry of the attribute `_class`.
constexpr std::string_view kColocationPrefix = "loc:@";

/// The node that such an entry names. Empty if it is of another kind.
inline std::string_view colocatedNode(const AttrString& entry) {
  return entry.text.starts_with(kColocationPrefix) ? entry.text.substr(kColocationPrefix.size()) : "";
}

/// Most attributes are the same for many nodes, which share them.
struct SharedAttr {
  const Attr& operator()(const Attr* attr) const { return *attr; }
};
using Attrs = std::ranges::transform_view<std::span<const Attr* const>, SharedAttr>;

/// The nodes of a graph or a function. Inputs and attributes lie in flat arrays, for graphs of a million nodes.
struct Body {
  std::vector<Node> nodes;
  std::vector<Input> allInputs;
  std::vector<const Attr*> allAttrs;
  std::vector<uint32_t> repeatedNames;  ///< The nodes that have the name of an earlier one.

  [[nodiscard]] std::span<const Input> inputs(const Node& node) const {
    return std::span(allInputs).subspan(node.firstInput, node.inputCount);
  }
  [[nodiscard]] Attrs attrs(const Node& node) const {
    return {std::span(allAttrs).subspan(node.firstAttr, node.attrCount), {}};
  }

  /// An empty value if the node has no such attribute.
  [[nodiscard]] const AttrValue& attr(const Node& node, std::string_view key) const;

  /// By linear search; kNone if there is none.
  [[nodiscard]] uint32_t find(std::string_view name) const;
};

struct Argument {
  std::string_view name;
  DType dtype = DType::Invalid;
  Input source;  ///< Of a result.
};

struct Function {
  std::string_view name;
  std::vector<Argument> arguments;
  std::vector<Argument> results;
  Body body;
  ByteRange field;
  bool mustCompile = false;  ///< By XLA, as jit_compile=True asks.
  uint32_t module = kNone;   ///< Into Graph::modules.
};

/// The StableHLO program of an XlaCallModule node, as jax2tf writes it.
struct XlaModule {
  enum class State : uint8_t {
    Read,
    Unknown,  ///< In an encoding that we do not read, such as the text of the first releases.
    Damaged,
    OverLimit,
  };
  struct Constant {
    TensorId tensor = kNone;
    uint32_t entry = 0;  ///< Among the module's attributes.
    bool canBeLifted = false;
  };

  NodeId node;
  ByteRange range;
  State state = State::Unknown;
  ParseFault fault;      ///< If damaged or over a limit.
  std::string producer;  ///< Such as "StableHLO_v1.25.1".
  std::vector<uint32_t> functions;
  uint32_t main = kNone;
  uint32_t hiddenArguments = 0;       ///< Main's first, which the node does not feed, such as the platform's index.
  std::map<std::string, size_t> ops;  ///< By their names with a version, such as "vhlo.tanh_v2".
  std::set<std::string> customCalls;
  std::vector<Constant> constants;
};

struct Gradient {
  std::string function;
  std::string forward;      ///< The function that it differentiates, or the op type that it is registered under.
  bool registered = false;  ///< By op type, as tf.custom_gradient does.
  ByteRange field;
};

struct SignatureTensor {
  std::string key;
  std::string tensor;
  DType dtype = DType::Invalid;
  Shape shape;
  std::vector<std::string> components;  ///< The tensors of a sparse or ragged one, which has no `tensor`.
};

struct Signature {
  std::string name;
  std::string method;
  std::vector<SignatureTensor> inputs;
  std::vector<SignatureTensor> outputs;

  /// An init or train op that loaders look up by name, as opposed to something to call.
  [[nodiscard]] bool isInternal() const { return name.starts_with("__saved_model_"); }
};

struct Asset {
  std::string fileName;  ///< Inside assets/.
  std::string tensor;    ///< Is fed the file's path.
};

struct Saver {
  std::string fileNameTensor;
  std::string restoreOp;
};

/// A node of a TensorFlow 2 model's object graph.
struct SavedObject {
  enum class Kind : uint8_t { Other, User, Asset, Function, Variable, Constant, Resource };
  struct Child {
    std::string name;
    uint32_t object = 0;
  };
  /// An optimizer's state for one variable.
  struct Slot {
    uint32_t variable = 0;
    std::string name;
    uint32_t object = 0;
  };

  Kind kind = Kind::Other;
  std::vector<Child> children;
  std::vector<Slot> slotVariables;
  std::string name;  ///< A variable's name, a constant's node, or the class identifier of a user's object.
  std::string device;
  std::vector<std::string> functions;
  // Of a variable.
  DType dtype = DType::Invalid;
  Shape shape;
  bool isTrainable = false;
  ByteRange field;
};

/// A variable as TensorFlow 1's collections list it.
struct CollectedVariable {
  std::string node;
  std::string slicedFrom;  ///< The whole, if this is one part of a partitioned variable.
  std::string initializer;
};

/// A node that one of TensorFlow 1's collections names.
struct CollectionEntry {
  std::string_view collection;
  std::string_view node;
  ByteRange field;
  bool isWholeEntry = true;  ///< If not, it is one of a variable's helpers, such as its initializer.
};

/// Where one field of a meta graph lies in the file.
struct Section {
  uint32_t number = 0;
  ByteRange range;
};

/// A GraphDef, with what a meta graph adds to it.
struct Graph {
  /// What its nodes are. Only ops have kernels, devices and functions.
  enum class Dialect : uint8_t { Ops, Layers };

  FileId file = kNone;
  Dialect dialect = Dialect::Ops;
  bool complete = true;  ///< False if the file broke off, so that absence proves nothing.
  Body top;
  std::vector<Function> functions;
  std::vector<Gradient> gradients;
  std::vector<XlaModule> modules;         ///< In the order of their nodes, the top level first.
  std::vector<Function> moduleFunctions;  ///< Numbered after `functions`. TensorFlow's loaders never see them.
  std::vector<uint32_t> outputLayers;     ///< In a graph of layers, the nodes that give the model's results.
  int producer = 0;

  std::string tensorflowVersion;
  std::vector<std::string> tags;

  std::vector<Signature> signatures;  ///< Sorted by name.
  std::vector<Asset> assets;
  std::optional<Saver> saver;
  std::vector<CollectedVariable> globalVariables;
  std::vector<CollectedVariable> trainableVariables;
  std::vector<CollectedVariable> localVariables;
  std::vector<CollectionEntry> collections;
  std::vector<SavedObject> objects;  ///< Empty for TensorFlow 1. The first is the root.

  std::map<std::string, std::vector<uint32_t>> boundInputs;  ///< The objects that each saved function has captured.

  ByteRange field;  ///< Of a SavedModel's meta graph.
  std::vector<Section> sections;

  /// The last field with that number.
  [[nodiscard]] std::optional<ByteRange> section(uint32_t number) const;
  [[nodiscard]] const Body& body(uint32_t index) const { return index == kNone ? top : function(index).body; }
  /// Of the library, or of a module.
  [[nodiscard]] const Function& function(uint32_t index) const {
    return index < functions.size() ? functions[index] : moduleFunctions[index - functions.size()];
  }
  [[nodiscard]] uint32_t allFunctionCount() const {
    return static_cast<uint32_t>(functions.size() + moduleFunctions.size());
  }
  [[nodiscard]] bool isInModule(uint32_t function) const { return function != kNone && function >= functions.size(); }
  /// Null unless the node has one.
  [[nodiscard]] const XlaModule* moduleOf(NodeId node) const;
  /// Null unless the function is of a module.
  [[nodiscard]] const XlaModule* moduleAround(uint32_t function) const;
};

}  // namespace savelens
