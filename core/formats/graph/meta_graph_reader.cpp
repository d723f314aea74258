#include <algorithm>

#include "core/base/strings.h"
#include "core/formats/common/limits.h"
#include "core/formats/common/shape_proto.h"
#include "core/formats/graph/graph_reader.h"
#include "core/model/values/checkpoint_objects.h"

namespace savelens {
namespace {

void readMetaInfo(const Fields& info, Graph& graph) {
  for (const Field& field : info) {
    if (field.isCut()) continue;
    if (field.isBytes(proto::MetaGraphDef::MetaInfoDef::tags)) graph.tags.push_back(field.string());
    if (field.isBytes(proto::MetaGraphDef::MetaInfoDef::tensorflow_version)) graph.tensorflowVersion = field.string();
  }
}

void addComponents(const Fields& info, std::vector<std::string>& names, int depth) {
  for (const Field& name : info.bytes(proto::TensorInfo::coo_sparse).fields())
    if (name.type == WireType::Bytes) names.push_back(name.string());
  for (const Field& part : info.bytes(proto::TensorInfo::composite_tensor).fields()) {
    if (!part.isBytes(proto::TensorInfo::CompositeTensor::components) || depth == kDeepestMessage) continue;
    if (std::string name = part.fields().bytes(proto::TensorInfo::name).string(); !name.empty())
      names.push_back(std::move(name));
    addComponents(part.fields(), names, depth + 1);
  }
}

std::vector<SignatureTensor> readSignatureTensors(const Fields& signature, uint32_t number) {
  std::vector<SignatureTensor> tensors;
  for (const Field& entry : signature) {
    if (!entry.isBytes(number)) continue;
    const Fields info = entry.fields().bytes(kMapValue).fields();
    tensors.push_back({entry.fields().bytes(kMapKey).string(), info.bytes(proto::TensorInfo::name).string(),
                       dtypeFromWire(info.integer(proto::TensorInfo::dtype)),
                       readShape(info.bytes(proto::TensorInfo::tensor_shape).fields())});
    addComponents(info, tensors.back().components, 0);
  }
  std::ranges::sort(tensors, {}, &SignatureTensor::key);
  return tensors;
}

Signature readSignature(const Fields& entry) {
  const Fields signature = entry.bytes(kMapValue).fields();
  return {entry.bytes(kMapKey).string(), signature.bytes(proto::SignatureDef::method_name).string(),
          readSignatureTensors(signature, proto::SignatureDef::inputs),
          readSignatureTensors(signature, proto::SignatureDef::outputs)};
}

Asset readAsset(const Fields& asset) {
  return {asset.bytes(proto::AssetFileDef::filename).string(),
          asset.bytes(proto::AssetFileDef::tensor_info).fields().bytes(proto::TensorInfo::name).string()};
}

/// A VariableDef, or in the oldest files just the name of a tensor.
CollectedVariable readCollectedVariable(const Field& item, bool isName) {
  namespace variable = proto::VariableDef;
  if (isName) return {std::string(Input::parse(item.string()).name)};
  const auto nodeIn = [&](uint32_t field) {
    return std::string(Input::parse(item.fields().bytes(field).string()).name);
  };
  return {
      nodeIn(variable::variable_name),
      item.fields().bytes(variable::save_slice_info_def).fields().bytes(proto::SaveSliceInfoDef::full_name).string(),
      nodeIn(variable::initializer_name)};
}

/// What an importer looks up in the graph.
void readCollectedNodes(const Fields& entry, Graph& graph, StringArena& strings) {
  namespace variable = proto::VariableDef;
  const std::string_view name = strings.keep(entry.bytes(kMapKey).text());
  const bool hasVariables = isOneOf(name, {"variables", "trainable_variables", "local_variables", "model_variables",
                                           "moving_average_variables", "metric_variables", "global_step"});
  const auto add = [&](const Field& text, const Field& item, bool isWhole) {
    if (isWhole || text.payload.size > 0)
      graph.collections.push_back({name, strings.keep(Input::parse(text.text()).name), item.range(), isWhole});
  };
  for (const Field& list : entry.bytes(kMapValue).fields()) {
    for (const Field& item : list.fields()) {
      if (!item.isBytes(proto::CollectionDef::NodeList::value)) continue;
      if (list.isBytes(proto::CollectionDef::node_list)) add(item, item, true);
      if (!list.isBytes(proto::CollectionDef::bytes_list) || !hasVariables) continue;
      add(item.fields().bytes(variable::variable_name), item, true);
      for (const uint32_t helper : {variable::initializer_name, variable::snapshot_name, variable::initial_value_name})
        add(item.fields().bytes(helper), item, false);
    }
  }
}

/// Older SavedModels list their assets in a collection, each inside an Any.
void readCollection(const Fields& entry, Graph& graph, std::vector<Asset>& legacyAssets) {
  const std::string name = entry.bytes(kMapKey).string();
  std::vector<CollectedVariable>* variables = nullptr;
  if (name == "variables") variables = &graph.globalVariables;
  if (name == "trainable_variables") variables = &graph.trainableVariables;
  if (name == "local_variables") variables = &graph.localVariables;
  for (const Field& list : entry.bytes(kMapValue).fields()) {
    for (const Field& item : list.fields()) {
      if (variables != nullptr && item.isBytes(proto::CollectionDef::BytesList::value))
        variables->push_back(readCollectedVariable(item, list.isBytes(proto::CollectionDef::node_list)));
      if (name == "saved_model_assets" && list.isBytes(proto::CollectionDef::any_list))
        legacyAssets.push_back(readAsset(item.fields().bytes(proto::Any::value).fields()));
    }
  }
}

SavedObject readObject(const Fields& fields) {
  using enum SavedObject::Kind;
  SavedObject object;
  for (const Field& field : fields) {
    if (field.type != WireType::Bytes) continue;
    const Fields parts = field.fields();
    switch (field.number) {
      case proto::SavedObject::children: object.children.push_back(readChild(parts)); break;
      case proto::SavedObject::slot_variables: object.slotVariables.push_back(readSlot(parts)); break;
      case proto::SavedObject::user_object:
        object.kind = User;
        object.name = parts.bytes(proto::SavedUserObject::identifier).string();
        break;
      case proto::SavedObject::asset: object.kind = Asset; break;
      case proto::SavedObject::function:
      case proto::SavedObject::bare_concrete_function:
        object.kind = Function;
        for (const Field& part : parts)
          if (part.isBytes(proto::SavedFunction::concrete_functions)) object.functions.push_back(part.string());
        break;
      case proto::SavedObject::variable:
        object.kind = Variable;
        object.name = parts.bytes(proto::SavedVariable::name).string();
        object.device = parts.bytes(proto::SavedVariable::device).string();
        object.isTrainable = parts.integer(proto::SavedVariable::trainable) != 0;
        object.dtype = dtypeFromWire(parts.integer(proto::SavedVariable::dtype));
        object.shape = readShape(parts.bytes(proto::SavedVariable::shape).fields());
        break;
      case proto::SavedObject::constant:
        object.kind = Constant;
        object.name = parts.bytes(proto::SavedConstant::operation).string();
        break;
      case proto::SavedObject::resource:
        object.kind = Resource;
        object.device = parts.bytes(proto::SavedResource::device).string();
        break;
      case proto::SavedObject::captured_tensor:
        object.functions.push_back(parts.bytes(proto::CapturedTensor::concrete_function).string());
        break;
      default: break;
    }
  }
  return object;
}

void readObjectGraph(const Fields& objectGraph, Graph& graph) {
  kMaxObjects.require(graph.objects.size() + objectGraph.count(proto::SavedObjectGraph::nodes));
  for (const Field& part : objectGraph) {
    if (part.isBytes(proto::SavedObjectGraph::nodes))
      graph.objects.emplace_back(readObject(part.fields())).field = part.range();
    if (!part.isBytes(proto::SavedObjectGraph::concrete_functions)) continue;
    std::vector<uint32_t>& objects = graph.boundInputs[part.fields().bytes(kMapKey).string()];
    for (const Field& field : part.fields().bytes(kMapValue).fields())
      if (field.number == proto::SavedConcreteFunction::bound_inputs)
        forEachNumber(field, WireType::Varint,
                      [&](uint64_t object) { objects.push_back(static_cast<uint32_t>(object)); });
  }
}

}  // namespace

void readMetaGraph(const ReadContext& context, FileId file, const Fields& metaGraph, bool complete) {
  kMaxSignatures.require(metaGraph.count(proto::MetaGraphDef::signature_def));
  GraphReader reader(context, file, complete);
  Graph& graph = reader.graph();
  std::vector<Asset> legacyAssets;
  for (const Field& field : metaGraph) {
    if (field.isBytes(proto::MetaGraphDef::meta_info_def)) readMetaInfo(field.fields(), graph);
    if (field.isBytes(proto::MetaGraphDef::graph_def)) reader.readGraphDef(field.fields());
    if (field.isCut()) continue;
    if (field.isBytes(proto::MetaGraphDef::saver_def))
      graph.saver = Saver{field.fields().bytes(proto::SaverDef::filename_tensor_name).string(),
                          field.fields().bytes(proto::SaverDef::restore_op_name).string()};
    if (field.isBytes(proto::MetaGraphDef::collection_def)) {
      readCollection(field.fields(), graph, legacyAssets);
      readCollectedNodes(field.fields(), graph, context.model.strings);
    }
    if (field.isBytes(proto::MetaGraphDef::signature_def)) graph.signatures.push_back(readSignature(field.fields()));
    if (field.isBytes(proto::MetaGraphDef::asset_file_def)) graph.assets.push_back(readAsset(field.fields()));
    if (field.isBytes(proto::MetaGraphDef::object_graph_def)) readObjectGraph(field.fields(), graph);
    if (field.type == WireType::Bytes && field.number <= proto::MetaGraphDef::object_graph_def)
      graph.sections.push_back({field.number, field.range()});
  }
  reader.finish();
  if (graph.assets.empty()) graph.assets = std::move(legacyAssets);
  std::ranges::sort(graph.signatures, {}, &Signature::name);
}

}  // namespace savelens
