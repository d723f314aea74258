#pragma once

#include "core/edit/constants/constant_pool.h"
#include "core/edit/rewriter.h"

namespace savelens {

/// For a graph in which captured constants have just become reads of variables: the functions that took such a
/// constant now take its variable, and read it themselves.
void captureVariablesInstead(Rewriter& file, const Graph& graph, const ConstantPool& pool);

}  // namespace savelens
