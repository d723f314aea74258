#include "core/base/strings.h"
#include "core/formats/keras/keras.h"

namespace savelens::keras {
namespace {

void visitNested(const Json& value, std::string_view family,
                 const std::function<void(std::string_view, const Json&)>& visit) {
  if (value.is_string() || value.contains("class_name")) return visit(family, value);
  if (value.is_structured())
    for (const Json& item : value) visitNested(item, family, visit);
}

bool isOwnWord(const Layer& layer, const std::string& key, const std::string& name) {
  if (isOneOf(key, {"activation", "recurrent_activation"})) return findRows("activation()", name).empty();
  if (key == "standardize") return !isAmong(name, "lower_and_strip_punctuation lower strip_punctuation");
  return key == "split" && layer.isLookup() && !isAmong(name, "whitespace character");
}

void findInSettings(const Layer& layer, std::vector<OwnCode>& found) {
  for (const auto& [key, value] : layer.config.items()) {
    const std::string_view family = familyOfSetting(key);
    const std::string function = functionName(value);
    if (textOf(value, "class_name") == "__lambda__") {
      found.push_back({"lambda", &layer, true});
    } else if (!function.empty()) {
      const bool isOwn = family.empty() ? isOwnWord(layer, key, function) : findRows(family, function).empty();
      if (isOwn || (layer.is("Lambda") && key == "function" && findRows("activation()", function).empty()))
        found.push_back({function, &layer});
    } else if (!family.empty() && value.contains("class_name") && isCustomObject(value, family)) {
      found.push_back({textOf(value, "class_name"), &layer});
    }
  }
  if (layer.is("Lambda") && layer["function_type"] == "lambda") found.push_back({"lambda", &layer, true});
}

}  // namespace

std::string functionName(const Json& value) {
  if (value.is_string()) return value;
  return textOf(value, "class_name") == "function" ? textOf(value, "config") : "";
}

bool knowsFunction(const KerasRelease* release, std::string_view family, const std::string& name) {
  if (family == "metric" && isAmong(name, "accuracy acc crossentropy ce")) return true;
  const auto has = [&](std::string_view within) {
    return release != nullptr ? !findRow(*release, within, name).is_null() : !findRows(within, name).empty();
  };
  return has(std::string(family) + "()") || has(family);
}

void forEachCompiled(const Json& training, const std::function<void(std::string_view, const Json&)>& visit) {
  for (const Json* optimizer = &member(training, "optimizer"); optimizer->is_object();
       optimizer = &member(member(*optimizer, "config"), "inner_optimizer")) {
    visit("optimizer", *optimizer);
    const Json& rate = member(member(*optimizer, "config"), "learning_rate");
    if (rate.contains("class_name")) visit("schedule", rate);
  }
  visitNested(member(training, "loss"), "loss", visit);
  for (const char* key : {"metrics", "weighted_metrics"}) visitNested(member(training, key), "metric", visit);
}

std::vector<OwnCode> ownCodeIn(const KerasFacts& facts) {
  std::vector<OwnCode> found;
  if (!facts.model) return found;
  forEachLayer(*facts.model, [&](const Layer& layer) {
    // What a custom class means by its own "activation" is its own affair.
    if (layer.isOfApplications()) return;
    if (layer.isCustom) return found.push_back({layer.kind, &layer});
    findInSettings(layer, found);
  });
  forEachCompiled(facts.training, [&](std::string_view family, const Json& value) {
    const bool isWrapper = textOf(value, "class_name") == "MeanMetricWrapper";
    const Json& callable = isWrapper ? member(member(value, "config"), "fn") : value;
    if (const std::string function = functionName(callable); !function.empty()) {
      const bool isOfKeras = textOf(callable, "module").starts_with("keras.");
      if (!isOfKeras && !knowsFunction(nullptr, family, function)) found.push_back({function});
    } else if (textOf(callable, "class_name") == "__lambda__") {
      found.push_back({"lambda", nullptr, true});
    } else if (!isWrapper && isCustomObject(value, family)) {
      found.push_back({textOf(value, "class_name")});
    }
  });
  return found;
}

}  // namespace savelens::keras
