#include "core/formats/keras/migrate/steps.h"

namespace savelens::keras {
namespace {

class ConfigWriter {
 public:
  explicit ConfigWriter(const KerasRelease& reader) : m_reader(reader) {}

  [[nodiscard]] Json entryOf(const Layer& layer) const {
    Json config = Json::object();
    if (!layer.isOperation || member(layer.row(m_reader), "settings").contains("name")) config["name"] = layer.name;
    if (!layer.isModel || layer.isCustom) config.update(layer.config);
    // Some releases would unfreeze all its layers if it were said to be trainable.
    if (layer.isModel) layer.isTrainable() ? void(config.erase("trainable")) : void(config["trainable"] = false);
    for (const Layer& part : layer.parts)
      (part.setting == "cells" ? config["cells"].emplace_back() : config[part.setting]) = entryOf(part);
    if (layer.isModel) config["layers"] = Json::array();
    for (const Layer& inner : layer.layers) config["layers"].push_back(entryOf(inner));
    if (layer.isGraph()) addGraph(layer, config);

    Json entry{{"module", moduleOf(layer)},
               {"class_name", layer.kind},
               {"config", std::move(config)},
               {"registered_name", nullptr}};
    if (layer.isCustom) {
      // The old format has the registered name in place of the class's.
      entry["class_name"] = layer.kind.substr(layer.kind.find('>') + 1);
      entry["registered_name"] = layer.registeredName.empty() ? layer.kind : layer.registeredName;
    }
    if (layer.isSequential() && layer.startsWithInput()) entry["build_config"] = {{"input_shape", inputShapeOf(layer)}};
    return entry;
  }

 private:
  [[nodiscard]] Json moduleOf(const Layer& layer) const {
    if (layer.isOfApplications()) return layer.module.substr(layer.module.find("keras.src"));
    if (layer.isCustom) return nullptr;
    if (layer.isGraph()) return m_reader.isKeras2() ? "keras.src.engine.functional" : "keras.src.models.functional";
    if (layer.is("TFOpLambda SlicingOpLambda TensorFlowOpLayer")) return layer.row(m_reader)["modules"].back();
    return layer.isModel ? "keras" : layer.module;
  }

  /// Keras 2 writes each tensor of the first argument with all the keywords after it.
  static Json withKeywords(const Json& value, const Json& keywords,
                           const std::function<Json(const TensorRef&)>& listed) {
    if (tensorsIn(value).empty()) return Json::array({"_CONSTANT_VALUE", -1, value, keywords});
    Json written = isTensor(value) ? listed(refOf(value)) : value;
    if (isTensor(value))
      written.push_back(keywords);
    else
      for (Json& item : written) item = withKeywords(item, keywords, listed);
    return written;
  }

  [[nodiscard]] std::set<std::string_view> countedFromOne(const Layer& model) const {
    std::set<std::string_view> fromOne;
    for (const Layer& layer : model.layers)
      if (m_reader.isKeras2() ? layer.isGraph() || layer.startsWithInput()
                              : layer.isGraph() && hasQuirk(m_reader, "counts_nested_output_from_one"))
        fromOne.insert(layer.name);
    return fromOne;
  }

  void addGraph(const Layer& model, Json& config) const {
    const std::set<std::string_view> fromOne = countedFromOne(model);
    const auto listed = [&](const TensorRef& tensor) {
      return Json::array({tensor.layer, tensor.call + fromOne.count(tensor.layer), tensor.output});
    };
    // The loader needs a shape and a type here, and then discards them.
    const auto described = [](const TensorRef& tensor) {
      return Json{{"class_name", "__keras_tensor__"},
                  {"config",
                   {{"shape", Json::array()},
                    {"dtype", "float32"},
                    {"keras_history", {tensor.layer, tensor.call, tensor.output}}}}};
    };
    for (size_t i = 0; i < model.layers.size(); ++i) {
      Json nodes = Json::array();
      for (Call call : model.layers[i].calls) {
        if (m_reader.isKeras2()) {
          mapTensors(call.keywords, listed);
          const bool isBare = !isTensor(call.arguments[0]) || model.layers[i].is("TFOpLambda SlicingOpLambda");
          nodes.push_back(withKeywords(isBare ? call.arguments[0] : call.arguments, call.keywords, listed));
        } else {
          for (Json* part : {&call.arguments, &call.keywords}) mapTensors(*part, described);
          nodes.push_back({{"args", std::move(call.arguments)}, {"kwargs", std::move(call.keywords)}});
        }
      }
      config["layers"][i].update({{"name", model.layers[i].name}, {"inbound_nodes", std::move(nodes)}});
    }
    for (const auto& [key, ends] :
         {std::pair("input_layers", &model.inputs), std::pair("output_layers", &model.outputs)}) {
      // Keras 3.0 reads no bare tensor here, and later ones would return the list.
      const bool needsAList = m_reader.isKeras2() || !hasQuirk(m_reader, "counts_nested_output_from_one");
      config[key] = needsAList && isTensor(*ends) ? Json::array({*ends}) : *ends;
      mapTensors(config[key], listed);
    }
  }

  const KerasRelease& m_reader;
};

}  // namespace

Json configOf(const Layer& model, const KerasRelease& reader) {
  Json entry = ConfigWriter(reader).entryOf(model);
  if (!model.isModel && !model.buildConfig.is_null()) entry["build_config"] = model.buildConfig;
  return entry;
}

}  // namespace savelens::keras
