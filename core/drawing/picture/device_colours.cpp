#include <absl/container/flat_hash_map.h>

#include "core/analysis/analysis.h"
#include "core/base/strings.h"
#include "core/drawing/picture/parts.h"

namespace savelens {
namespace {

/// One spelling for each request, and as short as it can be: "GPU:0" for "/job:localhost/gpu:0".
std::string labelOfRequest(std::string_view text) {
  const std::optional<DeviceName> name = DeviceName::parse(text);
  if (!name) return printable(text);
  const std::string full = (name->isLocal() ? name->withoutJob() : *name).text();
  constexpr std::string_view kDevice = "/device:";
  return full.starts_with(kDevice) ? full.substr(kDevice.size()) : full;
}

/// The CPU and the first GPUs have the same colours in every picture.
std::optional<size_t> usualColour(std::string_view label) {
  if (label == "CPU:0") return 0;
  const std::optional<uint64_t> index = label.starts_with("GPU:") ? parseDigits(label.substr(4)) : std::nullopt;
  return index && *index < kSeriesLength - 1 ? std::optional(*index + 1) : std::nullopt;
}

/// A label is empty for "no device". Returns the entry of each.
std::map<std::string, uint8_t> fillLegend(std::vector<std::string> labels, const PictureFacts& facts,
                                          std::vector<Picture::Meaning>& legend) {
  std::ranges::sort(labels, naturalLess);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  std::vector<bool> taken(kSeriesLength);
  for (const std::string& label : labels)
    if (const std::optional<size_t> colour = usualColour(label)) taken[*colour] = true;
  std::map<std::string, uint8_t> entries;
  std::optional<uint8_t> others;
  for (const std::string& label : labels) {
    const size_t colour = usualColour(label).value_or(std::find(taken.begin() + 1, taken.end(), false) - taken.begin());
    const auto next = static_cast<uint8_t>(legend.size());
    if (label.empty()) {
      legend.push_back({{}, Hue::Plain});
    } else if (colour < taken.size()) {
      taken[colour] = true;
      legend.push_back({label, hueInSeries(colour)});
    } else if (!others) {
      others = next;
      legend.push_back({Message(SL_TEXT("graph", "others")).render(facts.translate), Hue::Grey});
    }
    entries[label] = legend.size() > next ? next : *others;
  }
  return entries;
}

}  // namespace

VertexColours colourByDevice(const PictureFacts& facts, const Diagram& diagram, bool asAssigned) {
  const std::span<const DeviceId> devices =
      asAssigned && facts.analysis != nullptr ? std::span(facts.analysis->placements[diagram.source.body.graph].devices)
                                              : std::span<const DeviceId>();
  absl::flat_hash_map<std::pair<std::string_view, std::optional<DeviceId>>, uint32_t> keys;
  std::vector<std::string> labels;
  std::vector<uint32_t> keyOfVertex;
  bool isAnyUnplaced = false;
  for (const Diagram::Vertex& vertex : diagram.vertices) {
    const NodeId node = vertex.node;
    const std::optional<DeviceId> device = node.valid() && node.body.function == kNone && !devices.empty()
                                               ? std::optional(devices[node.index])
                                               : std::nullopt;
    const std::string_view request = node.valid() && !device ? facts.model.node(node).device : "";
    const auto [found, added] = keys.try_emplace({request, device}, labels.size());
    if (added && device) labels.push_back(device == kUnplaced ? "" : shortDeviceName(*device));
    if (added && !device) labels.push_back(labelOfRequest(request));
    isAnyUnplaced = isAnyUnplaced || device == kUnplaced;
    keyOfVertex.push_back(found->second);
  }
  VertexColours colours{.firstIsBlank = std::ranges::any_of(labels, &std::string::empty)};
  const std::map<std::string, uint8_t> entries = fillLegend(labels, facts, colours.legend);
  if (colours.firstIsBlank)
    colours.legend.front().label =
        Message(isAnyUnplaced ? SL_TEXT("graph", "cannot be placed") : SL_TEXT("graph", "any device"))
            .render(facts.translate);
  std::vector<uint8_t> entryOfKey;
  for (const std::string& label : labels) entryOfKey.push_back(entries.at(label));
  for (const uint32_t key : keyOfVertex) colours.entries.push_back(entryOfKey[key]);
  return colours;
}

Colouring usualColouring(const Model& model, const Diagram& diagram) {
  std::string_view last;
  const auto leavesTheCpu = [&](const Diagram::Vertex& vertex) {
    const std::string_view device = vertex.node.valid() ? model.node(vertex.node).device : "";
    if (device.empty() || device == std::exchange(last, device)) return false;
    const std::optional<DeviceName> name = DeviceName::parse(device);
    return !name || !name->matches(kCpu);
  };
  return std::ranges::any_of(diagram.vertices, leavesTheCpu) ? Colouring::RequestedDevice : Colouring::Family;
}

}  // namespace savelens
