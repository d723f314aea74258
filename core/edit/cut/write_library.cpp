#include "core/analysis/graph/node_types.h"
#include "core/base/strings.h"
#include "core/edit/cut/variables.h"

namespace savelens::cut {
namespace {

namespace def = proto::FunctionDef;

/// Writes one function anew, without devices, or with values in place of the variables that it takes.
class FunctionWriter {
 public:
  /// `frame` is one use of it, or kNone if it keeps its variables.
  FunctionWriter(const OpGraph& graph, uint32_t function, uint32_t frame, ReadWindow& file)
      : m_graph(graph),
        m_tree(*graph.tree),
        m_index(function),
        m_function(m_tree.graph().functions[function]),
        m_frame(frame),
        m_file(file) {}

  Splice write() {
    const Body& body = m_function.body;
    for (uint32_t node = 0; node < body.nodes.size() && m_frame != kNone; ++node) {
      const Site site{m_frame, node};
      if (std::optional<Op> changed = withValues(m_graph, site, opOf(node)))
        m_changed.emplace(node, *std::move(changed));
    }
    Splice message;
    for (uint32_t node = 0; node < body.nodes.size(); ++node) message.append(nodeFields(node));
    for (const Field& field : Fields(m_file, m_function.field).begin()->fields()) message.append(otherField(field));
    return bytesField(proto::FunctionDefLibrary::function, message);
  }

 private:
  [[nodiscard]] Op opOf(uint32_t index) const {
    const Node& node = m_function.body.nodes[index];
    return {.node = {.name = std::string(node.name), .op = std::string(node.op), .device = node.device},
            .site = {m_frame, index},
            .inheritsAttrs = true,
            .origin = {{m_tree.source().body.graph, m_index}, index}};
  }

  /// A node that has become another op has another name for its output.
  [[nodiscard]] std::string spelled(const Input& input) const {
    const auto changed = input.output().empty() ? m_changed.end() : m_changed.find(input.node);
    if (changed == m_changed.end() || changed->second.inheritsAttrs) return input.text();
    return std::string(input.name) + ":output:" + std::to_string(input.port);
  }

  Splice nodeFields(uint32_t index) {
    const auto changed = m_changed.find(index);
    Op op = changed != m_changed.end() ? changed->second : opOf(index);
    const bool takesNothing = changed != m_changed.end() && isOneOf(op.node.op, {"Const", "NoOp"});
    for (const Input& input : m_function.body.inputs(m_function.body.nodes[index]))
      if (input.control || !takesNothing) op.node.inputs.push_back(spelled(input));
    if (changed == m_changed.end() || op.node.op != "GatherV2") return writeNode(m_graph, m_file, op, true);
    const NewNode axis = gatherAxis(m_tree, op.site);
    op.node.inputs.insert(op.node.inputs.begin() + std::min<int64_t>(2, std::ssize(op.node.inputs)),
                          axis.name + ":output:0");
    return nodeField(true, axis).append(writeNode(m_graph, m_file, op, true));
  }

  /// Invalid unless it was a variable.
  [[nodiscard]] DType valueType(Outlet outlet, const std::vector<Argument>& list, uint32_t place) const {
    const bool isHandle = m_frame != kNone && place < list.size() && list[place].dtype == DType::Resource;
    const uint32_t variable = isHandle ? m_graph.variableBehind(outlet) : kNone;
    return variable != kNone ? declaredType(m_graph.model, m_tree.idOf({0, variable})).value_or(TensorType()).dtype
                             : DType::Invalid;
  }

  [[nodiscard]] std::string signature(const Field& field) const {
    std::string fields;
    uint32_t arguments = 0;
    uint32_t results = 0;
    for (const Field& part : field.fields()) {
      DType dtype = DType::Invalid;
      if (part.isBytes(proto::OpDef::input_arg))
        dtype = valueType({{m_frame}, arguments}, m_function.arguments, arguments);
      if (part.isBytes(proto::OpDef::output_arg) && m_frame != kNone)
        dtype = valueType(m_tree.resultOf(m_frame, results), m_function.results, results);
      arguments += part.isBytes(proto::OpDef::input_arg) ? 1 : 0;
      results += part.isBytes(proto::OpDef::output_arg) ? 1 : 0;
      if (dtype == DType::Invalid)
        fields += m_file.view(part.range().offset, part.range().size);
      else
        fields += bytesField(part.number, bytesField(proto::OpDef::ArgDef::name,
                                                     part.fields().bytes(proto::OpDef::ArgDef::name).string()) +
                                              varintField(proto::OpDef::ArgDef::type, static_cast<uint64_t>(dtype)));
    }
    return bytesField(def::signature, fields);
  }

  [[nodiscard]] std::string otherField(const Field& field) const {
    if (field.isBytes(def::node_def)) return {};
    if (field.isBytes(def::signature)) return signature(field);
    if (field.isBytes(def::ret)) {
      const std::string name = field.fields().bytes(kMapKey).string();
      const auto result = std::ranges::find(m_function.results, name, &Argument::name);
      if (result != m_function.results.end()) return entryField(def::ret, name, spelled(result->source));
    }
    // These describe the handles.
    const bool isStale = field.isBytes(def::arg_attr) || field.isBytes(def::resource_arg_unique_id) ||
                         (field.isBytes(def::attr) && field.fields().bytes(kMapKey).text() == "_input_shapes");
    return isStale && m_frame != kNone ? "" : std::string(m_file.view(field.range().offset, field.range().size));
  }

  const OpGraph& m_graph;
  const CallTree& m_tree;
  uint32_t m_index;
  const Function& m_function;
  uint32_t m_frame;
  ReadWindow& m_file;
  std::map<uint32_t, Op> m_changed;
};

/// For each function that the copy hands a variable to: one use of it.
std::map<uint32_t, uint32_t> framesWithVariables(const OpGraph& graph) {
  const CallTree& tree = *graph.tree;
  std::vector<bool> isCalled(tree.siteCount());
  for (const uint32_t op : graph.kept)
    if (graph.ops[op].inheritsAttrs) isCalled[op] = true;
  std::map<uint32_t, uint32_t> frames;
  for (uint32_t frame = 1; frame < tree.frames().size(); ++frame) {
    const CallTree::Frame& own = tree.frames()[frame];
    if (!isCalled[tree.numberOf(own.call)] || tree.graph().isInModule(own.function)) continue;
    std::fill_n(isCalled.begin() + own.first, tree.body(frame).nodes.size(), true);
    const std::vector<Argument>& arguments = tree.graph().function(own.function).arguments;
    for (uint32_t i = 0; i < arguments.size(); ++i)
      if (arguments[i].dtype == DType::Resource && graph.variableBehind({{frame}, i}) != kNone)
        frames.emplace(own.function, frame);
  }
  return frames;
}

}  // namespace

Splice writeLibrary(const OpGraph& graph) {
  const CallTree& tree = *graph.tree;
  std::vector<uint32_t> roots;
  for (const uint32_t index : graph.kept)
    if (const Op& op = graph.ops[index]; op.inheritsAttrs && !tree.graph().functions.empty())
      std::ranges::copy(tree.calls().usedBy(tree.body(op.site.frame), tree.node(op.site)), std::back_inserter(roots));
  const std::vector<bool> isUsed = tree.calls().reachedFrom(roots);
  const std::map<uint32_t, uint32_t> frames =
      graph.isFrozen() ? framesWithVariables(graph) : std::map<uint32_t, uint32_t>();
  ReadWindow file(*graph.model.files[tree.graph().file].bytes());
  Splice library;
  for (uint32_t function = 0; function < isUsed.size(); ++function)
    if (isUsed[function])
      library.append(
          FunctionWriter(graph, function, frames.contains(function) ? frames.at(function) : kNone, file).write());
  return library.size() > 0 ? bytesField(proto::GraphDef::library, library) : library;
}

}  // namespace savelens::cut
