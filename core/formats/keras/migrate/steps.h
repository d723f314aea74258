#pragma once

#include "core/formats/keras/masks.h"
#include "core/formats/keras/migration.h"
#include "core/formats/keras/verdict.h"

namespace savelens::keras {

/// What the steps of a migration share.
struct Work {
  const Model& source;
  const KerasFacts& facts;
  const KerasRelease& reader;
  Migration& result;

  [[nodiscard]] const Writer& writer() const { return facts.writer; }
  [[nodiscard]] bool crossesGenerations() const { return writer().isKeras2 != reader.isKeras2(); }
  /// Lists an edit in the preview.
  void note(const Layer& layer, Message what) const { result.alterations.push_back({layer.path, std::move(what)}); }
  /// `what` has the layer as %1.
  template <class... Details>
  void refuse(const Layer& layer, Text what, const Details&... details) const {
    result.obstacles.emplace_back(what, layer.path, details...);
  }
};

inline constexpr Text kUnknownSetting = SL_TEXT("migrate", "%1 has the setting %2, which cannot be carried over.");

// In the order in which they run.

/// Keras 2 works out the masks of attention itself, and takes them by no name.
void dropAttentionMasks(Layer& model, const Work& work);
/// Gives a Sequential the input that it is built for.
void carryInputLayer(Layer& model, bool isRoot, const Work& work);
/// Turns Keras 2's operator layers into operations, or the reverse.
void carryOperator(Layer& layer, const Work& work);
/// The class, its settings and the arguments of its calls.
void carrySettings(Layer& layer, const Work& work);
/// Keeps what hard_sigmoid computes.
void carryHardSigmoid(Layer& layer, const Work& work);
/// Gives each layer the mask that it had.
void carryMasks(Layer& root, const MaskFlow& before, const Work& work);
/// The arguments of compile(), and the optimizer's state.
void carryTraining(const Work& work, bool lostItsLoss);

/// Rewrites an initializer, a loss or the like for the reader. Returns what the tables do not know, or else nothing.
std::string carryObject(Json& object, std::string_view family, const Work& work, std::vector<std::string>& dropped);
/// As carryObject, for the settings of any class. `row` is the reader's.
std::string carryKeys(Json& config, std::string_view family, const std::string& name, const Json& row,
                      std::vector<std::string>& dropped);

/// An operation that computes `kind`, such as "numpy.NotEqual", in the reader's form.
Layer newOperation(const std::string& kind, const std::string& name, Json arguments, Json settings, const Work& work);
Layer newLayer(const std::string& kind, const std::string& name, Json config);
/// A name that no layer of the model has.
std::string freeName(const Layer& model, const std::string& wanted);

/// config.json
Json configOf(const Layer& model, const KerasRelease& reader);

struct Dataset {
  std::string path;
  DType dtype = DType::Invalid;
  Shape shape;
  SourcePtr source;  ///< Has its values, in little-endian order.
  ByteRange range;
};

/// The helper program lays the file out, and the values stay where they are until it is read.
absl::StatusOr<SourcePtr> writeHdf5(const std::vector<std::string>& groups, const std::vector<Dataset>& datasets,
                                    const Progress& progress);

}  // namespace savelens::keras
