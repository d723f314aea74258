#include "core/api/json.h"

#include "core/model/model.h"

namespace savelens {
namespace {

Json positionJson(const ParseFault& fault) {
  Json json = fault.line > 0 ? Json{{"line", fault.line}, {"column", fault.column}} : Json{{"offset", fault.offset}};
  if (!fault.fieldPath.empty()) json["field"] = fault.fieldPath;
  if (fault.missing > 0) json["missing_bytes"] = fault.missing;
  return json;
}

}  // namespace

std::string documentText(Json object) {
  Json whole{{"schema", 1}};
  for (const auto& [key, value] : object.items()) whole[key] = std::move(value);
  return whole.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json openJson(const Model& model) {
  return model.isLoadable() ? Json(model.tensorflowPath) : Json();
}

Json targetJson(const Target& target) {
  return {{"gpus", target.gpuCount()},
          {"this_machine", !target.gpus},
          {"gpus_known", target.knowsItsGpus()},
          {"tensorflow", target.release().name},
          {"against", target.against ? Json(target.against->requestedPath) : Json()},
          {"kernels_of", kernelsFor(target.release()).name}};
}

Json uncheckedJson(const Report& report) {
  Json list = Json::array();
  for (const Unchecked& one : report.unchecked) list.push_back({{"id", one.id}, {"what", one.what.render()}});
  return list;
}

Json findingsJson(const Report& report) {
  Json list = Json::array();
  for (const Finding& finding : report.findings) {
    Json subjects = Json::array();
    for (const Subject& subject : finding.subjects) subjects.push_back(subject.name);
    Json json{{"rule", finding.rule->id},
              {"severity", severityId(finding.severity)},
              {"title", finding.rule->title.source},
              {"subjects", std::move(subjects)},
              {"message", finding.message.render()},
              {"tensorflow_says", finding.tensorflowSays.empty() ? Json() : Json(finding.tensorflowSays)},
              {"advice", finding.advice.render()},
              {"repair", finding.repair ? Json(finding.repair->summary.render()) : Json()}};
    if (finding.repair) json["repair_only_if_named"] = finding.repair->optIn;
    if (finding.position) json["position"] = positionJson(*finding.position);
    if (finding.survivors) json["survivors"] = *finding.survivors;
    list.push_back(std::move(json));
  }
  return list;
}

}  // namespace savelens
