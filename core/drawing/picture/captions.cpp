#include <cmath>

#include "core/analysis/graph/node_types.h"
#include "core/base/names.h"
#include "core/base/quantities.h"
#include "core/drawing/picture/lettering.h"
#include "core/drawing/picture/parts.h"
#include "core/model/network.h"

namespace savelens {
namespace {

using Role = Diagram::Role;

constexpr double kBoxHeight = 40;
constexpr double kNarrowestBox = 72;
constexpr double kWidestText = 230;

uint64_t storedBytes(const Model& model, const Diagram::Vertex& vertex) {
  if (!vertex.node.valid() || (vertex.role != Role::Constant && vertex.role != Role::Variable)) return 0;
  const std::optional<TensorType> type = declaredType(model, vertex.node);
  const uint64_t bytes = type ? tensorBytes(type->dtype, *type->shape, 0) : 0;
  return bytes != kTooLarge ? bytes : 0;
}

}  // namespace

std::vector<uint64_t> weightBytes(const Model& model, const Diagram& diagram) {
  std::vector<uint64_t> bytes(diagram.scopes.size());
  const auto add = [&](ItemId item, uint64_t amount) { bytes[item] = saturatingAdd(bytes[item], amount); };
  std::vector<uint64_t> ofLayers(model.hasLayers() ? model.graphs.front().top.nodes.size() : 0);
  for (const Tensor& weight : model.variables())
    if (weight.layer != kNone) ofLayers[weight.layer] += weight.bytes;
  for (uint32_t i = 0; i < diagram.vertices.size(); ++i)
    add(diagram.scopes.itemOf(i),
        model.hasLayers() ? ofLayers[diagram.vertices[i].node.index] : storedBytes(model, diagram.vertices[i]));
  for (const Diagram::Operand& operand : diagram.operands)
    add(diagram.scopes.itemOf(operand.host), storedBytes(model, operand.vertex));
  for (auto item = static_cast<ItemId>(bytes.size() - 1); item > 0; --item)
    add(diagram.scopes[item].parent, bytes[item]);
  return bytes;
}

Captions::Captions(const PictureFacts& facts, const Diagram& diagram, const std::vector<uint64_t>& bytes)
    : m_facts(facts),
      m_diagram(diagram),
      m_bytes(bytes),
      m_operands(diagram.vertices.size(), diagram.operands.size(),
                 [&](uint32_t i) { return diagram.operands[i].host; }) {
  const Graph& graph = facts.model.graphs[diagram.source.body.graph];
  for (uint32_t i = 0; i < graph.allFunctionCount(); ++i) m_functions.emplace(graph.function(i).name, i);
}

std::string Captions::scopeDetail(ItemId item, bool isStack) const {
  const Message text =
      isStack ? SL_TEXT("graph", "repeated") : m_facts.model.countNodes(m_diagram.scopes[item].leafCount);
  return text.render(m_facts.translate) + (m_bytes[item] >= 1024 ? " · " + formatBytes(m_bytes[item]) : "");
}

/// The largest by name and shape, and the number of the others.
std::string Captions::operandsOf(uint32_t vertex) const {
  const Diagram::Vertex* largest = nullptr;
  size_t count = 0;
  for (const uint32_t index : m_operands[vertex]) {
    const Diagram::Vertex& operand = m_diagram.operands[index].vertex;
    if (operand.role == Role::Op) continue;
    ++count;
    if (largest == nullptr || storedBytes(m_facts.model, operand) > storedBytes(m_facts.model, *largest))
      largest = &operand;
  }
  if (largest == nullptr) return {};
  std::string text(leafName(largest->name));
  if (const std::optional<TensorType> type =
          largest->node.valid() ? declaredType(m_facts.model, largest->node) : std::nullopt;
      type && !type->shape->dims.empty())
    text = fitted(text, Lettering::Detail, kWidestText / 2) + ' ' + type->shape->text();
  return count > 1 ? text + " +" + std::to_string(count - 1) : text;
}

void Captions::describeVertex(uint32_t vertex, Picture::Box& box) const {
  const Model& model = m_facts.model;
  const Diagram::Vertex& own = m_diagram.vertices[vertex];
  box.isEnd = own.role == Role::Input || own.role == Role::Output;
  if (!own.node.valid()) {
    box.subtitle = Message(own.role == Role::Output ? SL_TEXT("graph", "output") : SL_TEXT("graph", "argument"))
                       .render(m_facts.translate);
    return;
  }
  const Node& node = model.node(own.node);
  // A layer of one node goes by the layer's name.
  if (own.role == Role::Op && !parentName(box.title).empty() && node.op == leafName(box.title))
    box.title = std::string(parentName(box.title));
  if (const std::optional<TensorType> type = own.role != Role::Op ? declaredType(model, own.node) : std::nullopt) {
    box.subtitle = typeText(type->dtype, *type->shape);
  } else if (const auto callee = m_functions.find(mainFunctionOf(model, own.node)); callee != m_functions.end()) {
    box.callee = callee->second;
    box.subtitle = Message(SL_TEXT("graph", "calls %1"), familiarFunctionName(callee->first)).render(m_facts.translate);
  } else if (const std::string operands = operandsOf(vertex); operands.empty()) {
    box.subtitle = node.op;
  } else {
    box.subtitle = stemOf(box.title) == node.op ? operands : std::string(node.op) + " · " + operands;
  }
}

Picture::Box Captions::boxFor(ItemId item, bool isOpen) const {
  const ScopeTree& scopes = m_diagram.scopes;
  Picture::Box box{.item = item,
                   .title = scopes.title(item),
                   .isScope = scopes[item].isScope(),
                   .isOpen = isOpen && scopes[item].isScope()};
  if (box.isScope) {
    const ScopeTree::Item& first = scopes[scopes.children(item).front()];
    box.isStack =
        !first.isScope() && m_diagram.vertices[first.leaf].isStacked && !scopes[item].isRun && !scopes[item].isFamily;
    box.subtitle = scopeDetail(item, box.isStack);
  } else {
    describeVertex(scopes[item].leaf, box);
  }
  box.title = fitted(box.title, Lettering::Title, kWidestText);
  box.subtitle = fitted(box.subtitle, Lettering::Detail, kWidestText);
  const double title = textWidth(box.title, Lettering::Title);
  const double subtitle = textWidth(box.subtitle, Lettering::Detail);
  double width =
      (box.isOpen ? title + Picture::kTextMargin + subtitle : std::max(title, subtitle)) + 2 * Picture::kTextMargin;
  if (box.isScope) width += Picture::kSignWidth - Picture::kTextMargin;
  if (box.isEnd) width += Picture::kTextMargin;
  box.rect = {0, 0, std::max(kNarrowestBox, std::ceil(width)), kBoxHeight};
  return box;
}

}  // namespace savelens
