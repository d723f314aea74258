#include "core/analysis/shapes/inference.h"

#include <absl/container/flat_hash_map.h>

#include "core/analysis/graph/node_order.h"
#include "core/analysis/shapes/formulas.h"
#include "core/base/cancellation.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

using Kind = CallTree::Frame::Kind;

struct Treatment {
  void (*rule)(OpCall&) = nullptr;
  std::optional<std::string_view> formula;
};

Treatment treatmentOf(std::string_view op) {
  static const auto kByOp = [] {
    absl::flat_hash_map<std::string_view, Treatment> all;
    for (const ShapeFormula& formula : shapeFormulas())
      for (const std::string_view name : split(formula.ops, ' ')) all[name] = {nullptr, formula.outputs};
    for (const auto rules : {arrayRules(), sliceRules(), mathRules(), windowRules(), handleRules(), inputRules()})
      for (const ShapeRule& rule : rules)
        for (const std::string_view name : split(rule.ops, ' ')) all[name] = {rule.apply};
    return all;
  }();
  if (const auto found = kByOp.find(op); found != kByOp.end()) return found->second;
  const bool isDataset =
      op.substr(0, op.size() - (op.size() > 2 && op[op.size() - 2] == 'V' ? 2 : 0)).ends_with("Dataset");
  return {nullptr, isDataset ? std::optional<std::string_view>("") : std::nullopt};
}

bool isMerge(std::string_view op) {
  return op == "Merge" || op == "RefMerge";
}

/// Values are only kept whole, so that rules can index them by the shape.
void refine(Fact& fact, const Shape& sure) {
  if (fact.shape == sure) return;
  fact.shape = refined(withoutSymbols(sure), fact.shape);
  if (std::ssize(fact.values) != productOf(fact.shape)) fact.values.clear();
}

}  // namespace

/// Goes through each frame in the order of its flow, and through a loop until nothing changes.
class Inference::Run {
 public:
  Run(Inference& result, const Assumptions& assumed)
      : m_result(result),
        m_tree(result.m_tree),
        m_assumed(assumed),
        m_isDone(m_tree.siteCount()),
        m_stepsLeft(2'000'000 + 16 * int64_t{m_tree.siteCount()}) {}

  void all() {
    std::optional<TypedBody> top;
    if (m_tree.frames()[0].function == kNone) top.emplace(m_tree.graph(), kNone, m_tree.calls(), releases().back());
    m_result.m_facts.reserve(m_tree.siteCount());
    for (uint32_t frame = 0; frame < m_tree.frames().size(); ++frame)
      addFacts(frame, frame == 0 && top ? *top : m_tree.typed(frame));
    m_result.m_first.push_back(m_result.m_facts.size());
    runFrame(0);
  }

 private:
  /// After so many rounds, what a loop still changes is given up as unknown.
  static constexpr int kPatientRounds = 6;

  void addFacts(uint32_t frame, const TypedBody& typed) {
    const Body& body = typed.body();
    for (uint32_t node = 0; node < body.nodes.size(); ++node) {
      m_result.m_first.push_back(m_result.m_facts.size());
      const std::span<const uint32_t> inner =
          typed.op(node) == nullptr ? m_tree.framesOf({frame, node}) : std::span<const uint32_t>();
      std::vector<DType> types;
      if (typed.op(node) == nullptr && !inner.empty()) {
        for (const Argument& result : m_tree.graph().function(m_tree.frames()[inner[0]].function).results)
          types.push_back(result.dtype);
      } else if (typed.op(node) == nullptr) {
        types.resize(std::max<size_t>(1, body.attr(body.nodes[node], "_output_shapes").all<Shape>().size()));
        const std::span<const DType> listed = body.attr(body.nodes[node], "T").all<DType>();
        if (m_tree.graph().isInModule(m_tree.frames()[frame].function)) types.assign(listed.begin(), listed.end());
      }
      uint64_t count = typed.outputCount(node).value_or(types.size());
      if (count > 1 && std::cmp_greater(count, m_extraOutputs)) count = 1;
      if (count > 1) m_extraOutputs -= static_cast<int64_t>(count);
      for (uint64_t port = 0; port < count; ++port)
        m_result.m_facts.push_back({.dtype = port < types.size() ? types[port] : typed.outputType(node, port)});
    }
    std::vector<Fact>& arguments = m_result.m_arguments.emplace_back();
    if (const uint32_t function = m_tree.frames()[frame].function; function != kNone)
      for (const Argument& argument : m_tree.graph().function(function).arguments)
        arguments.push_back({.dtype = argument.dtype});
  }

  std::span<Fact> outputsOf(Site site) {
    const uint32_t number = m_tree.numberOf(site);
    const std::vector<uint32_t>& first = m_result.m_first;
    return std::span(m_result.m_facts).subspan(first[number], first[number + 1] - first[number]);
  }

  static void assign(Fact& fact, Fact value) {
    value.dtype = fact.dtype;
    fact = std::move(value);
  }

  void runFrame(uint32_t frame) {
    const Body& body = m_tree.body(frame);
    const auto [order, isNew] = m_orders.try_emplace(m_tree.frames()[frame].function);
    if (isNew) order->second = buildOrder(body);
    // The loops of TensorFlow 1 lead back to a Merge, which only ever widens.
    std::vector<Site> merges;
    for (const uint32_t node : order->second) {
      const auto isBack = [&](const Input& input) {
        return input.node != kNone && body.nodes[input.node].op.ends_with("NextIteration");
      };
      if (isMerge(body.nodes[node].op) && std::ranges::any_of(body.inputs(body.nodes[node]), isBack))
        merges.push_back({frame, node});
    }
    std::map<Site, Fact> carried;
    for (int round = 0; !CancelScope::cancelled(); ++round) {
      const bool givesUp = round == 4 * kPatientRounds || m_stepsLeft < 0;
      for (const Site merge : givesUp ? merges : std::span<Site>()) carried[merge] = {};
      for (const uint32_t node : order->second) runNode({frame, node}, carried);
      if (givesUp) return;
      bool isStable = true;
      for (const Site merge : merges) {
        Fact next = merged(merge, carried, true);
        if (const auto before = carried.find(merge); before != carried.end() && next == before->second) continue;
        isStable = false;
        carried[merge] = std::move(next);
      }
      if (isStable) return;
    }
  }

  [[nodiscard]] Fact merged(Site site, const std::map<Site, Fact>& carried, bool goesBack) const {
    std::optional<Fact> fact;
    if (const auto before = carried.find(site); before != carried.end()) fact = before->second;
    const Body& body = m_tree.body(site.frame);
    for (const Input& input : body.inputs(m_tree.node(site))) {
      if (input.control || (!goesBack && input.node != kNone && body.nodes[input.node].op.ends_with("NextIteration")))
        continue;
      const Fact& given = m_result.factOf(m_tree.sourceOf(site.frame, input));
      fact = fact ? relaxed(*std::move(fact), given) : given;
    }
    return fact.value_or(Fact());
  }

  void runNode(Site site, const std::map<Site, Fact>& carried) {
    const Body& body = m_tree.body(site.frame);
    const Node& node = body.nodes[site.node];
    const uint32_t number = m_tree.numberOf(site);
    const bool isSource = node.inputCount == 0 || body.inputs(node).front().control;
    if (m_isDone[number] && isSource) return;
    m_stepsLeft -= 1 + node.inputCount;
    const std::span<Fact> outputs = outputsOf(site);
    for (Fact& fact : m_isDone[number] ? outputs : std::span<Fact>()) assign(fact, {});
    m_isDone[number] = true;
    if (const std::span<const uint32_t> inner = m_tree.framesOf(site); !inner.empty()) {
      m_tree.frames()[inner[0]].kind == Kind::LoopBody ? runLoop(site, inner) : runCalls(site, inner);
    } else if (isMerge(node.op) && outputs.size() == 2) {
      assign(outputs[0], merged(site, carried, false));
      outputs[1].shape = {};
      m_result.m_multiplyAdds[number] = 0;
    } else {
      applyRule(site);
    }
    const std::span<const Shape> stored = body.attr(node, "_output_shapes").all<Shape>();
    for (size_t port = 0; port < std::min(outputs.size(), stored.size()); ++port) refine(outputs[port], stored[port]);
    assume(site, outputs);
    for (Fact& fact : outputs)
      if (!fact.values.empty() && std::ssize(fact.values) != productOf(fact.shape)) fact.values.clear();
  }

  void applyRule(Site site) {
    const Body& body = m_tree.body(site.frame);
    const Node& node = body.nodes[site.node];
    m_inputs.clear();
    for (const Input& input : body.inputs(node))
      if (!input.control) m_inputs.push_back(&m_result.factOf(m_tree.sourceOf(site.frame, input)));
    const auto [known, isNew] = m_treatments.try_emplace(node.op);
    if (isNew) known->second = treatmentOf(node.op);
    OpCall call(m_tree.model(), m_tree.idOf(site), m_inputs, outputsOf(site));
    if (known->second.rule != nullptr) known->second.rule(call);
    if (known->second.formula) applyFormula(*known->second.formula, call);
    if (node.op == "PlaceholderWithDefault" && m_assumed.takesDefaults && rankOf(call.out().shape) == 0)
      call.pass(call.in(0));
    if (Dims& dims = call.out().shape.dims; m_assumed.examples >= 0 && dims.size() > 1 && dims[0] < 0 &&
                                            isOneOf(node.op, {"RaggedTensorToTensor", "SparseToDense"}))
      dims[0] = m_assumed.examples;
    // What a function that was not entered computes is not known.
    const bool hidesWork = node.op == "XlaCallModule" || (known->second.rule == nullptr && !known->second.formula &&
                                                          !m_tree.calls().usedBy(body, node).empty());
    m_result.m_multiplyAdds[m_tree.numberOf(site)] = hidesWork ? -1 : call.multiplyAdds;
  }

  void assume(Site site, std::span<Fact> outputs) {
    for (auto fed = m_assumed.fed.lower_bound({site, 0}); fed != m_assumed.fed.end() && fed->first.site == site; ++fed)
      if (fed->first.port < outputs.size()) assign(outputs[fed->first.port], fed->second);
    for (auto size = m_assumed.sizes.lower_bound({site, 0}); size != m_assumed.sizes.end() && size->first.site == site;
         ++size)
      if (size->first.port < outputs.size()) refine(outputs[size->first.port], size->second);
    if (site.frame != 0 || outputs.empty() || m_tree.node(site).op != "Placeholder") return;
    for (int64_t& size : outputs[0].shape.dims)
      if (size == -1) size = --m_lastSymbol;
  }

  void takeArguments(uint32_t frame) {
    std::vector<Fact>& arguments = m_result.m_arguments[frame];
    for (uint32_t i = 0; i < arguments.size(); ++i) assign(arguments[i], m_result.factOf(m_tree.passedTo(frame, i)));
  }

  void takeDeclared(Site site, std::span<Fact> facts) const {
    const std::span<const Shape> shapes = m_tree.body(site.frame).attr(m_tree.node(site), "output_shapes").all<Shape>();
    for (size_t i = 0; i < std::min(facts.size(), shapes.size()); ++i) refine(facts[i], shapes[i]);
  }

  /// A call, or the branches of which one is called.
  void runCalls(Site site, std::span<const uint32_t> frames) {
    const std::span<Fact> outputs = outputsOf(site);
    for (const uint32_t frame : frames) {
      takeArguments(frame);
      runFrame(frame);
      for (uint32_t port = 0; port < outputs.size(); ++port) {
        const Fact& result = m_result.factOf(m_tree.resultOf(frame, port));
        assign(outputs[port], frame == frames.front() ? result : relaxed(outputs[port], result));
      }
    }
    takeDeclared(site, outputs);
  }

  void runLoop(Site site, std::span<const uint32_t> frames) {
    std::vector<Fact>& state = m_result.m_arguments[frames[0]];
    takeArguments(frames[0]);
    for (int round = 0;; ++round) {
      const bool givesUp = round == kPatientRounds || m_stepsLeft < 0;
      for (uint32_t i = 0; i < state.size() && givesUp; ++i)
        if (!m_tree.isInvariant(frames[0], i)) assign(state[i], {});
      takeDeclared(site, state);
      runFrame(frames[0]);
      std::vector<Fact> next = state;
      for (uint32_t i = 0; i < state.size(); ++i)
        next[i] = relaxed(state[i], m_result.factOf(m_tree.resultOf(frames[0], i)));
      takeDeclared(site, next);
      if (givesUp || next == state || CancelScope::cancelled()) break;
      state = std::move(next);
    }
    for (const std::span<Fact> facts : {std::span(m_result.m_arguments[frames[1]]), outputsOf(site)})
      for (size_t i = 0; i < std::min(facts.size(), state.size()); ++i) assign(facts[i], state[i]);
    runFrame(frames[1]);
  }

  Inference& m_result;
  const CallTree& m_tree;
  const Assumptions& m_assumed;
  std::map<uint32_t, std::vector<uint32_t>> m_orders;  ///< By function.
  absl::flat_hash_map<std::string_view, Treatment> m_treatments;
  std::vector<const Fact*> m_inputs;
  std::vector<bool> m_isDone;
  int64_t m_stepsLeft;                 ///< Loops within loops would multiply their rounds.
  int64_t m_extraOutputs = 1'000'000;  ///< An attribute may claim any number.
  int64_t m_lastSymbol = -1;
};

Inference::Inference(const CallTree& tree, const Assumptions& assumed)
    : m_tree(tree), m_multiplyAdds(tree.siteCount(), -1) {
  Run(*this, assumed).all();
}

const Fact& Inference::factOf(Outlet outlet) const {
  static const Fact kUnknown;
  const std::span<const Fact> facts = outlet.site.valid() ? outputsOf(outlet.site) : m_arguments[outlet.site.frame];
  return outlet.port < facts.size() ? facts[outlet.port] : kUnknown;
}

}  // namespace savelens
