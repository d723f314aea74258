#include "core/restore/plan.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/analysis/graph/variable_links.h"
#include "core/base/quantities.h"
#include "core/model/grouping.h"
#include "core/model/network.h"
#include "core/model/registry/attr_text.h"
#include "core/model/registry/ops.h"

namespace savelens {
namespace {

bool gpuHoldsVariables(const Release& release, DType dtype) {
  const std::string type = std::to_string(static_cast<int>(dtype));
  return std::ranges::any_of(findOp(release, "VarHandleOp")->kernels, [&](const Kernel& kernel) {
    return kernel.device != Kernel::Device::Cpu &&
           std::ranges::all_of(kernel.constraints,
                               [&](const OpAttribute& allowed) { return isAmong(type, *allowed.values); });
  });
}

class Planner {
 public:
  explicit Planner(RestorePlan& plan)
      : m_plan(plan), m_model(*plan.model), m_analysis(*plan.analysis), m_graph(servingGraph(m_model)) {}

  void run() {
    const std::vector<WantedKey>& wanted = m_analysis.keys.wanted;
    const Grouping byTensor(m_model.variableCount, wanted.size(), [&](uint32_t i) { return wanted[i].tensor; });
    const bool followsGraph = std::ranges::count(wanted, m_graph, &WantedKey::graph) > 0;
    for (TensorId id = 0; id < m_model.variableCount; ++id) {
      RestoreRow row{std::string(m_model.tensors[id].name), id};
      std::vector<const WantedKey*> askers;
      for (const uint32_t index : byTensor[id]) {
        if (wanted[index].fit == WantedKey::Fit::OtherShape) row.verdict = RowStatus::OtherShape;
        if (wanted[index].fit == WantedKey::Fit::OtherType) row.verdict = RowStatus::OtherType;
        if (wanted[index].graph == m_graph) askers.push_back(&wanted[index]);
      }
      if (followsGraph && askers.empty()) {
        m_plan.rows.emplace_back(std::move(row)).use = RestoreRow::Use::Unused;
      } else {
        addVariable(std::move(row), std::move(askers));
      }
    }
    if (keepsWeightsInConstants()) addConstants();
    if (m_analysis.matched() != nullptr) applyMatch(*m_analysis.matched());
    addRowsWithoutValues();
  }

 private:
  /// A frozen model that was saved again still has a checkpoint, with just its object graph.
  [[nodiscard]] bool keepsWeightsInConstants() const {
    const auto holdsNumbers = [](const Tensor& tensor) { return describe(tensor.dtype).width > 0; };
    return m_model.hasOps() && std::ranges::none_of(m_model.variables(), holdsNumbers) &&
           !hasVariableOps(m_model.graphs[m_graph]);
  }

  void addConstants() {
    for (auto id = static_cast<TensorId>(m_model.variableCount); id < m_model.tensors.size(); ++id) {
      const Tensor& tensor = m_model.tensors[id];
      const XlaModule* module = m_model.moduleOf(tensor);
      const BodyId body = (module != nullptr ? module->node : tensor.owner).body;
      if (body.graph != m_graph || (body.function != kNone && !m_analysis.calls[body.graph].isLive(body.function)))
        continue;
      if (module != nullptr && tensor.shape.elements() > 1) addPlaced({std::string(tensor.name), id, tensor.owner}, {});
      if (m_model.node(tensor.owner).op == "Const")
        addPlaced({m_model.qualifiedName(tensor.owner), id, tensor.owner}, {});
    }
  }

  void addVariable(RestoreRow row, std::vector<const WantedKey*> askers) {
    std::erase_if(askers, [](const WantedKey* asker) { return asker->node == kNone; });
    if (!askers.empty()) row.node = {{m_graph, kNone}, askers.front()->node};
    const TensorId tensor = row.tensor;
    if (addPlaced(std::move(row), askers)) return;
    std::set<uint32_t> seen;
    for (const WantedKey* asker : askers) {
      if (!seen.insert(asker->node).second || asker == askers.front() || !asker->slice.empty()) continue;
      addPlaced({asker->variable, tensor, {{m_graph, kNone}, asker->node}}, {});
      m_plan.rows.back().use = RestoreRow::Use::Replica;
    }
  }

  /// True if the variables are parts that make up the tensor.
  bool addPlaced(RestoreRow planned, const std::vector<const WantedKey*>& variables) {
    RestoreRow& row = m_plan.rows.emplace_back(std::move(planned));
    const Tensor& tensor = m_model.tensors[row.tensor];
    if (describe(tensor.dtype).width == 0 || tensor.dtype == DType::Int32) row.use = RestoreRow::Use::HostType;
    if (describe(tensor.dtype).width == 0) return false;
    row.parts = partsByDevice(row, tensor, variables);
    if (!row.parts.empty()) return true;
    row.parts = {
        {deviceFor(row, tensor.dtype, row.node.body.function == kNone ? row.node.index : kNone), tensor.bytes}};
    return false;
  }

  /// Each part's device gets as many bytes as the part has. Empty unless the parts make up the tensor.
  std::vector<DevicePart> partsByDevice(RestoreRow& row, const Tensor& tensor,
                                        const std::vector<const WantedKey*>& parts) {
    std::vector<DevicePart> result;
    uint64_t total = 0;
    for (const WantedKey* part : parts) {
      const Body& top = m_model.graphs[m_graph].top;
      const auto* shape = top.attr(top.nodes[part->node], "shape").first<Shape>();
      if (shape == nullptr || parts.size() == 1) return {};
      const DeviceId device = deviceFor(row, tensor.dtype, part->node);
      if (result.empty() || result.back().device != device) result.push_back({device});
      const uint64_t bytes = tensorBytes(tensor.dtype, *shape, 0);
      result.back().bytes += bytes;
      total = saturatingAdd(total, bytes);
    }
    return total == tensor.bytes ? result : std::vector<DevicePart>();
  }

  /// A variable that cannot be placed, or that has no node, goes where soft placement would put it.
  DeviceId deviceFor(RestoreRow& row, DType dtype, uint32_t node) {
    if (m_plan.gpus.empty() || row.use == RestoreRow::Use::HostType) return kCpu;
    if (node != kNone) {
      const std::vector<DeviceId>& devices = m_analysis.placements[row.node.body.graph].devices;
      if (node < devices.size() && devices[node] != kUnplaced) return devices[node];
    }
    const auto [known, isNew] = m_gpuHolds.try_emplace(dtype);
    if (isNew) known->second = gpuHoldsVariables(m_analysis.target.release(), dtype);
    if (!known->second) row.use = RestoreRow::Use::HostType;
    return known->second ? kCpu + 1 : kCpu;
  }

  /// The other model decides what is missing or does not fit.
  void applyMatch(const Match& match) {
    std::vector<RowStatus> verdicts(m_model.tensors.size(), RowStatus::Waiting);
    for (const Pairing& pair : match.pairs) {
      if (pair.fit == Pairing::Fit::OtherShape) verdicts[pair.read] = RowStatus::OtherShape;
      if (pair.fit == Pairing::Fit::OtherType) verdicts[pair.read] = RowStatus::OtherType;
      if (pair.isMisplaced()) verdicts[pair.read] = RowStatus::Misplaced;
    }
    for (RestoreRow& row : m_plan.rows) row.verdict = verdicts[row.tensor];
    for (const Pairing& pair : match.pairs) {
      const bool isOptional = pair.isOptimizerState && match.route != Match::Route::Names;
      if (pair.fit == Pairing::Fit::Missing)
        m_plan.rows.push_back({.name = pair.key, .verdict = isOptional ? RowStatus::Skipped : RowStatus::Missing});
    }
  }

  void addRowsWithoutValues() {
    std::set<std::string_view> seen;
    for (const WantedKey& wanted : m_analysis.keys.wanted)
      if (wanted.fit == WantedKey::Fit::Missing && seen.insert(wanted.key).second)
        m_plan.rows.push_back(
            {.name = wanted.key, .node = {{wanted.graph, kNone}, wanted.node}, .verdict = RowStatus::Missing});
    for (const UnrestoredVariable& variable : m_analysis.keys.unrestored)
      if ((variable.isLost || variable.node.body.graph == m_graph) && seen.insert(variable.name).second)
        m_plan.rows.push_back({.name = variable.name,
                               .node = variable.node,
                               .verdict = variable.isLost ? RowStatus::NotSaved : RowStatus::Skipped});
  }

  RestorePlan& m_plan;
  const Model& m_model;
  const Analysis& m_analysis;
  uint32_t m_graph;
  std::map<DType, bool> m_gpuHolds;
};

/// Passing such a graph on the strength of its constants would say nothing of its weights.
bool lacksItsCheckpoint(const Model& model) {
  const bool isLoneGraph = model.format == &kGraphDefFormat || model.format == &kMetaGraphFormat;
  return isLoneGraph && model.damage.empty() && !model.graphs.empty() && hasVariableOps(model.graphs.front());
}

}  // namespace

Label labelOf(RowStatus status) {
  // In the order of the enum.
  constexpr std::array kLabels{Label{"not_reached", SL_TEXT("restore", "not reached")},
                               Label{"ok", SL_TEXT("restore", "verified")},
                               Label{"skipped", SL_TEXT("restore", "skipped")},
                               Label{"missing", SL_TEXT("restore", "key missing")},
                               Label{"not_saved", SL_TEXT("restore", "never saved")},
                               Label{"wrong_shape", SL_TEXT("restore", "wrong shape")},
                               Label{"wrong_type", SL_TEXT("restore", "wrong type")},
                               Label{"misplaced", SL_TEXT("restore", "wrong variable")},
                               Label{"unreadable", SL_TEXT("restore", "values missing")},
                               Label{"bad_checksum", SL_TEXT("restore", "bad checksum")},
                               Label{"malformed", SL_TEXT("restore", "does not fit its shape")},
                               Label{"non_finite", SL_TEXT("restore", "contains NaN")},
                               Label{"changed_on_device", SL_TEXT("restore", "changed in transfer")},
                               Label{"out_of_memory", SL_TEXT("restore", "out of memory")}};
  static_assert(kLabels.size() == static_cast<size_t>(RowStatus::OutOfMemory) + 1);
  return kLabels.at(static_cast<size_t>(status));
}

WorkerRequest RestorePlan::request() const {
  // A trainer may have saved a newer step since, and then only the second path leads to ours.
  WorkerRequest request{{model->requestedPath, model->tensorflowPath}, fingerprintOf(*model)};
  for (const Gpu& gpu : gpus) request.gpus.push_back(gpu.number);
  for (const RestoreRow& row : rows)
    if (row.tensor != kNone) request.loads.push_back({row.tensor, row.parts});
  request.measureLimits = measureLimits;
  mapValues(*model, request);
  return request;
}

RestorePlan planRestore(const ModelPtr& model, const RestoreRequest& request, const GpuSurvey& survey) {
  GpuSelection selection = selectGpus(survey, request.device, request.target.gpus);
  if (selection.gpus.empty() && request.device.kind == DeviceChoice::Kind::Cuda)
    return {.obstacle = Message(SL_TEXT("restore", "The test cannot run on a GPU.")).then(selection.whyNone)};
  if (lacksItsCheckpoint(*model))
    return {.obstacle = {
                SL_TEXT("restore", "%1 has variables, but no checkpoint to restore them from. Open the checkpoint."),
                model->title}};

  const auto gpus = static_cast<uint32_t>(selection.gpus.size());
  RestorePlan plan{.model = model,
                   .analysis = gpus > 0 ? std::make_shared<const Analysis>(*model, request.target, gpus)
                                        : std::make_shared<const Analysis>(*model, request.target),
                   .gpus = std::move(selection.gpus),
                   .whyNoGpu = std::move(selection.whyNone),
                   .freeOnHost = hostMemory().freeBytes,
                   .measureLimits = request.measureLimits};
  if (plan.analysis->match && !plan.analysis->match->obstacle.empty() && model->damage.empty())
    return {.obstacle = plan.analysis->match->obstacle};
  if (request.device.kind != DeviceChoice::Kind::Cpu && !request.device.gpu && !plan.gpus.empty())
    std::ranges::copy_if(survey.gpus, std::back_inserter(plan.unusable),
                         [&](const Gpu& gpu) { return !survey.isUsable(gpu); });
  Planner(plan).run();
  plan.bytesByDevice.resize(plan.gpus.size() + 1);
  for (const RestoreRow& row : plan.rows)
    for (const DevicePart& part : row.parts)
      plan.bytesByDevice[part.device] = saturatingAdd(plan.bytesByDevice[part.device], part.bytes);
  if (!plan.gpus.empty() && std::all_of(plan.bytesByDevice.begin() + 1, plan.bytesByDevice.end(), std::logical_not())) {
    plan.whyNoGpu = SL_TEXT("restore", "TensorFlow would put none of this model's tensors on a GPU.");
    plan.gpus.clear();
    plan.bytesByDevice.resize(1);
    for (RestoreRow& row : plan.rows)
      for (DevicePart& part : row.parts) part.device = kCpu;
  }
  return plan;
}

}  // namespace savelens
