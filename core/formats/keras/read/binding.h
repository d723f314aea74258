#pragma once

#include <set>

#include "core/formats/common/limits.h"
#include "core/formats/keras/keras.h"
#include "core/storage/packed/archive.h"

// Gives each saved tensor to its layer, and each layer its place in the model.
namespace savelens::keras {

inline constexpr Limit kMaxLayerCalls{1'000'000, SL_TEXT("limits", "%1 calls of layers")};

/// Parses the config into `facts`, with an empty weight for each variable that it needs. False if it is no model's.
bool takeConfig(Json config, Json training, KerasFacts& facts);
/// Sets a layer's weights, without their tensors, and whether it is opaque.
void expectWeights(Layer& layer, const Writer& writer);

/// For the old HDF5 format, from model.layersWithWeights.
void bindByLists(const Model& model, KerasFacts& facts);
/// For model.weights.h5. `files` are those of the archive, of which the assets count.
void bindByPaths(const Model& model, Members files, KerasFacts& facts);
/// Notes the tensors that no layer has, and that are no state of training either. A copy would lose them.
void findUnclaimed(const Model& model, std::set<TensorId> claimed, KerasFacts& facts);
/// Finds the weights that are missing, or whose shape contradicts the config.
void checkWeights(const Model& model, KerasFacts& facts);
bool fitsShape(const Variable& variable, const Shape& shape);

/// As JSON. Null if they cannot be read, or are no text.
Json valuesOf(const Model& model, TensorId id);

/// Gives the model a graph with a node for each layer, in which a nested model is a name scope.
void addLayerGraph(Model& model, FileId file, Layer& root);
/// Gives each weight its layer, and a name such as "dense/kernel". Without a config, as far as the paths tell.
void nameWeights(Model& model, const KerasFacts& facts);

}  // namespace savelens::keras
