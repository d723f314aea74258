#pragma once

#include <memory>

#include "core/drawing/diagram/diagram.h"
#include "core/drawing/picture/palette.h"
#include "core/model/network_summary.h"

namespace savelens {

struct Analysis;
struct Comparison;
class Measurements;

enum class Colouring : uint8_t {
  Family,
  RequestedDevice,
  AssignedDevice,
  Bytes,
  Finding,
  Difference,
  Arithmetic,
  Activations
};

/// By device if some node asks for anything but the CPU; otherwise the families of the ops say more.
Colouring usualColouring(const Model& model, const Diagram& diagram);

/// What the picture needs measured: nothing for a huge graph, until its colours or its inputs' sizes ask for it.
/// `before` is returned if it will do.
std::shared_ptr<const Measurements> measureFor(const Diagram& diagram, Colouring colouring, const InputSizes& sizes,
                                               std::shared_ptr<const Measurements> before);

/// The nodes that an error or a warning is about, and those of the variables that one is about.
std::vector<std::pair<NodeId, Severity>> markedNodes(const Model& model, const Report& report);

/// What a picture tells of. Without an analysis, no node has an assigned device.
struct PictureFacts {
  const Model& model;
  const Report& report;
  const Analysis* analysis = nullptr;
  const Comparison* comparison = nullptr;
  Translator translate = nullptr;
  const Measurements* measured = nullptr;  ///< Without it, only the shapes that the file records are shown.
  ScopesOfBody scopesOf;                   ///< If it is given, a scope of the file counts its nodes as the file does.
};

/// A diagram that is laid out, labelled and coloured. All of its text is printable.
struct Picture {
  /// Room on the left of a scope's title, for the sign that opens and folds it.
  static constexpr double kSignWidth = 26;
  static constexpr double kTextMargin = 12;

  struct Box {
    ItemId item = kNone;
    Rect rect;
    std::string title;
    std::string subtitle;
    std::string tag;  ///< Says in words what the colour does.
    Hue hue = Hue::Plain;
    std::optional<Severity> mark;
    bool isScope = false;
    bool isOpen = false;
    bool isStack = false;
    bool isEnd = false;                          ///< An input or an output.
    uint32_t callee = kNone;                     ///< The function that a node calls.
    uint32_t gradient = kNone;                   ///< The custom one of a node, or of the first in a folded scope.
    std::vector<std::pair<Hue, double>> shares;  ///< In a folded scope of several colours.
  };

  /// Where a box has the badge of its gradient.
  static Rect badgeOf(const Box& box) { return {box.rect.right() - 12, box.rect.bottom() - 11, 18, 18}; }

  struct EdgeLabel {
    Rect rect;
    std::string text;
    uint32_t edge = kNone;  ///< Into the layout's.
  };

  struct Meaning {
    std::string label;
    Hue hue = Hue::Plain;
  };

  /// Null if the item lies in a folded scope.
  [[nodiscard]] const Box* find(ItemId item) const;
  /// The box of the item, or of the folded scope that hides it. Null for the root.
  [[nodiscard]] const Box* showing(ItemId item) const { return find(layout.shownAs[item]); }
  [[nodiscard]] ItemId itemShowing(uint32_t vertex) const { return layout.shownAs[diagram->scopes.itemOf(vertex)]; }
  /// The innermost box at the point, or null.
  [[nodiscard]] const Box* boxAt(Point point) const;

  std::shared_ptr<const Diagram> diagram;
  GraphLayout layout;
  Rect bounds;                   ///< Of the layout and the labels.
  std::vector<Box> boxes;        ///< In the order of the layout's.
  std::vector<Rect> edgeBounds;  ///< Likewise.
  std::vector<EdgeLabel> labels;
  std::vector<Meaning> legend;
};

/// After a cancellation the result means nothing.
Picture makePicture(const PictureFacts& facts, std::shared_ptr<const Diagram> diagram, const OpenScopes& open,
                    Colouring colouring, const Progress& progress);

}  // namespace savelens
