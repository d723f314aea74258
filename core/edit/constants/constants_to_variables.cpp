#include "core/edit/constants/constant_pool.h"
#include "core/formats/graph/xla/lift.h"

namespace savelens {
namespace {

using Variable = ConstantPool::Variable;
using VariableSet = std::set<uint32_t>;  ///< Into the pool.

NewNode stringConstant(std::string name, std::string text, Shape shape) {
  return {.name = std::move(name),
          .op = "Const",
          .attrs = {{"dtype", attrOf(DType::String)}},
          .value = NewTensor{.shape = std::move(shape), .strings = {std::move(text)}}};
}

NewNode readOf(const Variable& variable, const std::string& name) {
  return {name,
          "ReadVariableOp",
          {variable.name},
          {{"dtype", attrOf(variable.dtype)}, {"_output_shapes", attrListOf<Shape>({variable.shape})}}};
}

template <class T>
std::vector<T> itemsOf(const Body& body, const Node& node, std::string_view key) {
  const std::span<const T> items = body.attr(node, key).all<T>();
  return {items.begin(), items.end()};
}

/// Data inputs come before control inputs.
void addInput(std::vector<std::string>& inputs, const std::string& input) {
  inputs.insert(
      std::ranges::find_if(inputs.rbegin(), inputs.rend(), [](const std::string& one) { return !one.starts_with('^'); })
          .base(),
      input);
}

std::vector<NewNode> restoreNodes(const Variable& variable, const std::string& fileName) {
  const std::string& name = variable.name;
  const std::pair dtype("dtype", attrOf(variable.dtype));
  return {{name,
           "VarHandleOp",
           {},
           {dtype, {"shape", attrOf(variable.shape)}, {"shared_name", attrOf(AttrString{name})}},
           variable.device},
          stringConstant(name + "/key", variable.key, {{1}}),
          stringConstant(name + "/slice", "", {{1}}),
          {name + "/RestoreV2",
           "RestoreV2",
           {fileName, name + "/key", name + "/slice"},
           {{"dtypes", attrListOf<DType>({variable.dtype})}}},
          {name + "/Assign", "AssignVariableOp", {name, name + "/RestoreV2"}, {dtype}}};
}

class Converter {
 public:
  Converter(Draft& draft, uint32_t graph, const CallGraph& calls, const ConstantPool& pool)
      : m_draft(draft),
        m_file(draft.model().files[draft.model().graphs[graph].file].bytes()),
        m_editor(draft.graph()),
        m_index(graph),
        m_graph(draft.model().graphs[graph]),
        m_calls(calls),
        m_pool(pool),
        m_needs(m_graph.functions.size()),
        m_takesValues(functionsUnderControlFlow(m_graph, calls)) {
    for (const auto& [tensor, variable] : pool.variableOf) {
      const XlaModule* module = draft.model().moduleOf(draft.model().tensors[tensor]);
      const NodeId owner = module != nullptr ? module->node : draft.model().tensors[tensor].owner;
      if (owner.body.graph != graph) continue;
      if (module == nullptr) m_constants[owner.body.function][owner.index] = variable;
      m_used.insert(variable);
      if (owner.body.function != kNone) m_needs[owner.body.function].insert(variable);
    }
  }

  void run() {
    if (m_used.empty()) return;
    handNeedsToCallers();
    convertBody({m_index, kNone});
    for (uint32_t function = 0; function < m_needs.size(); ++function)
      if (!m_needs[function].empty()) convertBody({m_index, function});
    for (uint32_t function = 0; function < m_needs.size(); ++function)
      if (!m_needs[function].empty()) addArguments({m_index, function});
    addRestore();
    if (!m_graph.objects.empty()) addObjects();
  }

 private:
  [[nodiscard]] bool takesValues(uint32_t function) const { return function != kNone && m_takesValues[function]; }

  void addArguments(BodyId id) {
    std::vector<NewVariable> variables;
    for (const uint32_t variable : m_needs[id.function]) variables.push_back(m_pool.variables[variable]);
    if (takesValues(id.function)) return m_editor.addValueArguments(id, variables, m_loopBodies.contains(id.function));
    std::map<uint32_t, NewVariable> added;
    for (const NewVariable& variable : variables)
      added.emplace(m_graph.functions[id.function].arguments.size() + added.size(), variable);
    m_editor.setVariableArguments(id, added);
  }

  /// The input that gives the variable's value in that body.
  std::string valueOf(BodyId id, uint32_t pooled) {
    const Variable& variable = m_pool.variables[pooled];
    if (takesValues(id.function)) return variable.name;
    const std::string read = variable.name + "/read";
    if (m_reads.emplace(id.function, pooled).second) m_editor.addNode(id, readOf(variable, read));
    return id.function == kNone ? read : read + ":value:0";
  }

  /// The functions of one loop or branch all take the same arguments, so they count as each other's callers.
  void handNeedsToCallers() {
    std::vector<std::set<uint32_t>> callers(m_needs.size());
    const auto findCallsIn = [&](uint32_t function) {
      const Body& body = m_graph.body(function);
      for (const Node& node : body.nodes) {
        const std::vector<uint32_t> callees = Handover(body, node, m_calls).functions;
        for (size_t i = 0; i < callees.size(); ++i) {
          callers[callees[i]].insert(callees[(i + 1) % callees.size()]);
          if (function != kNone) callers[callees[i]].insert(function);
        }
      }
    };
    findCallsIn(kNone);
    std::vector<uint32_t> due;
    for (uint32_t function = 0; function < m_needs.size(); ++function) findCallsIn(due.emplace_back(function));
    while (!due.empty()) {
      const uint32_t callee = due.back();
      due.pop_back();
      for (const uint32_t caller : callers[callee]) {
        if (std::ranges::includes(m_needs[caller], m_needs[callee])) continue;
        m_needs[caller].insert(m_needs[callee].begin(), m_needs[callee].end());
        due.push_back(caller);
      }
    }
  }

  void convertBody(BodyId id) {
    const Body& body = m_graph.body(id.function);
    const std::map<uint32_t, uint32_t>& constants = m_constants[id.function];
    std::set<std::string_view> names;
    for (const auto& [index, pooled] : constants) {
      const Variable& variable = m_pool.variables[pooled];
      const std::string name(*names.insert(body.nodes[index].name).first);
      // The gradient of a loop is taken for all of its values, which a constant was not among.
      m_editor.replaceNode({id, index},
                           takesValues(id.function)
                               ? NewNode{name, "StopGradient", {variable.name}, {{"T", attrOf(variable.dtype)}}}
                               : readOf(variable, name));
    }
    // In a function an input names the output too, which a Const calls "output" and a read "value".
    const auto renameOutput = [&](std::string& text) {
      const Input input = Input::parse(text);
      if (!input.output().empty() && names.contains(input.name) && !takesValues(id.function))
        text = std::string(input.name) + ":value:0";
    };
    // A wish to lie beside a constant would now bind a node to the variable, and so to all of that one's other users.
    const auto namesOne = [&](const AttrString& entry) { return names.contains(colocatedNode(entry)); };
    if (id.function != kNone) m_editor.editResults(id, renameOutput);
    for (uint32_t i = 0; i < body.nodes.size(); ++i) {
      if (constants.contains(i)) continue;
      if (std::ranges::any_of(body.attr(body.nodes[i], "_class").all<AttrString>(), namesOne))
        m_editor.removeAttr({id, i}, "_class");
      const Handover handover(body, body.nodes[i], m_calls);
      const XlaModule* module = m_graph.moduleOf({id, i});
      if (id.function == kNone && handover.functions.empty() && module == nullptr) continue;
      m_editor.editInputs({id, i}, [&](std::vector<std::string>& inputs) {
        std::ranges::for_each(inputs, renameOutput);
        if (module != nullptr) return feedModule(*module, inputs);
        if (handover.functions.empty() || m_needs[handover.functions.front()].empty()) return;
        takesValues(handover.functions.front()) ? passValues({id, i}, handover, inputs)
                                                : passVariables({id, i}, m_needs[handover.functions.front()], inputs);
      });
    }
  }

  void passVariables(NodeId id, const VariableSet& variables, std::vector<std::string>& inputs) {
    const Body& body = m_graph.body(id.body.function);
    const Node& call = body.nodes[id.index];
    std::vector types = itemsOf<DType>(body, call, "Tin");
    std::vector positions = itemsOf<int64_t>(body, call, "_read_only_resource_inputs");
    for (const uint32_t variable : variables) {
      addInput(inputs, m_pool.variables[variable].name);
      positions.push_back(std::ssize(types));
      types.push_back(DType::Resource);
    }
    if (!call.op.ends_with("PartitionedCall")) return;
    m_editor.setOp(id, "StatefulPartitionedCall");
    m_editor.setAttr(id, "Tin", attrListOf(types));
    m_editor.setAttr(id, "_read_only_resource_inputs", attrListOf(positions));
  }

  void passValues(NodeId id, const Handover& handover, std::vector<std::string>& inputs) {
    const Body& body = m_graph.body(id.body.function);
    const Node& node = body.nodes[id.index];
    const VariableSet& variables = m_needs[handover.functions.front()];
    const char* typesKey = handover.kind == Handover::Kind::Loop ? "T" : "Tin";
    std::vector types = itemsOf<DType>(body, node, typesKey);
    for (const uint32_t variable : variables) {
      addInput(inputs, valueOf(id.body, variable));
      types.push_back(m_pool.variables[variable].dtype);
    }
    if (m_calls.find(node.op) == kNone) m_editor.setAttr(id, typesKey, attrListOf(types));
    if (handover.loopBody == kNone) return;
    m_loopBodies.insert(handover.loopBody);
    for (const char* key : {"output_shapes", "_output_shapes"}) {
      std::vector shapes = itemsOf<Shape>(body, node, key);
      if (shapes.empty()) continue;
      for (const uint32_t variable : variables) shapes.push_back(m_pool.variables[variable].shape);
      m_editor.setAttr(id, key, attrListOf(shapes));
    }
    if (body.attr(node, "_num_original_outputs").first<int64_t>() != nullptr)
      m_editor.setAttr(id, "_num_original_outputs", attrOf<int64_t>(std::ssize(types)));
  }

  /// The module takes its pooled constants as arguments, and the node reads them from their variables.
  void feedModule(const XlaModule& module, std::vector<std::string>& inputs) {
    const BodyId id = module.node.body;
    const Node& node = m_graph.body(id.function).nodes[module.node.index];
    std::vector types = itemsOf<DType>(m_graph.body(id.function), node, "Tin");
    std::vector<uint32_t> entries;
    for (const XlaModule::Constant& constant : module.constants) {
      if (!m_pool.variableOf.contains(constant.tensor)) continue;
      const uint32_t variable = m_pool.variableOf.at(constant.tensor);
      addInput(inputs, valueOf(id, variable));
      types.push_back(m_pool.variables[variable].dtype);
      entries.push_back(constant.entry);
    }
    if (entries.empty()) return;
    m_editor.setAttr(module.node, "Tin", attrListOf(types));
    if (const std::optional<Splice> lifted = mlir::withConstantsLifted(m_file, module.range, entries)) {
      m_editor.setModule(module.node, *lifted);
    } else {
      m_draft.refuse({SL_TEXT("repair", "The XLA module of %1 has changed since it was read."), node.name});
    }
  }

  /// Declares the variables, and has the graph's restore op fill them.
  void addRestore() {
    const std::optional<Saver>& old = m_graph.saver;
    const std::string scope = m_pool.variables[*m_used.begin()].name + "_saver";
    const Saver saver{old ? old->fileNameTensor : scope + "/filename:0", scope + "/restore_all"};
    NewNode restore{saver.restoreOp, "NoOp"};
    if (old) restore.inputs.push_back("^" + std::string(Input::parse(old->restoreOp).name));
    if (!old) m_editor.addNode({m_index}, stringConstant(scope + "/filename", "model", {}));
    for (const uint32_t variable : m_used) {
      for (const NewNode& node : restoreNodes(m_pool.variables[variable], saver.fileNameTensor))
        m_editor.addNode({m_index}, node);
      restore.inputs.push_back("^" + m_pool.variables[variable].name + "/Assign");
    }
    m_editor.addNode({m_index}, restore);
    m_editor.setSaver(m_index, saver);
  }

  /// Makes them children of the object graph's root, and binds them to the functions that need them.
  void addObjects() {
    std::map<uint32_t, uint32_t> objectOf;
    for (const uint32_t id : m_used) objectOf[id] = m_editor.addObject(m_index, m_pool.variables[id]);
    m_editor.editSavedFunctions(m_index, [&](const std::string& name, std::vector<uint32_t>& objects) {
      if (const uint32_t function = m_calls.find(name); function != kNone)
        for (const uint32_t id : m_needs[function]) objects.push_back(objectOf.at(id));
      return true;
    });
  }

  Draft& m_draft;
  SourcePtr m_file;
  GraphEditor& m_editor;
  uint32_t m_index;
  const Graph& m_graph;
  const CallGraph& m_calls;
  const ConstantPool& m_pool;
  std::map<uint32_t, std::map<uint32_t, uint32_t>> m_constants;  ///< The variable, by function and node.
  std::vector<VariableSet> m_needs;                              ///< Of each function, with those that it calls.
  /// Of each function. Loops and branches get values, since TensorFlow cannot differentiate nested ones on handles.
  std::vector<bool> m_takesValues;
  VariableSet m_used;
  std::set<uint32_t> m_loopBodies;
  std::set<std::pair<uint32_t, uint32_t>> m_reads;  ///< That have been added, by function and variable.
};

}  // namespace

void readConstantsFromVariables(Draft& draft, uint32_t graph, const CallGraph& calls, const ConstantPool& pool) {
  Converter(draft, graph, calls, pool).run();
}

}  // namespace savelens
