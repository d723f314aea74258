#include <cmath>
#include <numeric>
#include <re2/re2.h>

#include <absl/container/flat_hash_map.h>

#include "core/analysis/compare/comparison.h"
#include "core/analysis/graph/attr_words.h"
#include "core/analysis/graph/save_plumbing.h"
#include "core/analysis/matching/key_roles.h"
#include "core/analysis/matching/layer_pairs.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/base/text_hash.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

using Kind = GraphChange::Kind;
using What = GraphChange::What;

/// By B's names: those that A has for the same arguments or layers.
using Renames = absl::flat_hash_map<std::string_view, std::string_view, TextHash>;

std::string_view renamed(const Renames& renames, std::string_view name) {
  const auto found = renames.find(name);
  return found != renames.end() ? found->second : name;
}

std::string inputsOf(const Body& body, const Node& node, const Renames& renames = {}) {
  std::vector<std::string> data;
  std::vector<std::string> control;
  for (const Input& input : body.inputs(node)) {
    const std::string text =
        input.text().replace(input.control ? 1 : 0, input.name.size(), renamed(renames, input.name));
    (input.control ? control : data).push_back(text);
  }
  std::ranges::sort(control);
  data.insert(data.end(), control.begin(), control.end());
  return joined(data, ", ");
}

std::string withoutNumbers(std::string_view name) {
  static const RE2 kNumber("(^|_)[0-9]+");
  std::string plain(name);
  RE2::GlobalReplace(&plain, kNumber, "");
  return plain;
}

/// An argument's name has numbers that TensorFlow and Keras count through the whole process.
Renames pairArguments(const Function& a, const Function& b) {
  Renames renames;
  for (size_t i = 0; i < a.arguments.size() && a.arguments.size() == b.arguments.size(); ++i)
    if (withoutNumbers(a.arguments[i].name) == withoutNumbers(b.arguments[i].name))
      renames[b.arguments[i].name] = a.arguments[i].name;
  return renames;
}

/// Keras counts the layers that were given no name through the whole process too. Of names that differ only by such
/// counters, the n-th of B is the n-th of A, if both have as many.
void pairInOrder(const std::vector<std::string_view>& a, const std::vector<std::string_view>& b, Renames& renames) {
  absl::flat_hash_map<std::string, std::array<std::vector<std::string_view>, 2>> families;
  for (const size_t side : {0, 1})
    for (const std::string_view name : side == 0 ? a : b) families[withoutCounters(name)].at(side).push_back(name);
  for (const auto& [inA, inB] : std::views::values(families))
    for (size_t i = 0; i < inA.size() && inA.size() == inB.size(); ++i) renames[inB[i]] = inA[i];
}

std::vector<std::string_view> unnamedLayersOf(const Body& body) {
  std::vector<std::string_view> names;
  for (const Node& node : body.nodes)
    if (isAutomaticLayerName(leafName(node.name), node.op) || stemOf(leafName(node.name)) == "input")
      names.push_back(node.name);
  return names;
}

/// The scopes of an export's nodes have the layers' counters, which keep their order.
std::vector<std::string_view> sortedNamesOf(const Body& body) {
  std::vector<std::string_view> names;
  for (const Node& node : body.nodes) names.push_back(node.name);
  std::ranges::sort(names, naturalLess);
  return names;
}

/// A few values are spelled out.
std::string wordsFor(const Model& model, const AttrValue& value) {
  constexpr size_t kMaxValues = 8;
  const auto* constant = value.isList ? nullptr : value.first<AttrTensor>();
  if (constant == nullptr || model.tensors[constant->id].shape.elements() > kMaxValues) return attrWords(model, value);
  return attrWords(model, value) + " = " + joined(previewValues(model, model.tensors[constant->id], kMaxValues), ", ");
}

std::string tensorsOf(const std::vector<SignatureTensor>& tensors) {
  std::vector<std::string> parts;
  for (const SignatureTensor& tensor : tensors)
    parts.push_back(tensor.key + ": " + typeText(tensor.dtype, tensor.shape));
  std::ranges::sort(parts);
  return joined(parts, ", ");
}

/// TensorFlow numbers its functions anew in each process, so they are known by their stem and their order.
std::map<std::string, uint32_t> functionsOf(const Graph& graph, const CompareOptions& options) {
  std::vector<uint32_t> order(graph.functions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, naturalLess, [&](uint32_t i) { return graph.functions[i].name; });
  std::map<std::string, int> counts;
  std::map<std::string, uint32_t> functions;
  for (const uint32_t i : order) {
    if (isSaverFunction(graph.functions[i].name) && !options.includesPlumbing) continue;
    const std::string stem = withoutNumbers(graph.functions[i].name);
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
  GraphComparer(const Model& a, const Model& b, const CompareOptions& options, const Progress& progress)
      : m_a(a), m_b(b), m_options(options), m_progress(progress) {}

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
    compareBodies({index, kNone}, other.top, "", {});
    std::map<std::string, uint32_t> others = functionsOf(other, m_options);
    for (const auto& [stem, function] : functionsOf(own, m_options)) {
      const std::string name(own.functions[function].name);
      if (const auto partner = others.extract(stem)) {
        const Function& theirs = other.functions[partner.mapped()];
        compareBodies({index, function}, theirs.body, name + '/', pairArguments(own.functions[function], theirs));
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

  [[nodiscard]] std::vector<bool> leftOut(const Body& body, BodyId id) const {
    return id.function == kNone && !m_options.includesPlumbing ? findSavePlumbing(body)
                                                               : std::vector<bool>(body.nodes.size());
  }

  [[nodiscard]] bool areExports() const { return m_a.hasObjectGraph() && m_b.hasObjectGraph(); }

  void compareBodies(BodyId id, const Body& other, const std::string& scope, Renames renames) {
    const Body& own = m_a.body(id);
    if (m_a.hasLayers()) pairInOrder(unnamedLayersOf(own), unnamedLayersOf(other), renames);
    if (areExports()) pairInOrder(sortedNamesOf(own), sortedNamesOf(other), renames);
    absl::flat_hash_map<std::string_view, const Node*> others;
    const std::vector<bool> isLeftOut = leftOut(own, id);
    const std::vector<bool> isLeftOutThere = leftOut(other, id);
    for (size_t i = 0; i < other.nodes.size(); ++i)
      if (!isLeftOutThere[i]) others.emplace(renamed(renames, other.nodes[i].name), &other.nodes[i]);
    for (uint32_t i = 0; i < own.nodes.size() && !m_progress.cancelled(); ++i) {
      if (isLeftOut[i]) continue;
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
      note(change, "inputs", inputsOf(own, node), inputsOf(other, *partner.mapped(), renames));
      compareAttrs(own.attrs(node), other.attrs(*partner.mapped()), change);
      keep(std::move(change));
    }
    for (const Node& node : other.nodes)
      if (others.contains(renamed(renames, node.name)))
        m_changes.push_back({Kind::OnlyB, What::Node, scope + std::string(node.name)});
  }

  void compareAttrs(Attrs own, Attrs other, GraphChange& change) const {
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
      const std::string here = wordsFor(m_a, *attr.value);
      const std::string there = partner != nullptr ? wordsFor(m_b, *partner->value) : "";
      const bool repeatsName = areExports() && isOneOf(attr.key, {"shared_name", "debug_name"});
      if (!repeatsName || withoutNumbers(here) != withoutNumbers(there))
        change.fields.push_back({std::string(attr.key), here, there});
    }
    for (const Attr& attr : other)
      if (!isIgnored(attr) && byKey[attr.key] == std::pair<const Attr*, const Attr*>(nullptr, &attr))
        change.fields.push_back({std::string(attr.key), "", wordsFor(m_b, *attr.value)});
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
             measureDistance({m_a, p}, {m_b, q}, m_progress).isWithin(m_options.tolerance);
    } else if constexpr (std::is_same_v<Item, AttrString>) {
      return x.text == y.text && x.size == y.size &&
             (x.text.size() == x.size || checksumIn(m_a, x) == checksumIn(m_b, y));
    } else if constexpr (std::is_same_v<Item, AttrFunction> || std::is_same_v<Item, AttrPlaceholder>) {
      return withoutNumbers(x.name) == withoutNumbers(y.name);
    } else if constexpr (std::is_same_v<Item, float>) {
      return x == y || (std::isnan(x) && std::isnan(y));
    } else {
      return x == y;
    }
  }

  const Model& m_a;
  const Model& m_b;
  const CompareOptions& m_options;
  const Progress& m_progress;
  std::vector<GraphChange> m_changes;
};

}  // namespace

std::vector<GraphChange> compareGraphs(const Model& a, const Model& b, const CompareOptions& options,
                                       const Progress& progress) {
  return GraphComparer(a, b, options, progress).run();
}

}  // namespace savelens
