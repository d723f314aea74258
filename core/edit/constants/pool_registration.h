#pragma once

#include <set>

#include "core/analysis/graph/call_graph.h"
#include "core/edit/constants/constant_pool.h"
#include "core/edit/rewriter.h"

namespace savelens {

// How a loader learns of the variables that constants have become.

using VariableSet = std::set<uint32_t>;  ///< Into the pool.

std::string dtypeAttr(const ConstantPool::Variable& variable);

/// Declares the variables, and has the graph's restore op fill them.
void addRestore(Rewriter& file, const Graph& graph, const ConstantPool& pool, const VariableSet& used);

/// Makes them children of the object graph's root, and binds them to the functions that need them.
void addObjects(Rewriter& file, const Graph& graph, const CallGraph& calls, const ConstantPool& pool,
                const VariableSet& used, const std::vector<VariableSet>& needs);

}  // namespace savelens
