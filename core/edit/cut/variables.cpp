#include "core/edit/cut/variables.h"

#include "core/analysis/graph/node_types.h"
#include "core/analysis/graph/variable_links.h"
#include "core/analysis/keys/slice_match.h"
#include "core/analysis/keys/stored_variables.h"
#include "core/base/quantities.h"
#include "core/base/reason.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/value_reader.h"

namespace savelens::cut {
namespace {

Shape shapeOfPart(const Tensor& tensor, const Extents& slice) {
  Shape shape = tensor.shape;
  for (size_t axis = 0; axis < slice.size(); ++axis)
    if (slice[axis].length >= 0) shape.dims[axis] = slice[axis].length;
  return shape;
}

/// Empty for the whole. Nothing unless it lies within the tensor, and cuts one axis at most.
std::optional<Extents> partOf(const Tensor& tensor, std::string_view spelling) {
  Extents slice = parseSlice(spelling);
  if (!slice.empty() && slice.size() != tensor.shape.dims.size()) return std::nullopt;
  size_t cuts = 0;
  for (size_t axis = 0; axis < slice.size(); ++axis) {
    const int64_t size = tensor.shape.dims[axis];
    if (slice[axis].length < 0 || (slice[axis].start == 0 && slice[axis].length == size)) slice[axis] = {};
    if (slice[axis].start < 0 || slice[axis].start > size - std::max<int64_t>(slice[axis].length, 0))
      return std::nullopt;
    cuts += slice[axis].length >= 0 ? 1 : 0;
  }
  if (cuts > 1 || (cuts == 1 && describe(tensor.dtype).width == 0)) return std::nullopt;
  return cuts == 1 ? slice : Extents();
}

class Storer {
 public:
  Storer(OpGraph& graph, const Progress& progress) : m_graph(graph), m_model(graph.model), m_progress(progress) {}

  Restore run() {
    findValues();
    if (m_graph.isFrozen()) requireRoom();
    for (const auto& [op, tensor] : m_graph.savedValues) m_graph.ops[op].node.value = valueOf({.from = tensor});
    m_graph.isFrozen() ? freeze() : addRestore();
    std::vector<uint32_t> roots = m_graph.kept;
    roots.push_back(m_restore.all);
    for (const SavedVariable& variable : m_restore.variables) roots.push_back(variable.read);
    m_graph.kept = m_graph.closure(roots);
    return std::move(m_restore);
  }

 private:
  void findValues() {
    const std::vector<CallGraph> calls(m_model.graphs.begin(), m_model.graphs.end());
    const std::map<uint32_t, WantedKey> stored =
        storedVariables(m_model, m_graph.tree->source().body.graph, matchKeys(m_model, calls));
    std::map<uint32_t, uint32_t> initializers;
    for (const uint32_t op : m_graph.isFrozen() ? std::vector<uint32_t>() : m_graph.initializers)
      initializers[m_graph.variableBehind(m_graph.tree->inputOf(m_graph.ops[op].site, 0))] = op;
    std::vector<uint32_t> lacking;
    for (const uint32_t op : m_graph.kept) {
      if (!isVariableOp(m_graph.kind(op))) continue;
      const auto wanted = stored.find(op);
      const bool fits = wanted != stored.end() && wanted->second.fit == WantedKey::Fit::Fits;
      if (const std::optional<Extents> part =
              fits ? partOf(m_model.tensors[wanted->second.tensor], wanted->second.slice) : std::nullopt) {
        m_restore.variables.push_back({op});
        m_restore.keys.push_back({.from = wanted->second.tensor, .isJoined = true, .slice = *part});
      } else if (initializers.contains(op)) {
        m_unsaved.push_back({.op = op, .assign = initializers.at(op)});
      } else {
        lacking.push_back(op);
      }
    }
    if (lacking.empty()) return;
    throw Obstacle{
        {m_model.variableCount == 0
             ? SL_TEXT("cut", "The network needs the variables %1, and there is no checkpoint with their values.")
             : SL_TEXT("cut", "The checkpoint has no value that fits %1."),
         m_graph.namesOf(lacking)}};
  }

  /// Before any value is copied.
  void requireRoom() const {
    uint64_t bytes = 0;
    for (const KeyAssignment& key : m_restore.keys) {
      const Tensor& tensor = m_model.tensors[key.from];
      bytes = saturatingAdd(bytes, tensorBytes(tensor.dtype, shapeOfPart(tensor, key.slice), tensor.bytes));
    }
    if (bytes > INT32_MAX) throw Obstacle{tooLarge(m_graph, bytes)};
  }

  NewTensor valueOf(const KeyAssignment& key) {
    const Tensor& tensor = m_model.tensors[key.from];
    NewTensor value{tensor.dtype, shapeOfPart(tensor, key.slice)};
    const auto fail = [&](const Message& reason) {
      return Obstacle{{SL_TEXT("repair", "%1 cannot be written: %2."), tensor.label(), reason}};
    };
    if (tensor.dtype == DType::String) {
      const auto take = [&](std::string_view text) { return value.strings.emplace_back(text), true; };
      if (readStrings(m_model, tensor, take) != ValueStatus::Ok)
        throw fail(SL_TEXT("reasons", "its values are damaged"));
      return value;
    }
    if (describe(tensor.dtype).width == 0) throw fail(SL_TEXT("reasons", "no constant can have its type"));
    const auto [flat, isNew] = m_flat.try_emplace(key.from);
    if (isNew) flat->second = flatten(m_model, tensor, m_progress);
    if (!flat->second.ok()) throw fail(reasonOf(flat->second.status()));
    const auto& [source, range, crc] = *flat->second;
    const auto cut = std::ranges::find_if(key.slice, [](const Extent& extent) { return extent.length >= 0; });
    if (cut == key.slice.end()) {
      value.numbers.append(source, range);
      return value;
    }
    const int64_t axis = cut - key.slice.begin();
    const uint64_t step = tensorBytes(tensor.dtype, axesOf(tensor.shape, axis + 1), 0);
    for (uint64_t at = 0; at < range.size; at += step * tensor.shape.dims[axis])
      value.numbers.append(source, {range.offset + at + step * cut->start, step * cut->length});
    return value;
  }

  /// `changes` tells of the variable that an op takes first.
  void useValues(const std::function<bool(uint32_t)>& changes) {
    for (const uint32_t index : m_graph.kept) {
      const Op& op = m_graph.ops[index];
      if (!op.inheritsAttrs || !changes(m_graph.variableBehind(m_graph.tree->inputOf(op.site, 0)))) continue;
      std::optional<Op> changed = withValues(m_graph, op.site, op);
      if (!changed) continue;
      if (changed->node.op == "GatherV2") {
        NewNode axis = gatherAxis(*m_graph.tree, op.site);
        axis.name = op.node.name + "/axis";
        changed->inputs.push_back({m_graph.add({}, {}), 0});
        m_graph.ops.back().node = std::move(axis);
        m_graph.ops.back().controls = {pivotFor(*changed)};
        std::erase(m_graph.ops.back().controls, kNone);
      }
      if (changed->node.op == "Const" || changed->node.op == "NoOp")
        changed->controls.push_back(std::exchange(changed->inputs, {})[0].op);
      m_graph.ops[index] = *std::move(changed);
    }
  }

  /// In a loop or a branch of TensorFlow 1, a new constant must lie where its user does.
  [[nodiscard]] uint32_t pivotFor(const Op& user) const {
    const uint32_t handle = user.inputs[0].op;
    const bool isDirect = m_graph.ops[handle].inputs.empty();
    return user.inputs.size() > 2 && !isDirect ? user.inputs[1].op : kNone;
  }

  void freeze() {
    for (size_t i = 0; i < m_restore.keys.size(); ++i) {
      Op& op = m_graph.ops[m_restore.variables[i].op];
      op.node.value = valueOf(m_restore.keys[i]);
      op.become("Const", {{"dtype", attrOf(op.node.value->dtype)}});
    }
    if (!m_restore.keys.empty())
      m_graph.remarks.push_back(counted(m_restore.keys.size(), SL_TEXT("cut", "Turn %1 variable into a constant."),
                                        SL_TEXT("cut", "Turn %1 variables into constants.")));
    m_restore = {};
    useValues([](uint32_t /*variable*/) { return true; });
  }

  uint32_t addStrings(const std::string& name, Shape shape, size_t count) {
    const uint32_t op = m_graph.add(name, "Const");
    m_graph.ops[op].node.attrs = {{"dtype", attrOf(DType::String)}};
    m_graph.ops[op].node.value = {.shape = std::move(shape), .strings = std::vector<std::string>(count)};
    return op;
  }

  /// TensorFlow 2 loads only resource variables well, so a reference that nothing changes becomes one.
  void addReads() {
    std::set<uint32_t> changed;
    for (const uint32_t op : m_graph.kept)
      if (m_graph.ops[op].inheritsAttrs && (isUpdateOp(m_graph.kind(op)) || m_graph.kind(op) == "CountUpTo"))
        changed.insert(m_graph.variableBehind(m_graph.tree->inputOf(m_graph.ops[op].site, 0)));
    const auto isConverted = [&](uint32_t variable) {
      return variable != kNone && m_graph.tree->node({0, variable}).op != "VarHandleOp" && !changed.contains(variable);
    };
    useValues(isConverted);
    std::map<uint32_t, uint32_t> reads;
    for (size_t i = 0; SavedVariable& variable : m_restore.variables) {
      const Tensor* tensor = i < m_restore.keys.size() ? &m_model.tensors[m_restore.keys[i].from] : nullptr;
      const TensorType type = declaredType(m_model, m_graph.tree->idOf({0, variable.op})).value_or(TensorType());
      const DType dtype = tensor != nullptr ? tensor->dtype : type.dtype;
      variable.isResource = m_graph.kind(variable.op) == "VarHandleOp" || isConverted(variable.op);
      variable.read = m_graph.add(m_graph.ops[variable.op].node.name + "/Read",
                                  variable.isResource ? "ReadVariableOp" : "Identity");
      m_graph.ops.back().node.attrs = {{variable.isResource ? "dtype" : "T", attrOf(dtype)}};
      if (isConverted(variable.op)) {
        reads[variable.op] = variable.read;
        m_graph.ops[variable.op].become(
            "VarHandleOp",
            {{"dtype", attrOf(dtype)},
             {"shape", attrOf(tensor != nullptr ? shapeOfPart(*tensor, m_restore.keys[i].slice) : unknownShape())}});
      }
      ++i;
    }
    m_graph.redirect([&](Port port) { return reads.contains(port.op) ? Port{reads.at(port.op), 0} : port; });
    for (const SavedVariable& variable : m_restore.variables) m_graph.ops[variable.read].inputs = {{variable.op, 0}};
  }

  void markTrainable() {
    const Graph& graph = m_graph.tree->graph();
    const std::map<uint32_t, uint32_t> objects = capturedObjects(graph);
    std::set<std::string_view> listed;
    for (const CollectedVariable& variable : graph.trainableVariables) listed.insert(variable.node);
    for (SavedVariable& variable : m_restore.variables)
      variable.isTrainable = objects.contains(variable.op) ? graph.objects[objects.at(variable.op)].isTrainable
                                                           : listed.contains(graph.top.nodes[variable.op].name);
  }

  void addRestore() {
    const size_t count = m_restore.keys.size();
    m_restore.variables.insert(m_restore.variables.end(), m_unsaved.begin(), m_unsaved.end());
    markTrainable();
    addReads();
    if (count == 0) return;
    const Shape list{{static_cast<int64_t>(count)}};
    m_restore.fileName = addStrings("save/Const", {}, 1);
    m_restore.keyNames = addStrings("save/RestoreV2/tensor_names", list, count);
    const uint32_t slices = addStrings("save/RestoreV2/shape_and_slices", list, count);
    const uint32_t restore =
        m_graph.add("save/RestoreV2", "RestoreV2", {{m_restore.fileName, 0}, {m_restore.keyNames, 0}, {slices, 0}});
    m_restore.all = m_graph.add("save/restore_all", "NoOp");
    std::vector<DType> types;
    for (uint32_t i = 0; i < count; ++i) {
      SavedVariable& variable = m_restore.variables[i];
      const DType dtype = types.emplace_back(m_model.tensors[m_restore.keys[i].from].dtype);
      variable.assign = m_graph.add("save/Assign", variable.isResource ? "AssignVariableOp" : "Assign",
                                    {{variable.op, 0}, {restore, i}});
      m_graph.ops.back().node.attrs = {{variable.isResource ? "dtype" : "T", attrOf(dtype)}};
      if (!variable.isResource) m_graph.ops.back().node.attrs.emplace_back("validate_shape", attrOf(false));
      m_graph.ops[m_restore.all].controls.push_back(variable.assign);
    }
    m_graph.ops[restore].node.attrs = {{"dtypes", attrListOf(std::move(types))}};
  }

  OpGraph& m_graph;
  const Model& m_model;
  const Progress& m_progress;
  Restore m_restore;
  std::vector<SavedVariable> m_unsaved;  ///< An initializer fills them.
  std::map<TensorId, absl::StatusOr<FlatValues>> m_flat;
};

}  // namespace

Message tooLarge(const OpGraph& graph, uint64_t bytes) {
  return Message(SL_TEXT("cut", "The graph would take %1, and TensorFlow reads none past 2 GiB."), formatBytes(bytes))
      .then(graph.isFrozen() && graph.model.variableCount > 0
                ? Message(SL_TEXT("cut", "Write a SavedModel, which keeps its variables apart."))
                : Message());
}

Restore storeVariables(OpGraph& graph, const Progress& progress) {
  return Storer(graph, progress).run();
}

}  // namespace savelens::cut
