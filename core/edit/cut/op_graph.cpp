#include "core/edit/cut/op_graph.h"

#include <numeric>

#include "core/analysis/graph/variable_links.h"
#include "core/analysis/network/dataflow.h"
#include "core/base/strings.h"

namespace savelens::cut {

void Op::become(std::string_view op, std::vector<std::pair<std::string_view, AttrValue>> attrs) {
  node.op = op;
  node.attrs = std::move(attrs);
  inheritsAttrs = false;
}

OpGraph::OpGraph(const Model& source, const CutRequest& wanted)
    : model(source),
      request(wanted),
      tree(std::make_shared<CallTree>(source, wanted.source ? *wanted.source : networkOf(source))) {}

uint32_t OpGraph::add(std::string name, std::string_view op, std::vector<Port> sources) {
  ops.push_back({.node = {std::move(name), std::string(op)}, .inputs = std::move(sources)});
  return ops.size() - 1;
}

std::vector<uint32_t> OpGraph::closure(const std::vector<uint32_t>& roots,
                                       const std::function<bool(uint32_t)>& follows) const {
  std::vector<uint32_t> order;
  std::vector<bool> isSeen(ops.size());
  std::vector<std::pair<uint32_t, uint32_t>> path;
  std::vector<uint32_t> starts = roots;
  for (size_t next = 0; next < starts.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
    if (starts[next] == kNone || isSeen[starts[next]]) continue;
    isSeen[starts[next]] = true;
    for (path = {{starts[next], 0}}; !path.empty();) {
      const Op& op = ops[path.back().first];
      const size_t input = path.back().second++;
      if (input == op.inputs.size() + op.controls.size()) {
        order.push_back(path.back().first);
        path.pop_back();
        continue;
      }
      const bool isData = input < op.inputs.size();
      const uint32_t source = isData ? op.inputs[input].op : op.controls[input - op.inputs.size()];
      if (source == kNone || isSeen[source] || (!isData && follows && !follows(source))) continue;
      if (kind(source).ends_with("NextIteration")) {
        starts.push_back(source);
      } else {
        isSeen[source] = true;
        path.emplace_back(source, 0);
      }
    }
  }
  return order;
}

std::vector<uint32_t> OpGraph::everyOp() const {
  std::vector<uint32_t> all(ops.size());
  std::iota(all.begin(), all.end(), 0);
  return closure(all);
}

std::vector<uint32_t> OpGraph::outputOps() const {
  std::vector<uint32_t> roots;
  for (const CutEnd& output : outputs) roots.push_back(output.port.op);
  return roots;
}

void OpGraph::redirect(const std::function<Port(Port)>& change) {
  for (Op& op : ops)
    for (Port& input : op.inputs)
      if (input.op != kNone) input = change(input);
  for (CutEnd& output : outputs)
    if (output.port.op != kNone) output.port = change(output.port);
}

uint32_t OpGraph::resourceBehind(Outlet outlet) const {
  constexpr int kLongestWay = 1024;
  for (int step = 0; step < kLongestWay && outlet.port != kNone; ++step) {
    if (outlet.isArgument()) {
      outlet = tree->passedTo(outlet.site.frame, outlet.port);
      continue;
    }
    const std::string_view op = tree->node(outlet.site).op;
    const std::span<const uint32_t> frames = tree->framesOf(outlet.site);
    const bool isHandle = [&] {
      const auto* type = tree->body(outlet.site.frame).attr(tree->node(outlet.site), "T").first<DType>();
      return type != nullptr && *type == DType::Resource;
    }();
    if (op == "IdentityN" || op.ends_with("While")) {
      const std::span<const DType> types =
          tree->body(outlet.site.frame).attr(tree->node(outlet.site), "T").all<DType>();
      if (outlet.port >= types.size() || types[outlet.port] != DType::Resource) return kNone;
      outlet = tree->inputOf(outlet.site, outlet.port);
    } else if (!frames.empty()) {
      outlet = tree->resultOf(frames[0], outlet.port);
    } else if (isOneOf(op, {"RefIdentity", "RefSwitch", "RefEnter", "RefExit", "RefMerge", "RefNextIteration"}) ||
               (isHandle && isOneOf(op, {"Identity", "Switch", "Enter", "Exit", "Merge", "NextIteration"}))) {
      outlet = op.ends_with("Merge") && outlet.port == 1 ? Outlet() : tree->inputOf(outlet.site, 0);
    } else {
      return tree->numberOf(outlet.site);
    }
  }
  return kNone;
}

uint32_t OpGraph::variableBehind(Outlet outlet) const {
  const uint32_t node = resourceBehind(outlet);
  return node < tree->body(0).nodes.size() && isVariableOp(tree->node({0, node}).op) ? node : kNone;
}

std::string_view OpGraph::sharedNameOf(uint32_t op) const {
  const Op& own = ops[op];
  // TensorFlow 2 loads variables of one name apart.
  if (!own.inheritsAttrs || (isVariableOp(own.node.op) && !tree->graph().objects.empty())) return {};
  const auto* name = tree->body(own.site.frame).attr(tree->node(own.site), "shared_name").first<AttrString>();
  return name != nullptr ? name->text : "";
}

std::map<uint32_t, std::string> OpGraph::assets() const {
  std::map<uint32_t, std::string> files;
  for (const Asset& asset : tree->graph().assets) files[tree->find(asset.tensor).site.node] = asset.fileName;
  return files;
}

Message OpGraph::namesOf(const std::vector<uint32_t>& some) const {
  std::vector<std::string> names;
  for (const uint32_t op : some) names.push_back(ops[op].node.name);
  return listed(names, 8);
}

std::vector<int> contextDepths(const OpGraph& graph, const std::vector<uint32_t>& order) {
  std::vector<int> depths(graph.ops.size());
  for (const uint32_t index : order) {
    const std::string_view kind = graph.kind(index);
    int depth = 0;
    bool goesRound = false;
    for (const Port input : graph.ops[index].inputs) {
      if (input.op == kNone) continue;
      const bool isBack = graph.kind(input.op).ends_with("NextIteration");
      goesRound = goesRound || isBack;
      if (!isBack) depth = std::max(depth, depths[input.op]);
    }
    for (const uint32_t control : graph.ops[index].controls) depth = std::max(depth, depths[control]);
    // A loop's own Switch leads both into its body and out of it.
    const bool isOfLoop = graph.ops[index].inputs.size() == 2 && graph.ops[index].inputs[1].op != kNone &&
                          graph.kind(graph.ops[index].inputs[1].op) == "LoopCond";
    if (isOneOf(kind, {"Enter", "RefEnter"}) || (isOneOf(kind, {"Switch", "RefSwitch"}) && !isOfLoop)) ++depth;
    if (isOneOf(kind, {"Exit", "RefExit"}) || (isOneOf(kind, {"Merge", "RefMerge"}) && !goesRound)) --depth;
    depths[index] = std::max(depth, 0);
  }
  return depths;
}

bool needsData(std::string_view op) {
  return op == "Placeholder" || op == "PlaceholderV2" || isPipelineEnd(op) || op.starts_with("ReaderRead");
}

bool fillsTable(std::string_view op) {
  return op.starts_with("InitializeTable") || op.starts_with("LookupTableImport");
}

bool isTableOp(std::string_view op) {
  return op.starts_with("HashTable") || (op.starts_with("Mutable") && op.find("HashTable") != std::string_view::npos);
}

NewTensor scalarOf(DType dtype, double number) {
  std::string bytes =
      littleEndianBytes(static_cast<int64_t>(std::clamp(number, -0x1p62, 0x1p62))).substr(0, describe(dtype).width);
  if (dtype == DType::Float32) bytes = littleEndianBytes(static_cast<float>(number));
  if (dtype == DType::Float64) bytes = littleEndianBytes(number);
  return {.dtype = dtype, .numbers = Splice(bytes)};
}

}  // namespace savelens::cut
