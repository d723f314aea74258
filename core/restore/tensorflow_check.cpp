#include "core/restore/tensorflow_check.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/edit/write_copy.h"
#include "core/platform/child_process.h"
#include "core/platform/path.h"
#include "core/restore/tensorflow_findings.h"
#include "core/storage/file_system.h"
#include "core/storage/temporary_folder.h"

namespace savelens {

extern const std::string_view kTensorFlowScript;

namespace {

using Json = nlohmann::json;
using Verdict = TensorFlowResult::Variable::Verdict;

/// Sets the script's lines apart from whatever a model or a wrapper prints.
constexpr std::string_view kMark = "savelens-check ";

/// A path in a file is never somewhere to go, and TensorFlow would go there.
Message obstacleIn(const Model& model) {
  if (!model.format->isLoadedByTensorFlow) return SL_TEXT("tensorflow", "There is no model for TensorFlow to load.");
  if (model.lacksLayers)
    return {SL_TEXT("tensorflow", "%1 holds only weights, so there is no model for Keras to load."), model.title};
  std::vector<std::string> paths;
  for (const Model::ExternalFile& file : model.externalFiles) paths.push_back(file.path);
  for (const Graph& graph : model.graphs)
    for (const Asset& asset : graph.assets) paths.push_back(asset.fileName);
  for (const std::string& path : paths)
    if (isRemote(path, model.folder))
      return {SL_TEXT("tensorflow", "The model reads %1 when it loads, so it was not loaded in TensorFlow."), path};
  return {};
}

Json requestFor(const Model& model, const KeyMatch& keys, const TensorFlowRequest& request) {
  const DeviceChoice& device = request.device;
  Json bindings = Json::array();
  for (const WantedKey& wanted : keys.wanted)
    if (wanted.node != kNone && wanted.tensor != kNone)
      bindings.push_back({wanted.graph, wanted.variable, model.tensors[wanted.tensor].name, wanted.slice});
  Json graphs = Json::array();
  for (const Graph& graph : model.graphs) graphs.push_back({{"tags", graph.tags}, {"objects", !graph.objects.empty()}});
  return {{"format", model.format->id},
          {"keras", request.asWritten ? model.kerasGeneration : 0},
          {"compiles", request.compiles},
          {"graphs", std::move(graphs)},
          {"bindings", std::move(bindings)},
          {"cpu_only", device.kind == DeviceChoice::Kind::Cpu},
          {"gpu", device.gpu ? Json(*device.gpu) : Json()}};
}

/// As arguments and not in the JSON, since a path need not be UTF-8. Absolute, so that none can pass for a URL.
std::vector<std::string> pathsOf(const Model& model, const std::string& copy) {
  const auto absolute = [&](const std::string& path) {
    if (!copy.empty()) return joinPath(copy, path.substr(std::min(path.size(), joinPath(model.folder, "").size())));
    return isAbsolute(path) ? path : joinPath(model.fileSystem->canonical("."), path);
  };
  // The graph of a checkpoint, or the weights of a config.
  const auto graph =
      std::ranges::find(model.files, model.format->isNative ? FileRole::Graph : FileRole::Shard, &ModelFile::role);
  return {absolute(model.tensorflowPath),
          graph != model.files.end() && graph->present ? absolute(joinPath(model.folder, graph->name)) : ""};
}

TensorFlowResult::Call readCall(const Json& event) {
  TensorFlowResult::Call call{event.at("signature"), event.value("error", ""), event.value("blames_inputs", false),
                              event.value("varies", false)};
  for (const Json& output : event.value("outputs", Json::array()))
    call.outputs.push_back(
        {output.at("name"), output.at("type"), output.at("digest"), output.at("has_nan"), output.at("sample")});
  return call;
}

void take(const Json& event, TensorFlowResult& result, ScriptEnd& end) {
  const std::string kind = event.at("event");
  if (kind == "no_tensorflow" || kind == "load_failed")
    (kind == "load_failed" ? end.loadError : end.importError) = event.at("error");
  if (kind == "started") {
    result.version = event.at("version");
    result.gpus = event.at("gpus");
  }
  if (kind == "loaded") result.loaded = true;
  if (kind == "calling") end.calling = event.at("signature");
  if (kind == "call") {
    result.calls.push_back(readCall(event));
    end.calling.clear();
  }
  if (kind == "done") end.done = true;
  if (kind != "variable") return;
  Verdict verdict = Verdict::NotCompared;
  if (event.at("same").is_boolean()) verdict = event.at("same") ? Verdict::Same : Verdict::Differs;
  result.variables.push_back({event.at("key"), event.at("device"), verdict});
}

}  // namespace

std::map<std::string, size_t> TensorFlowResult::devices() const {
  std::map<std::string, size_t> counts;
  for (const Variable& variable : variables)
    if (!variable.device.empty()) ++counts[variable.device];
  return counts;
}

Message TensorFlowResult::summary() const {
  if (!obstacle.empty() || cancelled) return obstacle;
  if (!loaded) return {SL_TEXT("tensorflow", "TensorFlow %1 did not load the model."), version};
  Message text(usedCopy ? SL_TEXT("tensorflow", "TensorFlow %1 loaded the model from a plain copy of its files.")
                        : SL_TEXT("tensorflow", "TensorFlow %1 loaded the model."),
               version);
  std::vector<std::string> used;
  for (const auto& [device, count] : devices()) used.push_back(device);
  if (!variables.empty())
    text = text.then({SL_TEXT("tensorflow", "Variables that match the file bit for bit: %1 of %2, on %3."),
                      std::ranges::count(variables, Variable::Verdict::Same, &Variable::verdict), variables.size(),
                      listed(used, 8)});
  if (const auto count = std::ranges::count(variables, Variable::Verdict::NotCompared, &Variable::verdict); count > 0)
    text = text.then({SL_TEXT("tensorflow", "Not compared: %1."), count});
  if (!calls.empty())
    text = text.then({SL_TEXT("tensorflow", "Signatures that ran: %1 of %2."),
                      std::ranges::count(calls, "", &Call::error), calls.size()});
  return gpus.empty() ? text.then(SL_TEXT("tensorflow", "It saw no GPU.")) : text;
}

TensorFlowResult checkInTensorFlow(const Model& model, const KeyMatch& keys, const TensorFlowRequest& request,
                                   Progress& progress) {
  TensorFlowResult result{obstacleIn(model)};
  if (!result.obstacle.empty()) return result;
  // TensorFlow is never given a URL, and nothing is ever unpickled.
  std::optional<TemporaryFolder> temporary;
  std::string copy;
  result.usedCopy = !model.fileSystem->isDisk();
  if (result.usedCopy) {
    copy = joinPath(temporary.emplace().path(), "model");
    result.obstacle = copyUnchanged(model, *temporary, copy, progress);
    result.cancelled = progress.cancelled();
    if (!result.obstacle.empty()) return result;
  }
  Command command{request.python, pathsOf(model, copy),
                  requestFor(model, keys, request).dump(-1, ' ', true, Json::error_handler_t::replace), request.limit};
  command.arguments.insert(command.arguments.begin(), {"-c", std::string(kTensorFlowScript)});
  ScriptEnd end;
  end.process = runChild(command, progress, [&](std::string_view line) {
    if (!line.starts_with(kMark)) return;
    try {
      take(Json::parse(line.substr(kMark.size())), result, end);
    } catch (const Json::exception&) {
      end.garbled = true;
    }
  });
  judgeCheck(model, request, end, result);
  return result;
}

}  // namespace savelens
