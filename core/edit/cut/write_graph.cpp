#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>

#include "core/base/strings.h"
#include "core/edit/cut/variables.h"

namespace savelens::cut {
namespace {

namespace meta = proto::MetaGraphDef;

/// As TensorFlow allows for a node. It takes a > in some places only.
std::string validName(std::string_view text) {
  std::string name(text.substr(std::min(text.find_first_not_of("_/->"), text.size())));
  std::ranges::replace_if(
      name,
      [](char sign) {
        return !absl::ascii_isalnum(sign) && std::string_view("_./-").find(sign) == std::string_view::npos;
      },
      '_');
  return name.empty() || name.front() == '_' ? "node" + name : name;
}

/// The ends choose first, then the original's top level.
void makeNamesUnique(OpGraph& graph) {
  std::vector<uint32_t> order;
  for (const std::vector<CutEnd>* ends : {&graph.inputs, &graph.outputs})
    for (const CutEnd& end : *ends) order.push_back(end.port.op);
  const auto isOriginal = [&](uint32_t op) { return op < graph.tree->body(0).nodes.size(); };
  std::ranges::copy_if(graph.kept, std::back_inserter(order), isOriginal);
  std::ranges::remove_copy_if(graph.kept, std::back_inserter(order), isOriginal);
  absl::flat_hash_map<std::string, uint32_t> uses;
  std::vector<bool> isNamed(graph.ops.size());
  for (const uint32_t op : order) {
    if (isNamed[op]) continue;
    isNamed[op] = true;
    const bool isAsItWas = isOriginal(op) && graph.ops[op].node.name == graph.tree->node({0, op}).name;
    const std::string stem = isAsItWas ? graph.ops[op].node.name : validName(graph.ops[op].node.name);
    std::string& name = graph.ops[op].node.name = stem;
    while (!uses.try_emplace(name, 0).second) name = stem + '_' + std::to_string(++uses[stem]);
  }
}

std::string tensorName(const OpGraph& graph, Port port) {
  return graph.ops[port.op].node.name + ':' + std::to_string(port.index);
}

Splice graphDef(OpGraph& graph) {
  const Graph& own = graph.tree->graph();
  const SourcePtr& source = graph.model.files[own.file].bytes();
  ReadWindow file(*source);
  Splice nodes;
  for (const uint32_t index : graph.kept) {
    Op& op = graph.ops[index];
    for (const Port input : op.inputs)
      op.node.inputs.push_back(input.index == 0 ? graph.ops[input.op].node.name : tensorName(graph, input));
    for (const uint32_t control : std::set(op.controls.begin(), op.controls.end()))
      op.node.inputs.push_back('^' + graph.ops[control].node.name);
    nodes.append(writeNode(graph, file, op, false));
  }
  // The version decides what some attributes mean.
  return nodes.append(writeLibrary(graph))
      .append(bytesField(proto::GraphDef::versions, varintField(proto::VersionDef::producer, own.producer)));
}

std::string collectionField(std::string_view name, uint32_t kind, const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) list += bytesField(proto::CollectionDef::BytesList::value, item);
  return items.empty() ? "" : entryField(meta::collection_def, name, bytesField(kind, list));
}

std::string variableCollections(const OpGraph& graph, const Restore& restore) {
  namespace def = proto::VariableDef;
  std::map<std::string_view, std::vector<std::string>> lists;
  for (size_t i = 0; const SavedVariable& variable : restore.variables) {
    const std::string item = bytesField(def::variable_name, tensorName(graph, {variable.op, 0})) +
                             bytesField(def::initializer_name, graph.ops[variable.assign].node.name) +
                             bytesField(def::snapshot_name, tensorName(graph, {variable.read, 0})) +
                             varintField(def::is_resource, variable.isResource ? 1 : 0) +
                             varintField(def::trainable, variable.isTrainable ? 1 : 0);
    lists[i++ < restore.keys.size() ? "variables" : "local_variables"].push_back(item);
    if (variable.isTrainable) lists["trainable_variables"].push_back(item);
  }
  std::string fields;
  for (const auto& [name, items] : lists) fields += collectionField(name, proto::CollectionDef::bytes_list, items);
  return fields;
}

std::string servingFields(const OpGraph& graph, const Restore& restore, const Signature& signature, uint32_t init) {
  const Graph& own = graph.tree->graph();
  std::string fields =
      bytesField(meta::meta_info_def, bytesField(meta::MetaInfoDef::tags, "serve") +
                                          bytesField(meta::MetaInfoDef::tensorflow_version, own.tensorflowVersion)) +
      signatureField(signature) + variableCollections(graph, restore);
  if (restore.all != kNone)
    fields += saverField({tensorName(graph, {restore.fileName, 0}), graph.ops[restore.all].node.name});
  if (init != kNone)
    fields += collectionField("saved_model_main_op", proto::CollectionDef::node_list, {graph.ops[init].node.name});
  for (const auto& [op, name] : keptAssets(graph))
    fields += bytesField(
        meta::asset_file_def,
        bytesField(proto::AssetFileDef::tensor_info, bytesField(proto::TensorInfo::name, tensorName(graph, {op, 0}))) +
            bytesField(proto::AssetFileDef::filename, name));
  return fields;
}

}  // namespace

std::map<uint32_t, std::string> keptAssets(const OpGraph& graph) {
  std::map<uint32_t, std::string> assets = graph.assets();
  const std::set<uint32_t> kept =
      assets.empty() ? std::set<uint32_t>() : std::set(graph.kept.begin(), graph.kept.end());
  std::erase_if(assets, [&](const auto& asset) { return !kept.contains(asset.first); });
  return assets;
}

Splice writeNode(const OpGraph& graph, ReadWindow& file, const Op& op, bool isInFunction) {
  NewNode node = op.node;
  if (graph.request.clearsDevices) node.device = {};
  if (!op.inheritsAttrs) return nodeField(isInFunction, node);
  const SourcePtr& source = graph.model.files[graph.tree->graph().file].bytes();
  // Recorded shapes may be those of a handle, or of another caller's. Only an op that TensorFlow lacks needs them.
  const bool keepsShapes = node.attrs.empty() && (isInFunction || findOp(releases().back(), node.op) == nullptr);
  Splice inherited;
  for (const Field& field : Fields(file, graph.model.node(op.origin).field).begin()->fields()) {
    if (field.isBytes(proto::NodeDef::experimental_type) && node.attrs.empty()) inherited.append(source, field.range());
    if (!field.isBytes(proto::NodeDef::attr)) continue;
    const std::string key = field.fields().bytes(kMapKey).string();
    const bool isStale = isOneOf(key, {"_class", "_gradient_op_type", "_handle_dtypes", "_handle_shapes"}) ||
                         (key == "_output_shapes" && !keepsShapes);
    if (!isStale && std::ranges::count(node.attrs, key, [](const auto& attr) { return attr.first; }) == 0)
      inherited.append(source, field.range());
  }
  return nodeField(isInFunction, node, inherited);
}

Splice writeMetaGraph(OpGraph& graph, Restore& restore, Signature& signature) {
  uint32_t init = kNone;
  if (!graph.isFrozen() && !graph.initializers.empty()) {
    graph.kept.push_back(init = graph.add("init_all_tables", "NoOp"));
    graph.ops[init].controls = graph.initializers;
  }
  makeNamesUnique(graph);
  for (size_t i = 0; i < restore.variables.size(); ++i) {
    NewNode& variable = graph.ops[restore.variables[i].op].node;
    // TensorFlow 2 lets variables share a name, and in one Session they would then be one.
    variable.attrs.emplace_back("shared_name", attrOf(AttrString{variable.name, variable.name.size()}));
    if (i < restore.keys.size())
      restore.keys[i].key = graph.ops[restore.keyNames].node.value->strings[i] = variable.name;
  }
  for (const auto& [ends, tensors] :
       {std::pair(&graph.inputs, &signature.inputs), std::pair(&graph.outputs, &signature.outputs)})
    for (const CutEnd& end : *ends) tensors->push_back({end.key, tensorName(graph, end.port), end.dtype, end.shape});
  Splice message = bytesField(meta::graph_def, graphDef(graph));
  if (!graph.isFrozen()) message.append(servingFields(graph, restore, signature, init));
  return message;
}

}  // namespace savelens::cut
