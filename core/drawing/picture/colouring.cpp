#include <set>

#include "core/analysis/compare/comparison.h"
#include "core/analysis/graph/variable_links.h"
#include "core/analysis/network/measurements.h"
#include "core/base/quantities.h"
#include "core/drawing/picture/lettering.h"
#include "core/drawing/picture/parts.h"

namespace savelens {
namespace {

using Box = Picture::Box;

/// A folded scope takes the colour of its most telling node.
void applyFamilies(const VertexColours& colours, Picture& picture) {
  const ScopeTree& scopes = picture.diagram->scopes;
  constexpr uint32_t kLargestLayer = 24;
  std::vector<uint8_t> entries(scopes.size());
  for (uint32_t vertex = 0; vertex < colours.entries.size(); ++vertex) {
    uint8_t& entry = entries[picture.itemShowing(vertex)];
    entry = std::max(entry, colours.entries[vertex]);
  }
  std::set<uint8_t, std::greater<>> used;
  for (Box& box : picture.boxes) {
    // A sigmoid among thousands of nodes does not make them an activation.
    if (scopes[box.item].leafCount > kLargestLayer && entries[box.item] + size_t{1} < colours.legend.size())
      entries[box.item] = 0;
    box.hue = colours.legend[entries[box.item]].hue;
    if (entries[box.item] > 0) used.insert(entries[box.item]);
  }
  for (const uint8_t entry : used) picture.legend.push_back(colours.legend[entry]);
}

void applyShares(VertexColours colours, Picture& picture) {
  const ScopeTree& scopes = picture.diagram->scopes;
  std::vector<double> counts;
  for (Box& box : picture.boxes) {
    if (box.isOpen) continue;
    counts.assign(colours.legend.size(), 0);
    for (const uint32_t leaf : scopes.leaves(box.item)) ++counts[colours.entries[leaf]];
    const bool isMixed = std::ranges::max(counts) < scopes[box.item].leafCount;
    // In a mixed scope, the nodes without a device say the least.
    const auto named = counts.begin() + (colours.firstIsBlank ? 1 : 0);
    const auto most = std::max_element(isMixed ? named : counts.begin(), counts.end());
    box.hue = colours.legend[most - counts.begin()].hue;
    const auto others = std::count_if(named, counts.end(), [](double count) { return count > 0; }) - 1;
    if (most >= named)
      box.tag = colours.legend[most - counts.begin()].label + (others > 0 ? " +" + std::to_string(others) : "");
    for (size_t entry = 0; entry < counts.size() && isMixed; ++entry)
      if (counts[entry] > 0)
        box.shares.emplace_back(colours.legend[entry].hue, counts[entry] / scopes[box.item].leafCount);
  }
  picture.legend = std::move(colours.legend);
}

/// Each step of the scale is a quarter of the one above. `amounts` has one for each item.
void applyScale(const PictureFacts& facts, const std::vector<uint64_t>& amounts, Text none,
                std::string (*format)(uint64_t), Picture& picture) {
  constexpr std::array kScale{Hue::Heat4, Hue::Heat3, Hue::Heat2, Hue::Heat1};
  uint64_t most = 0;
  for (const Box& box : picture.boxes)
    most = std::max(most, box.isOpen || amounts[box.item] == kTooLarge ? 0 : amounts[box.item]);
  bool hasUnknown = false;
  for (Box& box : picture.boxes) {
    const uint64_t amount = amounts[box.item];
    if (box.isOpen || amount == 0) continue;
    size_t step = 0;
    while (step + 1 < kScale.size() && amount <= most >> (2 * step + 2)) ++step;
    box.hue = amount != kTooLarge ? kScale.at(step) : Hue::Grey;
    hasUnknown = hasUnknown || amount == kTooLarge;
    // A scope's words have its bytes already.
    if (!box.isScope || format != formatBytes) box.tag = amount != kTooLarge ? format(amount) : "?";
  }
  picture.legend = {{Message(none).render(facts.translate), Hue::Plain}};
  if (hasUnknown) picture.legend.push_back({Message(SL_TEXT("graph", "unknown")).render(facts.translate), Hue::Grey});
  for (size_t step = kScale.size(); step-- > 0;)
    if (const uint64_t limit = most >> (2 * step); limit > 0)
      picture.legend.push_back(
          {Message(SL_TEXT("graph", "up to %1"), format(limit)).render(facts.translate), kScale.at(step)});
}

void addCost(const Measurements& measured, Site site, bool isArithmetic, uint64_t& amount) {
  const int64_t own = isArithmetic ? measured.multiplyAddsOf(site) : measured.activationsOf(site);
  if (isArithmetic)
    amount = saturatingAdd(amount, own >= 0 ? own : kTooLarge);
  else if (own >= 0)
    amount = std::max<uint64_t>(amount == kTooLarge ? 0 : amount, own);
  else if (amount == 0)
    amount = kTooLarge;
}

/// For each box that is shown: the sum of its multiply-adds, or its largest activation. kTooLarge if that is unknown.
std::vector<uint64_t> costsOf(const PictureFacts& facts, const Picture& picture, bool isArithmetic) {
  const Diagram& diagram = *picture.diagram;
  std::vector<uint64_t> amounts(diagram.scopes.size());
  const CallTree& tree = *diagram.tree;
  std::vector<bool> isDrawn(tree.frames().size());
  for (const Diagram::Vertex& vertex : diagram.vertices) isDrawn[vertex.frame] = true;
  for (uint32_t vertex = 0; vertex < diagram.size() && facts.measured != nullptr; ++vertex) {
    const Diagram::Vertex& own = diagram.vertices[vertex];
    if (!own.node.valid() || own.role == Diagram::Role::Constant || own.role == Diagram::Role::Variable) continue;
    // A call that is not opened stands for all that it runs.
    for (std::vector<Site> due{own.site()}; !due.empty();) {
      const Site site = due.back();
      due.pop_back();
      addCost(*facts.measured, site, isArithmetic, amounts[picture.itemShowing(vertex)]);
      for (const uint32_t frame : isArithmetic ? tree.framesOf(site) : std::span<const uint32_t>())
        for (uint32_t node = 0; !isDrawn[frame] && node < tree.body(frame).nodes.size(); ++node)
          due.push_back({frame, node});
    }
  }
  return amounts;
}

void applyFindings(const PictureFacts& facts, Picture& picture) {
  for (Box& box : picture.boxes) box.hue = box.mark ? hueOf(box.mark) : Hue::Plain;
  picture.legend = {{Message(SL_TEXT("graph", "no finding")).render(facts.translate), Hue::Plain}};
  for (const Severity severity : {Severity::Warning, Severity::Error})
    picture.legend.push_back({Message(severityTitle(severity)).render(facts.translate), hueOf(severity)});
}

VertexColours colourByDifference(const PictureFacts& facts, const Diagram& diagram) {
  enum : uint8_t { kSame, kOtherValues, kChanged, kOnlyHere };
  NodeValues<uint8_t> entries;
  const VariableLinks links(facts.model);
  for (const VariableChange& change : facts.comparison->variables)
    if (change.a != kNone && change.kind != VariableChange::Kind::Unmoved && links.nodeOf(change.a).valid())
      entries.raise(links.nodeOf(change.a), kOtherValues);
  for (const GraphChange& change : facts.comparison->graphs) {
    const bool isOnlyHere = change.kind == GraphChange::Kind::OnlyA;
    const BodyId body = change.node.body;
    if (change.node.valid()) entries.raise(change.node, isOnlyHere ? kOnlyHere : kChanged);
    if (change.node.valid() || !isOnlyHere || body.graph == kNone) continue;
    for (uint32_t node = 0; node < facts.model.body(body).nodes.size(); ++node) entries.raise({body, node}, kOnlyHere);
  }
  const auto meaning = [&](Text text, Hue hue) { return Picture::Meaning{Message(text).render(facts.translate), hue}; };
  return {{meaning(SL_TEXT("graph", "the same"), Hue::Plain), meaning(SL_TEXT("graph", "values differ"), Hue::Blue),
           meaning(SL_TEXT("graph", "changed"), Hue::Pink), meaning(SL_TEXT("graph", "only here"), Hue::Teal)},
          entries.ofVertices(diagram),
          true};
}

}  // namespace

void colourBoxes(const PictureFacts& facts, Colouring colouring, const std::vector<uint64_t>& bytes, Picture& picture) {
  const Diagram& diagram = *picture.diagram;
  switch (colouring) {
    case Colouring::Family: applyFamilies(colourByFamily(facts, diagram), picture); break;
    case Colouring::RequestedDevice:
    case Colouring::AssignedDevice:
      applyShares(colourByDevice(facts, diagram, colouring == Colouring::AssignedDevice), picture);
      break;
    case Colouring::Bytes: applyScale(facts, bytes, SL_TEXT("graph", "no weights"), formatBytes, picture); break;
    case Colouring::Arithmetic:
      applyScale(facts, costsOf(facts, picture, true), SL_TEXT("graph", "no multiply-adds"), formatRoughCount, picture);
      break;
    case Colouring::Activations:
      applyScale(facts, costsOf(facts, picture, false), SL_TEXT("graph", "no values"), formatRoughCount, picture);
      break;
    case Colouring::Finding: applyFindings(facts, picture); break;
    case Colouring::Difference:
      if (facts.comparison != nullptr) applyShares(colourByDifference(facts, diagram), picture);
      break;
  }
  for (Box& box : picture.boxes) {
    if (box.isOpen) box.hue = Hue::OpenScope;
    if (!box.tag.empty()) box.tag = fitted(box.tag, Lettering::Tag, box.rect.width - 16);
  }
}

}  // namespace savelens
