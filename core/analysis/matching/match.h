#pragma once

#include "core/analysis/keys/key_match.h"
#include "core/analysis/keys/slice_match.h"
#include "core/analysis/matching/key_roles.h"
#include "core/analysis/matching/twins.h"

namespace savelens {

/// One value that another model wants from the checkpoint.
struct Pairing {
  using Fit = WantedKey::Fit;
  enum class Basis : uint8_t { None, Structure, Scope, Likeness, Variable, Order, Name };

  std::string key;
  DType dtype = DType::Invalid;  ///< Invalid if any will do.
  Shape shape;
  bool shapeIsEnforced = true;
  bool isOptimizerState = false;
  uint32_t node = kNone;        ///< Its variable, in the other model's graph.
  std::vector<Extents> slices;  ///< In which it is asked for.
  TensorId own = kNone;         ///< Its value in the other model, if that has one.
  std::string variable;         ///< The name that its author gave it, if that is not its key.

  TensorId read = kNone;  ///< What TensorFlow's restore takes.
  Fit fit = Fit::Missing;
  TensorId proposed = kNone;  ///< What it should take, where that is known. May be the same.
  Basis basis = Basis::None;
  std::vector<TensorId> candidates;  ///< Where it is not known which.
  bool isStray = false;              ///< `read` belongs to another variable, and none is known to belong to this.
  bool isOfOtherLayer = false;       ///< `read` fits by chance: the rest of its layer does not.
  bool convertsExactly = false;      ///< `best` has another type, and no value would change.

  [[nodiscard]] TensorId best() const { return proposed != kNone || isStray ? proposed : read; }
  [[nodiscard]] std::string_view label() const { return variable.empty() ? shortKey(key) : variable; }
  /// The restore takes a key, and it is the wrong one.
  [[nodiscard]] bool isMisplaced() const;
  [[nodiscard]] bool isWell() const { return fit == Fit::Fits && !isMisplaced(); }
};

/// "fits", "missing", "saved as [3]", "gets the wrong key"
Message describeFit(const Pairing& pair, const Model& checkpoint);
Label labelOf(Pairing::Basis basis);

/// How a checkpoint fits another model.
struct Match {
  /// What the restore goes by.
  enum class Route : uint8_t {
    Names,
    Objects,
    Layers,
    None,  ///< The other model's loader does not read this format.
  };

  Message obstacle;  ///< Why the two cannot be matched. The rest is then empty.
  Route route = Route::Names;
  uint32_t graph = kNone;  ///< The other model's, if that says what it wants.
  std::vector<Pairing> pairs;
  std::vector<KeyRole> roles;                    ///< Of the checkpoint's keys.
  std::map<TensorId, std::string> tellingNames;  ///< For the keys whose own name would be less like the wanted one.
  std::vector<TensorId> unused;                  ///< Without the bookkeeping.
  bool hasMovedLayers = false;   ///< Their names show that a restore would give them the weights of others.
  std::vector<uint32_t> owners;  ///< For each pair that is a slot, that of its variable.

  /// A repair cannot just rename keys: it has to write the other model anew.
  [[nodiscard]] bool needsTransfer() const { return route == Route::Layers || route == Route::None || hasMovedLayers; }
};

/// For a checkpoint that fits.
constexpr Text kFilesAreRuledOut =
    SL_TEXT("match",
            "The checkpoint fits this model. If the predictions are still wrong, check the program: does it run an "
            "initializer after the restore, or number its vocabulary or labels by looping over a set?");

Match matchModels(const Model& checkpoint, const Model& target, const std::vector<Twin>& twins);

/// The key's path, or the name by which it is best compared with a wanted one.
std::string_view tellingName(const Model& checkpoint, const Match& match, TensorId id);

// Its steps.

/// Fills in the route, the graph, and each pair's key, type, shape and `read`; or the obstacle.
void listWanted(const Model& checkpoint, const Model& target, Match& match);
void proposeByStructure(const Model& checkpoint, const Model& target, const std::vector<Twin>& twins, Match& match);
/// By the names that the author gave the layers, and by their order. Those overrule a place in a list.
void proposeByLayers(const Model& checkpoint, const Model& target, Match& match);
/// A layer without weights moves all the later ones along a list, and leaves their order as it was.
void proposeByOrder(const Model& checkpoint, Match& match);
/// For the pairs that have nothing yet.
void proposeByName(const Model& checkpoint, const std::vector<KeyRole>& wantedRoles, Match& match);

}  // namespace savelens
