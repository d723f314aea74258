#pragma once

#include <string_view>

#include "core/base/names.h"
#include "core/model/graph.h"
#include "core/model/grouping.h"

namespace savelens {

using ItemId = uint32_t;  ///< Into a ScopeTree. A parent's id is less than its children's.

/// Names such as "conv1/weights/read", arranged by their scopes and kept in the order of first mention.
///
/// A scope with one child is merged into it. A name that is also a scope goes inside that scope. A run is a
/// scope of our own making, around a numbered series or a stretch of very many siblings.
class ScopeTree {
 public:
  static constexpr ItemId kRoot = 0;
  /// A scope with more children is divided into runs, so that no list and no drawing is endless.
  static constexpr size_t kMaxChildren = 1000;

  enum class Grouped : uint8_t {
    Never,
    ForListing,  ///< Into runs.
    ForDrawing,  ///< Into families too, such as "conv2" for the many layers that begin with "conv2_".
  };

  struct Item {
    std::string_view path;   ///< For a run, the path of its first child.
    std::string_view label;  ///< The end of the path, after the parent's.
    ItemId parent = kNone;
    uint32_t leaf = kNone;  ///< The index of the name, unless this is a scope.
    uint32_t leafCount = 0;
    bool isRun = false;
    bool isFamily = false;

    [[nodiscard]] bool isScope() const { return leaf == kNone; }
  };

  ScopeTree() : ScopeTree(std::vector<std::string_view>()) {}
  /// The text of the names must outlive the tree.
  explicit ScopeTree(std::vector<std::string_view> names, Grouped grouped = Grouped::ForListing);
  static ScopeTree of(const Body& body, Grouped grouped = Grouped::ForListing);

  [[nodiscard]] size_t size() const { return m_items.size(); }
  [[nodiscard]] Item operator[](ItemId id) const {
    const Stored& own = m_items[id];
    const std::string_view path(own.text, own.pathSize);
    const bool isLeaf = own.kind == Kind::Leaf;
    return {path,
            {path.data() + own.labelStart, path.size() - own.labelStart},
            own.parent,
            isLeaf ? own.leafOrCount : kNone,
            isLeaf ? 1 : own.leafOrCount,
            own.kind == Kind::Run,
            own.kind == Kind::Family};
  }
  [[nodiscard]] std::span<const ItemId> children(ItemId id) const { return m_children[id]; }
  [[nodiscard]] ItemId itemOf(uint32_t leaf) const { return m_itemOfLeaf[leaf]; }
  /// The position among its siblings, whose ids are consecutive.
  [[nodiscard]] uint32_t row(ItemId id) const { return id - children(m_items[id].parent).front(); }
  /// From a child of the root down to the item.
  [[nodiscard]] std::vector<ItemId> lineage(ItemId id) const;
  /// The indexes of all the names at or below the item.
  [[nodiscard]] std::vector<uint32_t> leaves(ItemId id) const;
  /// The label; for a run, those of its first and last child.
  [[nodiscard]] std::string title(ItemId id) const;

 private:
  enum class Kind : uint8_t { Scope, Leaf, Run, Family };
  /// An item in half the room, since a graph can have millions.
  struct Stored {
    const char* text = nullptr;
    uint32_t pathSize = 0;
    uint32_t labelStart : 24 = 0;
    Kind kind : 8 = Kind::Scope;
    ItemId parent = kNone;
    uint32_t leafOrCount = 0;
  };

  void add(const Item& item);

  std::vector<Stored> m_items;
  std::vector<ItemId> m_itemOfLeaf;
  Grouping m_children;
};

}  // namespace savelens
