#pragma once

#include <set>

#include "core/analysis/matching/twins.h"

namespace savelens {

/// How a graph computes with its variables, with names and the order of creation taken away.
///
/// All that depends on no variable is one kind of input, and ops that only pass on, scale or reshape a value are seen
/// through. So a graph for training, with its dropout and its input pipeline, has the structure of one for inference.
class Structure {
 public:
  struct Part {
    uint64_t form = 0;               ///< Equal where the same ops combine variables of the same shapes. 0 for an input.
    uint64_t variables = 0;          ///< Equal where those are also variables of the same names.
    uint64_t feeds = 0;              ///< Equal where placeholders of the same names lead in.
    uint32_t depth = 0;              ///< 0 for a variable.
    bool isTrained = false;          ///< Training updates one of its variables.
    std::vector<uint32_t> operands;  ///< Of a commutative op, in the order of their forms.
    bool commutes = false;
  };
  /// A variable of one graph, and its counterpart in another.
  using Pairs = std::map<uint32_t, uint32_t>;

  Structure(const Body& body, const Training& training);

  [[nodiscard]] const Body& body() const { return m_body; }
  [[nodiscard]] const Part& operator[](uint32_t node) const { return m_parts[node]; }
  /// The nodes that compute with variables, those of one form together, and the deepest first.
  [[nodiscard]] std::vector<std::vector<uint32_t>> byForm() const;

  /// Walks back from two nodes of one form in step, pairing inputs by position. Nothing if that would give a variable
  /// two counterparts. `reached` gets the nodes of this graph that it has passed.
  [[nodiscard]] std::optional<Pairs> pairWith(uint32_t node, const Structure& other, uint32_t otherNode,
                                              std::vector<uint32_t>& reached) const;

 private:
  void describe(uint32_t node, const Training& training);
  void combine(Part& part, std::string_view op, std::vector<std::pair<uint32_t, uint32_t>>& operands) const;
  [[nodiscard]] std::vector<uint32_t> counterparts(const Part& own, const Structure& other, const Part& theirs) const;

  const Body& m_body;
  std::vector<Part> m_parts;
  std::vector<uint32_t> m_standsFor;  ///< Itself, unless it is seen through.
};

/// For each variable of `wanted`, those of `saved` that could stand in its place: one, unless the graphs have parts
/// that look alike. A variable in a part that the other graph lacks has no entry.
struct Counterparts {
  std::map<uint32_t, uint32_t> certain;
  std::map<uint32_t, std::set<uint32_t>> possible;
};

Counterparts pairByStructure(const Structure& wanted, const Structure& saved);

}  // namespace savelens
