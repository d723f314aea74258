#include "core/formats/graph/graph_reader.h"

#include "core/formats/common/limits.h"
#include "core/formats/graph/xla/module_reader.h"
#include "core/platform/machine.h"

namespace savelens {
namespace {

/// Growing would copy the lists, and for a moment hold them twice. Pages that are never touched cost nothing.
void reserveFor(size_t nodes, Body& body) {
  if (!body.nodes.empty()) return;
  reserveLarge(body.nodes, nodes);
  reserveLarge(body.allInputs, 2 * nodes);
  reserveLarge(body.allAttrs, 4 * nodes);
}

Input readInput(std::string_view text, const Body& body, StringArena& strings) {
  Input input = Input::parse(text);
  input.node = input.output().empty() ? findRecentNode(body, input.name) : kNone;
  if (input.node == kNone) return Input::parse(strings.keep(text));
  input.name = body.nodes[input.node].name;
  return input;
}

}  // namespace

GraphReader::GraphReader(const ReadContext& context, FileId file, bool complete)
    : m_context(context), m_index(static_cast<uint32_t>(context.model.graphs.size())), m_attrs(context.model, file) {
  kMaxGraphs.require(m_index + 1);
  for (const BodyId earlier : context.model.bodies()) {
    m_nodes += context.model.body(earlier).nodes.size();
    m_functions += earlier.function != kNone ? 1 : 0;
  }
  context.model.graphs.push_back({.file = file, .complete = complete});
}

void GraphReader::readGraphDef(const Fields& graphDef) {
  const size_t nodes = graphDef.count(proto::GraphDef::node);
  kMaxNodes.require(m_nodes + nodes);
  reserveFor(nodes, graph().top);
  for (const Field& field : graphDef) {
    if (m_context.progress.cancelled()) return;
    if (field.isBytes(proto::GraphDef::node)) readNode(field, kNone, graph().top);
    if (field.isBytes(proto::GraphDef::library)) readLibrary(field.fields());
    if (field.isBytes(proto::GraphDef::versions))
      graph().producer = static_cast<int>(field.fields().integer(proto::VersionDef::producer));
  }
}

void GraphReader::finish() const {
  resolveInputs(graph().top);
  if (m_attrs.hasMet("XlaCallModule")) readXlaModules(m_context, m_index);
}

void GraphReader::readNode(const Field& field, uint32_t function, Body& body) {
  if (field.isCut()) return;
  kMaxNodes.require(++m_nodes);
  Model& model = m_context.model;
  const NodeId id{{m_index, function}, static_cast<uint32_t>(body.nodes.size())};
  const size_t firstTensor = model.tensors.size();
  Node node{.firstInput = static_cast<uint32_t>(body.allInputs.size()),
            .firstAttr = static_cast<uint32_t>(body.allAttrs.size()),
            .field = field.range()};
  for (const Field& part : field.fields()) {
    if (part.type != WireType::Bytes) continue;
    switch (part.number) {
      case proto::NodeDef::name: node.name = model.strings.keep(part.text()); break;
      case proto::NodeDef::op: node.op = m_attrs.intern(part.text()); break;
      case proto::NodeDef::input: body.allInputs.push_back(readInput(part.text(), body, model.strings)); break;
      case proto::NodeDef::device: node.device = m_attrs.intern(part.text()); break;
      case proto::NodeDef::attr: body.allAttrs.push_back(m_attrs.read(part, id)); break;
      default: break;
    }
  }
  node.inputCount = static_cast<uint32_t>(body.allInputs.size()) - node.firstInput;
  node.attrCount = static_cast<uint32_t>(body.allAttrs.size()) - node.firstAttr;
  for (size_t i = firstTensor; i < model.tensors.size(); ++i) model.tensors[i].name = node.name;
  body.nodes.push_back(node);
  m_context.progress.advance(node.field.size);
}

void GraphReader::readLibrary(const Fields& library) {
  kMaxFunctions.require(m_functions += library.count(proto::FunctionDefLibrary::function));
  for (const Field& field : library) {
    if (field.isBytes(proto::FunctionDefLibrary::function)) readFunction(field);
    if (field.isCut()) continue;
    const auto text = [&](uint32_t number) { return field.fields().bytes(number).string(); };
    if (field.isBytes(proto::FunctionDefLibrary::gradient))
      graph().gradients.push_back(
          {text(proto::GradientDef::gradient_func), text(proto::GradientDef::function_name), false, field.range()});
    if (field.isBytes(proto::FunctionDefLibrary::registered_gradients))
      graph().gradients.push_back({text(proto::RegisteredGradient::gradient_func),
                                   text(proto::RegisteredGradient::registered_op_type), true, field.range()});
  }
}

void GraphReader::readFunction(const Field& field) {
  const auto index = static_cast<uint32_t>(graph().functions.size());
  kMaxNodes.require(m_nodes + field.fields().count(proto::FunctionDef::node_def));
  Function function{.field = field.range()};
  absl::flat_hash_map<std::string_view, std::string_view> returned;
  for (const Field& part : field.fields()) {
    if (part.isBytes(proto::FunctionDef::node_def)) readNode(part, index, function.body);
    if (part.isBytes(proto::FunctionDef::ret) && !part.isCut()) {
      const std::string_view result = m_attrs.intern(part.fields().bytes(kMapKey).text());
      returned[result] = m_attrs.intern(part.fields().bytes(kMapValue).text());
    }
    if (part.isBytes(proto::FunctionDef::attr) && part.fields().bytes(kMapKey).text() == "_XlaMustCompile")
      function.mustCompile = part.fields().bytes(kMapValue).fields().integer(proto::AttrValue::b) != 0;
    if (!part.isBytes(proto::FunctionDef::signature)) continue;
    function.name = m_attrs.intern(part.fields().bytes(proto::OpDef::name).text());
    function.arguments = readArguments(part.fields(), proto::OpDef::input_arg);
    function.results = readArguments(part.fields(), proto::OpDef::output_arg);
  }
  for (Argument& result : function.results) result.source = Input::parse(returned[result.name]);
  resolveInputs(function.body, function.results);
  graph().functions.push_back(std::move(function));
}

std::vector<Argument> GraphReader::readArguments(const Fields& signature, uint32_t number) {
  std::vector<Argument> arguments;
  for (const Field& field : signature) {
    if (!field.isBytes(number)) continue;
    arguments.push_back({m_attrs.intern(field.fields().bytes(proto::OpDef::ArgDef::name).text()),
                         dtypeFromWire(field.fields().integer(proto::OpDef::ArgDef::type))});
  }
  return arguments;
}

}  // namespace savelens
