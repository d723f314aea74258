#pragma once

#include "core/analysis/network/summarize.h"
#include "widgets/document/snapshot.h"

namespace savelens {

// From the rows of a summary to what can be selected, and back. kNone stands for no row.

Part partOfLayer(const Snapshot& snapshot, const Summary& summary, uint32_t layer);
Part partOfWeight(const Snapshot& snapshot, const NetworkSummary::Weight& weight);
uint32_t layerOfPart(const Snapshot& snapshot, const Summary& summary, const Part& part);
uint32_t weightOfPart(const Snapshot& snapshot, const Summary& summary, const Part& part);

}  // namespace savelens
