#include "widgets/document/marks.h"

namespace savelens {

Part partOf(const Subject& subject) {
  switch (subject.kind) {
    case Subject::Kind::File: return {Part::Kind::File, subject.id};
    case Subject::Kind::Function: return Part::of(subject.node.body);
    case Subject::Kind::Tensor: return {Part::Kind::Tensor, subject.id};
    case Subject::Kind::Node: return Part::of(subject.node);
    case Subject::Kind::Path: break;
  }
  return {};
}

Marks::Marks(const Model& model, const Outline& outline, const Report& report) {
  for (const Finding& finding : report.findings) {
    for (const Subject& subject : finding.subjects.places()) {
      switch (subject.kind) {
        case Subject::Kind::Path: break;
        case Subject::Kind::File:
        case Subject::Kind::Function: raise(partOf(subject), finding.severity); break;
        case Subject::Kind::Tensor: markTensor(outline, subject.id, finding.severity); break;
        case Subject::Kind::Node:
          markNode(outline, subject.node, finding.severity);
          if (finding.rule->category == Category::Placement) markDevice(model, outline, subject.node, finding.severity);
      }
    }
  }
}

void Marks::markTensor(const Outline& outline, TensorId tensor, Severity severity) {
  markNode(outline, outline.links.nodeOf(tensor), severity);
  ItemId item = outline.itemOfTensor(tensor);
  while (item != kNone && raise(outline.tensorPart(item), severity)) item = outline.tensorScopes[item].parent;
}

void Marks::markDevice(const Model& model, const Outline& outline, NodeId node, Severity severity) {
  const std::vector<Outline::Device>& devices = outline.graphs[node.body.graph].devices;
  const std::string_view name = model.node(node).device;
  if (name.empty()) return;
  const auto found = std::ranges::partition_point(
      devices, [&](const Outline::Device& one) { return !one.name.empty() && one.name < name; });
  raise({Part::Kind::Device, static_cast<uint32_t>(found - devices.begin()), {node.body.graph}}, severity);
}

std::optional<Severity> Marks::on(const Part& part) const {
  const auto found = m_marks.find(keyOf(part));
  const uint32_t place = part.id + 1;
  return found != m_marks.end() && place < found->second.size() ? found->second[place] : std::nullopt;
}

bool Marks::raise(const Part& part, Severity severity) {
  std::vector<std::optional<Severity>>& marks = m_marks[keyOf(part)];
  const uint32_t place = part.id + 1;
  if (marks.size() <= place) marks.resize(place + size_t{1});
  if (marks[place] >= severity) return false;
  marks[place] = severity;
  return true;
}

void Marks::markNode(const Outline& outline, NodeId node, Severity severity) {
  if (!node.valid()) return;
  const ScopeTree& scopes = outline.scopes(node.body);
  ItemId item = scopes.itemOf(node.index);
  while (item != kNone && raise(outline.graphPart(node.body, item), severity)) item = scopes[item].parent;
}

}  // namespace savelens
