#include "core/formats/keras/migrate/steps.h"

// It is x/5 + 1/2 in Keras 2 and x/6 + 1/2 in Keras 3, clipped. So whatever goes into it is scaled by 6/5, or by 5/6.
namespace savelens::keras {
namespace {

/// For each gate, in the order of the kernel's columns, the setting that acts on it. Empty for any other layer.
std::vector<std::string_view> gatesOf(const Layer& layer) {
  constexpr std::string_view kGate = "recurrent_activation";
  if (layer.is("LSTM LSTMCell ConvLSTM*")) return {kGate, kGate, "activation", kGate};
  if (layer.is("GRU GRUCell")) return {kGate, kGate, "activation"};
  if (layer.is("SimpleRNN* Dense EinsumDense Conv* DepthwiseConv* SeparableConv*")) return {"activation"};
  return {};
}

void scaleBeforeActivation(Layer& layer, double factor) {
  Layer activation = newLayer("Activation", "activation", layer.config);
  Json rescaling{{"scale", factor}, {"offset", 0.0}};
  if (layer.config.contains("dtype")) rescaling["dtype"] = layer["dtype"];
  layer.layers = {newLayer("Rescaling", "slope", std::move(rescaling)), std::move(activation)};
  layer.kind = "Sequential";
  layer.isModel = true;
}

}  // namespace

void carryHardSigmoid(Layer& layer, const Work& work) {
  const auto isHard = [&](std::string_view key) { return hasOtherHardSigmoid(layer, key, work.writer(), work.reader); };
  if (!isHard("activation") && !isHard("recurrent_activation")) return;
  const double factor = work.writer().isKeras2 ? 6.0 / 5 : 5.0 / 6;
  const char* fraction = work.writer().isKeras2 ? "6/5" : "5/6";
  if (layer.is("Activation")) {
    scaleBeforeActivation(layer, factor);
    return work.note(layer,
                     {SL_TEXT("migrate", "Scale its input by %1, to keep the slope of hard_sigmoid."), fraction});
  }
  std::vector<double> factors;
  for (const std::string_view gate : gatesOf(layer)) factors.push_back(isHard(gate) ? factor : 1);
  const bool areExact = std::ranges::all_of(layer.weights, [&](const Weight& weight) {
    const DType dtype = work.source.tensors[weight.tensor].dtype;
    return dtype == DType::Float32 || dtype == DType::Float64;
  });
  // An LSTM applies its activation to its state too, which no weight comes before.
  if (factors.empty() || layer.isOpaque || !areExact || (factors.size() == 4 && isHard("activation")))
    return work.refuse(layer, kUnknownSetting, "activation=hard_sigmoid");
  for (Weight& weight : layer.weights)
    if (!layer.is("SeparableConv*") || &weight != &layer.weights.front()) weight.factors = factors;
  work.note(layer, {SL_TEXT("migrate",
                            "Scale the weights that feed hard_sigmoid by %1, to keep its slope. The outputs are the "
                            "same, and further training takes slightly different steps."),
                    fraction});
}

}  // namespace savelens::keras
