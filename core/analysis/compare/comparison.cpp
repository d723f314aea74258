#include "core/analysis/compare/comparison.h"

#include "core/analysis/graph/summary.h"
#include "core/analysis/keys/key_match.h"
#include "core/analysis/matching/key_roles.h"
#include "core/analysis/values/statistics.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/model/values/value_reader.h"
#include "core/platform/parallel.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

using Kind = VariableChange::Kind;

std::map<std::string_view, TensorId> byName(const Model& model) {
  std::map<std::string_view, TensorId> tensors;
  for (const TensorId id : principalTensors(model))
    if (model.tensors[id].name != kObjectGraphKey) tensors.emplace(model.tensors[id].name, id);
  return tensors;
}

/// Equal for equal values. Nothing for one value over and over, which many tensors have by their initializer.
std::optional<std::string> fingerprintOf(const Model& model, const Tensor& tensor, const Progress& progress) {
  if (describe(tensor.dtype).width == 0 || tensor.shape.elements() < 2) return std::nullopt;
  Statistics numbers;
  const NumberSink sink{[&](std::string_view elements) {
                          numbers.add(tensor.dtype, elements, ScanDepth::Statistics);
                          return !progress.cancelled() && numbers.bytes < ByteSource::kChunkBytes;
                        },
                        [](std::string_view, uint64_t) { return false; }};
  readNumbers(model, tensor, sink);
  if (!(numbers.min < numbers.max)) return std::nullopt;
  return typeText(tensor.dtype, tensor.shape) + formatValue(numbers.min) + formatValue(numbers.max) +
         formatValue(numbers.mean());
}

/// The checksum of each asset, by name. One that is missing or cannot be read has none.
std::map<std::string, std::optional<uint32_t>> assetsOf(const Model& model) {
  std::map<std::string, std::optional<uint32_t>> assets;
  for (const ModelFile& file : model.files) {
    if (file.role != FileRole::Asset) continue;
    const absl::StatusOr<SourcePtr> bytes = model.fileSystem->open(joinPath(model.folder, file.name));
    assets[file.properName] = bytes.ok() ? checksumOf(**bytes, (*bytes)->whole()) : std::nullopt;
  }
  return assets;
}

void compareAssets(const Model& a, const Model& b, std::vector<GraphChange>& changes) {
  using enum GraphChange::Kind;
  std::map<std::string, std::optional<uint32_t>> others = assetsOf(b);
  for (const auto& [name, checksum] : assetsOf(a)) {
    const auto other = others.extract(name);
    if (other.empty()) changes.push_back({OnlyA, GraphChange::What::Asset, name});
    if (!other.empty() && (!checksum || checksum != other.mapped()))
      changes.push_back({Changed, GraphChange::What::Asset, name, {}, {{"content"}}});
  }
  for (const auto& [name, checksum] : others) changes.push_back({OnlyB, GraphChange::What::Asset, name});
}

class Comparer {
 public:
  Comparer(Comparison& result, Progress& progress)
      : m_a(*result.a), m_b(*result.b), m_result(result), m_changes(result.variables), m_progress(progress) {}

  void run() {
    pairByName();
    uint64_t bytes = 0;
    for (const VariableChange& change : m_changes)
      bytes = saturatingAdd(bytes, isMeasured(change) ? m_a.tensors[change.a].bytes : 0);
    m_progress.begin(bytes);
    parallelFor(m_changes.size(), [&](size_t i) { measure(m_changes[i]); });
    findTwins();
    keepUnmovedWeights();
    verifyObjectGraphs();
    std::ranges::stable_sort(m_changes, naturalLess, &VariableChange::name);
  }

 private:
  static bool isMeasured(const VariableChange& change) {
    return change.kind == Kind::Values || change.kind == Kind::Type;
  }

  void pairByName() {
    std::map<std::string_view, TensorId> others = byName(m_b);
    for (const auto& [name, id] : byName(m_a)) {
      VariableChange& change = m_changes.emplace_back(VariableChange{Kind::OnlyA, std::string(name), id});
      const auto other = others.extract(name);
      if (other.empty()) continue;
      change.b = other.mapped();
      change.kind = m_a.tensors[id].dtype != m_b.tensors[change.b].dtype ? Kind::Type : Kind::Values;
      if (m_a.tensors[id].shape != m_b.tensors[change.b].shape) change.kind = Kind::Shape;
    }
    for (const auto& [name, id] : others) m_changes.push_back({Kind::OnlyB, std::string(name), kNone, id});
  }

  void measure(VariableChange& change) {
    if (!isMeasured(change) || m_progress.cancelled()) return;
    change.distance = measureDistance({m_a, m_a.tensors[change.a]}, {m_b, m_b.tensors[change.b]}, m_progress);
    if (change.distance.kind == ValueDistance::Kind::Same && change.kind == Kind::Values) change.kind = Kind::Unmoved;
    if (change.distance.kind == ValueDistance::Kind::Unreadable) change.kind = Kind::Unreadable;
    m_progress.advance(m_a.tensors[change.a].bytes);
  }

  /// It is bookkeeping, and so not compared, but no model loads without it.
  void verifyObjectGraphs() {
    const VariableChange change{Kind::Unreadable, std::string(kObjectGraphKey), m_a.findVariable(kObjectGraphKey),
                                m_b.findVariable(kObjectGraphKey)};
    const auto isDamaged = [](const Model& model, TensorId id) {
      return id != kNone && verifyValues(model, model.tensors[id]) != ValueStatus::Ok;
    };
    if (isDamaged(m_a, change.a) || isDamaged(m_b, change.b)) m_changes.push_back(change);
  }

  /// Among those that differ, so that two that have traded places are found too.
  void findTwins() {
    constexpr size_t kMaxTries = 8;
    std::map<std::string, std::vector<VariableChange*>> inB;
    for (VariableChange& change : m_changes)
      if (change.b != kNone && change.kind != Kind::Unmoved)
        if (const auto print = fingerprintOf(m_b, m_b.tensors[change.b], m_progress)) inB[*print].push_back(&change);
    for (VariableChange& change : m_changes) {
      const auto print = change.a != kNone && change.kind != Kind::Unmoved && !inB.empty()
                             ? fingerprintOf(m_a, m_a.tensors[change.a], m_progress)
                             : std::nullopt;
      if (!print || inB[*print].size() > kMaxTries) continue;
      std::vector<VariableChange*> twins = inB[*print];
      std::erase_if(twins, [&](const VariableChange* other) {
        return other == &change ||
               measureDistance({m_a, m_a.tensors[change.a]}, {m_b, m_b.tensors[other->b]}, m_progress).kind !=
                   ValueDistance::Kind::Same;
      });
      if (twins.size() != 1) continue;
      change.twin = twins.front()->b;
      if (twins.front()->kind == Kind::OnlyB) twins.front()->twin = change.a;
    }
  }

  void keepUnmovedWeights() {
    const std::vector<KeyRole> roles = rolesOf(m_a);
    const auto isWeight = [&](const VariableChange& change) {
      return change.a < roles.size() && roles[change.a].kind == KeyRole::Kind::Weight &&
             describe(m_a.tensors[change.a].dtype).kind == ValueKind::Float &&
             m_a.tensors[change.a].shape.elements() > 1;
    };
    const bool wasTrained = std::ranges::any_of(m_changes, [&](const VariableChange& change) {
      return change.kind == Kind::Values && change.twin == kNone && isWeight(change);
    });
    m_result.sameVariables = m_result.count(Kind::Unmoved);
    std::erase_if(m_changes, [&](const VariableChange& change) {
      return change.kind == Kind::Unmoved && !(wasTrained && isWeight(change));
    });
  }

  const Model& m_a;
  const Model& m_b;
  Comparison& m_result;
  std::vector<VariableChange>& m_changes;
  Progress& m_progress;
};

}  // namespace

size_t Comparison::count(VariableChange::Kind kind) const {
  return static_cast<size_t>(std::ranges::count(variables, kind, &VariableChange::kind));
}

bool canBeCompared(const Model& model) {
  const auto hidesTheGraph = [&](const Damage& damage) {
    return damage.file != kNone && model.graphs.empty() && model.files[damage.file].role == FileRole::Graph;
  };
  return model.hasContent() && model.fileSystem->outage().ok() && !model.hasDamagedContainer() &&
         !lacksItsVariables(model) && model.links.empty() && std::ranges::none_of(model.damage, hidesTheGraph) &&
         (!model.hasIndex() || knowsEveryKey(model) || model.damage.empty()) &&
         std::ranges::all_of(model.graphs, &Graph::complete);
}

Comparison compareModels(const ModelPtr& a, const ModelPtr& b, Progress& progress) {
  Comparison result{a, b};
  // A graph alone says nothing of another model's variables.
  const bool isGraphAlone = (a->variableCount == 0) != (b->variableCount == 0) && !a->graphs.empty() &&
                            !b->graphs.empty() && (a->variableCount == 0 ? a : b)->format != &kGraphDefFormat;
  if (!isGraphAlone) Comparer(result, progress).run();
  result.comparedGraphs = !a->graphs.empty() && !b->graphs.empty();
  if (result.comparedGraphs) result.graphs = compareGraphs(*a, *b, progress);
  if (a->format == &kSavedModelFormat && b->format == &kSavedModelFormat) compareAssets(*a, *b, result.graphs);
  return result;
}

}  // namespace savelens
