#pragma once

#include "core/formats/keras/layer_tree.h"

// The graph that the calls of a model's layers make.
namespace savelens::keras {

/// An output of one call of a layer in the same model. Calls are counted from 0.
struct TensorRef {
  std::string layer;
  int call = 0;
  int output = 0;
};

Json tensorOf(const TensorRef& tensor);
bool isTensor(const Json& value);
TensorRef refOf(const Json& tensor);

/// In the order of Keras's flatten(), which sorts the keys of a dict.
std::vector<TensorRef> tensorsIn(const Json& value);
std::vector<TensorRef> tensorsIn(const Call& call);
/// Replaces each tensor with what `change` makes of it.
void mapTensors(Json& value, const std::function<Json(const TensorRef&)>& change);

/// Fills the layer's calls from its inbound_nodes, in the form of Keras 2 or of Keras 3.
void parseCalls(const Json& nodes, Layer& layer);
/// For input_layers or output_layers. A list of one becomes that one.
Json parseEnds(Json ends);
/// Counts the calls of each layer of a graph from 0, whatever the file does. Throws BadConfig.
void resolveCalls(Layer& model, const Writer& writer);

struct Step {
  size_t layer = 0;  ///< Among the model's.
  int call = 0;
};

/// The calls that the outputs need, each after those that feed it. Throws BadConfig for a cycle.
std::vector<Step> stepsOf(const Layer& model);
/// Leaves out the layers that no output needs, and puts the others in the order that Keras will compute from the
/// graph. That order names the groups of their weights. Returns those that were left out.
std::vector<Layer> sortAsKerasWill(Layer& model);

}  // namespace savelens::keras
