#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/diagnosis/repair.h"
#include "core/edit/rewriter.h"
#include "core/model/model.h"

namespace savelens {

// Each adds its changes to a rewriter of the graph's file.

void tagForServing(Rewriter& file, const Graph& graph);
void editNodes(Rewriter& file, const Model& model, const NodeEdit& edit);
/// The devices of the object graph's variables and resources that the machine lacks.
void fitObjectDevices(Rewriter& file, const Graph& graph, uint32_t gpus);
/// Every device that a node, a function's node or an object asks for.
void clearDevices(Rewriter& file, const Graph& graph);
void stripGradients(Rewriter& file, const Graph& graph);

}  // namespace savelens
