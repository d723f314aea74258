#include "core/analysis/graph/typed_body.h"

#include <algorithm>

#include <absl/container/flat_hash_map.h>

#include "core/base/quantities.h"
#include "core/base/strings.h"

namespace savelens {

TypedBody::TypedBody(const Graph& graph, uint32_t function, const CallGraph& calls, const Release& release)
    : m_body(graph.body(function)), m_release(release) {
  // The names of ops are interned.
  absl::flat_hash_map<const char*, const OpInfo*> known;
  m_ops.reserve(m_body.nodes.size());
  for (const Node& node : m_body.nodes) {
    const auto [found, added] = known.try_emplace(node.op.empty() ? nullptr : node.op.data(), nullptr);
    if (added && calls.find(node.op) == kNone) found->second = findOp(release, node.op);
    m_ops.push_back(found->second);
  }
  if (function != kNone)
    for (const Argument& argument : graph.function(function).arguments)
      m_arguments.emplace(argument.name, argument.dtype);
}

std::optional<uint64_t> TypedBody::defaultNumber(uint32_t node, std::string_view attribute) const {
  const OpAttribute* declared = m_ops[node]->attribute(attribute);
  return declared != nullptr && declared->values ? parseDigits(*declared->values) : std::nullopt;
}

std::optional<uint64_t> TypedBody::countOf(uint32_t node, const OpArgument& argument) const {
  if (!argument.isList && argument.countAttr.empty()) return 1;
  const AttrValue& value = m_body.attr(m_body.nodes[node], argument.isList ? argument.typeAttr : argument.countAttr);
  if (argument.isList) return value.isList ? std::optional(value.all<DType>().size()) : std::nullopt;
  if (const auto* count = value.first<int64_t>()) return static_cast<uint64_t>(std::max<int64_t>(*count, 0));
  return value.first<AttrPlaceholder>() != nullptr ? std::nullopt : defaultNumber(node, argument.countAttr);
}

std::optional<uint64_t> TypedBody::countOf(uint32_t node, std::span<const OpArgument> arguments) const {
  uint64_t total = 0;
  for (const OpArgument& argument : arguments) {
    const std::optional<uint64_t> count = countOf(node, argument);
    if (!count) return std::nullopt;
    total = saturatingAdd(total, *count);
  }
  return total;
}

DType TypedBody::typeIn(uint32_t node, const OpArgument& argument, uint64_t index) const {
  DType type = argument.type;
  if (!argument.typeAttr.empty()) {
    const AttrValue& value = m_body.attr(m_body.nodes[node], argument.typeAttr);
    if (value.first<AttrPlaceholder>() != nullptr) return DType::Invalid;
    type = value.first<DType>() != nullptr ? value.all<DType>()[argument.isList ? index : 0]
                                           : dtypeFromWire(defaultNumber(node, argument.typeAttr).value_or(0));
  }
  const bool becomesReference = argument.isReference && type != DType::Invalid && !isReference(type);
  return becomesReference ? dtypeFromWire(static_cast<int>(type) + kReferenceOffset) : type;
}

DType TypedBody::typeAt(uint32_t node, std::span<const OpArgument> arguments, uint64_t index, bool hasLists) const {
  if (!hasLists) return index < arguments.size() ? typeIn(node, arguments[index], 0) : DType::Invalid;
  for (const OpArgument& argument : arguments) {
    const std::optional<uint64_t> count = countOf(node, argument);
    if (!count) break;
    if (index < *count) return typeIn(node, argument, index);
    index -= *count;
  }
  return DType::Invalid;
}

DType TypedBody::inputType(uint32_t node, uint64_t index) const {
  return m_ops[node] != nullptr ? typeAt(node, m_ops[node]->inputs, index, m_ops[node]->takesLists) : DType::Invalid;
}

DType TypedBody::outputType(uint32_t node, uint64_t port) const {
  return m_ops[node] != nullptr ? typeAt(node, m_ops[node]->outputs, port, m_ops[node]->givesLists) : DType::Invalid;
}

uint32_t TypedBody::portOf(const Input& input) const {
  if (input.output().empty()) return input.port;
  if (m_ops[input.node] == nullptr) return kNone;
  const std::vector<OpArgument>& outputs = m_ops[input.node]->outputs;
  const auto named = std::ranges::find(outputs, input.output(), &OpArgument::name);
  const std::optional<uint64_t> before = countOf(input.node, {outputs.begin(), named});
  return named != outputs.end() && before ? std::min<uint64_t>(saturatingAdd(*before, input.port), kNone) : kNone;
}

DType TypedBody::typeOf(const Input& input) const {
  // In a function, a bare name is an argument even if a node has that name too.
  if (const auto found = m_arguments.find(input.name); found != m_arguments.end() && input.output().empty())
    return found->second;
  if (input.node == kNone || m_ops[input.node] == nullptr) return DType::Invalid;
  if (input.output().empty()) return outputType(input.node, input.port);
  const std::vector<OpArgument>& outputs = m_ops[input.node]->outputs;
  const auto named = std::ranges::find(outputs, input.output(), &OpArgument::name);
  return named == outputs.end() ? DType::Invalid : typeAt(input.node, {named, 1}, input.port, true);
}

}  // namespace savelens
