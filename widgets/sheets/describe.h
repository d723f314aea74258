#pragma once

#include "widgets/document/snapshot.h"
#include "widgets/sheets/sheet.h"

namespace savelens {

class Measurements;

// Each adds the description of one thing to a sheet. They may read values or walk a graph, so call them in a Job.

void describeFinding(Sheet& sheet, const Snapshot& snapshot, const Finding& finding);
/// Links to the findings that name the part.
void listFindingsOn(Sheet& sheet, const Snapshot& snapshot, const Part& part);

/// Links to the findings of one category.
void listFindingsOf(Sheet& sheet, const Snapshot& snapshot, Category category);

void describeModel(Sheet& sheet, const Snapshot& snapshot);
void describeFile(Sheet& sheet, const Snapshot& snapshot, FileId id);
void describeTensor(Sheet& sheet, const Snapshot& snapshot, TensorId id);
void describeTensorScope(Sheet& sheet, const Snapshot& snapshot, ItemId item);

/// `measured` may be null.
void describeNode(Sheet& sheet, const Snapshot& snapshot, NodeId id, const Measurements* measured);
void describeScope(Sheet& sheet, const Snapshot& snapshot, BodyId body, ItemId item);
void describeGroup(Sheet& sheet, const Snapshot& snapshot, std::string_view title, const std::vector<NodeId>& nodes);
void describeBody(Sheet& sheet, const Snapshot& snapshot, BodyId id);
void describeDevice(Sheet& sheet, const Snapshot& snapshot, uint32_t graph, uint32_t device);
void describeSignature(Sheet& sheet, const Snapshot& snapshot, uint32_t graph, uint32_t index);
void describeGradient(Sheet& sheet, const Snapshot& snapshot, uint32_t graph, uint32_t index);

/// A section, if anything was not checked.
void listUnchecked(Sheet& sheet, const Report& report);

}  // namespace savelens
