#include <algorithm>
#include <array>

#include "core/drawing/layout/graph_layout.h"

namespace savelens {
namespace {

/// Scopes that training and saving add around the network.
bool isBesideTheNetwork(std::string_view label) {
  constexpr std::array kNames{
      "save", "gradients", "train",    "training",        "train_op",  "init",        "report_uninitialized_variables",
      "Adam", "RMSProp",   "Momentum", "GradientDescent", "optimizer", "OptimizeLoss"};
  return std::ranges::count(kNames, stemOf(label.substr(0, label.find('/')))) > 0;
}

}  // namespace

OpenScopes firstOpenScopes(const ScopeTree& tree) {
  constexpr size_t kMaxBoxes = 60;
  constexpr size_t kFewBoxes = 4;
  OpenScopes open;
  std::vector<ItemId> shown;
  const auto show = [&](ItemId scope) {
    std::ranges::copy_if(tree.children(scope), std::back_inserter(shown),
                         [&](ItemId child) { return !isBesideTheNetwork(tree[child].label); });
  };
  // A scope that hides most of the network is a wrapper around it.
  for (show(ScopeTree::kRoot); !shown.empty();) {
    size_t total = 0;
    for (const ItemId item : shown) total += tree[item].leafCount;
    const auto largest = std::ranges::max_element(shown, {}, [&](ItemId item) { return tree[item].leafCount; });
    const ItemId scope = *largest;
    const bool fits = shown.size() + tree.children(scope).size() <= kMaxBoxes;
    const bool isWrapper = size_t{tree[scope].leafCount} * 2 > total;
    const bool isWorthSeeing = fits && shown.size() < 2 * kFewBoxes && size_t{tree[scope].leafCount} * 5 > total * 2;
    if (!tree[scope].isScope() || (!isWrapper && !isWorthSeeing)) break;
    if (!fits && shown.size() > kFewBoxes) break;
    shown.erase(largest);
    open.insert(scope);
    show(scope);
  }
  // Towers and other twins look alike.
  for (const ItemId scope : OpenScopes(open))
    for (const ItemId twin : tree.children(tree[scope].parent))
      if (tree[twin].leafCount == tree[scope].leafCount && stemOf(tree[twin].label) == stemOf(tree[scope].label) &&
          shown.size() + tree.children(twin).size() <= kMaxBoxes / 3 && open.insert(twin).second)
        show(twin);
  return open;
}

OpenScopes scopesWithin(const ScopeTree& tree, ItemId scope) {
  OpenScopes scopes;
  for (std::vector<ItemId> due{scope}; !due.empty();) {
    const ItemId next = due.back();
    due.pop_back();
    scopes.insert(next);
    std::ranges::copy_if(tree.children(next), std::back_inserter(due),
                         [&](ItemId child) { return tree[child].isScope(); });
  }
  return scopes;
}

}  // namespace savelens
