#include <cmath>
#include <numeric>

#include <absl/container/flat_hash_map.h>

#include "core/analysis/compare/comparison.h"
#include "core/analysis/graph/attr_words.h"
#include "core/analysis/matching/key_roles.h"
#include "core/base/strings.h"
#include "core/base/text_hash.h"

namespace savelens {
namespace {

using Kind = GraphChange::Kind;
using What = GraphChange::What;

std::string inputsOf(const Body& body, const Node& node) {
  std::vector<std::string> data;
  std::vector<std::string> control;
  for (const Input& input : body.inputs(node)) (input.control ? control : data).push_back(input.text());
  std::ranges::sort(control);
  data.insert(data.end(), control.begin(), control.end());
  return joined(data, ", ");
}

std::string tensorsOf(const std::vector<SignatureTensor>& tensors) {
  std::vector<std::string> parts;
  for (const SignatureTensor& tensor : tensors)
    parts.push_back(tensor.key + ": " + typeText(tensor.dtype, tensor.shape));
  std::ranges::sort(parts);
  return joined(parts, ", ");
}

/// TensorFlow numbers its functions anew in each process, so they are known by their stem and their order.
std::map<std::string, uint32_t> functionsOf(const Graph& graph) {
  std::vector<uint32_t> order(graph.functions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, naturalLess, [&](uint32_t i) { return graph.functions[i].name; });
  std::map<std::string, int> counts;
  std::map<std::string, uint32_t> functions;
  for (const uint32_t i : order) {
    const std::string stem = withoutCounters(graph.functions[i].name);
    functions[stem + ' ' + std::to_string(counts[stem]++)] = i;
  }
  return functions;
}

/// A compiled XLA module holds its weights, far behind the start that is kept in memory.
std::optional<uint32_t> checksumIn(const Model& model, const AttrString& string) {
  return checksumOf(*model.files[model.graphs.front().file].bytes(), {string.offset, string.size});
}

class GraphComparer {
 public:
  GraphComparer(const Model& a, const Model& b, const Progress& progress) : m_a(a), m_b(b), m_progress(progress) {}

  std::vector<GraphChange> run() {
    std::vector<bool> isPaired(m_b.graphs.size());
    for (uint32_t index = 0; index < m_a.graphs.size(); ++index) {
      auto other = std::ranges::find(m_b.graphs, m_a.graphs[index].tags, &Graph::tags);
      if (m_a.graphs.size() + m_b.graphs.size() == 2) other = m_b.graphs.begin();
      if (other == m_b.graphs.end()) {
        m_changes.push_back({Kind::OnlyA, What::Graph, joined(m_a.graphs[index].tags, ", "), {{index, kNone}}});
        continue;
      }
      isPaired[other - m_b.graphs.begin()] = true;
      compare(index, *other);
    }
    for (size_t index = 0; index < isPaired.size(); ++index)
      if (!isPaired[index]) m_changes.push_back({Kind::OnlyB, What::Graph, joined(m_b.graphs[index].tags, ", ")});
    return std::move(m_changes);
  }

 private:
  static void note(GraphChange& change, std::string_view field, std::string a, std::string b) {
    if (a != b) change.fields.push_back({std::string(field), std::move(a), std::move(b)});
  }
  void keep(GraphChange change) {
    if (!change.fields.empty()) m_changes.push_back(std::move(change));
  }

  void compare(uint32_t index, const Graph& other) {
    const Graph& own = m_a.graphs[index];
    GraphChange tags{Kind::Changed, What::Graph, joined(own.tags, ", "), {{index, kNone}}};
    note(tags, "tags", tags.name, joined(other.tags, ", "));
    keep(std::move(tags));
    compareSignatures(own, other);
    compareBodies({index, kNone}, other.top, "");
    std::map<std::string, uint32_t> others = functionsOf(other);
    for (const auto& [stem, function] : functionsOf(own)) {
      const std::string name(own.functions[function].name);
      if (const auto partner = others.extract(stem)) {
        compareBodies({index, function}, other.functions[partner.mapped()].body, name + '/');
      } else {
        m_changes.push_back({Kind::OnlyA, What::Function, name, {{index, function}}});
      }
    }
    for (const auto& [stem, function] : others)
      m_changes.push_back({Kind::OnlyB, What::Function, std::string(other.functions[function].name)});
  }

  void compareSignatures(const Graph& own, const Graph& other) {
    for (const Signature& signature : own.signatures) {
      const auto partner = std::ranges::find(other.signatures, signature.name, &Signature::name);
      if (partner == other.signatures.end()) {
        m_changes.push_back({Kind::OnlyA, What::Signature, signature.name});
        continue;
      }
      GraphChange change{Kind::Changed, What::Signature, signature.name};
      note(change, "inputs", tensorsOf(signature.inputs), tensorsOf(partner->inputs));
      note(change, "outputs", tensorsOf(signature.outputs), tensorsOf(partner->outputs));
      note(change, "method", signature.method, partner->method);
      keep(std::move(change));
    }
    for (const Signature& signature : other.signatures)
      if (std::ranges::count(own.signatures, signature.name, &Signature::name) == 0)
        m_changes.push_back({Kind::OnlyB, What::Signature, signature.name});
  }

  void compareBodies(BodyId id, const Body& other, const std::string& scope) {
    const Body& own = m_a.body(id);
    absl::flat_hash_map<std::string_view, const Node*> others;
    for (const Node& node : other.nodes) others.emplace(node.name, &node);
    for (uint32_t i = 0; i < own.nodes.size() && !m_progress.cancelled(); ++i) {
      const Node& node = own.nodes[i];
      GraphChange change{Kind::OnlyA, What::Node, scope + std::string(node.name), {id, i}};
      const auto partner = others.extract(node.name);
      if (partner.empty()) {
        m_changes.push_back(std::move(change));
        continue;
      }
      change.kind = Kind::Changed;
      note(change, "op", std::string(node.op), std::string(partner.mapped()->op));
      note(change, "device", std::string(node.device), std::string(partner.mapped()->device));
      note(change, "inputs", inputsOf(own, node), inputsOf(other, *partner.mapped()));
      compareAttrs(own.attrs(node), other.attrs(*partner.mapped()), change);
      keep(std::move(change));
    }
    for (const Node& node : other.nodes)
      if (others.contains(node.name)) m_changes.push_back({Kind::OnlyB, What::Node, scope + std::string(node.name)});
  }

  void compareAttrs(std::span<const Attr> own, std::span<const Attr> other, GraphChange& change) const {
    // Mere annotations, or numbered anew in each process.
    const auto isIgnored = [](const Attr& attr) {
      return attr.key == "_output_shapes" || attr.key == "_gradient_op_type" || attr.key == "config_proto";
    };
    // Of a repeated key the last counts, as in protobuf.
    absl::flat_hash_map<std::string_view, std::pair<const Attr*, const Attr*>, TextHash> byKey;
    for (const Attr& attr : own) byKey[attr.key].first = &attr;
    for (const Attr& attr : other) byKey[attr.key].second = &attr;
    for (const Attr& attr : own) {
      const auto [last, partner] = byKey[attr.key];
      if (last != &attr || isIgnored(attr) || (partner != nullptr && areSame(*attr.value, *partner->value))) continue;
      change.fields.push_back({std::string(attr.key), attrWords(m_a, *attr.value),
                               partner != nullptr ? attrWords(m_b, *partner->value) : ""});
    }
    for (const Attr& attr : other)
      if (!isIgnored(attr) && byKey[attr.key] == std::pair<const Attr*, const Attr*>(nullptr, &attr))
        change.fields.push_back({std::string(attr.key), "", attrWords(m_b, *attr.value)});
  }

  [[nodiscard]] bool areSame(const AttrValue& x, const AttrValue& y) const {
    if (x.items.index() != y.items.index()) return false;
    return std::visit(
        [&]<class Items>(const Items& items) {
          if constexpr (std::is_same_v<Items, std::monostate>) {
            return true;
          } else {
            return std::ranges::equal(
                items, std::get<Items>(y.items),
                [&](const Items::value_type& p, const Items::value_type& q) { return this->isSame(p, q); });
          }
        },
        x.items);
  }

  template <class Item>
  [[nodiscard]] bool isSame(const Item& x, const Item& y) const {
    if constexpr (std::is_same_v<Item, AttrTensor>) {
      const Tensor& p = m_a.tensors[x.id];
      const Tensor& q = m_b.tensors[y.id];
      return p.dtype == q.dtype && p.shape == q.shape &&
             measureDistance({m_a, p}, {m_b, q}, m_progress).kind == ValueDistance::Kind::Same;
    } else if constexpr (std::is_same_v<Item, AttrString>) {
      return x.text == y.text && x.size == y.size &&
             (x.text.size() == x.size || checksumIn(m_a, x) == checksumIn(m_b, y));
    } else if constexpr (std::is_same_v<Item, AttrFunction> || std::is_same_v<Item, AttrPlaceholder>) {
      return withoutCounters(x.name) == withoutCounters(y.name);
    } else if constexpr (std::is_same_v<Item, float>) {
      return x == y || (std::isnan(x) && std::isnan(y));
    } else {
      return x == y;
    }
  }

  const Model& m_a;
  const Model& m_b;
  const Progress& m_progress;
  std::vector<GraphChange> m_changes;
};

}  // namespace

std::vector<GraphChange> compareGraphs(const Model& a, const Model& b, const Progress& progress) {
  return GraphComparer(a, b, progress).run();
}

}  // namespace savelens
