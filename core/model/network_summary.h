#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/model/graph.h"

namespace savelens {

/// The shapes that the user gives to inputs, by their names. They fill in what the model leaves open.
using InputSizes = std::map<std::string, Shape, std::less<>>;

/// A network as a table of layers.
struct NetworkSummary {
  struct Weight {
    std::string name;
    DType dtype = DType::Invalid;
    Shape shape;
    bool isTrainable = false;
    TensorId tensor = kNone;  ///< If the weight is known by its values,
    NodeId node;              ///< or by the node that holds it.

    /// 0 if its shape is open.
    [[nodiscard]] uint64_t parameters() const;
  };

  struct Layer {
    std::string name;
    std::string_view type;  ///< Views the model's text.
    std::vector<Shape> outputs;
    std::vector<uint32_t> weights;  ///< Into the summary's. One that is shared is listed at each user.
    uint64_t parameters = 0;
    uint64_t trainable = 0;
    std::optional<uint64_t> multiplyAdds = 0;  ///< For one example.
    NodeId node;                               ///< The one that tells most about it.
    bool holdsLayers = false;                  ///< A nested model, whose figures are the sums of its layers'.
  };

  /// Adds up the parameters of each layer, and of the whole.
  void countParameters();

  std::vector<SignatureTensor> inputs;
  std::vector<SignatureTensor> outputs;
  std::vector<Layer> layers;
  std::vector<Weight> weights;
  uint64_t parameters = 0;
  uint64_t trainable = 0;
  std::optional<uint64_t> multiplyAdds;
};

/// Unknown if either is, or if the sum overflows.
std::optional<uint64_t> sumOf(std::optional<uint64_t> a, std::optional<uint64_t> b);

/// Whether the name is that of a statistic which training keeps, and does not train.
bool isMovingStatistic(std::string_view name);

/// From "1,224,224,3", "?x128" or "[-1, 128]".
std::optional<Shape> parseShape(std::string_view text);

/// Why those sizes cannot be given to these inputs. Empty if they can.
Message checkSizes(const InputSizes& sizes, const std::vector<SignatureTensor>& inputs);

}  // namespace savelens
