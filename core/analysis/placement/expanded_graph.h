#pragma once

#include <deque>
#include <map>
#include <vector>

#include "core/analysis/placement/constraints.h"
#include "core/base/string_arena.h"

namespace savelens {

/// The top level as the Placer sees it: with each If, Case and While taken apart, and with the insides of each call
/// that returns a resource. The graph's own nodes keep their numbers.
class ExpandedGraph {
 public:
  struct Origin {
    NodeId node;       ///< For a node that TensorFlow adds: the one that it is added for.
    NodeId requester;  ///< Whose device it has.
    bool isAdded = false;
    bool isOnlyInspected = false;  ///< It is in a call, and is placed when that runs. Only its ties count now.
    uint32_t depth = 0;
  };

  ExpandedGraph(const Graph& graph, uint32_t index, const CallGraph& calls);

  /// Only its top level is of use.
  [[nodiscard]] const Graph& graph() const { return m_isExpanded ? m_expanded : m_source; }
  [[nodiscard]] Origin originOf(uint32_t node) const;
  [[nodiscard]] const Expansion& expansion() const { return m_expansion; }
  /// Whether the function is placed as part of the top level.
  [[nodiscard]] bool isLowered(uint32_t function) const { return m_isLowered[function]; }
  [[nodiscard]] bool isPartial() const { return m_isPartial; }

 private:
  struct Site;

  [[nodiscard]] bool expands(const Body& body, const Node& node) const;
  void expand(uint32_t node);
  void lowerBranch(const Site& site);
  void lowerLoop(const Site& site);
  void inspectCall(const Site& site);
  /// Returns its results.
  std::vector<Input> addFunction(const Site& site, uint32_t function, const std::vector<Input>& arguments,
                                 bool isOnlyInspected);
  Input addNode(const Site& site, std::string_view op, DType type, std::span<const Input> inputs,
                std::string_view device = {});
  /// For an input of a loop or a branch.
  Input addEntry(const Site& site, std::string_view op, size_t input);
  /// What is left under the node's name, to be fetched.
  void replace(const Site& site, const std::vector<Input>& outputs, std::span<const DType> types);
  /// TensorFlow lowers all nodes of one depth, then inlines their functions, and isolates calls when all that is done.
  enum class Stage : uint8_t { Lowering, Inlining, Isolating };
  uint64_t now(const Site& site, Stage stage);
  void addInput(const Input& input, uint64_t time);
  const AttrValue* scoped(const AttrValue& partners, const std::string& scope);
  void addAttr(const Attr& attr);
  void addAttrs(Attrs attrs, const std::string& scope, bool isOnlyInspected);
  std::string_view inlinedDevice(std::string_view own, std::string_view around);
  void redirect(size_t index);
  void redirectInputs();

  const Graph& m_source;
  uint32_t m_index;
  const CallGraph& m_calls;
  Graph m_expanded;
  std::vector<Origin> m_origins;  ///< Of the nodes after the graph's own.
  Expansion m_expansion;
  std::map<std::pair<uint32_t, uint32_t>, std::pair<Input, uint64_t>> m_replaced;  ///< By node and port; with when.
  std::map<std::pair<uint32_t, uint32_t>, std::pair<DType, uint32_t>>
      m_returned;                 ///< Likewise, of calls: the type, and the result inside.
  std::vector<size_t> m_weights;  ///< Of each function.
  std::vector<bool> m_isLowered;
  size_t m_room =
      1'000'000;  ///< For nodes and inputs: functions that each use the next twice would double without end.
  uint32_t m_clock = 0;
  bool m_isExpanded = false;
  bool m_isPartial = false;
  StringArena m_names;
  std::deque<AttrValue> m_values;
  std::deque<Attr> m_attrs;
};

}  // namespace savelens
