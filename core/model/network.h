#pragma once

#include "core/model/model.h"

namespace savelens {

/// The function that a node calls, by its attribute "f" or else by its op. It need not exist.
std::string_view calleeOf(const Body& body, const Node& node);

/// The same, or the body of a loop, the first branch of a condition, or the main function of an XLA module.
std::string_view mainFunctionOf(const Model& model, NodeId id);

/// Whether the signature names a node among its outputs, so that there is something to follow.
bool isTraceable(const Graph& graph, const Signature& signature);

/// The one that is tagged for serving and nothing else, or else the first.
uint32_t servingGraph(const Model& model);

/// "serving_default", or else the first that can be traced. kNone if there is none.
uint32_t servingSignature(const Graph& graph);

/// Those that can be called, in any of its graphs, in order.
std::vector<std::string> signatureNames(const Model& model);

/// "predict" for "__inference_predict_1234", and "main" for a module's "predict/XlaCallModule@main".
std::string_view familiarFunctionName(std::string_view name);

}  // namespace savelens
