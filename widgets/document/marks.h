#pragma once

#include <map>
#include <tuple>

#include "core/diagnosis/finding.h"
#include "widgets/document/outline.h"

namespace savelens {

/// The part that a finding's subject names; the model itself for a bare path.
Part partOf(const Subject& subject);

/// The worst finding on each part, carried up to the scopes around it and from a variable to its node.
class Marks {
 public:
  Marks() = default;
  Marks(const Model& model, const Outline& outline, const Report& report);

  [[nodiscard]] std::optional<Severity> on(const Part& part) const;

 private:
  using Key = std::tuple<Part::Kind, uint32_t, uint32_t>;

  static Key keyOf(const Part& part) { return {part.kind, part.body.graph, part.body.function}; }
  /// False if the part had such a mark already, as then have all around it.
  bool raise(const Part& part, Severity severity);
  void markDevice(const Model& model, const Outline& outline, NodeId node, Severity severity);
  void markTensor(const Outline& outline, TensorId tensor, Severity severity);
  void markNode(const Outline& outline, NodeId node, Severity severity);

  /// Each list is by a part's id plus one, which makes kNone the first.
  std::map<Key, std::vector<std::optional<Severity>>> m_marks;
};

}  // namespace savelens
