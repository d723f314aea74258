#include "core/analysis/compare/comparison.h"

#include "core/analysis/keys/key_match.h"
#include "core/analysis/matching/key_roles.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/model/values/value_reader.h"
#include "core/platform/parallel.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

using Kind = VariableChange::Kind;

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
    pair();
    uint64_t bytes = 0;
    for (const VariableChange& change : m_changes)
      bytes = saturatingAdd(bytes, isMeasured(change) ? m_a.tensors[change.a].bytes : 0);
    m_progress.begin(bytes);
    m_a.keepDownloads();
    m_b.keepDownloads();
    const ReadAhead ahead;
    for (const VariableChange& change : m_changes) {
      if (!isMeasured(change)) continue;
      m_a.willRead(m_a.tensors[change.a], ahead);
      m_b.willRead(m_b.tensors[change.b], ahead);
    }
    parallelFor(m_changes.size(), [&](size_t i) { measure(m_changes[i]); });
    findValueTwins(m_result, m_progress);
    std::erase_if(m_changes,
                  [](const VariableChange& change) { return change.kind == Kind::OnlyB && change.twin != kNone; });
    keepUnmovedWeights();
    verifyObjectGraphs();
    sortBySize();
  }

 private:
  static bool isMeasured(const VariableChange& change) {
    return change.kind == Kind::Values || change.kind == Kind::Type;
  }

  void pair() {
    for (const auto& [a, b] : pairTensors(m_a, m_b, m_result.options)) {
      Kind kind = a == kNone ? Kind::OnlyB : Kind::OnlyA;
      if (a != kNone && b != kNone) kind = m_a.tensors[a].dtype != m_b.tensors[b].dtype ? Kind::Type : Kind::Values;
      if (a != kNone && b != kNone && m_a.tensors[a].shape != m_b.tensors[b].shape) kind = Kind::Shape;
      m_changes.push_back({kind, std::string(a != kNone ? m_a.tensors[a].name : m_b.tensors[b].name), a, b});
    }
  }

  /// What breaks a model comes first, and what has merely moved comes last.
  void sortBySize() {
    // In the order of the enum.
    constexpr std::array kRanks{2, 2, 1, 3, 4, 0, 6};
    std::ranges::stable_sort(m_changes, naturalLess,
                             [&](const VariableChange& change) { return m_result.labelOf(change); });
    std::ranges::stable_sort(m_changes, {}, [&](const VariableChange& change) {
      const ValueDistance& distance = change.distance;
      const int rank = change.twin != kNone ? 5 : kRanks.at(static_cast<size_t>(change.kind));
      // A tensor that was all zeros has changed by all that it is now.
      const double size = std::isnan(distance.relative) ? 1 : distance.relative;
      return std::pair(distance.nonFinite > 0 ? 0 : rank, rank == 4 ? -size : 0);
    });
  }

  void measure(VariableChange& change) {
    if (!isMeasured(change) || m_progress.cancelled()) return;
    change.distance = measureDistance({m_a, m_a.tensors[change.a]}, {m_b, m_b.tensors[change.b]}, m_progress);
    if (change.distance.isWithin(m_result.options.tolerance) && change.kind == Kind::Values)
      change.kind = Kind::Unmoved;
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
      return change.kind == Kind::Unmoved &&
             (!wasTrained || !isWeight(change) || change.distance.kind != ValueDistance::Kind::Same);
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

Comparison compareModels(const ModelPtr& a, const ModelPtr& b, Progress& progress, const CompareOptions& options) {
  Comparison result{a, b, options};
  // A graph alone says nothing of another model's variables.
  const bool isGraphAlone = (a->variableCount == 0) != (b->variableCount == 0) && !a->graphs.empty() &&
                            !b->graphs.empty() && (a->variableCount == 0 ? a : b)->format != &kGraphDefFormat;
  if (!isGraphAlone) Comparer(result, progress).run();
  result.comparedGraphs = (a->hasOps() && b->hasOps()) || (a->hasLayers() && b->hasLayers());
  if (result.comparedGraphs) result.graphs = compareGraphs(*a, *b, options, progress);
  if (a->format == &kSavedModelFormat && b->format == &kSavedModelFormat) compareAssets(*a, *b, result.graphs);
  return result;
}

}  // namespace savelens
