#include <algorithm>

#include "core/analysis/graph/compatibility.h"
#include "core/analysis/graph/graph_size.h"
#include "core/analysis/graph/summary.h"
#include "core/api/examination.h"
#include "core/api/json.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

Json shapeJson(const Shape& shape) {
  return shape.unknownRank ? Json() : Json(shape.dims);
}

Json statsJson(const Tensor& tensor, const TensorScan& scan) {
  if (!scan.ok()) return {};
  if (describe(tensor.dtype).width == 0) return Json::object();
  const Statistics& numbers = scan.numbers;
  Json json{{"crc32c", numbers.crc32c}, {"nan", numbers.nan}, {"inf", numbers.infinite}};
  if (numbers.finite > 0) json.update({{"min", numbers.min}, {"max", numbers.max}, {"mean", numbers.mean()}});
  return json;
}

Json tensorJson(const Examination& examined, TensorId id) {
  const Tensor& tensor = examined.model->tensors[id];
  Json json{{"name", tensor.name},
            {"dtype", dtypeName(tensor.dtype)},
            {"shape", shapeJson(tensor.shape)},
            {"bytes", tensor.bytes}};
  if (!tensor.variableName.empty()) json["variable"] = tensor.variableName;
  if (examined.scan != nullptr) json["stats"] = statsJson(tensor, (*examined.scan)[id]);
  return json;
}

Json signatureTensorsJson(const std::vector<SignatureTensor>& tensors) {
  Json list = Json::array();
  for (const SignatureTensor& tensor : tensors)
    list.push_back({{"name", tensor.key},
                    {"tensor", tensor.tensor},
                    {"dtype", dtypeName(tensor.dtype)},
                    {"shape", shapeJson(tensor.shape)}});
  return list;
}

Json countsJson(const std::map<std::string_view, size_t>& counts) {
  // At once, since adding to an ordered object searches it.
  const std::vector<std::pair<std::string, Json>> entries(counts.begin(), counts.end());
  return Json::object_t(entries.begin(), entries.end());
}

template <class Items, class Name>
std::vector<std::string> sortedNames(const Items& items, Name name) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(std::invoke(name, item));
  std::ranges::sort(names);
  return names;
}

/// Null for a node that cannot be placed.
Json placementJson(const Body& body, const std::vector<DeviceId>& devices) {
  return longObject(devices.size(), [&body, &devices](size_t node) {
    return std::pair(body.nodes[node].name, devices[node] == kUnplaced ? Json() : Json(fullDeviceName(devices[node])));
  });
}

Json gradientsJson(const Examination& examined, uint32_t index) {
  const Graph& graph = examined.model->graphs[index];
  const std::vector<uint64_t> bytes = gradientBytes(graph, examined.analysis->calls[index]);
  const std::vector<std::vector<NodeId>> forward = forwardNodes(*examined.model, index);
  Json list = Json::array();
  for (size_t i = 0; i < bytes.size(); ++i) {
    Json nodes = Json::array();
    for (const NodeId node : forward[i]) nodes.push_back(examined.model->qualifiedName(node));
    list.push_back({{"function", graph.gradients[i].function},
                    {"registered_for", graph.gradients[i].forward},
                    {"forward_nodes", std::move(nodes)},
                    {"bytes", bytes[i]}});
  }
  return list;
}

Json sizeJson(const std::vector<SizePart>& parts) {
  Json list = Json::array();
  for (const SizePart& part : parts)
    list.push_back({{"name", part.name.render()},
                    {"kind", labelOf(part.kind).id},
                    {"bytes", part.bytes},
                    {"parts", sizeJson(part.parts)}});
  return list;
}

Json moduleJson(const Examination& examined, const XlaModule& module) {
  const Model& model = *examined.model;
  const Body& body = model.body(module.node.body);
  const auto* version = body.attr(model.node(module.node), "version").first<int64_t>();
  Json json{{"node", model.qualifiedName(module.node)},
            {"bytes", module.range.size},
            {"version", version != nullptr ? Json(*version) : Json()},
            {"readable", module.state == XlaModule::State::Read},
            {"producer", orNull(module.producer)},
            {"ops", countsJson({module.ops.begin(), module.ops.end()})},
            {"custom_calls", module.customCalls}};
  for (const char* list : {"platforms", "functions", "constants"}) json[list] = Json::array();
  for (const AttrString& platform : body.attr(model.node(module.node), "platforms").all<AttrString>())
    json["platforms"].push_back(platform.text);
  for (const uint32_t function : module.functions)
    json["functions"].push_back(model.graphs[module.node.body.graph].function(function).name);
  for (const TensorId id : arraysOf(model, module)) json["constants"].push_back(tensorJson(examined, id));
  return json;
}

Json graphJson(const Examination& examined, uint32_t index) {
  const Graph& graph = examined.model->graphs[index];
  const GraphSummary summary = summarize(graph);
  const std::vector<TensorId> ids = examined.scan ? topLevelConstants(*examined.model, index) : std::vector<TensorId>();
  Json constants = longArray(ids.size(), [&examined, ids](size_t i) { return tensorJson(examined, ids[i]); });
  Json signatures = Json::array();
  for (const Signature& signature : graph.signatures)
    signatures.push_back({{"name", signature.name},
                          {"inputs", signatureTensorsJson(signature.inputs)},
                          {"outputs", signatureTensorsJson(signature.outputs)}});
  const Release* oldest = examined.model->hasOps() ? oldestRelease(graph, examined.analysis->calls[index]) : nullptr;
  Json json{{"tags", sortedNames(graph.tags, std::identity())},
            {"signatures", sortedNames(graph.signatures, &Signature::name)},
            {"nodes", graph.top.nodes.size()},
            {"functions", graph.functions.size()},
            {"function_nodes", summary.functionNodes},
            {"ops", countsJson(summary.ops)},
            {"devices", countsJson(summary.devices)},
            {"gradients", sortedNames(graph.gradients, &Gradient::function)},
            {"constants", std::move(constants)},
            {"signature_defs", std::move(signatures)},
            {"assets", sortedNames(graph.assets, &Asset::fileName)},
            {"objects", graph.objects.size()},
            {"tensorflow_version", orNull(graph.tensorflowVersion)},
            {"producer", graph.producer},
            {"oldest_tensorflow", oldest != nullptr ? Json(oldest->name) : Json()},
            {"gradient_defs", gradientsJson(examined, index)},
            {"complete", graph.complete},
            {"modules", Json::array()}};
  for (const XlaModule& module : graph.modules) json["modules"].push_back(moduleJson(examined, module));
  if (examined.analysis->target.gpus && examined.model->hasOps())
    json["placement"] = placementJson(graph.top, examined.analysis->placements[index].devices);
  return json;
}

Json containersJson(const Model& model) {
  Json list = Json::array();
  for (const Container& container : model.containers)
    list.push_back({{"kind", containerId(container.kind)},
                    {"path", container.path},
                    {"compression", orNull(container.compression)},
                    {"imports", container.imports}});
  return list;
}

}  // namespace

Json inspectionJson(const Examination& examined) {
  const Model& model = *examined.model;
  const bool known = model.hasFormat();
  Json json{{"format", known ? Json(model.format->id) : Json()},
            {"container", model.containers.empty() ? Json() : Json(containerId(model.containers.front().kind))},
            {"open", openJson(model)},
            {"containers", containersJson(model)},
            {"keras_version", nullptr}};
  for (const auto& [name, value] : model.properties) json[name] = value;
  for (const char* list : {"alternatives", "files", "variables", "graphs"}) json[list] = Json::array();
  for (const Alternative& alternative : model.othersHere()) json["alternatives"].push_back(alternative.path);
  for (const ModelFile& file : model.files)
    json["files"].push_back(
        {{"name", file.name}, {"role", model.roleId(file.role)}, {"bytes", file.present ? Json(file.size) : Json()}});
  json["variables"] = longArray(model.variableCount, [&examined](size_t id) { return tensorJson(examined, id); });
  for (uint32_t index = 0; index < model.graphs.size(); ++index) json["graphs"].push_back(graphJson(examined, index));
  json["graph_size"] = sizeJson(model.hasOps() ? sizeParts(model, examined.analysis->calls) : std::vector<SizePart>());
  const std::vector<std::string> code = examined.loadingCode();
  json["python"] = code.empty() ? Json() : Json(joined(code, "\n") + '\n');
  json["target"] = targetJson(examined.analysis->target);
  json["findings"] = findingsJson(examined.report);
  return json;
}

}  // namespace savelens
