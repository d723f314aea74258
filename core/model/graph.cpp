#include "core/model/graph.h"

#include <algorithm>

#include "core/base/strings.h"

namespace savelens {

std::string Input::text() const {
  std::string result = (control ? "^" : "") + std::string(name);
  if (outputSize > 0) result.append(":").append(output());
  if (outputSize > 0 || port != 0) result += ":" + std::to_string(port);
  return result;
}

Input Input::parse(std::string_view text) {
  if (text.starts_with('^')) return {.name = text.substr(1), .control = true};
  const size_t firstColon = text.find(':');
  if (firstColon == std::string_view::npos) return {.name = text};
  const size_t lastColon = text.rfind(':');
  const std::optional<uint64_t> port = parseDigits(text.substr(lastColon + 1));
  const size_t outputEnd = port ? lastColon : text.size();
  return {.name = text.substr(0, firstColon),
          .port = static_cast<uint32_t>(std::min<uint64_t>(port.value_or(0), INT32_MAX)),
          .outputSize = static_cast<uint32_t>(outputEnd > firstColon ? outputEnd - firstColon - 1 : 0)};
}

const AttrValue& Body::attr(const Node& node, std::string_view key) const {
  static const AttrValue kAbsent;
  const AttrValue* found = &kAbsent;
  for (const Attr& candidate : attrs(node))
    if (candidate.key == key) found = candidate.value;
  return *found;
}

uint32_t Body::find(std::string_view name) const {
  const auto found = std::ranges::find(nodes, name, &Node::name);
  return found == nodes.end() ? kNone : static_cast<uint32_t>(found - nodes.begin());
}

const XlaModule* Graph::moduleOf(NodeId node) const {
  // The top level, which is kNone, wraps round to the front.
  const auto placeOf = [](NodeId id) { return std::pair(id.body.function + 1, id.index); };
  const auto found =
      std::ranges::lower_bound(modules, placeOf(node), {}, [&](const XlaModule& one) { return placeOf(one.node); });
  return found != modules.end() && found->node == node ? &*found : nullptr;
}

const XlaModule* Graph::moduleAround(uint32_t function) const {
  return isInModule(function) ? &modules[this->function(function).module] : nullptr;
}

std::optional<ByteRange> Graph::section(uint32_t number) const {
  const auto found = std::ranges::find(sections.rbegin(), sections.rend(), number, &Section::number);
  return found == sections.rend() ? std::nullopt : std::optional(found->range);
}

}  // namespace savelens
