#pragma once

#include "widgets/run/run_view.h"

class QPainter;

namespace savelens {

Text titleOf(RunMeasure measure);

/// All that stays the same while the pointer moves.
void paintRun(QPainter& painter, const RunView& view, const RunAreas& areas, RunMeasure measure);

/// The layer's line in bold, and a frame around the cell.
void paintHighlight(QPainter& painter, const RunView& view, const RunAreas& areas, RunMeasure measure,
                    const LogScale& scale, RunCell cell);

}  // namespace savelens
