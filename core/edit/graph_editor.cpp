#include "core/edit/graph_editor.h"

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/protobuf/field_path.h"
#include "core/model/protobuf/text_format.h"

namespace savelens {
namespace {

namespace value = proto::AttrValue;

std::string declare(uint32_t list, const NewFunction::Argument& argument) {
  return bytesField(list, bytesField(proto::OpDef::ArgDef::name, argument.name) +
                              varintField(proto::OpDef::ArgDef::type, static_cast<uint64_t>(argument.dtype)));
}

/// Its number is 0 if the function has no such list.
Field inputShapesOf(const Fields& function) {
  for (const Field& part : function)
    if (part.isBytes(proto::FunctionDef::attr) && part.fields().bytes(kMapKey).text() == "_input_shapes")
      return part.fields().bytes(kMapValue).fields().bytes(value::list);
  return {};
}

std::string argumentField(const NewVariable& variable) {
  namespace argument = proto::OpDef::ArgDef;
  return bytesField(proto::OpDef::input_arg,
                    bytesField(argument::name, variable.name) +
                        varintField(argument::type, static_cast<uint64_t>(DType::Resource)) +
                        bytesField(argument::handle_data, writeTypeAndShape(variable.dtype, variable.shape)));
}

}  // namespace

void GraphEditor::addNode(BodyId body, const NewNode& node) {
  m_file.append(body.function != kNone ? functionOf(body).field : section(body.graph, proto::MetaGraphDef::graph_def),
                nodeField(body.function != kNone, node));
}

void GraphEditor::replaceNode(NodeId id, const NewNode& node) {
  m_file.replace(fieldOf(id), nodeField(id.body.function != kNone, node).toString());
}

void GraphEditor::setAttr(NodeId id, std::string_view key, const AttrValue& value) {
  m_file.set(fieldOf(id), proto::NodeDef::attr, attrField(key, value).toString(), key);
}

void GraphEditor::setStrings(NodeId id, const std::vector<std::string>& strings) {
  const NewTensor tensor{.shape = {{std::ssize(strings)}}, .strings = strings};
  m_file.set(fieldOf(id), proto::NodeDef::attr, attrField("value", tensor).toString(), "value");
  removeAttr(id, "_output_shapes");
}

void GraphEditor::setModule(NodeId id, const Splice& module) {
  removeAttr(id, "module");
  m_file.append(fieldOf(id), encodedAttrField("module", bytesField(value::s, module)));
}

void GraphEditor::editInputs(NodeId id, const std::function<void(std::vector<std::string>&)>& edit) {
  std::vector<std::string> before;
  for (const Field& field : m_file.inside(fieldOf(id)))
    if (field.isBytes(proto::NodeDef::input)) before.push_back(field.string());
  std::vector<std::string> inputs = before;
  edit(inputs);
  std::string fields;
  for (const std::string& input : inputs) fields += bytesField(proto::NodeDef::input, input);
  if (inputs != before) m_file.set(fieldOf(id), proto::NodeDef::input, fields);
}

void GraphEditor::addFunction(uint32_t graph, const NewFunction& function) {
  namespace def = proto::FunctionDef;

  std::string signature = bytesField(proto::OpDef::name, function.name);
  Splice message;
  for (const NewNode& node : function.nodes) message.append(nodeField(true, node));
  for (const NewFunction::Argument& argument : function.arguments)
    signature += declare(proto::OpDef::input_arg, argument);
  for (const NewFunction::Argument& result : function.results) {
    signature += declare(proto::OpDef::output_arg, result);
    message.append(bytesField(def::ret, bytesField(kMapKey, result.name) + bytesField(kMapValue, result.source)));
  }
  // Protobuf merges a second library into the first.
  m_file.append(
      section(graph, proto::MetaGraphDef::graph_def),
      bytesField(proto::GraphDef::library, bytesField(proto::FunctionDefLibrary::function,
                                                      Splice(bytesField(def::signature, signature)).append(message))));
}

void GraphEditor::setVariableArguments(BodyId id, const std::map<uint32_t, NewVariable>& variables) {
  const auto setItems = [&](const Field& list, uint32_t number, const auto& fieldFor) {
    uint32_t position = 0;
    for (const Field& item : list.fields())
      if (item.isBytes(number) && variables.contains(position++))
        m_file.replace(item.range(), fieldFor(variables.at(position - 1)));
    for (const auto& [index, variable] : variables)
      if (list.number != 0 && index >= functionOf(id).arguments.size()) m_file.append(list.range(), fieldFor(variable));
  };
  const Field signature = m_file.inside(functionOf(id).field).bytes(proto::FunctionDef::signature);
  setItems(signature, proto::OpDef::input_arg, argumentField);
  m_file.set(signature.range(), proto::OpDef::is_stateful, varintField(proto::OpDef::is_stateful, 1));
  for (const Field& part : m_file.inside(functionOf(id).field))
    if (part.isBytes(proto::FunctionDef::arg_attr) && variables.contains(part.fields().integer(kMapKey)))
      m_file.replace(part.range(), {});
  if (const Field shapes = inputShapesOf(m_file.inside(functionOf(id).field)); shapes.number != 0)
    setItems(shapes, value::shape, [](const NewVariable&) { return bytesField(value::shape, ""); });
}

void GraphEditor::addValueArguments(BodyId id, const std::vector<NewVariable>& variables, bool areReturned) {
  const ByteRange function = functionOf(id).field;
  const ByteRange signature = m_file.inside(function).bytes(proto::FunctionDef::signature).range();
  const Field shapes = inputShapesOf(m_file.inside(function));
  for (const auto& [name, dtype, shape] : variables) {
    m_file.append(signature, declare(proto::OpDef::input_arg, {name, dtype}));
    if (shapes.number != 0) m_file.append(shapes.range(), bytesField(value::shape, writeShape(shape)));
    if (!areReturned) continue;
    m_file.append(signature, declare(proto::OpDef::output_arg, {name + "_out", dtype}));
    m_file.append(function, bytesField(proto::FunctionDef::ret,
                                       bytesField(kMapKey, name + "_out") + bytesField(kMapValue, name)));
  }
}

void GraphEditor::removeControlResults(BodyId id, const std::set<std::string_view>& nodes) {
  std::set<std::string> results;
  for (const Field& part : m_file.inside(functionOf(id).field)) {
    if (!part.isBytes(proto::FunctionDef::control_ret) || !nodes.contains(part.fields().bytes(kMapValue).text()))
      continue;
    results.insert(part.fields().bytes(kMapKey).string());
    m_file.replace(part.range(), {});
  }
  for (const Field& part : m_file.inside(functionOf(id).field).bytes(proto::FunctionDef::signature).fields())
    if (part.isBytes(proto::OpDef::control_output) && results.contains(part.string())) m_file.replace(part.range(), {});
}

void GraphEditor::editResults(BodyId id, const std::function<void(std::string&)>& edit) {
  for (const Field& part : m_file.inside(functionOf(id).field)) {
    if (!part.isBytes(proto::FunctionDef::ret)) continue;
    const Field field = part.fields().bytes(kMapValue);
    std::string source = field.string();
    edit(source);
    if (source != field.text()) m_file.replace(field.range(), bytesField(kMapValue, source));
  }
}

absl::StatusOr<SourcePtr> GraphEditor::finish() {
  const ModelFile& file = m_model.files[m_model.graphs.front().file];
  SourcePtr edited = m_file.finish();
  if (!edited) {
    std::vector<std::string> path;
    for (const PathStep& step : fieldsAt(*file.bytes(), *file.message, m_file.overlap())) path.push_back(step.name);
    return overlappingEdits(joined(path, "."));
  }
  if (!file.isText) return edited;
  SourcePtr text = wireToText(*edited, *file.message);
  if (!text) return dataLoss({SL_TEXT("repair", "The repaired %1 cannot be written as text."), file.name});
  return text;
}

absl::Status overlappingEdits(std::string_view part) {
  return dataLoss(
      {SL_TEXT("repair", "Two of these changes contradict each other at %1. Leave one of them out."), part});
}

}  // namespace savelens
