#pragma once

#include "core/analysis/network/call_tree.h"
#include "core/edit/edit.h"

namespace savelens {

/// A network cut down to what its outputs need, as a frozen graph or a SavedModel.
struct CutRequest {
  struct End {
    std::string name;  ///< A node or a tensor, a key of the signature, or a layer, which stands for its result.
    std::string key;   ///< Empty for the usual one.
    Outlet outlet;     ///< If it is known already, in the source's call tree.

    bool operator==(const End&) const = default;
  };

  const Format* format = &kGraphDefFormat;
  std::optional<NetworkSource> source;  ///< By default the serving signature.
  /// Without any: those of the signature, or the likely ones. For inputs, only those that are needed.
  std::vector<End> inputs;
  std::vector<End> outputs;
  std::map<std::string, std::string> settings;  ///< Scalar inputs that become constants, such as is_training.
  std::string signatureName = "serving_default";
  bool clearsDevices = false;

  bool operator==(const CutRequest&) const = default;
};

Edit cutNetwork(CutRequest request);

/// What a cut would keep. It needs no values.
struct CutOutline {
  std::vector<bool> keeps;  ///< By the number of each site in the source's call tree.
  std::vector<CutRequest::End> inputs;
  std::vector<CutRequest::End> outputs;
  size_t nodes = 0;
  Message obstacle;
};

CutOutline outlineCut(const Model& model, const CutRequest& request);

}  // namespace savelens
