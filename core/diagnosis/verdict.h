#pragma once

#include "core/diagnosis/finding.h"
#include "core/edit/file_plan.h"
#include "core/model/model.h"

namespace savelens {

/// Whether a model is well, in one line.
struct Verdict {
  std::optional<Severity> severity;  ///< None if all is well.
  Message headline;
  Message detail;
};

/// A model whose values were not read is never called sound. describeUnchecked belongs beside it.
Verdict verdictOn(const Model& model, const Report& report, bool valuesWereRead);

/// On a copy that has been written, from what its diagnosis found.
Verdict verdictOnCopy(const FilePlan& plan, const Report& left);

/// "Not checked: …", or nothing.
Message describeUnchecked(const Report& report);

/// A note's repair is on offer, but nothing calls for it, unless it is to unpack the model.
size_t worthRepairing(const Report& report);

}  // namespace savelens
