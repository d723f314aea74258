#pragma once

#include "core/analysis/compare/value_distance.h"

namespace savelens {

/// A variable that is not the same in both models; or a constant, where a model has no variables.
struct VariableChange {
  enum class Kind : uint8_t { OnlyA, OnlyB, Shape, Type, Values, Unreadable, Unmoved };

  Kind kind = Kind::Values;
  std::string name;  ///< A's key, unless it is OnlyB.
  TensorId a = kNone;
  TensorId b = kNone;
  ValueDistance distance;     ///< For Values and Type.
  TensorId twin = kNone;      ///< The one tensor of B that has its values, if that is not `b` as it lies.
  bool isTransposed = false;  ///< The twin has its axes in another order. It may then have the same name.
};

struct CompareOptions {
  double tolerance = 0;           ///< Values that are no further apart count as the same.
  bool includesPlumbing = false;  ///< What serves only to save and restore, and the seeds of layers.

  bool operator==(const CompareOptions&) const = default;
};

struct GraphChange {
  enum class Kind : uint8_t { OnlyA, OnlyB, Changed };
  enum class What : uint8_t { Graph, Signature, Function, Node, Asset };
  struct Field {
    std::string name;  ///< "op", "device", "inputs", "outputs", or an attribute's.
    std::string a;
    std::string b;

    /// "units: 32 → 64"
    [[nodiscard]] Message describe() const;
  };

  Kind kind = Kind::Changed;
  What what = What::Node;
  std::string name;
  NodeId node;  ///< In A. For a function, just its body.
  std::vector<Field> fields;
};

struct Comparison {
  ModelPtr a;
  ModelPtr b;
  CompareOptions options;
  /// The largest change first. Unmoved ones are weights that are the same while others have changed, and are no
  /// difference.
  std::vector<VariableChange> variables;
  size_t sameVariables = 0;
  bool comparedGraphs = false;  ///< Both have one, of ops or of layers.
  std::vector<GraphChange> graphs;

  [[nodiscard]] size_t count(VariableChange::Kind kind) const;
  [[nodiscard]] bool differs() const {
    return !graphs.empty() || variables.size() > count(VariableChange::Kind::Unmoved);
  }
  [[nodiscard]] std::string_view labelOf(const VariableChange& change) const {
    return (change.a != kNone ? a->tensors[change.a] : b->tensors[change.b]).label();
  }
  /// "3 variables changed, 1 only in A and 12 the same. The graphs are the same."
  [[nodiscard]] Message summary() const;
  /// "values", "shape [3] → [5]", "only in A; B has its values as …"
  [[nodiscard]] Message describe(const VariableChange& change) const;
};

Message describe(const GraphChange& change);

/// Whether all its keys and nodes could be read, without which absence would pass for a difference.
bool canBeCompared(const Model& model);

/// Reads every value that both have, on all cores. After a cancellation the result means nothing.
Comparison compareModels(const ModelPtr& a, const ModelPtr& b, Progress& progress, const CompareOptions& options = {});

// Its steps.

/// By layer, by name, and then by key. One of a pair is kNone if the other has no partner.
std::vector<std::pair<TensorId, TensorId>> pairTensors(const Model& a, const Model& b, const CompareOptions& options);

void findValueTwins(Comparison& comparison, const Progress& progress);

std::vector<GraphChange> compareGraphs(const Model& a, const Model& b, const CompareOptions& options,
                                       const Progress& progress);

}  // namespace savelens
