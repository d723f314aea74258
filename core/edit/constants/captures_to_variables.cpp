#include "core/edit/constants/captures_to_variables.h"

#include <algorithm>
#include <set>

#include "core/analysis/graph/call_graph.h"
#include "core/analysis/graph/captures.h"
#include "core/edit/node_writer.h"

namespace savelens {
namespace {

struct Variable {
  std::string_view handle;
  DType dtype = DType::Invalid;
  Shape shape;
};

/// The variables that a function takes in place of constants, by argument.
using Retyped = std::map<uint32_t, const Variable*>;

class Converter {
 public:
  Converter(Rewriter& file, const Graph& graph, const ConstantPool& pool)
      : m_file(file), m_graph(graph), m_calls(graph) {
    for (const ConstantPool::Variable& variable : pool.variables) m_handles.insert(variable.name);
  }

  void run() {
    for (const Capture& capture : findCaptures(m_graph, m_calls))
      if (isOurRead(m_graph.top.nodes[capture.node])) add(capture);
    if (m_variables.empty()) return;
    for (const Node& node : m_graph.top.nodes) rewire(m_graph.top, node, nullptr);
    for (const auto& [function, retyped] : m_retyped) convert(m_graph.functions[function], retyped);
    rebind();
  }

 private:
  [[nodiscard]] bool isOurRead(const Node& node) const {
    return node.op == "ReadVariableOp" && node.inputCount == 1 && m_graph.top.inputs(node).front().node != kNone &&
           m_handles.contains(m_graph.top.inputs(node).front().name);
  }

  void add(const Capture& capture) {
    const Body& top = m_graph.top;
    const Node& handle = top.nodes[top.inputs(top.nodes[capture.node]).front().node];
    const Variable& variable = m_variables[capture.object] = {handle.name, *top.attr(handle, "dtype").first<DType>(),
                                                              *top.attr(handle, "shape").first<Shape>()};
    for (const auto& [function, argument] : capture.argumentOf) m_retyped[function][argument] = &variable;
    // Objects are numbered by their place, so the old one stays, as an empty one.
    m_file.replace(m_graph.objects[capture.object].field,
                   bytesField(1, bytesField(4, bytesField(1, "_generic_user_object"))));
  }

  static std::string readerOf(std::string_view argument) { return std::string(argument) + "/moved_constant_read"; }

  /// `own` holds the names of the enclosing function's retyped arguments, and is null at the top level.
  void rewire(const Body& body, const Node& node, const std::vector<std::string_view>* own) {
    const auto callee = m_retyped.find(directCallee(body, node, m_calls));
    const Retyped none;
    const Retyped& handles = callee != m_retyped.end() ? callee->second : none;
    uint32_t position = 0;
    for (const Field& field : m_file.inside(node.field)) {
      if (!field.isBytes(kNodeInput)) continue;
      const auto handle = handles.find(position++);
      if (handle == handles.end()) {
        if (own != nullptr) readInstead(field, *own);
      } else if (own == nullptr) {
        m_file.replace(field.range(), bytesField(kNodeInput, handle->second->handle));
      }
    }
    if (handles.empty() || !node.op.ends_with("PartitionedCall")) return;
    std::string types;
    position = 0;
    for (const DType type : body.attr(node, "Tin").all<DType>())
      types += typeValue(handles.contains(position++) ? DType::Resource : type);
    m_file.setString(node.field, kNodeOp, "StatefulPartitionedCall");
    if (const Field entry = m_file.mapEntry(node.field, kAttr, "Tin"); entry.number != 0)
      m_file.replace(entry.range(), attrField("Tin", listValue(types)));
  }

  void readInstead(const Field& input, const std::vector<std::string_view>& arguments) {
    if (const std::string name = input.string(); std::ranges::count(arguments, name) > 0)
      m_file.replace(input.range(), bytesField(input.number, readerOf(name) + ":value:0"));
  }

  void convert(const Function& function, const Retyped& retyped) {
    std::vector<std::string_view> names;
    for (const auto& [argument, variable] : retyped) {
      const std::string name(names.emplace_back(function.arguments[argument].name));
      m_file.append(function.field,
                    bytesField(kFunctionNode, nodeMessage(readerOf(name), "ReadVariableOp", {name},
                                                          attrField("dtype", typeValue(variable->dtype)))));
    }
    for (const Node& node : function.body.nodes) rewire(function.body, node, &names);
    for (const Field& part : m_file.inside(function.field)) {
      if (part.isBytes(kFunctionResult)) readInstead(part.fields().bytes(2), names);
      if (part.isBytes(kArgumentAttrs) && retyped.contains(static_cast<uint32_t>(part.fields().integer(1))))
        m_file.replace(part.range(), {});
    }
    retypeSignature(function, retyped);
  }

  void retypeSignature(const Function& function, const Retyped& retyped) {
    const Field signature = m_file.inside(function.field).bytes(kFunctionSignature);
    const auto forEachRetyped = [&](const Field& list, uint32_t number, auto replacement) {
      uint32_t argument = 0;
      for (const Field& item : list.fields())
        if (item.isBytes(number) && retyped.contains(argument++))
          m_file.replace(item.range(), bytesField(number, replacement(argument - 1)));
    };
    forEachRetyped(signature, 2, [&](uint32_t argument) {
      return resourceArgument(function.arguments[argument].name, retyped.at(argument)->dtype,
                              retyped.at(argument)->shape);
    });
    if (signature.fields().integer(kIsStatefulField) == 0)
      m_file.append(signature.range(), varintField(kIsStatefulField, 1));
    forEachRetyped(m_file.mapEntry(function.field, kAttr, "_input_shapes").fields().bytes(2).fields().bytes(1), 7,
                   [](uint32_t) { return std::string(); });
  }

  void rebind() {
    std::map<std::string_view, uint32_t> objectOfHandle;
    for (const SavedObject::Child& child : m_graph.objects.front().children) objectOfHandle[child.name] = child.object;
    for (const Field& entry : m_file.inside(m_graph.section(MetaGraphField::Objects).value())) {
      const std::string name = entry.isBytes(2) ? entry.fields().bytes(1).string() : std::string();
      if (!m_retyped.contains(m_calls.find(name))) continue;
      std::string packed;
      for (const uint32_t object : m_graph.boundInputs.at(name))
        packed += varint(m_variables.contains(object) ? objectOfHandle.at(m_variables.at(object).handle) : object);
      m_file.setString(entry.fields().bytes(2).range(), 2, packed);
    }
  }

  Rewriter& m_file;
  const Graph& m_graph;
  CallGraph m_calls;
  std::set<std::string_view> m_handles;
  std::map<uint32_t, Variable> m_variables;  ///< By the constant's object.
  std::map<uint32_t, Retyped> m_retyped;     ///< By function.
};

}  // namespace

void captureVariablesInstead(Rewriter& file, const Graph& graph, const ConstantPool& pool) {
  Converter(file, graph, pool).run();
}

}  // namespace savelens
