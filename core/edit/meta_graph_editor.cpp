// The part of the GraphEditor that changes what a meta graph adds to its GraphDef.

#include "core/edit/graph_editor.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/values/checkpoint_objects.h"

namespace savelens {
namespace {

namespace meta = proto::MetaGraphDef;
namespace object = proto::SavedObject;

std::string childFields(const std::vector<SavedObject::Child>& children) {
  std::string fields;
  for (const SavedObject::Child& child : children) fields += writeChild(child);
  return fields;
}

std::string plainObject(const std::vector<SavedObject::Child>& children) {
  const std::string user = bytesField(proto::SavedUserObject::identifier, "_generic_user_object");
  return bytesField(proto::SavedObjectGraph::nodes, childFields(children) + bytesField(object::user_object, user));
}

}  // namespace

ByteRange GraphEditor::metaGraphField(uint32_t graph) const {
  return m_model.graphs[graph].field.size > 0 ? m_model.graphs[graph].field : Rewriter::kRoot;
}

ByteRange GraphEditor::section(uint32_t graph, uint32_t number) const {
  return m_model.graphs[graph].section(number).value_or(Rewriter::kRoot);
}

void GraphEditor::setTags(uint32_t graph, const std::vector<std::string>& tags) {
  std::string fields;
  for (const std::string& tag : tags) fields += bytesField(meta::MetaInfoDef::tags, tag);
  if (const std::optional<ByteRange> info = m_model.graphs[graph].section(meta::meta_info_def))
    return m_file.set(*info, meta::MetaInfoDef::tags, fields);
  m_file.set(metaGraphField(graph), meta::meta_info_def, bytesField(meta::meta_info_def, fields));
}

void GraphEditor::setSignature(uint32_t graph, const Signature& signature) {
  m_file.set(metaGraphField(graph), meta::signature_def, signatureField(signature), signature.name);
}

void GraphEditor::renameSignatures(uint32_t graph, const std::map<std::string, std::string>& names) {
  for (const Field& entry : m_file.inside(metaGraphField(graph))) {
    const auto found =
        entry.isBytes(meta::signature_def) ? names.find(entry.fields().bytes(kMapKey).string()) : names.end();
    if (found == names.end()) continue;
    const std::string signature = entry.fields().bytes(kMapValue).string();
    m_file.replace(entry.range(),
                   found->second.empty() ? "" : entryField(meta::signature_def, found->second, signature));
  }
  // Python takes a TensorFlow 2 model's signatures from its objects.
  const std::vector<SavedObject>& objects = m_model.graphs[graph].objects;
  for (const SavedObject::Child& holder :
       objects.empty() ? std::span<const SavedObject::Child>() : objects.front().children) {
    if (holder.name != "signatures" || holder.object >= objects.size()) continue;
    std::vector<SavedObject::Child> children = objects[holder.object].children;
    for (SavedObject::Child& child : children)
      if (const auto found = names.find(child.name); found != names.end()) child.name = found->second;
    std::erase_if(children, [](const SavedObject::Child& child) { return child.name.empty(); });
    setChildren(objects[holder.object], children);
  }
}

void GraphEditor::setSaver(uint32_t graph, const Saver& saver) {
  if (m_model.graphs[graph].saver)
    return m_file.setString(section(graph, meta::saver_def), proto::SaverDef::restore_op_name, saver.restoreOp);
  m_file.set(metaGraphField(graph), meta::saver_def, saverField(saver));
}

uint32_t GraphEditor::addObject(uint32_t graph, const NewVariable& variable) {
  const std::vector<SavedObject>& objects = m_model.graphs[graph].objects;
  const auto number = static_cast<uint32_t>(objects.size()) + m_addedObjects[graph]++;
  const std::string message =
      writeTypeAndShape(variable.dtype, variable.shape) + bytesField(proto::SavedVariable::name, variable.name);
  m_file.append(section(graph, meta::object_graph_def),
                bytesField(proto::SavedObjectGraph::nodes, bytesField(object::variable, message)));
  m_file.append(objects.front().field, writeChild({variable.name, number}));
  return number;
}

uint32_t GraphEditor::addObject(uint32_t graph, const std::vector<SavedObject::Child>& children) {
  m_file.append(section(graph, meta::object_graph_def), plainObject(children));
  return static_cast<uint32_t>(m_model.graphs[graph].objects.size()) + m_addedObjects[graph]++;
}

void GraphEditor::setChildren(const SavedObject& object, const std::vector<SavedObject::Child>& children) {
  m_file.set(object.field, object::children, childFields(children));
}

void GraphEditor::setSlots(const SavedObject& object, const std::vector<SavedObject::Slot>& slots) {
  std::string fields;
  for (const SavedObject::Slot& slot : slots) fields += writeSlot(slot);
  m_file.set(object.field, object::slot_variables, fields);
}

void GraphEditor::clearObject(const SavedObject& object) {
  m_file.replace(object.field, plainObject({}));
}

void GraphEditor::clearJitCompile(const SavedObject& object) {
  const Fields fields = m_file.inside(object.field);
  for (const Field& spec :
       {fields.bytes(object::function).fields().bytes(proto::SavedFunction::function_spec),
        fields.bytes(object::bare_concrete_function).fields().bytes(proto::SavedBareConcreteFunction::function_spec)})
    if (spec.number != 0) m_file.set(spec.range(), proto::FunctionSpec::jit_compile, {});
}

void GraphEditor::setDevice(const SavedObject& object, std::string_view device) {
  const bool isVariable = object.kind == SavedObject::Kind::Variable;
  m_file.setString(m_file.inside(object.field).bytes(isVariable ? object::variable : object::resource).range(),
                   isVariable ? proto::SavedVariable::device : proto::SavedResource::device, device);
}

void GraphEditor::editSavedFunctions(uint32_t graph,
                                     const std::function<bool(const std::string&, std::vector<uint32_t>&)>& edit) {
  if (!m_model.graphs[graph].section(meta::object_graph_def)) return;
  for (const Field& entry : m_file.inside(section(graph, meta::object_graph_def))) {
    if (!entry.isBytes(proto::SavedObjectGraph::concrete_functions)) continue;
    const std::string name = entry.fields().bytes(kMapKey).string();
    const Field function = entry.fields().bytes(kMapValue);
    const std::vector<uint32_t>& before = m_model.graphs[graph].boundInputs.at(name);
    std::vector<uint32_t> objects = before;
    if (!edit(name, objects)) m_file.replace(entry.range(), {});
    if (objects == before || function.number == 0) continue;
    std::string packed;
    for (const uint32_t number : objects) packed += varint(number);
    m_file.setString(function.range(), proto::SavedConcreteFunction::bound_inputs, packed);
  }
}

}  // namespace savelens
