#pragma once

#include <nlohmann/json.hpp>

#include "core/api/examination.h"
#include "core/api/export.h"

namespace savelens {

// The JSON of docs/cli.md. It is always in English.

using Json = nlohmann::ordered_json;

struct Comparison;
struct CopyCheck;
struct Explanation;
struct TensorFlowResult;
struct Timeline;

/// The object on one line, with its schema number first.
std::string documentText(Json object);

// What each command prints.
Json inspectionJson(const Examination& examined);
Json diagnosisJson(const Examination& examined);
/// `check` may be null.
Json exportJson(const FilePlan& plan, const ExportResult& result, bool written, const CopyCheck* check);
/// The report is that of the model that the log was held against, if there was one.
Json explanationJson(const Explanation& explanation, const Report* report);
Json comparisonJson(const Comparison& comparison);
Json stepsJson(const Timeline& timeline);
Json rulesJson();

// Their parts.
/// The path to give TensorFlow, or null.
Json openJson(const Model& model);
Json findingsJson(const Report& report);
Json targetJson(const Target& target);
Json tensorflowJson(const TensorFlowResult& result);
Json copyCheckJson(const CopyCheck& check);

inline Json orNull(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace savelens
