#include "core/edit/constants/pool_registration.h"

#include "core/edit/node_writer.h"

namespace savelens {
namespace {

std::vector<std::string> restoreNodes(const ConstantPool::Variable& variable, const std::string& fileName) {
  const std::string& name = variable.name;
  const std::string device = variable.device.empty() ? std::string() : bytesField(kNodeDevice, variable.device);
  return {nodeMessage(name, "VarHandleOp", {},
                      device + dtypeAttr(variable) +
                          attrField("shape", bytesField(7, shapeMessage(variable.value->shape))) +
                          attrField("shared_name", bytesField(2, name))),
          stringConstant(name + "/key", variable.key, {{1}}), stringConstant(name + "/slice", "", {{1}}),
          nodeMessage(name + "/RestoreV2", "RestoreV2", {fileName, name + "/key", name + "/slice"},
                      attrField("dtypes", listValue(typeValue(variable.value->dtype)))),
          nodeMessage(name + "/Assign", "AssignVariableOp", {name, name + "/RestoreV2"}, dtypeAttr(variable))};
}

}  // namespace

std::string dtypeAttr(const ConstantPool::Variable& variable) {
  return attrField("dtype", typeValue(variable.value->dtype));
}

void addRestore(Rewriter& file, const Graph& graph, const ConstantPool& pool, const VariableSet& used) {
  const std::string scope = pool.variables[*used.begin()].name + "_saver";
  const std::string fileName = graph.saver ? graph.saver->fileNameTensor : scope + "/filename:0";
  std::string nodes =
      graph.saver ? std::string() : bytesField(kGraphNode, stringConstant(scope + "/filename", "model", {}));
  std::vector<std::string> waits;
  if (graph.saver) waits.push_back("^" + std::string(Input::parse(graph.saver->restoreOp).name));
  for (const uint32_t variable : used) {
    for (const std::string& node : restoreNodes(pool.variables[variable], fileName))
      nodes += bytesField(kGraphNode, node);
    waits.push_back("^" + pool.variables[variable].name + "/Assign");
  }
  const std::string restore = scope + "/restore_all";
  const ByteRange graphDef = graph.section(MetaGraphField::GraphDef).value();
  file.append(graphDef, nodes + bytesField(kGraphNode, nodeMessage(restore, "NoOp", waits)));
  if (graph.saver) return file.setString(graph.section(MetaGraphField::Saver).value(), 3, restore);
  constexpr uint64_t kVersion2 = 2;
  file.append(graph.field, bytesField(3, bytesField(1, fileName) + bytesField(2, fileName) + bytesField(3, restore) +
                                             varintField(7, kVersion2)));
}

void addObjects(Rewriter& file, const Graph& graph, const CallGraph& calls, const ConstantPool& pool,
                const VariableSet& used, const std::vector<VariableSet>& needs) {
  const ByteRange objectGraph = graph.section(MetaGraphField::Objects).value();
  std::map<uint32_t, uint64_t> objectOf;
  for (const uint32_t id : used) {
    const ConstantPool::Variable& variable = pool.variables[id];
    const uint64_t object = graph.objects.size() + objectOf.size();
    objectOf[id] = object;
    file.append(objectGraph, bytesField(1, bytesField(7, typeAndShape(variable.value->dtype, variable.value->shape) +
                                                             bytesField(6, variable.name))));
    file.append(graph.objects.front().field, bytesField(1, varintField(1, object) + bytesField(2, variable.name)));
  }
  for (const Field& entry : file.inside(objectGraph)) {
    const uint32_t function = entry.isBytes(2) ? calls.find(entry.fields().bytes(1).text()) : kNone;
    const Field concrete = function != kNone ? entry.fields().bytes(2) : Field();
    if (concrete.number == 0) continue;
    for (const uint32_t id : needs[function]) file.append(concrete.range(), varintField(2, objectOf.at(id)));
  }
}

}  // namespace savelens
