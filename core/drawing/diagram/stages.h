#pragma once

#include "core/drawing/diagram/diagram.h"

// The steps from a dataflow to its diagram, in order. None of them recurses.

namespace savelens {

void setAside(Diagram& diagram, Simplifications wanted, std::span<const NodeId> kept);
void foldBookkeeping(Diagram& diagram);
void foldOperands(Diagram& diagram);
void stackRepeats(Diagram& diagram);

}  // namespace savelens
