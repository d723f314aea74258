#pragma once

#include "core/diagnosis/repair.h"
#include "core/edit/rewriter.h"
#include "core/model/model.h"

namespace savelens {

/// Whether the graph has a Saver that names its keys in constants, and reads the V2 format.
bool hasEditableSaver(const Graph& graph);

/// Has the Saver write and read the new keys, and no longer restore those that are gone. Nodes keep their names.
void keepSaverInStep(Rewriter& file, const Model& model, const Graph& graph, const std::vector<KeyAssignment>& keys);

}  // namespace savelens
