#pragma once

#include "core/analysis/network/call_tree.h"
#include "core/analysis/shapes/fact.h"

namespace savelens {

/// What is taken to be so, in place of what follows from the graph.
struct Assumptions {
  std::map<Outlet, Shape> sizes;  ///< They fill in what is open.
  std::map<Outlet, Fact> fed;     ///< They replace all but the type.
  bool takesDefaults = false;     ///< A scalar placeholder with a default is not fed.
  int64_t examples = -1;          ///< The rows of a sparse or ragged tensor that is made dense, if they are open.
};

/// The shape and type of every tensor of a call tree, with the small values that shapes depend on. A shape that the
/// file records always holds. Whatever is not known for sure stays unknown.
class Inference {
 public:
  /// The tree must outlive it. After a cancellation the result means nothing.
  explicit Inference(const CallTree& tree, const Assumptions& assumed = {});

  /// Its shape may have symbols.
  [[nodiscard]] const Fact& factOf(Outlet outlet) const;
  [[nodiscard]] Shape shapeOf(Outlet outlet) const { return withoutSymbols(factOf(outlet).shape); }
  [[nodiscard]] std::span<const Fact> outputsOf(Site site) const {
    const uint32_t number = m_tree.numberOf(site);
    return std::span(m_facts).subspan(m_first[number], m_first[number + 1] - m_first[number]);
  }
  /// Of one run of the node alone. Negative if they are unknown.
  [[nodiscard]] int64_t multiplyAddsOf(Site site) const { return m_multiplyAdds[m_tree.numberOf(site)]; }

 private:
  class Run;

  const CallTree& m_tree;
  std::vector<uint32_t> m_first;  ///< Of each site, into m_facts.
  std::vector<Fact> m_facts;
  std::vector<std::vector<Fact>> m_arguments;  ///< Of each frame.
  std::vector<int64_t> m_multiplyAdds;
};

}  // namespace savelens
