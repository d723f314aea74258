#include "core/formats/keras/keras.h"
#include "core/formats/keras/shapes/layer_call.h"

namespace savelens::keras {
namespace {

DType typeNamed(const Json& policy) {
  const std::string name = policy.is_string() ? policy.get<std::string>() : textOf(member(policy, "config"), "name");
  for (auto number = static_cast<uint64_t>(DType::Float32); number <= static_cast<uint64_t>(DType::UInt64); ++number)
    if (describe(dtypeFromWire(number)).name == name) return dtypeFromWire(number);
  return DType::Invalid;
}

/// Calls each layer of a model with the shapes that it gets, as Keras does when it builds one.
class Tracer {
 public:
  Tracer(const Model& model, const InputSizes& sizes, NetworkSummary& summary)
      : m_model(model), m_sizes(sizes), m_summary(summary), m_isCalled(summary.layers.size()) {}

  void run(const Layer& root) {
    m_root = &root;
    std::vector<Shape> inputs;
    if (!root.isGraph() && !root.startsWithInput()) {
      const Json& declared = inputShapeOf(root);
      inputs = {
          takeInput("input", {}, shapeIn(declared.is_null() ? member(root.buildConfig, "input_shape") : declared))};
    }
    const CallResult result = call(root, {}, inputs, true);
    if (result.multiplyAdds >= 0) m_summary.multiplyAdds = result.multiplyAdds;
    const std::vector<TensorRef> ends = tensorsIn(root.outputs);
    for (size_t i = 0; i < result.outputs.size(); ++i) {
      std::string name = root.layers.empty() ? root.name : root.layers.back().name;
      if (i < ends.size()) name = ends[i].layer;
      const auto source = std::ranges::find(root.layers, name, &Layer::name);
      // A policy tells the type only of what a layer computes with.
      const bool computes = source != root.layers.end() && !source->isCustom && !source->isModel &&
                            !source->isLookup() &&
                            !source->is("Lambda TFOpLambda SlicingOpLambda TensorFlowOpLayer Hash* Discretization");
      const DType dtype = computes && !source->isOperation ? typeNamed((*source)["dtype"]) : DType::Invalid;
      for (const auto& [key, end] : root.outputs.items())
        if (root.outputs.is_object() && isTensor(end) && refOf(end).layer == name && i < ends.size()) name = key;
      m_summary.outputs.push_back({name, {}, dtype, result.outputs[i]});
    }
    addWeights(root, true);
  }

  std::map<const Layer*, Shape> firstInputs;

 private:
  using Key = std::pair<std::string_view, int>;

  Shape takeInput(const std::string& name, const Json& dtype, Shape shape) {
    if (const auto size = m_sizes.find(name); size != m_sizes.end()) shape = refined(shape, size->second);
    m_summary.inputs.push_back({name, {}, typeNamed(dtype), shape});
    return shape;
  }

  /// A wrapped layer has no row of its own.
  CallResult call(const Layer& layer, const Call& arguments, std::vector<Shape> inputs, bool hasRow) {
    if (!inputs.empty() && !layer.isModel) {
      inputs[0] = refined(inputs[0], shapeIn(layer["batch_input_shape"]));
      if (inputs[0].unknownRank && layer.calls.size() < 2)
        inputs[0] = shapeIn(member(layer.buildConfig, "input_shape"));
    }
    if (!inputs.empty()) firstInputs.emplace(&layer, inputs[0]);
    CallResult result = compute({layer, arguments, std::move(inputs)}, hasRow);
    if (result.outputs.empty()) result.outputs = {unknownShape()};
    if (hasRow && layer.node < m_isCalled.size()) {
      NetworkSummary::Layer& row = m_summary.layers[layer.node];
      const std::optional<uint64_t> own =
          result.multiplyAdds >= 0 ? std::optional<uint64_t>(result.multiplyAdds) : std::nullopt;
      row.multiplyAdds = m_isCalled[layer.node] ? sumOf(row.multiplyAdds, own) : own;
      if (!m_isCalled[layer.node]) row.outputs = result.outputs;
      row.holdsLayers = layer.isModel;
      m_isCalled[layer.node] = true;
    }
    return result;
  }

  CallResult compute(const LayerCall& own, bool hasRow) {
    const Layer& layer = own.layer;
    if (layer.isGraph()) return callGraph(layer, own.inputs, hasRow);
    if (layer.isSequential()) return callInTurn(layer, own.inputs, hasRow);
    if (layer.is("InputLayer")) {
      const Shape declared = shapeIn(inputShapeOf(layer));
      return {{own.inputs.empty() ? takeInput(layer.name, layer["dtype"], declared) : refined(declared, own.input())}};
    }
    if (layer.isOperation || layer.is("TFOpLambda SlicingOpLambda TensorFlowOpLayer")) return callOperation(own);
    return callLayer(
        own, [&](const Layer& part, std::vector<Shape> inputs) { return call(part, {}, std::move(inputs), false); });
  }

  CallResult callInTurn(const Layer& model, std::vector<Shape> inputs, bool hasRows) {
    CallResult whole{std::move(inputs)};
    for (const Layer& layer : model.layers) {
      CallResult result = call(layer, {}, whole.outputs, hasRows);
      // The next layer may know what it was built for.
      if (const Layer* next = &layer + 1;
          next != model.layers.data() + model.layers.size() && result.outputs[0].unknownRank)
        correct(layer, 0, result.outputs[0] = shapeIn(member(next->buildConfig, "input_shape")), hasRows);
      whole = {std::move(result.outputs), addSizes(whole.multiplyAdds, result.multiplyAdds)};
    }
    return whole;
  }

  void correct(const Layer& layer, size_t port, const Shape& shape, bool hasRow) {
    if (!hasRow || layer.node >= m_isCalled.size()) return;
    std::vector<Shape>& outputs = m_summary.layers[layer.node].outputs;
    if (port >= outputs.size()) outputs.resize(port + 1, unknownShape());
    outputs[port] = refined(outputs[port], shape);
  }

  CallResult callGraph(const Layer& model, const std::vector<Shape>& inputs, bool hasRows) {
    constexpr int kMostOutputs = 1024;
    std::map<Key, std::vector<Shape>> known;
    std::map<std::string_view, const Layer*> layers;
    for (const Layer& layer : model.layers) layers[layer.name] = &layer;
    const std::vector<TensorRef> ends = tensorsIn(model.inputs);
    for (size_t i = 0; i < ends.size(); ++i) {
      const Layer& layer = *layers.at(ends[i].layer);
      const Shape given = i < inputs.size() ? inputs[i] : unknownShape();
      known[{layer.name, 0}] =
          call(layer, {}, &model == m_root ? std::vector<Shape>() : std::vector{given}, hasRows).outputs;
    }
    // Keras 3 records each tensor where it is used, which tells what even a custom layer gives.
    const auto shapeOf = [&](const TensorRef& tensor, const Json& record) {
      const Layer& source = *layers.at(tensor.layer);
      const std::vector<Shape>& outputs = known[{source.name, tensor.call}];
      // Keras does not read it, so a writer may have left it empty.
      const Shape recorded = member(record, "shape").empty() ? unknownShape() : shapeIn(member(record, "shape"));
      if (tensor.call == 0 && tensor.output < kMostOutputs) correct(source, tensor.output, recorded, hasRows);
      return refined(tensor.output < std::ssize(outputs) ? outputs[tensor.output] : unknownShape(), recorded);
    };
    CallResult whole{{}};
    for (const Step& step : stepsOf(model)) {
      const Layer& layer = model.layers[step.layer];
      if (layer.calls.empty()) continue;
      const Call& own = layer.calls[step.call];
      std::vector<Shape> given;
      const std::vector<TensorRef> tensors = tensorsIn(own);
      for (const TensorRef& tensor : tensors)
        given.push_back(shapeOf(tensor, own.records.size() == tensors.size() ? own.records[given.size()] : Json()));
      CallResult result = call(layer, own, std::move(given), hasRows);
      whole.multiplyAdds = addSizes(whole.multiplyAdds, result.multiplyAdds);
      known[{layer.name, step.call}] = std::move(result.outputs);
    }
    for (const TensorRef& tensor : tensorsIn(model.outputs)) whole.outputs.push_back(shapeOf(tensor, {}));
    return whole;
  }

  /// Returns those of the layer and of all within it.
  std::vector<uint32_t> addWeights(const Layer& layer, bool isTrainable) {
    isTrainable = isTrainable && layer.isTrainable();
    // Keras 3 asks each variable, so a layer can be thawed within a frozen model.
    const bool asksLayers = !kerasFacts(m_model)->writer.isKeras2 && layer.isModel && m_root->isTrainable();
    std::vector<uint32_t> all;
    const auto add = [&](TensorId id, bool isStatistic) {
      if (id == kNone) return;
      const Tensor& tensor = m_model.tensors[id];
      const ValueKind kind = describe(tensor.dtype).kind;
      if (kind == ValueKind::String || tensor.name.find("seed_generator") != std::string_view::npos) return;
      const std::string_view name = tensor.variableName.empty() ? tensor.name : tensor.variableName;
      const auto [place, isNew] = m_weights.try_emplace(id, m_summary.weights.size());
      if (isNew)
        m_summary.weights.push_back(
            {std::string(name), tensor.dtype, tensor.shape,
             isTrainable && !isStatistic && kind == ValueKind::Float && !isMovingStatistic(name), id});
      all.push_back(place->second);
    };
    for (const Weight& weight : layer.weights) add(weight.tensor, weight.variable.isStatistic);
    for (const auto* list : {&layer.parts, &layer.layers})
      for (const Layer& inner : *list)
        std::ranges::copy(addWeights(inner, isTrainable || (asksLayers && inner.config.contains("trainable"))),
                          std::back_inserter(all));
    if (!layer.isLookup() && !layer.isModel && all.empty())
      for (const TensorId id : layer.spelling.listed) add(id, false);
    if (layer.node < m_isCalled.size()) m_summary.layers[layer.node].weights = all;
    return all;
  }

  const Model& m_model;
  const InputSizes& m_sizes;
  NetworkSummary& m_summary;
  const Layer* m_root = nullptr;
  std::vector<bool> m_isCalled;  ///< For each row.
  std::map<TensorId, uint32_t> m_weights;
};

}  // namespace

std::map<const Layer*, Shape> inputShapesOfLayers(const Model& model) {
  NetworkSummary unused;
  const InputSizes sizes;
  Tracer tracer(model, sizes, unused);
  tracer.run(*kerasFacts(model)->model);
  return std::move(tracer.firstInputs);
}

NetworkSummary summarizeLayers(const Model& model, const InputSizes& sizes) {
  NetworkSummary summary;
  const std::vector<Node>& nodes = model.graphs.front().top.nodes;
  for (uint32_t node = 0; node < nodes.size(); ++node)
    summary.layers.push_back({.name = std::string(nodes[node].name),
                              .type = nodes[node].op,
                              .multiplyAdds = std::nullopt,
                              .node = {{0}, node}});
  if (const std::optional<Layer>& root = kerasFacts(model)->model) Tracer(model, sizes, summary).run(*root);
  return summary;
}

}  // namespace savelens::keras
