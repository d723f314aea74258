#include "core/analysis/compare/comparison.h"
#include "core/api/json.h"

namespace savelens {
namespace {

using Kind = VariableChange::Kind;

Json changeJson(const Comparison& comparison, const VariableChange& change) {
  const Tensor& a = comparison.a->tensors[change.a];
  const Tensor& b = comparison.b->tensors[change.b];
  const ValueDistance& distance = change.distance;
  const bool isMeasured = distance.kind == ValueDistance::Kind::Measured;
  const auto number = [&](auto value) { return isMeasured ? Json(value) : Json(); };
  return {{"name", change.name},
          {"variable", a.label()},
          {"b", b.name},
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
  std::set<TensorId> paired;
  for (const VariableChange& change : comparison.variables) paired.insert(change.b);
  for (const VariableChange& change : comparison.variables) {
    switch (change.kind) {
      case Kind::OnlyA: json["only_a"].push_back(change.name); break;
      case Kind::OnlyB: json["only_b"].push_back(change.name); break;
      case Kind::Unmoved: json["unmoved"].push_back(change.name); break;
      case Kind::Unreadable: json["unreadable"].push_back(change.name); break;
      default: json["changed"].push_back(changeJson(comparison, change));
    }
    if (change.twin == kNone) continue;
    const std::string_view twin = comparison.b->tensors[change.twin].name;
    json["moved"].push_back({{"a", change.name},
                             {"b", twin},
                             {"variable", comparison.labelOf(change)},
                             {"transposed", change.isTransposed}});
    if (!paired.contains(change.twin)) json["only_b"].push_back(twin);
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

}  // namespace

Json comparisonJson(const Comparison& comparison) {
  return {{"verdict", comparison.summary().render()}, {"a", comparison.a->tensorflowPath},
          {"b", comparison.b->tensorflowPath},        {"differs", comparison.differs()},
          {"variables", variablesJson(comparison)},   {"graph", graphsJson(comparison)}};
}

}  // namespace savelens
