#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/attr_value.h"

namespace savelens {

struct Input {
  std::string_view name;    ///< Of a node, or of the enclosing function's argument.
  std::string_view output;  ///< In a function, the named output that `port` counts within.
  uint32_t port = 0;
  uint32_t node = kNone;  ///< The node of that name in the same body.
  bool control = false;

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

/// The nodes of a graph or a function. Inputs and attributes lie in flat arrays, for graphs of a million nodes.
struct Body {
  std::vector<Node> nodes;
  std::vector<Input> allInputs;
  std::vector<Attr> allAttrs;
  std::vector<uint32_t> repeatedNames;  ///< The nodes that have the name of an earlier one.

  [[nodiscard]] std::span<const Input> inputs(const Node& node) const {
    return std::span(allInputs).subspan(node.firstInput, node.inputCount);
  }
  [[nodiscard]] std::span<const Attr> attrs(const Node& node) const {
    return std::span(allAttrs).subspan(node.firstAttr, node.attrCount);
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
  ByteRange field;
};

/// A variable as TensorFlow 1's collections list it.
struct CollectedVariable {
  std::string node;
  std::string slicedFrom;  ///< The whole, if this is one part of a partitioned variable.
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
  int producer = 0;

  std::string tensorflowVersion;
  std::vector<std::string> tags;

  std::vector<Signature> signatures;  ///< Sorted by name.
  std::vector<Asset> assets;
  std::optional<Saver> saver;
  std::vector<CollectedVariable> globalVariables;
  std::vector<CollectedVariable> trainableVariables;
  std::vector<CollectedVariable> localVariables;
  std::vector<SavedObject> objects;  ///< Empty for TensorFlow 1. The first is the root.

  std::map<std::string, std::vector<uint32_t>> boundInputs;  ///< The objects that each saved function has captured.

  ByteRange field;  ///< Of a SavedModel's meta graph.
  std::vector<Section> sections;

  /// The last field with that number.
  [[nodiscard]] std::optional<ByteRange> section(uint32_t number) const;
  [[nodiscard]] const Body& body(uint32_t function) const { return function == kNone ? top : functions[function].body; }
};

}  // namespace savelens
