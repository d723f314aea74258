#pragma once

#include <chrono>

#include "core/analysis/analysis.h"
#include "core/base/progress.h"
#include "core/diagnosis/finding.h"
#include "core/restore/gpus.h"

// The one place where anything from a model can run: in the user's own Python, and only on request.
namespace savelens {

/// To be shown before every check.
constexpr Text kTensorFlowNotice = SL_TEXT(
    "tensorflow",
    "Loading a model in TensorFlow can run code from it, with your permissions. Check only models that you trust.");

struct TensorFlowRequest {
  std::string python;
  DeviceChoice device;
  std::chrono::seconds limit{600};
  bool asWritten = false;  ///< A model of Keras 2 is loaded with tf_keras, if that is there.
  bool compiles = false;   ///< load_model() restores the compile settings too.
};

struct TensorFlowResult {
  struct Variable {
    enum class Verdict : uint8_t { Same, Differs, NotCompared };

    std::string key;
    std::string device;
    Verdict verdict = Verdict::NotCompared;
  };
  struct Output {
    std::string name;
    std::string type;  ///< With its shape.
    std::string digest;
    bool hasNan = false;
    std::vector<double> sample;  ///< Evenly spread over the values, with 0 for any that is not finite.
  };
  struct Call {
    std::string signature;
    std::string error;
    bool blamesInputs = false;  ///< The error may only mean that the made-up inputs do not suit the model.
    bool varies = false;        ///< A second call gave other outputs.
    std::vector<Output> outputs;
  };

  Message obstacle;  ///< Why the check could not run, which says nothing of the model.
  bool cancelled = false;
  bool usedCopy = false;  ///< The model was packed or remote.
  std::string version;
  std::vector<std::string> gpus;  ///< Those that this TensorFlow sees.
  bool loaded = false;
  std::vector<Variable> variables;
  std::vector<Call> calls;
  Report report;

  /// The number of variables on each device.
  [[nodiscard]] std::map<std::string, size_t> devices() const;
  /// "TensorFlow 2.14.0 loaded the model. 12 variables match the file bit for bit, on GPU:0. …"
  [[nodiscard]] Message summary() const;
};

TensorFlowResult checkInTensorFlow(const Model& model, const KeyMatch& keys, const TensorFlowRequest& request,
                                   Progress& progress);

}  // namespace savelens
