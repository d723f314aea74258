#include <cmath>

#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/analysis/compare/comparison.h"
#include "core/analysis/graph/summary.h"
#include "core/base/quantities.h"
#include "core/storage/file_system.h"

namespace savelens::cli {
namespace {

using Kind = VariableChange::Kind;
using Rows = std::vector<std::vector<std::string>>;

Json changeJson(const Comparison& comparison, const VariableChange& change) {
  const Tensor& a = comparison.a->tensors[change.a];
  const Tensor& b = comparison.b->tensors[change.b];
  const ValueDistance& distance = change.distance;
  const bool isMeasured = distance.kind == ValueDistance::Kind::Measured;
  const auto number = [&](auto value) { return isMeasured ? Json(value) : Json(); };
  return {{"name", change.name},
          {"dtype", {dtypeName(a.dtype), dtypeName(b.dtype)}},
          {"shape", Json::array({a.shape.dims, b.shape.dims})},
          {"max_abs_diff", number(distance.largest)},
          {"relative_diff", number(distance.relative)},
          {"cosine", number(distance.cosine)},
          {"differing", number(distance.differing)},
          {"non_finite", number(distance.nonFinite)}};
}

Json variablesJson(const Comparison& comparison) {
  Json json{{"same", comparison.sameVariables}};
  for (const char* list : {"only_a", "only_b", "changed", "moved", "unmoved", "unreadable"}) json[list] = Json::array();
  for (const VariableChange& change : comparison.variables) {
    switch (change.kind) {
      case Kind::OnlyA: json["only_a"].push_back(change.name); break;
      case Kind::OnlyB: json["only_b"].push_back(change.name); break;
      case Kind::Unmoved: json["unmoved"].push_back(change.name); break;
      case Kind::Unreadable: json["unreadable"].push_back(change.name); break;
      default: json["changed"].push_back(changeJson(comparison, change));
    }
    if (change.twin != kNone && change.kind != Kind::OnlyB)
      json["moved"].push_back({{"a", change.name}, {"b", comparison.b->tensors[change.twin].name}});
  }
  return json;
}

Json graphsJson(const Comparison& comparison) {
  // In the order of their enums.
  constexpr std::array kKinds{"only_a", "only_b", "changed"};
  constexpr std::array kLists{"graphs", "signatures", "functions", "nodes", "assets"};
  if (!comparison.comparedGraphs) return {};
  Json json;
  for (const char* list : kLists)
    for (const char* kind : kKinds) json[list][kind] = Json::array();
  for (const GraphChange& change : comparison.graphs) {
    Json fields = Json::object();
    for (const GraphChange::Field& field : change.fields) fields[field.name] = Json::array({field.a, field.b});
    json[kLists.at(static_cast<size_t>(change.what))][kKinds.at(static_cast<size_t>(change.kind))].push_back(
        fields.empty() ? Json(change.name) : Json{{"name", change.name}, {"fields", fields}});
  }
  return json;
}

void printVariables(const Comparison& comparison, Console& console) {
  Rows rows{headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Change"), SL_TEXT("cli", "Largest"),
                      SL_TEXT("cli", "Relative"), SL_TEXT("cli", "Cosine")})};
  for (const VariableChange& change : comparison.variables) {
    rows.push_back({std::string(shortKey(change.name)), comparison.describe(change).render(translateText)});
    if (change.distance.kind != ValueDistance::Kind::Measured) continue;
    for (const double value : {change.distance.largest, change.distance.relative, change.distance.cosine})
      rows.back().push_back(std::isnan(value) ? "" : formatValue(value));
  }
  if (rows.size() == 1) return;
  console.heading(SL_TEXT("cli", "Tensors"));
  console.table(rows, "llrrr");
}

void printGraphs(const Comparison& comparison, Console& console) {
  constexpr size_t kMostRows = 100;
  Rows rows{headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Change")})};
  for (const GraphChange& change : std::span(comparison.graphs).first(std::min(comparison.graphs.size(), kMostRows))) {
    if (change.fields.empty()) rows.push_back({change.name, describe(change).render(translateText)});
    for (const GraphChange::Field& field : change.fields) {
      const Message values =
          field.a == field.b
              ? SL_TEXT("cli", "other values")
              : Message::verbatim((field.a.empty() ? "–" : field.a) + " → " + (field.b.empty() ? "–" : field.b));
      rows.push_back(
          {&field == &change.fields.front() ? change.name : "", field.name + ": " + values.render(translateText)});
    }
  }
  if (rows.size() == 1) return;
  console.heading(SL_TEXT("cli", "Graph"), comparison.graphs.size() > kMostRows
                                               ? Message(SL_TEXT("cli", "the first %1; --json has all"), kMostRows)
                                               : Message());
  console.table(rows, "ll");
}

}  // namespace

Exit diff(const Options& options, Console& console) {
  const ModelPtr a = openWithProgress(options.path, console);
  const ModelPtr b = openWithProgress(options.other, console);
  for (const ModelPtr& model : {a, b})
    if (!canBeCompared(*model)) return reportUnreadable(*model, console);
  const Comparison comparison = [&] {
    const ProgressLine line(console.progress(), SL_TEXT("cli", "Comparing"));
    return compareModels(a, b, console.progress());
  }();
  if (console.progress().cancelled()) throw Interrupted();
  for (const ModelPtr& model : {a, b})
    if (!model->fileSystem->outage().ok()) return reportUnreadable(*model, console);
  if (console.wantsJson()) {
    printJson({{"a", a->tensorflowPath},
               {"b", b->tensorflowPath},
               {"differs", comparison.differs()},
               {"variables", variablesJson(comparison)},
               {"graph", graphsJson(comparison)}});
  } else {
    console.field(Message::verbatim("A"), a->tensorflowPath, 0);
    console.field(Message::verbatim("B"), b->tensorflowPath, 0);
    printVariables(comparison, console);
    printGraphs(comparison, console);
    console.endLine().write(comparison.summary(), comparison.differs() ? Style::Strong : Style::Good).endLine();
  }
  return comparison.differs() ? Exit::ModelHasErrors : Exit::Fine;
}

}  // namespace savelens::cli
