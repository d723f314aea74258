#include "core/model/network.h"

#include <algorithm>

namespace savelens {

std::string_view calleeOf(const Body& body, const Node& node) {
  const auto* function = body.attr(node, "f").first<AttrFunction>();
  return function != nullptr ? function->name : node.op;
}

std::string_view mainFunctionOf(const Model& model, NodeId id) {
  const Graph& graph = model.graphs[id.body.graph];
  if (const XlaModule* module = graph.moduleOf(id); module != nullptr && module->main != kNone)
    return graph.function(module->main).name;
  const Body& body = model.body(id.body);
  const Node& node = model.node(id);
  for (const Attr& attr : body.attrs(node)) {
    const auto* function = attr.value->first<AttrFunction>();
    if (function != nullptr && attr.key != "cond" && attr.key != "else_branch") return function->name;
  }
  return node.op;
}

bool isTraceable(const Graph& graph, const Signature& signature) {
  // Each costs a search of the nodes.
  constexpr size_t kMaxTries = 8;
  const auto outputs = std::span(signature.outputs).first(std::min(signature.outputs.size(), kMaxTries));
  return !signature.isInternal() && std::ranges::any_of(outputs, [&](const SignatureTensor& output) {
    return !output.tensor.empty() && graph.top.find(Input::parse(output.tensor).name) != kNone;
  });
}

uint32_t servingSignature(const Graph& graph) {
  uint32_t chosen = kNone;
  for (uint32_t i = 0; i < graph.signatures.size(); ++i) {
    const Signature& signature = graph.signatures[i];
    if ((chosen == kNone || signature.name == "serving_default") && isTraceable(graph, signature)) chosen = i;
  }
  return chosen;
}

std::vector<std::string> signatureNames(const Model& model) {
  std::set<std::string> names;
  for (const Graph& graph : model.graphs)
    for (const Signature& signature : graph.signatures)
      if (!signature.isInternal()) names.insert(signature.name);
  return {names.begin(), names.end()};
}

std::string_view familiarFunctionName(std::string_view name) {
  constexpr std::string_view kStart = "__inference_";
  if (const size_t sign = name.find('@'); sign != std::string_view::npos) return name.substr(sign + 1);
  if (!name.starts_with(kStart)) return name;
  name.remove_prefix(kStart.size());
  return name.substr(0, name.rfind('_'));
}

uint32_t servingGraph(const Model& model) {
  const auto serving = std::ranges::find(model.graphs, std::vector<std::string>{"serve"}, &Graph::tags);
  return serving != model.graphs.end() ? static_cast<uint32_t>(serving - model.graphs.begin()) : 0;
}

}  // namespace savelens
