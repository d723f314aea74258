#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

struct SearchHit {
  enum class Kind : uint8_t { Variable, Function, Node };

  Kind kind = Kind::Node;
  TensorId tensor = kNone;
  NodeId node;  ///< For a function, just its body.
};

struct SearchResult {
  static constexpr size_t kMaxHits = 1000;

  Message problem;  ///< With the query.
  /// Those whose name ends in a word of the query come first.
  std::vector<SearchHit> hits;
  size_t total = 0;
};

/// Finds what every word of the query holds for. A word is about the name, unless it begins with op:, device:, dtype:,
/// shape: or attr:. It is a part in any letter case, a whole with * and ?, or a /regular expression/.
SearchResult search(const Model& model, std::string_view query, const Progress& progress);

}  // namespace savelens
