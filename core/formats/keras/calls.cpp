#include "core/formats/keras/calls.h"

#include <numeric>
#include <ranges>
#include <set>

namespace savelens::keras {
namespace {

/// No config that Keras writes has such a key.
constexpr const char* kTensorKey = "\x01tensor";

using Places = std::map<std::string_view, size_t>;

Places placesOf(const Layer& model) {
  Places places;
  for (size_t i = 0; i < model.layers.size(); ++i)
    if (!places.emplace(model.layers[i].name, i).second)
      throw BadConfig{model.layers[i].path, {SL_TEXT("keras", "Two layers are called %1."), model.layers[i].path}};
  return places;
}

/// The items of a list in their order, and those of a dict by their keys.
template <class Visit>
void forEachSorted(const Json& value, const Visit& visit) {
  if (value.is_array()) std::ranges::for_each(value, visit);
  if (!value.is_object()) return;
  std::map<std::string_view, const Json*> sorted;
  for (const auto& [key, item] : value.get_ref<const Json::object_t&>()) sorted[key] = &item;
  for (const auto& [key, item] : sorted) visit(*item);
}

void gatherTensors(const Json& value, std::vector<TensorRef>& found) {
  if (isTensor(value)) return found.push_back(refOf(value));
  forEachSorted(value, [&](const Json& item) { gatherTensors(item, found); });
}

/// [layer, call, output], perhaps with the keywords after them. For a constant, the value is in the output's place.
bool isEntry(const Json& value) {
  return value.is_array() && value.size() >= 3 && value.size() <= 4 && value[0].is_string() &&
         value[1].is_number_integer() && (value[2].is_number_integer() || value[0] == "_CONSTANT_VALUE");
}

Json withTensors(Json value) {
  if (textOf(value, "class_name") == "__keras_tensor__") value = Json(member(member(value, "config"), "keras_history"));
  if (isEntry(value)) {
    if (value[0] == "_CONSTANT_VALUE") return value[2];
    const auto number = [&](size_t at) { return static_cast<int>(std::clamp<int64_t>(value[at], -1, INT32_MAX)); };
    return tensorOf({value[0], number(1), number(2)});
  }
  if (value.is_structured())
    for (Json& item : value) item = withTensors(std::move(item));
  return value;
}

Call parseOldCall(const Json& node, Layer& layer) {
  // Keras 2 repeats the keywords in each entry of the first argument.
  const Json* entry = &node;
  while (entry->is_structured() && !entry->empty() && !isEntry(*entry)) entry = &entry->front();
  Call call;
  if (isEntry(*entry) && entry->size() == 4) {
    if (entry->back().is_object()) call.keywords = withTensors(entry->back());
    layer.spelling.hasOldKeywords |= entry->back().is_null() || !tensorsIn(call.keywords).empty();
  }
  layer.spelling.hasOldKeywords |= node.is_object();
  Json first = withTensors(node);
  const bool needsAList =
      layer.is("TensorFlowOpLayer") || layer["function"] == "concat" || layer["function"] == "stack";
  if (first.is_array() && first.size() == 1 && !isEntry(node) && !needsAList) first = Json(first[0]);
  if (layer.isRecurrent() && first.is_array() && first.size() > 1) {
    layer.spelling.takesStateAsInput = true;
    call.keywords["initial_state"] = Json(first.begin() + 1, first.end());
    first = Json(first[0]);
  }
  call.arguments.push_back(std::move(first));
  return call;
}

void gatherTypes(const Json& value, std::set<std::string>& types) {
  if (textOf(value, "class_name") == "__keras_tensor__") types.insert(textOf(member(value, "config"), "dtype"));
  if (value.is_array())
    for (const Json& item : value) gatherTypes(item, types);
}

/// In the order of gatherTensors.
void gatherRecords(const Json& value, std::vector<Json>& records) {
  if (textOf(value, "class_name") == "__keras_tensor__") return records.push_back(member(value, "config"));
  forEachSorted(value, [&](const Json& item) { gatherRecords(item, records); });
}

struct Uses {
  std::set<int> asArgument;
  std::set<int> asOutput;
};

/// For each number in the file, the call that it stands for.
struct Numbers {
  std::map<int, int> asArgument;
  std::map<int, int> asOutput;
};

/// A nested model's first call is the one that made it, and releases differ in where they count that.
Numbers numbersOf(Layer& layer, const Uses& uses, const Writer& writer) {
  const int count = layer.is("InputLayer") ? 1 : static_cast<int>(layer.calls.size());
  const bool outputsFromOne = !writer.isKeras2 && layer.isGraph() && !uses.asOutput.contains(0);
  std::set<int> all = uses.asArgument;
  for (const int number : uses.asOutput) all.insert(number - (outputsFromOne ? 1 : 0));
  const int first = writer.isKeras2 && layer.isModel && !all.contains(0) ? 1 : 0;
  layer.spelling.isMisnumbered = *all.begin() < first || *all.rbegin() - first >= count;
  if (layer.spelling.isMisnumbered && (std::ssize(all) != count || *all.begin() < 0))
    throw BadConfig{layer.path,
                    {SL_TEXT("keras", "The config refers to a call of %1 that it does not have."), layer.path}};
  std::map<int, int> calls;
  for (const int number : all)
    calls.emplace(number, layer.spelling.isMisnumbered ? static_cast<int>(calls.size()) : number - first);
  Numbers numbers;
  for (const int number : uses.asArgument)
    layer.spelling.arguments[numbers.asArgument[number] = calls[number]] = number;
  for (const int number : uses.asOutput)
    layer.spelling.outputs[numbers.asOutput[number] = calls[number - (outputsFromOne ? 1 : 0)]] = number;
  return numbers;
}

/// `met` gets the layers in the order in which a search from the outputs meets them.
std::vector<Step> search(const Layer& model, const Places& places, std::vector<size_t>& met) {
  struct Frame {
    Step step;
    std::vector<TensorRef> sources;
    size_t next = 0;
  };
  std::vector<Step> steps;
  std::map<std::pair<size_t, int>, bool> isFinished;
  std::vector<Frame> stack{{{}, tensorsIn(model.outputs)}};
  while (true) {
    Frame& top = stack.back();
    if (top.next == top.sources.size()) {
      if (stack.size() == 1) return steps;
      steps.push_back(top.step);
      isFinished[{top.step.layer, top.step.call}] = true;
      stack.pop_back();
      continue;
    }
    const Step step{places.at(top.sources[top.next].layer), top.sources[top.next].call};
    ++top.next;
    const Layer& layer = model.layers[step.layer];
    const auto [state, isNew] = isFinished.try_emplace({step.layer, step.call}, false);
    if (!isNew && !state->second)
      throw BadConfig{layer.path, {SL_TEXT("keras", "The input of %1 depends on its own output."), layer.path}};
    if (!isNew) continue;
    met.push_back(step.layer);
    stack.push_back({step, layer.calls.empty() ? std::vector<TensorRef>() : tensorsIn(layer.calls.at(step.call))});
  }
}

void requireFedInputs(const Layer& model) {
  std::set<std::string> fed;
  for (const TensorRef& tensor : tensorsIn(model.inputs)) fed.insert(tensor.layer);
  for (const Step& step : stepsOf(model))
    if (const Layer& layer = model.layers[step.layer]; layer.is("InputLayer") && !fed.contains(layer.name))
      throw BadConfig{layer.path,
                      {SL_TEXT("keras", "The outputs need %1, which is no input of the model."), layer.path}};
}

}  // namespace

Json tensorOf(const TensorRef& tensor) {
  return Json::object({{kTensorKey, Json::array({tensor.layer, tensor.call, tensor.output})}});
}

bool isTensor(const Json& value) {
  const Json& entry = member(value, kTensorKey);
  return isEntry(entry) && entry[2].is_number_integer();
}

TensorRef refOf(const Json& tensor) {
  const Json& entry = tensor.at(kTensorKey);
  return {entry[0], entry[1], entry[2]};
}

std::vector<TensorRef> tensorsIn(const Json& value) {
  std::vector<TensorRef> found;
  gatherTensors(value, found);
  return found;
}

std::vector<TensorRef> tensorsIn(const Call& call) {
  std::vector<TensorRef> found = tensorsIn(call.arguments);
  gatherTensors(call.keywords, found);
  return found;
}

void mapTensors(Json& value, const std::function<Json(const TensorRef&)>& change) {
  if (isTensor(value)) {
    value = change(refOf(value));
  } else if (value.is_structured()) {
    for (Json& item : value) mapTensors(item, change);
  }
}

void parseCalls(const Json& nodes, Layer& layer) {
  if (!nodes.is_array() || layer.is("InputLayer")) return;
  for (const Json& node : nodes) {
    const bool isNew = member(node, "args").is_array() && member(node, "kwargs").is_object();
    layer.calls.push_back(isNew ? Call{withTensors(node["args"]), withTensors(node["kwargs"])}
                                : parseOldCall(node, layer));
    gatherTypes(member(node, "args"), layer.calls.back().types);
    for (const char* part : {"args", "kwargs"}) gatherRecords(member(node, part), layer.calls.back().records);
    if (tensorsIn(layer.calls.back()).empty() && !layer.isCustom)
      throw BadConfig{layer.path, {SL_TEXT("keras", "A call of %1 lacks an input."), layer.path}};
  }
}

Json parseEnds(Json ends) {
  ends = withTensors(std::move(ends));
  return ends.is_array() && ends.size() == 1 ? Json(ends[0]) : ends;
}

void resolveCalls(Layer& model, const Writer& writer) {
  const Places places = placesOf(model);
  std::vector<Uses> uses(model.layers.size());
  const auto usesOf = [&](const TensorRef& tensor) -> Uses& {
    const auto place = places.find(tensor.layer);
    if (place == places.end() || tensor.output < 0)
      throw BadConfig{model.path, {SL_TEXT("keras", "The config refers to %1, which it does not have."), tensor.layer}};
    return uses[place->second];
  };
  for (const Layer& layer : model.layers)
    for (const Call& call : layer.calls)
      for (const TensorRef& tensor : tensorsIn(call)) usesOf(tensor).asArgument.insert(tensor.call);
  for (const TensorRef& tensor : tensorsIn(model.inputs)) usesOf(tensor).asArgument.insert(tensor.call);
  for (const TensorRef& tensor : tensorsIn(model.outputs)) usesOf(tensor).asOutput.insert(tensor.call);
  if (tensorsIn(model.inputs).empty() || tensorsIn(model.outputs).empty())
    throw BadConfig{model.path, {SL_TEXT("keras", "%1 lacks its inputs or its outputs."), model.name}};

  std::vector<Numbers> numbers(uses.size());
  for (size_t i = 0; i < uses.size(); ++i)
    if (!uses[i].asArgument.empty() || !uses[i].asOutput.empty())
      numbers[i] = numbersOf(model.layers[i], uses[i], writer);
  const auto renumber = [&](Json& value, std::map<int, int> Numbers::* which) {
    mapTensors(value, [&](TensorRef tensor) {
      tensor.call = (numbers[places.at(tensor.layer)].*which).at(tensor.call);
      return tensorOf(tensor);
    });
  };
  for (Layer& layer : model.layers)
    for (Call& call : layer.calls)
      for (Json* part : {&call.arguments, &call.keywords}) renumber(*part, &Numbers::asArgument);
  renumber(model.inputs, &Numbers::asArgument);
  renumber(model.outputs, &Numbers::asOutput);

  requireFedInputs(model);
}

std::vector<Step> stepsOf(const Layer& model) {
  std::vector<size_t> met;
  return search(model, placesOf(model), met);
}

std::vector<Layer> sortAsKerasWill(Layer& model) {
  const Places places = placesOf(model);
  std::vector<size_t> met;
  const std::vector<Step> steps = search(model, places, met);
  std::vector<int64_t> rank(model.layers.size(), -1);
  for (size_t i = met.size(); i-- > 0;) rank[met[i]] = static_cast<int64_t>(i);

  std::vector<int> depth(model.layers.size());
  std::map<std::pair<size_t, int>, int> depthOfCall;
  for (const Step& step : std::views::reverse(steps)) {
    const int own = depth[step.layer] = std::max(depth[step.layer], depthOfCall[{step.layer, step.call}]);
    const std::vector<Call>& calls = model.layers[step.layer].calls;
    for (const TensorRef& source : calls.empty() ? std::vector<TensorRef>() : tensorsIn(calls[step.call])) {
      int& before = depthOfCall[{places.at(source.layer), source.call}];
      before = std::max(before, own + 1);
    }
  }
  std::vector<size_t> order(model.layers.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t i) { return std::pair(-depth[i], rank[i]); });
  std::vector<Layer> kept;
  std::vector<Layer> needless;
  for (const size_t i : order)
    (rank[i] >= 0 || model.layers[i].is("InputLayer") ? kept : needless).push_back(std::move(model.layers[i]));
  model.layers = std::move(kept);
  return needless;
}

}  // namespace savelens::keras
