#pragma once

#include <absl/container/flat_hash_map.h>

#include "core/model/model.h"
#include "core/model/values/initializer.h"

namespace savelens {

/// The initializers of a TensorFlow 1 graph's variables, as its nodes compute them.
class GraphInitializers {
 public:
  GraphInitializers(const Model& model, const Graph& graph);

  [[nodiscard]] Initializer of(uint32_t variable) const;

 private:
  [[nodiscard]] Initializer valueOf(uint32_t index, int depth) const;
  [[nodiscard]] Initializer constant(const Node& node) const;

  const Model& m_model;
  const Body& m_body;
  absl::flat_hash_map<uint32_t, uint32_t> m_firstValues;  ///< By the variable's node.
};

}  // namespace savelens
