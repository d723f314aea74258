#pragma once

#include "core/analysis/compare/value_distance.h"

namespace savelens {

/// A variable that is not the same in both models; or a constant, where a model has no variables.
struct VariableChange {
  enum class Kind : uint8_t { OnlyA, OnlyB, Shape, Type, Values, Unreadable, Unmoved };

  Kind kind = Kind::Values;
  std::string name;
  TensorId a = kNone;
  TensorId b = kNone;
  ValueDistance distance;  ///< For Values and Type.
  TensorId twin =
      kNone;  ///< In the other model, the one tensor of another name with the same values: B's, unless it is OnlyB.
};

struct GraphChange {
  enum class Kind : uint8_t { OnlyA, OnlyB, Changed };
  enum class What : uint8_t { Graph, Signature, Function, Node, Asset };
  struct Field {
    std::string name;  ///< "op", "device", "inputs", "outputs", or an attribute's.
    std::string a;
    std::string b;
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
  /// In natural order. Unmoved ones are weights that are the same while others have changed, and are no difference.
  std::vector<VariableChange> variables;
  size_t sameVariables = 0;
  bool comparedGraphs = false;  ///< Both have one.
  std::vector<GraphChange> graphs;

  [[nodiscard]] size_t count(VariableChange::Kind kind) const;
  [[nodiscard]] bool differs() const {
    return !graphs.empty() || variables.size() > count(VariableChange::Kind::Unmoved);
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
Comparison compareModels(const ModelPtr& a, const ModelPtr& b, Progress& progress);

std::vector<GraphChange> compareGraphs(const Model& a, const Model& b, const Progress& progress);

}  // namespace savelens
