#include "core/diagnosis/subjects.h"

#include <algorithm>

#include "core/model/model.h"

namespace savelens {

Subject subjectOf(const Model& model, NodeId id) {
  return {Subject::Kind::Node, model.qualifiedName(id), kNone, id};
}

Subject subjectOf(const Model& model, TensorId id) {
  const Tensor& tensor = model.tensors[id];
  return {Subject::Kind::Tensor,
          tensor.isConstant() && model.moduleOf(tensor) == nullptr ? model.qualifiedName(tensor.owner)
                                                                   : std::string(tensor.name),
          id,
          {},
          std::string(tensor.isConstant() ? "" : tensor.label())};
}

Subjects::Subjects(const Model& model, std::vector<NodeId> nodes) {
  // Up to here, names take less than the model that they would keep open.
  constexpr size_t kMostListed = 20'000;
  if (nodes.size() > kMostListed) m_model = model.weak_from_this().lock();
  if (m_model) {
    m_nodes = std::make_shared<const std::vector<NodeId>>(std::move(nodes));
  } else {
    for (const NodeId node : nodes) m_listed.push_back(subjectOf(model, node));
  }
}

Subject Subjects::operator[](size_t index) const {
  return m_nodes ? subjectOf(*m_model, (*m_nodes)[index]) : m_listed[index];
}

std::vector<Subject> Subjects::toVector() const {
  std::vector<Subject> subjects;
  std::ranges::copy(all(), std::back_inserter(subjects));
  return subjects;
}

bool Subjects::haveTheSameNames(const Subjects& other) const {
  if (m_nodes && m_model == other.m_model) return *m_nodes == *other.m_nodes;
  return std::ranges::equal(all(), other.all(), [](const Subject& a, const Subject& b) { return a.name == b.name; });
}

void Subjects::append(const Subjects& more) {
  if (m_nodes) *this = toVector();
  std::ranges::copy(more.all(), std::back_inserter(m_listed));
}

}  // namespace savelens
