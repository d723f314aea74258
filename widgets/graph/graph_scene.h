#pragma once

#include "core/drawing/picture/picture.h"
#include "widgets/document/document.h"

namespace savelens {

struct GraphScene;
using ScenePtr = std::shared_ptr<const GraphScene>;

/// What the user has asked to see.
struct SceneRequest {
  SnapshotPtr snapshot;
  NetworkSource source;
  Simplifications simplifications;
  std::optional<Colouring> colouring;  ///< Unset for the usual one.
  InputSizes sizes;
  ScenePtr before;                 ///< Its diagram is used again if that will do, and its scopes stay open.
  std::optional<OpenScopes> open;  ///< In `before`, if they are to change.
  ItemId anchor = kNone;           ///< Likewise: the box that is to stay where it is.
  std::optional<Part> revealed;    ///< To be shown, in another source if need be.
};

/// A picture with all that it was made from. Built off the GUI thread, and immutable.
struct GraphScene {
  /// After a cancellation the result means nothing.
  static ScenePtr make(const SceneRequest& request, const Progress& progress);

  [[nodiscard]] const Diagram& diagram() const { return *picture.diagram; }

  SnapshotPtr snapshot;
  Simplifications simplifications;
  Colouring colouring = Colouring::Family;
  std::vector<NodeId> broughtBack;  ///< What was set aside, and the user has asked to see.
  std::shared_ptr<const Measurements> measured;
  size_t hiddenWithFindings = 0;
  NodeId differentiated;  ///< If this is a custom gradient: the node that has it.
  OpenScopes open;
  Picture picture;
  ItemId anchorBefore = kNone;  ///< In the scene before this one,
  ItemId anchor = kNone;        ///< and the same box here.
  ItemId revealed = kNone;
};

}  // namespace savelens
