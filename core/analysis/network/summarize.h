#pragma once

#include "core/analysis/network/measurements.h"

namespace savelens {

struct Summary : NetworkSummary {
  std::shared_ptr<const Measurements> measured;  ///< Null for a model with no graph.
};

/// Of the serving signature, unless a source is given. A model with no graph has just its weights, by their scopes.
/// The model must outlive the result.
Summary summarizeNetwork(const Model& model, std::optional<NetworkSource> source, const InputSizes& sizes);

/// The inputs of that summary, with no sizes given, and without the work for its rows and costs.
std::vector<SignatureTensor> networkInputs(const Model& model, std::optional<NetworkSource> source);

using NamedShapes = std::vector<std::pair<std::string, Shape>>;
/// Each tensor by the name that TensorFlow gives it, such as "conv/Relu:0".
NamedShapes topLevelShapes(const Measurements& measured);

/// If not, a summary is only of the part that could be read.
bool isReadInFull(const Model& model);
/// What a reader of the table should know: that it is partial, or why a total is unknown. May be empty.
Message remarkOn(const Summary& summary, bool isWhole);
/// The total; or as much as is known of it, and a question mark.
Message multiplyAddsText(const NetworkSummary& summary);
/// "[?, 3], [?, 64]"
std::string shapesText(const std::vector<Shape>& shapes);

}  // namespace savelens
