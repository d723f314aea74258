#pragma once

#include <map>
#include <set>

#include "core/model/damage.h"
#include "core/model/tensor.h"
#include "core/storage/packed/allowance.h"

namespace savelens {

/// What the helper program found in an HDF5 file, up to any damage.
struct Hdf5Listing {
  std::map<std::string, std::string> attributes;          ///< Of the root. A value is empty unless it is one string.
  std::map<std::string, Tensor> datasets;                 ///< Their pieces have no file yet, and lie in `bytes`.
  std::map<std::string, std::vector<std::string>> lists;  ///< The layers or the weights of each group. "." is the root.
  std::map<std::string, std::string> links;       ///< With their targets. A dataset that lies in other files has none.
  std::map<std::string, std::string> layerNames;  ///< By their groups of variables, as Keras 3.6 and later record them.
  std::set<std::string> unmarked;                 ///< Datasets of bfloat16 that do not say so.
  bool hasVarsGroup = false;                      ///< As each layer has in Keras 3.
  SourcePtr bytes;                                ///< The file, followed by the values that had to be decoded.
  std::optional<Damage> damage;                   ///< With no file yet.
};

Hdf5Listing listHdf5(const SourcePtr& file, Allowance& allowance);

}  // namespace savelens
