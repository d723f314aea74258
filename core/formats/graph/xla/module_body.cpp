#include "core/formats/graph/xla/module_body.h"

#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/formats/common/limits.h"
#include "core/formats/graph/xla/vhlo.h"

namespace savelens {
namespace {

/// "Dense_0" for "jit(apply)/jit(main)/Dense_0/dot_general".
std::string scopeInLocation(std::string_view location) {
  std::string scope;
  for (const std::string_view part : split(parentName(location.substr(0, mlir::kLongestName)), '/'))
    if (!part.empty() && !part.starts_with("jit(")) scope = joinName(scope, part);
  return scope;
}

std::string regionName(std::string_view op, size_t region) {
  if (op == "while") return region == 0 ? "cond" : "body";
  if (op == "if") return region == 0 ? "then" : "else";
  return (op == "case" ? "branch_" : "region_") + std::to_string(region);
}

/// As the region of a reduction or a sort is: a few ops on scalars, which are better named than drawn.
bool isFormula(const mlir::Bytecode& code, const mlir::Op& op) {
  return isOneOf(stemOf(code, op), {"reduce", "reduce_window", "scatter", "select_and_scatter", "sort", "all_reduce",
                                    "reduce_scatter", "map"});
}

}  // namespace

ModuleBodies::ModuleBodies(Model& model, const mlir::Bytecode& code, std::string prefix, XlaModule& module)
    : m_model(model), m_code(code), m_prefix(std::move(prefix)), m_module(module), m_sources(code.values.size()) {}

std::string_view ModuleBodies::functionName(uint32_t symbol) {
  return m_model.strings.keep(m_prefix + std::string(textOf(m_code, symbol).substr(0, mlir::kLongestName)));
}

Function ModuleBodies::convert(const mlir::Op& function, BodyId id) {
  m_id = id;
  m_uses.clear();
  Function result{.name = functionName(inherent(m_code, function, "sym_name"))};
  const mlir::Block& block = function.regions.front().front();
  const auto argumentOf = [&](const std::string& name, uint32_t value) {
    return Argument{m_model.strings.keep(uniqueName(name)), typeOf(m_code, m_code.values[value].type).dtype,
                    m_sources[value]};
  };
  for (const uint32_t value : block.arguments) {
    result.arguments.push_back(argumentOf("arg" + std::to_string(result.arguments.size()), value));
    m_sources[value] = {.name = result.arguments.back().name};
  }
  for (const uint32_t value : addBlock(block, {}))
    result.results.push_back(argumentOf("result" + std::to_string(result.results.size()), value));
  // Until now an input has had its value for a node, since that may be defined later.
  for (Input& input : m_body.allInputs) input = m_sources[input.node];
  result.body = std::exchange(m_body, {});
  return result;
}

std::string ModuleBodies::uniqueName(std::string name) {
  const size_t length = name.size();
  for (uint32_t& uses = m_uses[name]; uses++ > 0;) {
    name.resize(length);
    name += '_' + std::to_string(uses - 1);
    if (m_uses.emplace(name, 1).second) break;
  }
  kMaxNameBytes.require(m_nameBytes += name.size() + m_prefix.size());
  return name;
}

std::vector<uint32_t> ModuleBodies::addBlock(const mlir::Block& block, const Scope& scope) {
  std::vector<uint32_t> returned;
  for (const mlir::Op& op : block.ops) {
    if (m_code.opNames[op.name].name == "return" || stemOf(m_code, op) == "return") {
      returned = op.operands;
    } else {
      addOp(op, scope);
    }
  }
  return returned;
}

std::vector<uint32_t> ModuleBodies::addRegions(const mlir::Op& op, const Scope& scope) {
  std::vector<uint32_t> inputs;
  bool takesOperands = false;
  for (size_t region = 0; region < op.regions.size(); ++region) {
    const Scope inner{joinName(scope.path, regionName(stemOf(m_code, op), region)), scope.location};
    for (const mlir::Block& block : op.regions[region]) {
      const bool isPaired = !block.arguments.empty() && block.arguments.size() == op.operands.size();
      takesOperands = takesOperands || isPaired;
      for (size_t i = 0; i < block.arguments.size(); ++i)
        addNode(uniqueName(joinName(inner.path, "arg" + std::to_string(i))), "argument",
                isPaired ? std::span(op.operands).subspan(i, 1) : std::span<const uint32_t>(),
                std::span(block.arguments).subspan(i, 1));
      std::ranges::copy(addBlock(block, inner), std::back_inserter(inputs));
    }
  }
  if (!takesOperands) inputs.insert(inputs.begin(), op.operands.begin(), op.operands.end());
  return inputs;
}

void ModuleBodies::addOp(const mlir::Op& op, const Scope& scope) {
  const auto [known, isNew] = m_opNames.try_emplace(op.name);
  const auto [dialect, ownName] = m_code.opNames[op.name];
  if (isNew)
    known->second = m_model.strings.keep(dialect == "vhlo" ? std::string(stemOf(m_code, op))
                                                           : std::string(dialect).append(".").append(ownName));
  const std::string_view kind = known->second;

  const std::string_view location = nameOfLocation(m_code, op.location);
  std::string_view own = scope.path.empty() ? location : "";
  // Inside "f/while", a location reads "f/while/body/tanh".
  if (!scope.location.empty() && location.starts_with(scope.location))
    own = location.substr(std::min(location.size(), location.find('/', scope.location.size() + 1)));
  std::string leaf(kind == "call" ? textOf(m_code, inherent(m_code, op, "callee")).substr(0, mlir::kLongestName)
                                  : kind);
  const std::string name = uniqueName(joinName(joinName(scope.path, scopeInLocation(own)), leaf));

  if (op.regions.empty() || isFormula(m_code, op)) {
    addNode(name, kind, op.operands, op.results);
  } else {
    addNode(uniqueName(joinName(name, kind)), kind, addRegions(op, {name, location}), op.results);
  }
  m_body.nodes.back().field = {op.offset, 0};
  describe(op);
}

void ModuleBodies::addNode(const std::string& name, std::string_view op, std::span<const uint32_t> operands,
                           std::span<const uint32_t> results) {
  const Node& node = m_body.nodes.emplace_back(Node{.name = m_model.strings.keep(name),
                                                    .op = op,
                                                    .firstInput = static_cast<uint32_t>(m_body.allInputs.size()),
                                                    .inputCount = static_cast<uint32_t>(operands.size()),
                                                    .firstAttr = static_cast<uint32_t>(m_body.allAttrs.size())});
  for (const uint32_t operand : operands) m_body.allInputs.push_back({.node = operand});
  std::vector<uint32_t> types;
  for (const uint32_t result : results) {
    m_sources[result] = {.name = node.name,
                         .port = static_cast<uint32_t>(types.size()),
                         .node = static_cast<uint32_t>(m_body.nodes.size() - 1)};
    types.push_back(m_code.values[result].type);
  }
  if (types.empty()) return;
  const auto [known, isNew] = m_types.try_emplace(types);
  if (isNew) {
    std::vector<Shape> shapes;
    std::vector<DType> dtypes;
    for (const uint32_t type : types) {
      mlir::TensorType tensor = typeOf(m_code, type);
      kMaxNameBytes.require(m_nameBytes += tensor.shape.dims.size() * sizeof(int64_t));
      shapes.push_back(std::move(tensor.shape));
      dtypes.push_back(tensor.dtype);
    }
    known->second = {&m_model.attrValues.emplace_back(AttrValue{std::move(shapes), true}),
                     &m_model.attrValues.emplace_back(AttrValue{std::move(dtypes), types.size() > 1})};
  }
  addAttr("_output_shapes", known->second.first);
  addAttr("T", known->second.second);
}

void ModuleBodies::addAttr(std::string_view key, const AttrValue* value) {
  if (value == nullptr) return;
  m_body.allAttrs.push_back(&m_model.attrs.emplace_back(Attr{key, value}));
  ++m_body.nodes.back().attrCount;
}

const AttrValue* ModuleBodies::stringOf(std::string_view text) {
  const std::string_view kept = m_model.strings.keep(text.substr(0, mlir::kLongestName));
  return &m_model.attrValues.emplace_back(AttrValue{std::vector{AttrString{kept, kept.size()}}});
}

void ModuleBodies::describe(const mlir::Op& op) {
  const std::string_view stem = stemOf(m_code, op);
  if (stem == "constant") addAttr("value", constantOf(inherent(m_code, op, "value")));
  if (stem == "custom_call")
    addAttr("call_target_name", stringOf(textOf(m_code, inherent(m_code, op, "call_target_name"))));
  if (stem == "call")
    addAttr("f", &m_model.attrValues.emplace_back(
                     AttrValue{std::vector{AttrFunction{functionName(inherent(m_code, op, "callee"))}}}));
  if (!isFormula(m_code, op)) return;
  std::vector<std::string> steps;
  mlir::Op::forEachChild(op, [&](const mlir::Op& step) {
    if (stemOf(m_code, step) != "return" && steps.size() < mlir::kLongestName) steps.emplace_back(stemOf(m_code, step));
  });
  addAttr("computes", stringOf(joined(steps, ", ")));
}

/// Equal constants are one attribute, and so one tensor, which the first of their nodes owns.
const AttrValue* ModuleBodies::constantOf(uint32_t attr) {
  const auto [known, isNew] = m_constants.try_emplace(attr);
  std::optional<Tensor> tensor = isNew ? tensorOf(m_code, attr) : std::nullopt;
  if (!tensor) return known->second;
  const auto id = static_cast<TensorId>(m_model.tensors.size());
  kMaxTensors.require(id - m_model.variableCount + 1);
  tensor->name = m_body.nodes.back().name;
  tensor->owner = {m_id, static_cast<uint32_t>(m_body.nodes.size() - 1)};
  tensor->pieces.front().file = m_model.graphs[m_id.graph].file;
  m_model.tensors.push_back(*std::move(tensor));
  m_module.constants.push_back({id, attr});
  return known->second = &m_model.attrValues.emplace_back(AttrValue{std::vector{AttrTensor{id}}});
}

}  // namespace savelens
