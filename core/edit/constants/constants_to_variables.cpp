#include "core/edit/constants/constant_pool.h"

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
      : m_editor(draft.graph()),
        m_index(graph),
        m_graph(draft.model().graphs[graph]),
        m_calls(calls),
        m_pool(pool),
        m_needs(m_graph.functions.size()) {
    for (const auto& [tensor, variable] : pool.variableOf) {
      const NodeId owner = draft.model().tensors[tensor].owner;
      if (owner.body.graph != graph) continue;
      m_constants[owner.body.function][owner.index] = variable;
      m_used.insert(variable);
      if (owner.body.function != kNone) m_needs[owner.body.function].insert(variable);
    }
  }

  void run() {
    if (m_used.empty()) return;
    handNeedsToCallers();
    convertBody({m_index, kNone});
    for (uint32_t function = 0; function < m_needs.size(); ++function) {
      if (m_needs[function].empty()) continue;
      convertBody({m_index, function});
      std::map<uint32_t, NewVariable> added;
      for (const uint32_t id : m_needs[function])
        added.emplace(m_graph.functions[function].arguments.size() + added.size(), m_pool.variables[id]);
      m_editor.setVariableArguments({m_index, function}, added);
    }
    addRestore();
    if (!m_graph.objects.empty()) addObjects();
  }

 private:
  void handNeedsToCallers() {
    std::vector<std::set<uint32_t>> callers(m_needs.size());
    std::vector<uint32_t> due;
    for (uint32_t function = 0; function < m_needs.size(); ++function) {
      const Body& body = m_graph.body(function);
      for (const Node& node : body.nodes)
        if (const uint32_t callee = directCallee(body, node, m_calls); callee != kNone)
          callers[callee].insert(function);
      due.push_back(function);
    }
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
      m_editor.replaceNode(
          {id, index}, {name,
                        "ReadVariableOp",
                        {variable.name},
                        {{"dtype", attrOf(variable.dtype)}, {"_output_shapes", attrListOf<Shape>({variable.shape})}}});
    }
    // In a function an input names the output too, which a Const calls "output" and a read "value".
    const auto renameOutput = [&](std::string& text) {
      const Input input = Input::parse(text);
      if (!input.output.empty() && names.contains(input.name)) text = std::string(input.name) + ":value:0";
    };
    // A wish to lie beside a constant would now bind a node to the variable, and so to all of that one's other users.
    const auto namesOne = [&](const AttrString& entry) {
      return entry.text.starts_with("loc:@") && names.contains(entry.text.substr(5));
    };
    if (id.function != kNone) m_editor.editResults(id, renameOutput);
    for (uint32_t i = 0; i < body.nodes.size(); ++i) {
      if (constants.contains(i)) continue;
      if (std::ranges::any_of(body.attr(body.nodes[i], "_class").all<AttrString>(), namesOne))
        m_editor.removeAttr({id, i}, "_class");
      const uint32_t callee = directCallee(body, body.nodes[i], m_calls);
      if (id.function == kNone && callee == kNone) continue;
      m_editor.editInputs({id, i}, [&](std::vector<std::string>& inputs) {
        std::ranges::for_each(inputs, renameOutput);
        if (callee != kNone && !m_needs[callee].empty()) passVariables({id, i}, m_needs[callee], inputs);
      });
    }
  }

  void passVariables(NodeId id, const VariableSet& variables, std::vector<std::string>& inputs) {
    const Body& body = m_graph.body(id.body.function);
    const Node& call = body.nodes[id.index];
    const std::span<const DType> oldTypes = body.attr(call, "Tin").all<DType>();
    const std::span<const int64_t> oldPositions = body.attr(call, "_read_only_resource_inputs").all<int64_t>();
    std::vector types(oldTypes.begin(), oldTypes.end());
    std::vector positions(oldPositions.begin(), oldPositions.end());
    // Data inputs come before control inputs.
    int64_t position = std::ranges::count(body.inputs(call), false, &Input::control);
    for (const uint32_t variable : variables) {
      inputs.insert(inputs.begin() + position, m_pool.variables[variable].name);
      types.push_back(DType::Resource);
      positions.push_back(position++);
    }
    if (!call.op.ends_with("PartitionedCall")) return;
    m_editor.setOp(id, "StatefulPartitionedCall");
    m_editor.setAttr(id, "Tin", attrListOf(types));
    m_editor.setAttr(id, "_read_only_resource_inputs", attrListOf(positions));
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

  GraphEditor& m_editor;
  uint32_t m_index;
  const Graph& m_graph;
  const CallGraph& m_calls;
  const ConstantPool& m_pool;
  std::map<uint32_t, std::map<uint32_t, uint32_t>> m_constants;  ///< The variable, by function and node.
  std::vector<VariableSet> m_needs;                              ///< Of each function, with those that it calls.
  VariableSet m_used;
};

}  // namespace

void readConstantsFromVariables(Draft& draft, uint32_t graph, const CallGraph& calls, const ConstantPool& pool) {
  Converter(draft, graph, calls, pool).run();
}

}  // namespace savelens
