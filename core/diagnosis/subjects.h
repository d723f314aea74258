#pragma once

#include <memory>
#include <ranges>
#include <string>
#include <vector>

#include "core/model/ids.h"

namespace savelens {

struct Model;

/// A part of the model that a finding is about.
struct Subject {
  enum class Kind : uint8_t { Path, File, Function, Tensor, Node };

  Kind kind = Kind::Path;
  std::string name;
  uint32_t id = kNone;  ///< A FileId or a TensorId.
  NodeId node;          ///< For a function, just its body.
  std::string label;    ///< For people, where `name` is a key.

  [[nodiscard]] const std::string& title() const { return label.empty() ? name : label; }
};

Subject subjectOf(const Model& model, TensorId id);
Subject subjectOf(const Model& model, NodeId id);

/// All that a finding is about. Of very many nodes it holds only the ids, and the model that has their names.
class Subjects {
 public:
  Subjects() = default;
  Subjects(std::vector<Subject> subjects) : m_listed(std::move(subjects)) {}  // NOLINT(*-explicit-*)
  Subjects(std::initializer_list<Subject> subjects) : m_listed(subjects) {}
  Subjects(const Model& model, std::vector<NodeId> nodes);

  [[nodiscard]] size_t size() const { return m_nodes ? m_nodes->size() : m_listed.size(); }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] Subject operator[](size_t index) const;
  [[nodiscard]] Subject front() const { return (*this)[0]; }

  [[nodiscard]] auto all() const {
    return std::views::iota(size_t{0}, size()) | std::views::transform([this](size_t i) { return (*this)[i]; });
  }
  /// The same much sooner, but perhaps without the names of nodes.
  [[nodiscard]] auto places() const {
    return std::views::iota(size_t{0}, size()) | std::views::transform([this](size_t i) {
             return m_nodes ? Subject{.kind = Subject::Kind::Node, .node = (*m_nodes)[i]} : m_listed[i];
           });
  }
  [[nodiscard]] std::vector<Subject> toVector() const;
  [[nodiscard]] bool haveTheSameNames(const Subjects& other) const;

  void append(const Subjects& more);

 private:
  std::vector<Subject> m_listed;
  std::shared_ptr<const std::vector<NodeId>> m_nodes;
  std::shared_ptr<const Model> m_model;
};

}  // namespace savelens
