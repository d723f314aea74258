#include "core/api/json.h"

#include "core/base/strings.h"
#include "core/diagnosis/explain/explain.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/verdict.h"

namespace savelens {
namespace {

Json namesJson(const Subjects& subjects) {
  return longArray(subjects.size(), [subjects](size_t i) { return subjects[i].name; });
}

Json matchJson(const Model& model, const Analysis& analysis) {
  if (analysis.matched() == nullptr) return {};
  // In the order of Pairing::Fit.
  constexpr std::array kFits{"fits", "missing", "wrong_type", "wrong_shape"};
  const auto nameOf = [&](TensorId id) { return id != kNone ? Json(model.tensors[id].name) : Json(); };
  Json variables = Json::array();
  for (const Pairing& pair : analysis.matched()->pairs) {
    Json candidates = Json::array();
    for (const TensorId id : pair.candidates) candidates.push_back(nameOf(id));
    variables.push_back({{"name", pair.key},
                         {"variable", pair.label()},
                         {"status", pair.isMisplaced() ? "misplaced" : kFits.at(static_cast<size_t>(pair.fit))},
                         {"optimizer_state", pair.isOptimizerState},
                         {"reads", nameOf(pair.read)},
                         {"proposed", nameOf(pair.proposed)},
                         {"basis", pair.proposed != kNone ? Json(labelOf(pair.basis).id) : Json()},
                         {"candidates", std::move(candidates)}});
  }
  Json unused = Json::array();
  for (const TensorId id : analysis.matched()->unused) unused.push_back(nameOf(id));
  return {{"variables", std::move(variables)}, {"unused", std::move(unused)}};
}

Json positionJson(const ParseFault& fault) {
  Json json = fault.line > 0 ? Json{{"line", fault.line}, {"column", fault.column}} : Json{{"offset", fault.offset}};
  if (!fault.fieldPath.empty()) json["field"] = fault.fieldPath;
  if (fault.missing > 0) json["missing_bytes"] = fault.missing;
  return json;
}

void addRepair(Json& json, const std::optional<Edit>& repair) {
  json["repair"] = repair ? Json(repair->summary.render()) : Json();
  if (repair) json["repair_only_if_named"] = repair->optIn;
}

Json uncheckedJson(const Report& report) {
  Json list = Json::array();
  for (const Unchecked& one : report.unchecked) list.push_back({{"id", one.id}, {"what", one.what.render()}});
  return list;
}

}  // namespace

Json openJson(const Model& model) {
  return model.isLoadable() ? Json(model.tensorflowPath) : Json();
}

Json targetJson(const Target& target) {
  return {{"gpus", target.gpuCount()},
          {"this_machine", !target.gpus},
          {"gpus_known", target.knowsItsGpus()},
          {"tensorflow", target.release().name},
          {"keras", target.kerasVersion()},
          {"keras_tables", target.kerasRelease().name},
          {"against", target.against ? Json(target.against->requestedPath) : Json()},
          {"kernels_of", kernelsFor(target.release()).name}};
}

Json findingsJson(const Report& report) {
  Json list = Json::array();
  for (const Finding& finding : report.findings) {
    Json json{{"rule", finding.rule->id},
              {"severity", severityId(finding.severity)},
              {"title", finding.title().render()},
              {"subjects", namesJson(finding.subjects)},
              {"message", finding.message.render()},
              {"tensorflow_says", orNull(finding.quote())},
              {"advice", finding.advice.render()}};
    addRepair(json, finding.repair);
    if (finding.position) json["position"] = positionJson(*finding.position);
    if (finding.survivors) json["survivors"] = *finding.survivors;
    list.push_back(std::move(json));
  }
  return list;
}

Json diagnosisJson(const Examination& examined) {
  return {{"verdict", verdictOn(*examined.model, examined.report, examined.scan != nullptr).headline.render()},
          {"open", openJson(*examined.model)},
          {"target", targetJson(examined.report.target)},
          {"values_checked", examined.scan != nullptr},
          {"findings", findingsJson(examined.report)},
          {"ignored", findingsJson({examined.report.ignored})},
          {"not_checked", uncheckedJson(examined.report)},
          {"match", matchJson(*examined.model, *examined.analysis)}};
}

Json exportJson(const FilePlan& plan, const ExportResult& result, bool written, const CopyCheck* check) {
  Json repairs = Json::array();
  for (const AppliedEdit& repair : plan.repairs)
    repairs.push_back({{"rule", repair.id}, {"summary", repair.summary.render()}});
  Json edits = Json::array();
  for (const Alteration& edit : plan.alterations) edits.push_back({{"layer", edit.part}, {"edit", edit.what.render()}});
  Json files = Json::array();
  for (const PlannedFile& file : plan.files)
    files.push_back({{"name", file.name},
                     {"from", orNull(file.origin)},
                     {"change", labelOf(file.change()).id},
                     {"bytes", file.size}});
  const auto endsJson = [&](std::vector<SignatureTensor> Signature::* side) {
    if (!plan.ends) return Json();
    Json tensors = Json::object();
    for (const SignatureTensor& end : (*plan.ends).*side) tensors[end.key] = end.tensor;
    return tensors;
  };
  return {{"open", orNull(result.open)},
          {"written", written},
          {"inputs", endsJson(&Signature::inputs)},
          {"outputs", endsJson(&Signature::outputs)},
          {"target", targetJson(result.report.target)},
          {"repairs", std::move(repairs)},
          {"edits", std::move(edits)},
          {"loading_code", result.code.empty() ? Json() : Json(joined(result.code, "\n"))},
          {"files", std::move(files)},
          {"left_out", plan.leftOut},
          {"kept_new", plan.keptNew},
          {"drawn", plan.drawn},
          {"findings", findingsJson(result.report)},
          {"not_checked", uncheckedJson(result.report)},
          {"tensorflow", check != nullptr ? copyCheckJson(*check) : Json()}};
}

Json explanationJson(const Explanation& explanation, const Report* report) {
  Json causes = Json::array();
  for (const Cause& cause : explanation.causes) {
    causes.push_back({{"rule", cause.rule->id},
                      {"confirmed", cause.isConfirmed},
                      {"title", cause.rule->title.source},
                      {"subjects", namesJson(cause.subjects)},
                      {"message", cause.message.render()},
                      {"advice", cause.advice.render()},
                      {"quote", cause.quote}});
    addRepair(causes.back(), cause.finding ? report->findings[*cause.finding].repair : std::nullopt);
  }
  Json leads = Json::array();
  for (const Message& lead : explanation.falseLeads) leads.push_back(lead.render());
  Json ruledOut = Json::array();
  for (const Rule* rule : explanation.ruledOut) ruledOut.push_back(rule->id);
  const Traceback& traceback = explanation.traceback;
  return Json({{"causes", std::move(causes)},
               {"ruled_out", std::move(ruledOut)},
               {"traceback",
                {{"call", orNull(traceback.call)},
                 {"keras", orNull(traceback.keras)},
                 {"python", orNull(traceback.python)},
                 {"windows", traceback.isOnWindows}}},
               {"hint", orNull(explanation.hint.render())},
               {"false_leads", std::move(leads)},
               {"paths", explanation.paths},
               {"files_can_tell", explanation.filesCanTell},
               {"remark", orNull(explanation.remark.render())}});
}

Json rulesJson() {
  Json list = Json::array();
  for (const Family* family : families()) {
    Json ids = Json::array();
    for (const Format* format : formats())
      if (family->appliesTo(*format)) ids.push_back(format->id);
    for (const Rule* rule : family->rules)
      list.push_back({{"rule", rule->id},
                      {"title", rule->title.source},
                      {"severity", severityId(rule->severity)},
                      {"repairable", !rule->repair.empty()},
                      {"advice", rule->advice.source},
                      {"category", categoryId(rule->category)},
                      {"formats", ids},
                      {"when", orNull(rule->when)},
                      {"repair", orNull(rule->repair)}});
  }
  return {{"rules", std::move(list)}};
}

}  // namespace savelens
