#pragma once

#include "core/storage/packed/archive.h"

namespace savelens {

/// Whether the file begins as the event files of TensorBoard do.
bool isEventLog(const ByteSource& file);

/// Gives `members` the first graph in the log, if it has one: a meta graph, a GraphDef, or the config of a Keras model.
/// It stays where it lies. Fails as readArchive does, but only for damage that could hide or change the graph.
absl::Status readEventLog(const SourcePtr& file, Members& members);

struct LoggedScalar {
  int64_t step = 0;
  double value = 0;
};

/// Appends the scalars whose tags are wanted, up to any damage. Where the steps start over, the later ones count.
void readLoggedScalars(const ByteSource& file, const std::function<bool(std::string_view tag)>& isWanted,
                       std::map<std::string, std::vector<LoggedScalar>>& series);

}  // namespace savelens
