#include <set>

#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/formats/keras/read/binding.h"

// The old HDF5 format lists the weights of each top-level layer, and Keras assigns them by position. A nested model
// lists all trained ones first, so its order depends on what was frozen, which the config does not always record.
namespace savelens::keras {
namespace {

using Tensors = std::vector<TensorId>;

/// "kernel" for "dense/kernel:0", and for "lstm/recurrent_kernel_1:0".
std::string_view lastWord(std::string_view path) {
  std::string_view name = leafName(path).substr(0, leafName(path).find(':'));
  if (name.find('_') != std::string_view::npos && parseDigits(name.substr(name.rfind('_') + 1)))
    name = name.substr(0, name.rfind('_'));
  return name.substr(name.rfind('_') + 1);
}

bool holdsOpaque(const Layer& layer) {
  bool found = false;
  forEachLayer(layer, [&](const Layer& inner) { found = found || inner.isOpaque || inner.isLookup(); });
  return found;
}

class Binder {
 public:
  Binder(const Model& model, KerasFacts& facts) : m_model(model), m_facts(facts) {}

  void bind(Layer& layer, Tensors tensors) {
    layer.spelling.listed = tensors;
    if (std::set(tensors.begin(), tensors.end()).size() < tensors.size())
      return fail(layer, SL_TEXT("keras", "Two weights of %1 have the same name, so the file holds only one of them."));
    if (layer.isModel ? bindByNames(layer, tensors) : bindWhole(layer, tensors)) return;
    if (holdsOpaque(layer)) {
      m_facts.unplaced.push_back(
          {layer.path,
           {SL_TEXT("keras", "The file does not tell which weights of %1 belong to which layer."), layer.path}});
    } else if (!bindByPosition(layer, tensors)) {
      failToFit(layer, tensors);
    }
  }

 private:
  void fail(const Layer& layer, Text what) { m_facts.badWeights.push_back({layer.path, {what, layer.path}}); }

  void failToFit(Layer& layer, const Tensors& tensors) {
    const std::vector<const Weight*> weights = weightsInOrder(layer, false);
    if (weights.size() == tensors.size()) return assign(layer, weights, tensors);  // The check names the shape.
    m_facts.badWeights.push_back({layer.path,
                                  {SL_TEXT("keras", "The config of %1 needs %2 weights, and the file has %3."),
                                   layer.path, weights.size(), tensors.size()}});
  }

  [[nodiscard]] std::string_view nameOf(TensorId id) const { return m_model.tensors[id].name; }

  static void assign(Layer& layer, const std::vector<const Weight*>& weights, const Tensors& tensors) {
    std::map<const Weight*, TensorId> byWeight;
    for (size_t i = 0; i < weights.size(); ++i) byWeight[weights[i]] = tensors[i];
    forEachLayer(layer, [&](Layer& inner) {
      for (Weight& weight : inner.weights) weight.tensor = byWeight.at(&weight);
    });
  }

  bool bindByPosition(Layer& layer, Tensors tensors) const {
    // Some releases list the state of random numbers, and the sums of a nested model's metrics.
    if (tensors.size() > weightsInOrder(layer, false).size())
      std::erase_if(tensors, [&](TensorId id) {
        return isAmong(lastWord(nameOf(id)), "StateVar state") ||
               (layer.isModel && isAmong(leafName(nameOf(id)), "total* count:* count_*"));
      });
    const std::array orders{weightsInOrder(layer, false),
                            weightsInOrder(layer, false, [](const Layer&, bool) { return true; }),
                            weightsInOrder(layer, false, [](const Layer&, bool) { return false; })};
    for (const bool namesMustFit : {true, false}) {
      const auto fits = [&](const Weight* weight, TensorId id) {
        const std::string_view word = lastWord(nameOf(id));
        const bool tellsNothing = !isAmong(word, "kernel bias gamma beta mean variance embeddings");
        return fitsShape(weight->variable, m_model.tensors[id].shape) &&
               (word == lastWord(weight->variable.name) || (!namesMustFit && tellsNothing));
      };
      for (const std::vector<const Weight*>& order : orders) {
        if (!std::ranges::equal(order, tensors, fits)) continue;
        assign(layer, order, tensors);
        return true;
      }
    }
    return false;
  }

  /// A layer of the user's own may be called like one of Keras's, and the old format names no module.
  [[nodiscard]] bool shadowsKeras(const Layer& layer, const Tensors& tensors) const {
    const std::vector<const Weight*> weights = weightsInOrder(layer, false);
    const auto isExpected = [&](TensorId id) {
      const std::string_view word = lastWord(nameOf(id));
      return isAmong(word, "StateVar state param") || std::ranges::any_of(weights, [&](const Weight* weight) {
               return lastWord(weight->variable.name) == word;
             });
    };
    return !layer.spelling.hasModule && layer.parts.empty() && !layer.isLookup() && tensors.size() != weights.size() &&
           !tensors.empty() && std::ranges::none_of(tensors, isExpected);
  }

  /// Anything but a model.
  bool bindWhole(Layer& layer, const Tensors& tensors) {
    if (!layer.isOpaque && shadowsKeras(layer, tensors)) layer.isCustom = layer.isOpaque = true;
    if (layer.isLookup()) {
      // Keras 3 leaves an adapted vocabulary out of an .h5, and says nothing.
      if (tensors.empty() && layer["vocabulary"].is_null() && layer["vocabulary_size"].is_number() &&
          layer["vocabulary_size"] > 2)
        m_facts.badWeights.push_back({layer.path, {SL_TEXT("keras", "%1 lacks its %2."), layer.path, "vocabulary"}});
      for (const TensorId id : tensors)
        (m_model.tensors[id].dtype == DType::Float32 ? layer.idfWeights : layer.vocabulary) = valuesOf(m_model, id);
      return true;
    }
    if (!layer.isOpaque && holdsOpaque(layer) && layer.parts.size() == 1 && layer.weights.empty())
      return layer.parts[0].isModel ? bindByNames(layer.parts[0], tensors) : bindWhole(layer.parts[0], tensors);
    if (!layer.isOpaque) return !holdsOpaque(layer) && bindByPosition(layer, tensors);
    layer.weights.clear();
    std::set<std::string_view> scopes;
    for (const TensorId id : tensors) {
      const std::string_view leaf = leafName(nameOf(id));
      layer.weights.push_back({{.name = std::string(leaf.substr(0, leaf.find(':')))}, id});
      scopes.insert(parentName(nameOf(id)));
    }
    // A .keras file goes by the attributes that hold inner layers, which this format does not record.
    const bool areItsOwn = std::ranges::all_of(scopes, [&](std::string_view scope) {
      const std::string_view name = leafName(scope);
      return scope.empty() || scope.ends_with(layer.name) ||
             (name.starts_with(layer.name + '_') && parseDigits(name.substr(layer.name.size() + 1)));
    });
    if (!areItsOwn)
      m_facts.unplaced.push_back(
          {layer.path,
           {SL_TEXT("keras", "%1 has layers within it, and an .h5 does not record the attributes that hold them."),
            layer.path}});
    return true;
  }

  static void gatherLayers(Layer& model, std::multimap<std::string_view, Layer*>& found) {
    for (Layer& layer : model.layers) {
      if (layer.isModel)
        gatherLayers(layer, found);
      else
        found.emplace(layer.name, &layer);
    }
  }

  /// The layer whose name is among the scopes of the weight. Null unless just one layer has that name.
  static Layer* ownerOf(std::string_view path, const std::multimap<std::string_view, Layer*>& layers) {
    for (size_t start = 0; start < path.size(); start = path.find('/', start) + 1) {
      for (size_t end = path.rfind('/'); end != std::string_view::npos && end > start; end = path.rfind('/', end - 1))
        if (const std::string_view name = path.substr(start, end - start); layers.contains(name))
          return layers.count(name) == 1 ? layers.find(name)->second : nullptr;
      if (path.find('/', start) == std::string_view::npos) break;
    }
    return nullptr;
  }

  bool bindByNames(Layer& model, const Tensors& tensors) {
    std::multimap<std::string_view, Layer*> layers;
    gatherLayers(model, layers);
    std::map<Layer*, Tensors> owned;
    for (const TensorId id : tensors) owned[ownerOf(nameOf(id), layers)].push_back(id);
    if (owned.contains(nullptr)) return false;
    const size_t before = m_facts.unplaced.size();
    const bool fits =
        std::ranges::all_of(layers, [&](const auto& one) { return bindWhole(*one.second, owned[one.second]); });
    if (!fits) m_facts.unplaced.resize(before);
    return fits;
  }

  const Model& m_model;
  KerasFacts& m_facts;
};

}  // namespace

void bindByLists(const Model& model, KerasFacts& facts) {
  Layer& root = *facts.model;
  Binder binder(model, facts);
  // This format has the factors of LoRA, where the new one has their sum with the kernel.
  forEachLayer(root, [](Layer& layer) { layer.isOpaque |= isSet(layer["lora_rank"]); });
  if (!root.isModel) {
    Tensors all;
    for (const Model::Layer& saved : model.layersWithWeights)
      all.insert(all.end(), saved.weights.begin(), saved.weights.end());
    return binder.bind(root, all);
  }
  std::map<std::string_view, const Tensors*> byName;
  for (const Model::Layer& saved : model.layersWithWeights) byName[saved.name] = &saved.weights;
  std::vector<Layer*> wanting;
  size_t named = 0;
  for (Layer& layer : root.layers) {
    named += byName.count(layer.name);
    if (hasWeights(layer) || (holdsOpaque(layer) && byName.contains(layer.name))) wanting.push_back(&layer);
  }
  // Weights beside a JSON file may come from another instance of the model, whose layers have other numbers.
  if (wanting.size() == model.layersWithWeights.size() &&
      (named < byName.size() || facts.form == KerasFacts::Form::Json)) {
    for (size_t i = 0; i < wanting.size(); ++i) binder.bind(*wanting[i], model.layersWithWeights[i].weights);
    return;
  }
  for (Layer& layer : root.layers)
    if (const auto saved = byName.extract(layer.name); saved || layer.isLookup())
      binder.bind(layer, saved ? *saved.mapped() : Tensors());
  for (const auto& [name, weights] : byName)
    facts.badWeights.push_back(
        {std::string(name), {SL_TEXT("keras", "The file has weights for %1, which the config lacks."), name}});
}

}  // namespace savelens::keras
