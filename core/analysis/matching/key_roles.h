#pragma once

#include <map>

#include "core/model/model.h"

namespace savelens {

/// What a checkpoint's key is for, as far as its name tells.
struct KeyRole {
  enum class Kind : uint8_t {
    Weight,
    Optimizer,
    Bookkeeping,  ///< The object graph, the save counter, metrics, seeds. No restore misses them.
  };

  Kind kind = Kind::Weight;
  /// For a slot or a moving average: the key of its variable, whose path stands between `before` and `after`.
  uint32_t owner = kNone;
  std::string_view before;
  std::string_view after;
  bool isDerived = false;  ///< It is known to be one, and does not merely lie below another key.

  [[nodiscard]] std::string keyFor(std::string_view ownerKey) const;
};

/// In an object-based key, parts a slot's variable from its optimizer.
constexpr std::string_view kSlotMark = "/.OPTIMIZER_SLOT/";

/// An object-based key without its "/.ATTRIBUTES/…". Any other key is its own path.
std::string_view pathOfKey(std::string_view key);

/// "dense_12/kernel_1" as "dense/kernel": without the numbers that TensorFlow adds to make a name unique.
std::string withoutCounters(std::string_view name);

/// "Variable" or "scope/Variable_3", as a tf.Variable is called that was given no name.
bool isAutomaticName(std::string_view name);

/// The roles view the keys. A graph, if there is one, tells the slots of an optimizer with a name of its own.
std::vector<KeyRole> rolesOf(const std::vector<std::string_view>& keys, const Body* graph);
/// The state of a layer's random numbers, which Keras draws anew on loading.
bool isSeed(const Tensor& tensor);

/// One for each variable.
std::vector<KeyRole> rolesOf(const Model& model);

/// The slots of each key. The roles must outlive it.
class SlotIndex {
 public:
  explicit SlotIndex(const std::vector<KeyRole>& roles);

  /// The owner's slot that stands for `like` in another checkpoint; kNone if there is none.
  [[nodiscard]] uint32_t find(uint32_t owner, const KeyRole& like) const;

 private:
  const std::vector<KeyRole>& m_roles;
  std::multimap<std::pair<uint32_t, std::string_view>, uint32_t> m_slots;
};

}  // namespace savelens
