#include "core/analysis/matching/key_roles.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/variable_links.h"
#include "core/base/names.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

using Kind = KeyRole::Kind;

constexpr std::string_view kOptimizers =
    " adadelta adafactor adagrad adagradda adam adamax adamw adamweightdecay ftrl lamb lazyadam nadam optimizeloss "
    "proximaladagrad rmsprop sgd ";
constexpr std::string_view kSlots =
    " accum_grad accum_var accumulator adam_m adam_v linear m momentum rms v velocity vhat ";
constexpr std::string_view kSettings =
    " base_optimizer beta_1 beta_2 beta1_power beta2_power decay epsilon inner_optimizer iter iterations learning_rate "
    "loss_scale lr momentum rho ";
constexpr std::string_view kAverages = " biased exponentialmovingaverage local_step ";
constexpr std::string_view kPowers = " beta1_power beta2_power ";

bool isAmong(std::string_view name, std::string_view words) {
  return words.find(' ' + lowerCase(withoutCounters(name)) + ' ') != std::string_view::npos;
}

class Roles {
 public:
  explicit Roles(const std::vector<std::string_view>& keys) {
    for (uint32_t i = 0; i < keys.size(); ++i) {
      const std::string_view path = pathOfKey(keys[i]);
      m_byPath.emplace(path, i);
      if (const size_t mark = path.find(kSlotMark); mark != std::string_view::npos)
        m_optimizers.insert(parentName(path.substr(mark + kSlotMark.size())));
      if (path.size() < keys[i].size() && leafName(path) == "_iterations") m_counted.insert(parentName(path));
    }
  }

  [[nodiscard]] KeyRole of(std::string_view key) const {
    if (key == kObjectGraphKey) return {Kind::Bookkeeping};
    return pathOfKey(key).size() < key.size() ? ofObject(key) : ofName(key);
  }

  [[nodiscard]] uint32_t find(std::string_view path) const {
    const auto found = m_byPath.find(path);
    return found != m_byPath.end() ? found->second : kNone;
  }

 private:
  [[nodiscard]] KeyRole ofObject(std::string_view key) const {
    const std::string_view path = pathOfKey(key);
    if (const size_t mark = key.find(kSlotMark); mark != std::string_view::npos)
      return {Kind::Optimizer, find(key.substr(0, mark)), {}, key.substr(mark), true};
    if (path == "save_counter" || key.ends_with("/OBJECT_CONFIG_JSON") ||
        path.find("keras_api/metrics/") != std::string_view::npos)
      return {Kind::Bookkeeping};
    // Keras 3's optimizer lists the weights, and that may be the shortest way to them.
    if (path.find("_trainable_variables/") != std::string_view::npos) return {};
    for (std::string_view own = path, above = parentName(path); !above.empty() && above != "/";
         own = above, above = parentName(above)) {
      if (m_optimizers.contains(above)) return {Kind::Optimizer};
      // A name alone is no proof: a learned optimizer has layers.
      const bool isSetting = leafName(own).starts_with('_') || isAmong(leafName(own), kSettings);
      if (isSetting && (m_counted.contains(above) || above.ends_with("optimizer"))) return {Kind::Optimizer};
    }
    return {};
  }

  [[nodiscard]] KeyRole ofName(std::string_view key) const {
    const std::string_view last = leafName(key);
    const std::string_view scope = parentName(key);
    const bool isSlot = isAmong(last, kOptimizers) || isAmong(last, kSlots);
    // A slot's name may repeat a scope before that of its variable.
    for (size_t start = 0; start < scope.size() && (start == 0 || isSlot);
         start = std::min(scope.find('/', start), scope.size()) + 1)
      if (const uint32_t owner = find(scope.substr(start)); owner != kNone && scope != key)
        return {isSlot ? Kind::Optimizer : Kind::Weight, owner, key.substr(0, start), key.substr(scope.size()),
                isSlot || isAmong(last, kAverages)};
    if (key.starts_with("metrics/vars") || key.find("_metrics/") != std::string_view::npos) return {Kind::Bookkeeping};
    const bool isOfKeras = key.starts_with("optimizer_weights/") || key.starts_with("optimizer/vars/");
    // TensorFlow spells its optimizers with capitals, which tells "Lamb" from a weight called "lamb".
    const auto isOptimizer = [&](std::string_view part) {
      return isAmong(part, kOptimizers) && (part != lowerCase(part) || (part != last && isAmong(last, kSettings)));
    };
    return {isOfKeras || isAmong(last, kPowers) || std::ranges::any_of(split(key, '/'), isOptimizer) ? Kind::Optimizer
                                                                                                     : Kind::Weight};
  }

  absl::flat_hash_map<std::string_view, uint32_t> m_byPath;
  absl::flat_hash_set<std::string_view> m_optimizers;  ///< Slots name them.
  absl::flat_hash_set<std::string_view> m_counted;     ///< They count iterations, as Keras' optimizers do.
};

}  // namespace

std::string KeyRole::keyFor(std::string_view ownerKey) const {
  return std::string(before).append(pathOfKey(ownerKey)).append(after);
}

std::string_view pathOfKey(std::string_view key) {
  return key.substr(0, key.find("/.ATTRIBUTES/"));
}

std::string withoutCounters(std::string_view name) {
  std::string plain;
  for (std::string_view part : split(name, '/')) {
    if (const size_t mark = part.rfind('_'); mark != std::string_view::npos && parseDigits(part.substr(mark + 1)))
      part = part.substr(0, mark);
    plain.append(plain.empty() ? "" : "/").append(part);
  }
  return plain;
}

bool isAutomaticName(std::string_view name) {
  return leafName(name).starts_with("Variable") && withoutCounters(leafName(name)) == "Variable";
}

std::vector<KeyRole> rolesOf(const std::vector<std::string_view>& keys, const Body* graph) {
  const Roles finder(keys);
  std::vector<KeyRole> roles;
  for (const std::string_view key : keys) roles.push_back(finder.of(key));
  if (graph == nullptr) return roles;
  for (const Node& node : graph->nodes) {
    if (node.op.find("Apply") == std::string_view::npos) continue;
    const std::span<const Input> inputs = graph->inputs(node);
    for (size_t i = 0; i < inputs.size(); ++i) {
      const uint32_t key =
          inputs[i].node != kNone && !inputs[i].control && isVariableOp(graph->nodes[inputs[i].node].op)
              ? finder.find(inputs[i].name)
              : kNone;
      if (key == kNone) continue;
      roles[key].kind = i == 0 ? Kind::Weight : Kind::Optimizer;
      roles[key].isDerived = i > 0;
    }
  }
  return roles;
}

bool isSeed(const Tensor& tensor) {
  return tensor.variableName.ends_with("/seed_generator_state") ||
         (tensor.dtype == DType::UInt32 && tensor.name.find("seed_generator/") != std::string_view::npos);
}

std::vector<KeyRole> rolesOf(const Model& model) {
  std::vector<std::string_view> keys;
  for (const Tensor& variable : model.variables()) keys.push_back(variable.name);
  std::vector<KeyRole> roles = rolesOf(keys, model.hasOps() ? &model.graphs.front().top : nullptr);
  for (TensorId id = 0; id < roles.size(); ++id)
    if (isSeed(model.tensors[id])) roles[id].kind = Kind::Bookkeeping;
  return roles;
}

SlotIndex::SlotIndex(const std::vector<KeyRole>& roles) : m_roles(roles) {
  for (uint32_t key = 0; key < roles.size(); ++key)
    if (roles[key].owner != kNone) m_slots.emplace(std::pair(roles[key].owner, roles[key].after), key);
}

uint32_t SlotIndex::find(uint32_t owner, const KeyRole& like) const {
  const auto [first, end] = m_slots.equal_range({owner, like.after});
  if (first != end && std::next(first) == end) return first->second;
  const auto same =
      std::find_if(first, end, [&](const auto& slot) { return m_roles[slot.second].before == like.before; });
  return same != end ? same->second : kNone;
}

}  // namespace savelens
