#pragma once

#include <set>

#include "core/edit/graph_encoding.h"
#include "core/edit/rewriter.h"
#include "core/model/model.h"

namespace savelens {

struct NewFunction {
  struct Argument {
    std::string name;
    DType dtype = DType::Invalid;
    std::string source;  ///< Of a result, such as "sum:z:0".
  };

  std::string name;
  std::vector<Argument> arguments;
  std::vector<Argument> results;
  std::vector<NewNode> nodes;
};

struct NewVariable {
  std::string name;
  DType dtype = DType::Invalid;
  Shape shape;
};

/// Changes the TensorFlow graphs of one model in place. Every part is
/// named as in that model, whatever has been changed already. Changes that contradict each other make finish() fail.
class GraphEditor {
 public:
  explicit GraphEditor(const Model& model) : m_model(model), m_file(model.files[model.graphs.front().file].bytes()) {}

  void addNode(BodyId body, const NewNode& node);
  void replaceNode(NodeId id, const NewNode& node);
  void removeNode(NodeId id) { m_file.replace(fieldOf(id), {}); }
  void setOp(NodeId id, std::string_view op) { m_file.setString(fieldOf(id), proto::NodeDef::op, op); }
  void setDevice(NodeId id, std::string_view device) { m_file.setString(fieldOf(id), proto::NodeDef::device, device); }
  void setAttr(NodeId id, std::string_view key, const AttrValue& value);
  void removeAttr(NodeId id, std::string_view key) { m_file.set(fieldOf(id), proto::NodeDef::attr, {}, key); }
  /// Of a Const, which becomes a vector.
  void setStrings(NodeId id, const std::vector<std::string>& strings);
  /// Of an XlaCallModule.
  void setModule(NodeId id, const Splice& module);
  /// `edit` gets them as they are written.
  void editInputs(NodeId id, const std::function<void(std::vector<std::string>&)>& edit);

  void addFunction(uint32_t graph, const NewFunction& function);
  void removeFunction(BodyId id) { m_file.replace(functionOf(id).field, {}); }
  void removeAttr(BodyId id, std::string_view key) {
    m_file.set(functionOf(id).field, proto::FunctionDef::attr, {}, key);
  }
  void removeGradient(const Gradient& gradient) { m_file.replace(gradient.field, {}); }
  /// The arguments at these positions take variables. Those past the end are added, in order.
  void setVariableArguments(BodyId id, const std::map<uint32_t, NewVariable>& variables);
  /// Further arguments, which take the values of these variables. A loop's body must also return them.
  void addValueArguments(BodyId id, const std::vector<NewVariable>& variables, bool areReturned);
  /// For nodes that are removed: the function no longer promises to run them.
  void removeControlResults(BodyId id, const std::set<std::string_view>& nodes);
  /// `edit` gets the source of each.
  void editResults(BodyId id, const std::function<void(std::string&)>& edit);

  // These need a meta graph.
  void setTags(uint32_t graph, const std::vector<std::string>& tags);
  /// In place of any of that name.
  void setSignature(uint32_t graph, const Signature& signature);
  /// By their old names. An empty new one drops the signature.
  void renameSignatures(uint32_t graph, const std::map<std::string, std::string>& names);
  /// A Saver that is there keeps all but its restore op.
  void setSaver(uint32_t graph, const Saver& saver);

  void removeFromCollection(const CollectionEntry& entry) { m_file.replace(entry.field, {}); }

  // These need an object graph.
  /// As a child of the root. Returns its number.
  uint32_t addObject(uint32_t graph, const NewVariable& variable);
  /// One that only holds others. Nothing leads to it yet.
  uint32_t addObject(uint32_t graph, const std::vector<SavedObject::Child>& children);
  void setChildren(const SavedObject& object, const std::vector<SavedObject::Child>& children);
  void setSlots(const SavedObject& object, const std::vector<SavedObject::Slot>& slots);
  /// Objects are numbered by their place, so an empty one stays.
  void clearObject(const SavedObject& object);
  /// Of a saved function: Python no longer asks XLA to compile it.
  void clearJitCompile(const SavedObject& object);
  void setDevice(const SavedObject& object, std::string_view device);
  /// `edit` gets the name of each saved function and the objects that it has captured. It returns false to remove it.
  void editSavedFunctions(uint32_t graph, const std::function<bool(const std::string&, std::vector<uint32_t>&)>& edit);

  [[nodiscard]] bool empty() const { return m_file.empty(); }
  /// The graph file, in text if it was. A failure is a whole sentence.
  absl::StatusOr<SourcePtr> finish();

 private:
  [[nodiscard]] ByteRange fieldOf(NodeId id) const { return m_model.node(id).field; }
  [[nodiscard]] const Function& functionOf(BodyId id) const { return m_model.graphs[id.graph].functions[id.function]; }
  [[nodiscard]] ByteRange metaGraphField(uint32_t graph) const;
  [[nodiscard]] ByteRange section(uint32_t graph, uint32_t number) const;

  const Model& m_model;
  Rewriter m_file;
  std::map<uint32_t, uint32_t> m_addedObjects;  ///< By graph.
};

/// The failure of an export in which two edits change the same part in different ways.
absl::Status overlappingEdits(std::string_view part);

}  // namespace savelens
