#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/model/dtype.h"
#include "core/model/ids.h"

namespace savelens {

/// One change, to any number of nodes.
struct NodeEdit {
  std::vector<NodeId> nodes;
  std::optional<std::string> device;
  std::vector<std::string_view> droppedAttrs;
};

/// In the copy, `key` is to hold that tensor.
struct KeyAssignment {
  std::string key;
  TensorId from = kNone;
  DType dtype = DType::Invalid;  ///< Invalid to keep its own.
  bool isJoined = false;         ///< In one piece, whatever slices it has.
};

/// What the export can do about a finding, as data.
struct Repair {
  enum class Action : uint8_t {
    RestoreFiles,  ///< Write `files` with their proper names and their content put right.
    WriteState,
    UsePlainNames,
    TagForServing,   ///< Of `graph`.
    EditNodes,       ///< As `edits` say.
    MoveNodes,       ///< The same, and fit the devices in the object graph of `graph` to the target.
    StripGradients,  ///< Of `graph`.
    MoveConstants,   ///< All that are large, into variables.
    MoveDuplicates,  ///< Those of them that occur more than once.
    Unpack,          ///< Every copy is, so it cannot be declined.
    DropKerasSettings,
    AssignKeys,  ///< As `keys` say.
    JoinSlices,  ///< Of the tensors that `keys` name.
  };

  Action action = Action::RestoreFiles;
  Message summary;
  std::vector<FileId> files;
  uint32_t graph = kNone;
  std::vector<NodeEdit> edits;
  /// It gives something up, or reshapes a model that loads, so it is made only when asked for.
  bool optIn = false;
  std::vector<KeyAssignment> keys;
};

}  // namespace savelens
