#include "core/formats/graph/graph_reader.h"

#include "core/formats/common/limits.h"
#include "core/formats/graph/input_names.h"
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
  input.node = input.output.empty() ? findRecentNode(body, input.name) : kNone;
  if (input.node == kNone) return Input::parse(strings.keep(text));
  input.name = body.nodes[input.node].name;
  input.output = {};
  return input;
}

}  // namespace

GraphReader::GraphReader(const Reading& reading, FileId file, bool complete)
    : m_reading(reading), m_index(static_cast<uint32_t>(reading.model.graphs.size())), m_attrs(reading.model, file) {
  kMostGraphs.require(m_index + 1);
  for (const BodyId earlier : reading.model.bodies()) {
    m_nodes += reading.model.body(earlier).nodes.size();
    m_functions += earlier.function != kNone ? 1 : 0;
  }
  reading.model.graphs.push_back({.file = file, .complete = complete});
}

void GraphReader::readGraphDef(const Fields& graphDef) {
  const size_t nodes = graphDef.count(1);
  kMostNodes.require(m_nodes + nodes);
  reserveFor(nodes, graph().top);
  for (const Field& field : graphDef) {
    if (m_reading.progress.cancelled()) return;
    if (field.isBytes(1)) readNode(field, kNone, graph().top);
    if (field.isBytes(2)) readLibrary(field.fields());
    if (field.isBytes(4)) graph().producer = static_cast<int>(field.fields().integer(1));
  }
}

void GraphReader::finish() const {
  resolveInputs(graph().top);
}

void GraphReader::readNode(const Field& field, uint32_t function, Body& body) {
  if (field.isCut()) return;
  kMostNodes.require(++m_nodes);
  Model& model = m_reading.model;
  const NodeId id{{m_index, function}, static_cast<uint32_t>(body.nodes.size())};
  const size_t firstTensor = model.tensors.size();
  Node node{.firstInput = static_cast<uint32_t>(body.allInputs.size()),
            .firstAttr = static_cast<uint32_t>(body.allAttrs.size()),
            .field = field.range()};
  for (const Field& part : field.fields()) {
    if (part.type != WireType::Bytes) continue;
    switch (part.number) {
      case 1: node.name = model.strings.keep(part.text()); break;
      case 2: node.op = m_attrs.intern(part.text()); break;
      case 3: body.allInputs.push_back(readInput(part.text(), body, model.strings)); break;
      case 4: node.device = m_attrs.intern(part.text()); break;
      case 5: body.allAttrs.push_back(m_attrs.read(part, id)); break;
      default: break;
    }
  }
  node.inputCount = static_cast<uint32_t>(body.allInputs.size()) - node.firstInput;
  node.attrCount = static_cast<uint32_t>(body.allAttrs.size()) - node.firstAttr;
  for (size_t i = firstTensor; i < model.tensors.size(); ++i) model.tensors[i].name = node.name;
  body.nodes.push_back(node);
  m_reading.progress.advance(node.field.size);
}

void GraphReader::readLibrary(const Fields& library) {
  kMostFunctions.require(m_functions += library.count(1));
  for (const Field& field : library) {
    if (field.isBytes(1)) readFunction(field);
    if (field.isCut() || (!field.isBytes(2) && !field.isBytes(3))) continue;
    const bool registered = field.number == 3;
    graph().gradients.push_back({.function = field.fields().bytes(registered ? 1 : 2).string(),
                                 .forward = field.fields().bytes(registered ? 2 : 1).string(),
                                 .registered = registered,
                                 .field = field.range()});
  }
}

void GraphReader::readFunction(const Field& field) {
  const auto index = static_cast<uint32_t>(graph().functions.size());
  kMostNodes.require(m_nodes + field.fields().count(3));
  Function function{.field = field.range()};
  absl::flat_hash_map<std::string_view, std::string_view> returned;
  for (const Field& part : field.fields()) {
    if (part.isBytes(3)) readNode(part, index, function.body);
    if (part.isBytes(4) && !part.isCut()) {
      const std::string_view result = m_attrs.intern(part.fields().bytes(1).text());
      returned[result] = m_attrs.intern(part.fields().bytes(2).text());
    }
    if (!part.isBytes(1)) continue;
    function.name = m_attrs.intern(part.fields().bytes(1).text());
    function.arguments = readArguments(part.fields(), 2);
    function.results = readArguments(part.fields(), 3);
  }
  for (Argument& result : function.results) result.source = Input::parse(returned[result.name]);
  resolveInputs(function.body, function.results);
  graph().functions.push_back(std::move(function));
}

std::vector<Argument> GraphReader::readArguments(const Fields& signature, uint32_t number) {
  std::vector<Argument> arguments;
  for (const Field& field : signature) {
    if (!field.isBytes(number)) continue;
    arguments.push_back({m_attrs.intern(field.fields().bytes(1).text()), dtypeFromWire(field.fields().integer(3))});
  }
  return arguments;
}

}  // namespace savelens
