#pragma once

#include "core/platform/child_process.h"
#include "core/restore/tensorflow_check.h"

namespace savelens {

/// How the script's run ended.
struct ScriptEnd {
  ChildEnd process;
  std::string importError;
  std::string loadError;
  std::string calling;  ///< The signature that it was in.
  bool done = false;
  bool garbled = false;
};

/// Gives the result its obstacle or its findings.
void judgeCheck(const Model& model, const TensorFlowRequest& request, const ScriptEnd& end, TensorFlowResult& result);

}  // namespace savelens
