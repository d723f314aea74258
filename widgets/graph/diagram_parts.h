#pragma once

#include "core/drawing/diagram/diagram.h"
#include "widgets/document/document.h"

namespace savelens {

// A diagram has scopes of its own, since it inlines calls and leaves nodes out. These lead from the one to the other.

/// The node that is drawn for a part, or the first of a scope. Not valid if there is none.
NodeId nodeOfPart(const Snapshot& snapshot, const Part& part);

/// kNone if the diagram does not show the part.
ItemId itemOfPart(const Snapshot& snapshot, const Diagram& diagram, const Part& part);

Selection selectionOfItem(const Snapshot& snapshot, const Diagram& diagram, ItemId item);

/// The source that shows a graph, a function, a signature or a gradient as a whole.
std::optional<NetworkSource> sourceOfPart(const Snapshot& snapshot, const Part& part);
Part partOfSource(NetworkSource source);

}  // namespace savelens
