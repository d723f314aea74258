#include <cmath>

#include "core/analysis/graph/node_types.h"
#include "core/analysis/network/measurements.h"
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
constexpr double kNarrowestScope = 224;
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
  for (uint32_t i = 0; i < diagram.size(); ++i) {
    const Diagram::Vertex& vertex = diagram.vertices[i];
    add(diagram.scopes.itemOf(i),
        model.hasLayers() && vertex.node.valid() ? ofLayers[vertex.node.index] : storedBytes(model, vertex));
  }
  // A weight with one user is summed up with the rest. A shared one is walked up from each user.
  const CallTree& tree = *diagram.tree;
  const Grouping uses(diagram.operands.empty() ? 0 : tree.siteCount(), diagram.operands.size(), [&](uint32_t i) {
    const Diagram::Vertex& vertex = diagram.operands[i].vertex;
    return vertex.role != Role::Op && vertex.node.valid() ? tree.numberOf(vertex.site()) : kNone;
  });
  for (uint32_t site = 0; site < uses.size(); ++site)
    if (uses[site].size() == 1)
      add(diagram.scopes.itemOf(diagram.operands[uses[site][0]].host),
          storedBytes(model, diagram.operands[uses[site][0]].vertex));
  for (auto item = static_cast<ItemId>(bytes.size() - 1); item > 0; --item)
    add(diagram.scopes[item].parent, bytes[item]);
  std::vector<uint32_t> lastShared;
  for (uint32_t site = 0; site < uses.size(); ++site) {
    if (uses[site].size() < 2) continue;
    lastShared.resize(bytes.size(), kNone);
    const uint64_t amount = storedBytes(model, diagram.operands[uses[site][0]].vertex);
    for (const uint32_t use : uses[site])
      for (ItemId item = diagram.scopes.itemOf(diagram.operands[use].host);
           item != kNone && std::exchange(lastShared[item], site) != site; item = diagram.scopes[item].parent)
        add(item, amount);
  }
  return bytes;
}

Shape shapeAt(const PictureFacts& facts, const Diagram::Vertex& vertex, uint32_t port) {
  if (!vertex.node.valid()) return unknownShape();
  return facts.measured != nullptr ? facts.measured->shapeOf({vertex.site(), port})
                                   : outputShape(facts.model, vertex.node, port);
}

Captions::Captions(const PictureFacts& facts, const Diagram& diagram, const std::vector<uint64_t>& bytes)
    : m_facts(facts),
      m_diagram(diagram),
      m_bytes(bytes),
      m_operands(diagram.vertices.size(), diagram.operands.size(),
                 [&](uint32_t i) { return diagram.operands[i].host; }) {
  const Graph& graph = facts.model.graphs[diagram.source.body.graph];
  for (uint32_t i = 0; i < graph.allFunctionCount(); ++i) m_functions.emplace(graph.function(i).name, i);
  for (const Diagram::Call& call : diagram.calls) {
    const CallTree::Frame& frame = diagram.tree->frames()[call.frame];
    if (frame.kind == CallTree::Frame::Kind::LoopBody) m_loops.emplace(call.scope, call.frame);
    if (frame.kind == CallTree::Frame::Kind::Branch) m_opened.insert(frame.call);
  }
}

Message Captions::loopDetail(ItemId item) const {
  const ScopeTree::Item& own = m_diagram.scopes[item];
  // A scope with one child has been merged with it.
  for (std::string_view path = own.path;
       !own.isRun && !own.isFamily && path.size() + own.label.size() > own.path.size(); path = parentName(path)) {
    const auto loop = m_loops.find(path);
    if (loop == m_loops.end()) continue;
    const int64_t rounds = m_facts.measured != nullptr ? m_facts.measured->roundsOf(loop->second) : -1;
    return rounds >= 0 ? Message(SL_TEXT("graph", "loop × %1"), rounds) : SL_TEXT("graph", "loop");
  }
  return {};
}

std::string Captions::scopeDetail(ItemId item, bool isStack) const {
  Message text = isStack ? SL_TEXT("graph", "repeated") : loopDetail(item);
  if (text.empty())
    text = m_facts.model.countNodes(m_facts.scopesOf ? contentsOf(m_diagram, item, m_facts.scopesOf).count
                                                     : m_diagram.scopes[item].leafCount);
  return text.render(m_facts.translate) + (m_bytes[item] >= 1024 ? " · " + formatBytes(m_bytes[item]) : "");
}

/// The largest by name and shape, and the number of the others.
std::string Captions::operandsOf(uint32_t vertex) const {
  const Diagram::Vertex* largest = nullptr;
  size_t count = 0;
  for (const uint32_t index : m_operands[vertex]) {
    const Diagram::Vertex& operand = m_diagram.operands[index].vertex;
    if (operand.role == Role::Op || m_diagram.operands[index].isBookkeeping) continue;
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
  if (own.frame != 0 && node.op == "TensorListGetItem")
    box.title = Message(SL_TEXT("graph", "each step")).render(m_facts.translate);
  if (node.op == "TensorListStack") box.title = Message(SL_TEXT("graph", "all steps")).render(m_facts.translate);
  if (const std::optional<TensorType> type = own.role != Role::Op ? declaredType(model, own.node) : std::nullopt) {
    box.subtitle =
        typeText(type->dtype, own.role == Role::Input ? refined(*type->shape, shapeAt(m_facts, own, 0)) : *type->shape);
  } else if (own.role == Role::Input && model.hasLayers()) {
    box.subtitle = Message(SL_TEXT("graph", "input")).render(m_facts.translate);
  } else if (const auto callee = m_functions.find(mainFunctionOf(model, own.node));
             callee != m_functions.end() && !m_opened.contains(own.site())) {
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
  // Its edges run down its middle, and their shapes stand beside them.
  if (box.isOpen && m_facts.measured != nullptr) width = std::max(width, kNarrowestScope);
  if (box.isEnd) width += Picture::kTextMargin;
  box.rect = {0, 0, std::max(kNarrowestBox, std::ceil(width)), kBoxHeight};
  return box;
}

}  // namespace savelens
