#include "core/edit/constants/constants_to_variables.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/analysis/graph/call_graph.h"
#include "core/edit/constants/pool_registration.h"
#include "core/edit/node_writer.h"

namespace savelens {
namespace {

using Variable = ConstantPool::Variable;

enum : uint8_t { kListInt = 3, kListShape = 7 };

class Converter {
 public:
  Converter(Rewriter& file, const Model& model, uint32_t graph, const CallGraph& calls, const ConstantPool& pool)
      : m_file(file), m_graph(model.graphs[graph]), m_calls(calls), m_pool(pool), m_needs(m_graph.functions.size()) {
    for (const auto& [tensor, variable] : pool.variableOf) {
      const NodeId owner = model.tensors[tensor].owner;
      if (owner.body.graph != graph) continue;
      m_constants[owner.body.function][owner.index] = variable;
      m_used.insert(variable);
      if (owner.body.function != kNone) m_needs[owner.body.function].insert(variable);
    }
  }

  void run() {
    if (m_used.empty()) return;
    handNeedsToCallers();
    convertBody(kNone);
    for (uint32_t function = 0; function < m_needs.size(); ++function) {
      if (m_needs[function].empty()) continue;
      convertBody(function);
      addArguments(function);
    }
    addRestore(m_file, m_graph, m_pool, m_used);
    if (!m_graph.objects.empty()) addObjects(m_file, m_graph, m_calls, m_pool, m_used, m_needs);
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

  void convertBody(uint32_t function) {
    const Body& body = m_graph.body(function);
    const std::map<uint32_t, uint32_t>& constants = m_constants[function];
    std::set<std::string_view> names;
    for (const auto& [index, variableIndex] : constants) {
      const Node& node = body.nodes[index];
      const Variable& variable = m_pool.variables[variableIndex];
      const std::string shapes =
          attrField("_output_shapes", listValue(bytesField(kListShape, shapeMessage(variable.value->shape))));
      m_file.replace(node.field, bytesField(function == kNone ? kGraphNode : kFunctionNode,
                                            nodeMessage(node.name, "ReadVariableOp", {variable.name},
                                                        dtypeAttr(variable) + shapes)));
      names.insert(node.name);
    }
    if (function != kNone) renameOutputs(m_graph.functions[function], names);
    untieFrom(body, names);
    for (const Node& node : body.nodes)
      if (const uint32_t callee = directCallee(body, node, m_calls); callee != kNone && !m_needs[callee].empty())
        passVariables(body, node, m_needs[callee]);
  }

  /// A wish to lie beside a constant would now bind a node to the variable, and so to all of that one's other users.
  void untieFrom(const Body& body, const std::set<std::string_view>& names) {
    constexpr std::string_view kPrefix = "loc:@";
    const auto namesOne = [&](const AttrString& entry) {
      return entry.text.starts_with(kPrefix) && names.contains(entry.text.substr(kPrefix.size()));
    };
    for (const Node& node : body.nodes)
      if (std::ranges::any_of(body.attr(node, "_class").all<AttrString>(), namesOne))
        m_file.replace(m_file.mapEntry(node.field, kAttr, "_class").range(), {});
  }

  /// In a function an input names the output too, which a Const calls "output" and a read "value".
  void renameOutputs(const Function& function, const std::set<std::string_view>& names) {
    const auto rename = [&](const Field& field) {
      const std::string text = field.string();
      const Input input = Input::parse(text);
      if (!input.output.empty() && names.contains(input.name))
        m_file.replace(field.range(), bytesField(field.number, std::string(input.name) + ":value:0"));
    };
    for (const Field& part : m_file.inside(function.field)) {
      if (part.isBytes(kFunctionResult)) rename(part.fields().bytes(2));
      if (!part.isBytes(kFunctionNode)) continue;
      for (const Field& field : part.fields())
        if (field.isBytes(kNodeInput)) rename(field);
    }
  }

  /// False if the node or function has no such attribute.
  bool extendList(ByteRange owner, std::string_view key, const std::string& items) {
    const Field entry = m_file.mapEntry(owner, kAttr, key);
    if (entry.number != 0)
      m_file.replace(entry.range(),
                     attrField(key, listValue(entry.fields().bytes(2).fields().bytes(1).string() + items)));
    return entry.number != 0;
  }

  void passVariables(const Body& body, const Node& call, const VariableSet& variables) {
    std::string inputs;
    std::string types;
    std::string positions;
    auto position = static_cast<uint64_t>(std::ranges::count(body.inputs(call), false, &Input::control));
    for (const uint32_t variable : variables) {
      inputs += bytesField(kNodeInput, m_pool.variables[variable].name);
      types += typeValue(DType::Resource);
      positions += varintField(kListInt, position++);
    }
    // Data inputs come before control inputs.
    for (const Field& field : m_file.inside(call.field))
      if (field.isBytes(kNodeInput) && field.text().starts_with('^') && !inputs.empty())
        m_file.replace(field.range(), std::exchange(inputs, {}) + bytesField(kNodeInput, field.text()));
    m_file.append(call.field, inputs);
    if (!call.op.ends_with("PartitionedCall")) return;
    m_file.setString(call.field, kNodeOp, "StatefulPartitionedCall");
    for (const auto& [key, items] : {std::pair("Tin", types), {"_read_only_resource_inputs", positions}})
      if (!extendList(call.field, key, items)) m_file.append(call.field, attrField(key, listValue(items)));
  }

  void addArguments(uint32_t index) {
    const Function& function = m_graph.functions[index];
    std::string arguments;
    std::string shapes;
    for (const uint32_t id : m_needs[index]) {
      const Variable& variable = m_pool.variables[id];
      arguments += bytesField(2, resourceArgument(variable.name, variable.value->dtype, variable.value->shape));
      shapes += bytesField(kListShape, "");
    }
    const Field signature = m_file.inside(function.field).bytes(kFunctionSignature);
    m_file.append(signature.range(), signature.fields().integer(kIsStatefulField) != 0
                                         ? arguments
                                         : arguments + varintField(kIsStatefulField, 1));
    extendList(function.field, "_input_shapes", shapes);
  }

  Rewriter& m_file;
  const Graph& m_graph;
  const CallGraph& m_calls;
  const ConstantPool& m_pool;
  std::map<uint32_t, std::map<uint32_t, uint32_t>> m_constants;  ///< The variable, by function and node.
  std::vector<VariableSet> m_needs;                              ///< Of each function, with those that it calls.
  VariableSet m_used;
};

}  // namespace

void readConstantsFromVariables(Rewriter& file, const Model& model, uint32_t graph, const CallGraph& calls,
                                const ConstantPool& pool) {
  Converter(file, model, graph, calls, pool).run();
}

}  // namespace savelens
