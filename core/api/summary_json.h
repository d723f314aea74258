#pragma once

#include "core/analysis/network/summarize.h"

namespace savelens {

/// What `summary --json` prints. It is written as it goes, since a graph may have a million tensors.
std::string summaryDocument(const Summary& summary, bool withShapes, bool isWhole);

}  // namespace savelens
