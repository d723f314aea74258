#pragma once

#include <nlohmann/json.hpp>

#include "core/api/examination.h"
#include "core/api/export.h"

namespace savelens {

// The JSON of docs/cli.md. It is always in English.

/// A long list, whose entries are made one at a time as the document is written. It takes the place of the library's
/// binary values, which JSON lacks.
struct LongList : std::vector<uint8_t> {
  size_t count = 0;
  std::function<std::string(size_t)> entry;
  std::string_view brackets = "[]";
};

using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, int64_t, uint64_t, double,
                                  std::allocator, nlohmann::adl_serializer, LongList>;

/// What the functions refer to must outlive the document. An entry cannot hold a long list itself.
Json longArray(size_t count, std::function<Json(size_t)> entry);
Json longObject(size_t count, std::function<std::pair<std::string_view, Json>(size_t)> entry);

struct Comparison;
struct CopyCheck;
struct Explanation;
struct TensorFlowResult;
struct Timeline;

/// The object on one line, with its schema number first.
void writeDocument(const Json& object, const std::function<void(std::string_view)>& write);
std::string documentText(const Json& object);

// What each command prints.
/// It refers to the examination.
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
