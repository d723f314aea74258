#pragma once

#include "tests/support/checkpoints.h"
#include "tests/support/models.h"

namespace savelens::test {

struct Saved {
  std::string key;
  std::string bytes;  ///< A vector.
  DType dtype = DType::Float32;
};

/// A checkpoint with the prefix "model", and its state file.
Files checkpointOf(const std::vector<Saved>& tensors);
/// Each is a vector of two floats, and no two are alike.
Files checkpointWith(const std::vector<std::string>& keys);

/// A training folder with one step for each entry, from "ckpt-100" on. Its state file names the last.
Files runOf(const std::vector<std::vector<Saved>>& steps);
/// Two layers, of which the second has these sizes from step to step, and the first never moves.
Files runGrowing(const std::vector<float>& sizes);

/// A chain of layers from a placeholder on, each with one of the variables.
struct Chain {
  std::string scope;
  std::vector<std::string> variables;
  bool isTrained = false;
  std::string input;  ///< If it is not a placeholder of its own.
};

/// A meta graph as text. The variables are vectors of two floats, and are created in the order of their names.
std::string metaGraphOf(const std::vector<Chain>& chains);

/// A target that names the model in these files.
Target against(const Files& files);

}  // namespace savelens::test
