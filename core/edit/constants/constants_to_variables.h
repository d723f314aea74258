#pragma once

#include "core/edit/constants/constant_pool.h"
#include "core/edit/rewriter.h"

namespace savelens {

/// Turns one graph's pooled constants into reads of variables, hands the variables down through the calls, and adds
/// them to the restore op and to the object graph.
void readConstantsFromVariables(Rewriter& file, const Model& model, uint32_t graph, const CallGraph& calls,
                                const ConstantPool& pool);

}  // namespace savelens
