#include "core/analysis/placement/support.h"

#include <algorithm>

#include <absl/container/flat_hash_map.h>

#include "core/model/registry/attr_text.h"

namespace savelens {
namespace {

bool allows(const OpAttribute& constraint, const OpInfo& op, const AttrValue& value) {
  if (value.first<AttrPlaceholder>() != nullptr) return true;
  if (!value.isList && value.items.index() == 0) {
    // Left out of the node. With no default either, the fault is not one of placement.
    const OpAttribute* declared = op.attribute(constraint.name);
    return declared == nullptr || !declared->values || declared->values->empty() ||
           isAmong(*declared->values, *constraint.values);
  }
  if (const auto* type = value.isList ? nullptr : value.first<DType>())
    return isAmong(std::to_string(static_cast<int>(*type)), *constraint.values);
  return std::ranges::all_of(attrItems(value),
                             [&](const std::string& item) { return isAmong(item, *constraint.values); });
}

/// The priority of the best kernel that fits.
std::optional<int> bestKernel(const OpInfo& op, const Body& body, const Node& node, Kernel::Device device) {
  const auto* label = body.attr(node, "_kernel").first<AttrString>();
  std::optional<int> best;
  for (const Kernel& kernel : op.kernels) {
    if (kernel.device != device || kernel.label != (label != nullptr ? label->text : "")) continue;
    const auto holds = [&](const OpAttribute& constraint) {
      return allows(constraint, op, body.attr(node, constraint.name));
    };
    if (std::ranges::all_of(kernel.constraints, holds)) best = std::max(best, std::optional(kernel.priority));
  }
  return best;
}

void addConstrained(const OpInfo& op, std::vector<std::string_view>& keys) {
  for (const Kernel& kernel : op.kernels)
    for (const OpAttribute& constraint : kernel.constraints)
      if (std::ranges::count(keys, constraint.name) == 0) keys.push_back(constraint.name);
}

}  // namespace

Support Support::sharedWith(const Support& other) const {
  const auto isRanked = [](const Support& support) { return support.cpuPriority != 0 || support.gpuPriority != 0; };
  Support shared = isRanked(*this) ? *this : other;
  if (isRanked(*this) && isRanked(other) && prefersCpu() != other.prefersCpu()) shared = {};
  shared.cpu = cpu && other.cpu;
  shared.gpu = gpu && other.gpu;
  return shared;
}

Support supportOf(const TypedBody& typed, uint32_t node) {
  const OpInfo* op = typed.op(node);
  if (op == nullptr || op->kernels.empty()) return {};
  const auto find = [&](Kernel::Device device) {
    return bestKernel(*op, typed.body(), typed.body().nodes[node], device);
  };
  std::optional<int> cpu = find(Kernel::Device::Cpu);
  std::optional<int> gpu = find(Kernel::Device::Gpu);
  const std::optional<int> anywhere = cpu && gpu ? std::nullopt : find(Kernel::Device::Default);
  if (!cpu) cpu = anywhere;
  if (!gpu) gpu = anywhere;
  return {cpu.has_value(), gpu.has_value(), static_cast<int8_t>(cpu.value_or(0)), static_cast<int8_t>(gpu.value_or(0))};
}

std::vector<Support> supportOfAll(const TypedBody& typed) {
  constexpr size_t kMaxKnown = 32;
  // Equal attributes are stored once, so their addresses tell them apart.
  using Values = std::vector<const AttrValue*>;
  struct OfOp {
    std::vector<std::string_view> keys{"_kernel"};
    std::vector<std::pair<Values, Support>> known;
  };
  absl::flat_hash_map<const OpInfo*, OfOp> ops;
  std::vector<Support> all(typed.body().nodes.size());
  Values values;
  for (uint32_t node = 0; node < all.size(); ++node) {
    if (typed.op(node) == nullptr) continue;
    const auto [found, added] = ops.try_emplace(typed.op(node));
    auto& [keys, known] = found->second;
    if (added) addConstrained(*typed.op(node), keys);
    values.clear();
    for (const std::string_view key : keys) values.push_back(&typed.body().attr(typed.body().nodes[node], key));
    const auto same = std::ranges::find(known, values, &std::pair<Values, Support>::first);
    all[node] = same != known.end() ? same->second : supportOf(typed, node);
    if (same == known.end() && known.size() < kMaxKnown) known.emplace_back(values, all[node]);
  }
  return all;
}

}  // namespace savelens
