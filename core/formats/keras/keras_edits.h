#pragma once

#include <absl/status/statusor.h>

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// A Keras file without the settings that Keras 3 refuses and that change nothing. Every weight stays as it is.
absl::StatusOr<SourcePtr> withoutNeedlessSettings(const Model& model, Progress& progress);

}  // namespace savelens
