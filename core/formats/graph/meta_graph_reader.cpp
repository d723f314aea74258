#include <algorithm>

#include "core/formats/common/limits.h"
#include "core/formats/common/shape_proto.h"
#include "core/formats/graph/graph_reader.h"
#include "core/model/values/checkpoint_objects.h"

namespace savelens {
namespace {

constexpr uint32_t kKey = 1;
constexpr uint32_t kValue = 2;

void readMetaInfo(const Fields& info, Graph& graph) {
  for (const Field& field : info) {
    if (field.isCut()) continue;
    if (field.isBytes(4)) graph.tags.push_back(field.string());
    if (field.isBytes(5)) graph.tensorflowVersion = field.string();
  }
}

std::vector<SignatureTensor> readSignatureTensors(const Fields& signature, uint32_t number) {
  std::vector<SignatureTensor> tensors;
  for (const Field& entry : signature) {
    if (!entry.isBytes(number)) continue;
    const Fields info = entry.fields().bytes(kValue).fields();
    tensors.push_back({entry.fields().bytes(kKey).string(), info.bytes(1).string(), dtypeFromWire(info.integer(2)),
                       readShape(info.bytes(3).fields())});
  }
  std::ranges::sort(tensors, {}, &SignatureTensor::key);
  return tensors;
}

Signature readSignature(const Fields& entry) {
  const Fields signature = entry.bytes(kValue).fields();
  return {entry.bytes(kKey).string(), signature.bytes(3).string(), readSignatureTensors(signature, 1),
          readSignatureTensors(signature, 2)};
}

Asset readAsset(const Fields& asset) {
  return {asset.bytes(2).string(), asset.bytes(1).fields().bytes(1).string()};
}

/// A VariableDef, or in the oldest files just the name of a tensor.
CollectedVariable readCollectedVariable(const Field& item, bool isName) {
  const std::string tensor = isName ? item.string() : item.fields().bytes(1).string();
  return {std::string(Input::parse(tensor).name),
          isName ? std::string() : item.fields().bytes(4).fields().bytes(1).string()};
}

/// Older SavedModels list their assets in a collection, each inside an Any.
void readCollection(const Fields& entry, Graph& graph, std::vector<Asset>& legacyAssets) {
  const std::string name = entry.bytes(kKey).string();
  std::vector<CollectedVariable>* variables = nullptr;
  if (name == "variables") variables = &graph.globalVariables;
  if (name == "trainable_variables") variables = &graph.trainableVariables;
  if (name == "local_variables") variables = &graph.localVariables;
  for (const Field& list : entry.bytes(kValue).fields()) {
    for (const Field& item : list.fields()) {
      if (variables != nullptr && item.isBytes(1)) variables->push_back(readCollectedVariable(item, list.isBytes(1)));
      if (name == "saved_model_assets" && list.isBytes(5))
        legacyAssets.push_back(readAsset(item.fields().bytes(2).fields()));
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
      case 1: object.children.push_back(readChild(parts)); break;
      case 3: object.slotVariables.push_back(readSlot(parts)); break;
      case 4:
        object.kind = User;
        object.name = parts.bytes(1).string();
        break;
      case 5: object.kind = Asset; break;
      case 6:
      case 8:
        object.kind = Function;
        for (const Field& part : parts)
          if (part.isBytes(1)) object.functions.push_back(part.string());
        break;
      case 7:
        object.kind = Variable;
        object.name = parts.bytes(6).string();
        object.device = parts.bytes(7).string();
        object.dtype = dtypeFromWire(parts.integer(1));
        object.shape = readShape(parts.bytes(2).fields());
        break;
      case 9:
        object.kind = Constant;
        object.name = parts.bytes(1).string();
        break;
      case 10:
        object.kind = Resource;
        object.device = parts.bytes(1).string();
        break;
      case 12: object.functions.push_back(parts.bytes(2).string()); break;
      default: break;
    }
  }
  return object;
}

void readObjectGraph(const Fields& objectGraph, Graph& graph) {
  kMostObjects.require(graph.objects.size() + objectGraph.count(1));
  for (const Field& part : objectGraph) {
    if (part.isBytes(1)) graph.objects.emplace_back(readObject(part.fields())).field = part.range();
    if (!part.isBytes(2)) continue;
    std::vector<uint32_t>& objects = graph.boundInputs[part.fields().bytes(kKey).string()];
    for (const Field& field : part.fields().bytes(kValue).fields())
      if (field.number == 2)
        forEachNumber(field, WireType::Varint,
                      [&](uint64_t object) { objects.push_back(static_cast<uint32_t>(object)); });
  }
}

}  // namespace

void readMetaGraph(const Reading& reading, FileId file, const Fields& metaGraph, bool complete) {
  kMostSignatures.require(metaGraph.count(5));
  GraphReader reader(reading, file, complete);
  Graph& graph = reader.graph();
  std::vector<Asset> legacyAssets;
  for (const Field& field : metaGraph) {
    if (field.isBytes(1)) readMetaInfo(field.fields(), graph);
    if (field.isBytes(2)) reader.readGraphDef(field.fields());
    if (field.isCut()) continue;
    if (field.isBytes(3)) graph.saver = Saver{field.fields().bytes(1).string(), field.fields().bytes(3).string()};
    if (field.isBytes(4)) readCollection(field.fields(), graph, legacyAssets);
    if (field.isBytes(5)) graph.signatures.push_back(readSignature(field.fields()));
    if (field.isBytes(6)) graph.assets.push_back(readAsset(field.fields()));
    if (field.isBytes(7)) readObjectGraph(field.fields(), graph);
    if (field.type == WireType::Bytes && field.number <= 7)
      graph.sections.push_back({static_cast<MetaGraphField>(field.number), field.range()});
  }
  reader.finish();
  if (graph.assets.empty()) graph.assets = std::move(legacyAssets);
  std::ranges::sort(graph.signatures, {}, &Signature::name);
}

}  // namespace savelens
