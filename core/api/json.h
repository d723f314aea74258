#pragma once

#include <nlohmann/json.hpp>

#include "core/diagnosis/finding.h"

namespace savelens {

using Json = nlohmann::ordered_json;

struct CopyCheck;
struct Model;
struct TensorFlowResult;

/// The object on one line, with its schema number first.
std::string documentText(Json object);

/// The path to give TensorFlow, or null.
Json openJson(const Model& model);

Json findingsJson(const Report& report);
Json uncheckedJson(const Report& report);

Json targetJson(const Target& target);

Json tensorflowJson(const TensorFlowResult& result);
Json copyCheckJson(const CopyCheck& check);

}  // namespace savelens
