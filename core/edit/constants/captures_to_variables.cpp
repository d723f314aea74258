#include "core/analysis/graph/captures.h"
#include "core/edit/constants/constant_pool.h"

namespace savelens {
namespace {

/// The variables that a function takes in place of constants, by argument.
using Retyped = std::map<uint32_t, const NewVariable*>;

class Converter {
 public:
  Converter(Draft& draft, uint32_t graph)
      : m_editor(draft.graph()), m_index(graph), m_graph(draft.model().graphs[graph]), m_calls(m_graph) {}

  void run(const ConstantPool& pool) {
    std::map<std::string_view, const NewVariable*> byName;
    for (const NewVariable& variable : pool.variables) byName[variable.name] = &variable;
    for (const Capture& capture : findCaptures(m_graph, m_calls)) {
      const Node& read = m_graph.top.nodes[capture.node];
      if (read.op != "ReadVariableOp" || read.inputCount != 1 || !byName.contains(m_graph.top.inputs(read)[0].name))
        continue;
      const NewVariable* variable = m_variables[capture.object] = byName.at(m_graph.top.inputs(read)[0].name);
      for (const auto& [function, argument] : capture.argumentOf) m_retyped[function][argument] = variable;
      m_editor.clearObject(m_graph.objects[capture.object]);
    }
    if (m_variables.empty()) return;
    for (uint32_t i = 0; i < m_graph.top.nodes.size(); ++i) rewire({{m_index}, i}, nullptr);
    for (const auto& [function, retyped] : m_retyped) convert({m_index, function}, retyped);
    rebind();
  }

 private:
  static std::string readerOf(std::string_view argument) { return std::string(argument) + "/moved_constant_read"; }

  /// `readInstead` is null at the top level.
  void rewire(NodeId id, const std::function<void(std::string&)>& readInstead) {
    const Body& body = m_graph.body(id.body.function);
    const Node& node = body.nodes[id.index];
    const auto callee = m_retyped.find(directCallee(body, node, m_calls));
    const Retyped none;
    const Retyped& handles = callee != m_retyped.end() ? callee->second : none;
    m_editor.editInputs(id, [&](std::vector<std::string>& inputs) {
      for (uint32_t i = 0; i < inputs.size(); ++i) {
        if (readInstead && !handles.contains(i)) readInstead(inputs[i]);
        if (!readInstead && handles.contains(i)) inputs[i] = handles.at(i)->name;
      }
    });
    if (handles.empty() || !node.op.ends_with("PartitionedCall")) return;
    std::vector<DType> types;
    for (const DType type : body.attr(node, "Tin").all<DType>())
      types.push_back(handles.contains(types.size()) ? DType::Resource : type);
    m_editor.setOp(id, "StatefulPartitionedCall");
    m_editor.setAttr(id, "Tin", attrListOf(types));
  }

  void convert(BodyId id, const Retyped& retyped) {
    const Function& function = m_graph.functions[id.function];
    std::map<uint32_t, NewVariable> arguments;
    std::set<std::string> names;
    for (const auto& [argument, variable] : retyped) {
      const std::string& name = *names.emplace(function.arguments[argument].name).first;
      arguments[argument] = {name, variable->dtype, variable->shape};
      m_editor.addNode(id, {readerOf(name), "ReadVariableOp", {name}, {{"dtype", attrOf(variable->dtype)}}});
    }
    const auto readInstead = [&](std::string& input) {
      if (names.contains(input)) input = readerOf(input) + ":value:0";
    };
    for (uint32_t i = 0; i < function.body.nodes.size(); ++i) rewire({id, i}, readInstead);
    m_editor.editResults(id, readInstead);
    m_editor.setVariableArguments(id, arguments);
  }

  void rebind() {
    std::map<std::string_view, uint32_t> objectOfHandle;
    for (const SavedObject::Child& child : m_graph.objects.front().children) objectOfHandle[child.name] = child.object;
    m_editor.editSavedFunctions(m_index, [&](const std::string& name, std::vector<uint32_t>& objects) {
      for (uint32_t& object : objects)
        if (m_variables.contains(object) && m_retyped.contains(m_calls.find(name)))
          object = objectOfHandle.at(m_variables.at(object)->name);
      return true;
    });
  }

  GraphEditor& m_editor;
  uint32_t m_index;
  const Graph& m_graph;
  CallGraph m_calls;
  std::map<uint32_t, const NewVariable*> m_variables;  ///< By the constant's object.
  std::map<uint32_t, Retyped> m_retyped;               ///< By function.
};

}  // namespace

void captureVariablesInstead(Draft& draft, uint32_t graph, const ConstantPool& pool) {
  Converter(draft, graph).run(pool);
}

}  // namespace savelens
