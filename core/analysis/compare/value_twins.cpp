#include <algorithm>
#include <numeric>

#include "core/analysis/compare/comparison.h"
#include "core/analysis/matching/name_likeness.h"
#include "core/analysis/values/statistics.h"
#include "core/model/values/axis_walk.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"
#include "core/platform/parallel.h"

// Tensors that have the same values under another name, or with their axes in another order.
namespace savelens {
namespace {

using Dims = std::vector<int64_t>;
using Kind = VariableChange::Kind;

constexpr uint64_t kLargestTransposed = uint64_t{1} << 30U;
constexpr size_t kMaxAxes = 5;
constexpr size_t kMaxCandidates = 512;
constexpr size_t kMaxTries = 8;

Dims squeezed(const Shape& shape) {
  Dims dims = shape.dims;
  std::erase(dims, 1);
  return dims;
}

/// A tensor that lacks a twin so far.
struct Loner {
  VariableChange* change = nullptr;
  TensorId id = kNone;
  Dims sizes;  ///< Sorted.
  Statistics numbers;

  [[nodiscard]] bool isOneValue() const { return numbers.min == numbers.max; }
};

/// Whether `a` is `b`, whose values are `bytes`, with the axes taken in that order.
bool isSameInOrder(TensorRef a, TensorRef b, const std::string& bytes, const std::vector<size_t>& order,
                   double tolerance) {
  const Dims dims = squeezed(b.tensor.shape);
  const size_t width = describe(b.tensor.dtype).width;
  std::vector<uint64_t> strides;
  for (const size_t axis : order)
    strides.push_back(
        std::accumulate(dims.begin() + static_cast<ptrdiff_t>(axis) + 1, dims.end(), width, std::multiplies()));
  AxisWalk walk(squeezed(a.tensor.shape), strides);
  const auto compare = [&](std::string_view elements) {
    std::vector<double> own(elements.size() / describe(a.tensor.dtype).width);
    std::vector<double> others(own.size());
    std::string gathered;
    for (size_t i = 0; i < own.size(); ++i) gathered.append(bytes, walk.next(), width);
    convertToDouble(a.tensor.dtype, elements, own);
    convertToDouble(b.tensor.dtype, gathered, others);
    return std::ranges::equal(own, others, [&](double x, double y) {
      return x == y || std::abs(x - y) <= tolerance || (std::isnan(x) && std::isnan(y));
    });
  };
  return readNumbers(a.model, a.tensor, {compare}) == ValueStatus::Ok;
}

bool isTransposed(TensorRef a, TensorRef b, double tolerance, const Progress& progress) {
  const Dims own = squeezed(a.tensor.shape);
  const Dims other = squeezed(b.tensor.shape);
  if (own.size() < 2 || own.size() > kMaxAxes || b.tensor.bytes > kLargestTransposed) return false;
  const absl::StatusOr<FlatValues> flat = flatten(b.model, b.tensor, progress);
  const std::string bytes = flat.ok() ? flat->source->readRange(flat->range) : "";
  std::vector<size_t> order(own.size());
  std::iota(order.begin(), order.end(), 0);
  while (bytes.size() == b.tensor.bytes && std::ranges::next_permutation(order).found && !progress.cancelled())
    if (std::ranges::equal(own, order, {}, {}, [&](size_t axis) { return other[axis]; }) &&
        isSameInOrder(a, b, bytes, order, tolerance))
      return true;
  return false;
}

/// Whatever parts the names of one format, such as "/" or ".".
std::string scopeOf(std::string_view name) {
  return std::string(name.substr(0, name.find_last_of("/.") + 1));
}

SpelledName spelled(const Tensor& tensor) {
  std::string name(tensor.label());
  std::ranges::replace(name, '.', '/');
  return SpelledName(name);
}

class TwinSearch {
 public:
  TwinSearch(Comparison& comparison, const Progress& progress)
      : m_a(*comparison.a), m_b(*comparison.b), m_tolerance(comparison.options.tolerance), m_progress(progress) {
    for (VariableChange& change : comparison.variables) {
      // Training leaves a large tensor near what it was, and nothing else comes so near.
      const bool isTrained = change.kind == Kind::Values && change.distance.cosine > 0.9 &&
                             m_a.tensors[change.a].bytes > ByteSource::kChunkBytes;
      if (change.kind == Kind::Unmoved || change.kind == Kind::Unreadable || isTrained) continue;
      if (change.a != kNone) m_inA.push_back({&change, change.a});
      if (change.b != kNone) m_inB.push_back({&change, change.b});
    }
  }

  void run() {
    if (m_inA.empty() || m_inB.empty()) return;
    survey(m_a, m_inA);
    survey(m_b, m_inB);
    std::ranges::sort(m_inB, {}, [](const Loner& one) { return std::tie(one.sizes, one.numbers.min); });
    for (const Loner& own : m_inA)
      if (!own.isOneValue()) takeTheOnly(own, candidatesFor(own));
    // Zeros are zeros anywhere, so there the names have to agree too.
    for (const Loner& own : m_inA)
      if (own.change->kind == Kind::OnlyA && own.change->twin == kNone)
        takeTheOnly(own, likest(own, candidatesFor(own)));
  }

 private:
  using Loners = std::vector<const Loner*>;

  void survey(const Model& model, std::vector<Loner>& loners) const {
    parallelFor(loners.size(), [&](size_t i) {
      Loner& own = loners[i];
      const Tensor& tensor = model.tensors[own.id];
      const NumberSink sink{[&](std::string_view elements) {
                              own.numbers.add(tensor.dtype, elements, ScanDepth::Statistics);
                              return !m_progress.cancelled();
                            },
                            [](std::string_view, uint64_t) { return false; }};
      own.sizes = squeezed(tensor.shape);
      std::ranges::sort(own.sizes);
      if (describe(tensor.dtype).width == 0 || readNumbers(model, tensor, sink) != ValueStatus::Ok) own.numbers = {};
    });
    std::erase_if(loners, [](const Loner& one) { return one.numbers.finite == 0; });
  }

  [[nodiscard]] Loners candidatesFor(const Loner& own) const {
    const double least = own.numbers.min - m_tolerance;
    Loners found;
    auto other = std::ranges::lower_bound(m_inB, std::tie(own.sizes, least), {},
                                          [](const Loner& one) { return std::tie(one.sizes, one.numbers.min); });
    for (size_t seen = 0;
         other != m_inB.end() && other->sizes == own.sizes && other->numbers.min <= own.numbers.min + m_tolerance;
         ++other) {
      if (++seen > kMaxCandidates) return {};
      if (std::abs(other->numbers.max - own.numbers.max) <= m_tolerance && !m_taken.contains(other->id))
        found.push_back(&*other);
    }
    return found;
  }

  [[nodiscard]] Loners likest(const Loner& own, const Loners& candidates) const {
    const SpelledName name = spelled(m_a.tensors[own.id]);
    Loners best;
    std::pair<bool, double> most{false, 0.5};
    for (const Loner* other : candidates) {
      if (other->change->kind != Kind::OnlyB) continue;
      const std::pair likeness(
          m_scopes.contains({scopeOf(m_a.tensors[own.id].label()), scopeOf(m_b.tensors[other->id].label())}),
          name.likenessTo(spelled(m_b.tensors[other->id])).sharedWords);
      if (likeness > most) best.clear();
      if (likeness >= most) best.push_back(other);
      most = std::max(most, likeness);
    }
    return best;
  }

  void takeTheOnly(const Loner& own, const Loners& candidates) {
    const TensorRef a{m_a, m_a.tensors[own.id]};
    std::vector<std::pair<const Loner*, bool>> twins;
    for (const Loner* other : candidates.size() <= kMaxTries ? candidates : Loners()) {
      const TensorRef b{m_b, m_b.tensors[other->id]};
      const bool isSame = squeezed(a.tensor.shape) == squeezed(b.tensor.shape) &&
                          measureDistance(a, b, m_progress).isWithin(m_tolerance);
      if (isSame && other->change != own.change) twins.emplace_back(other, false);
      if (!isSame && isTransposed(a, b, m_tolerance, m_progress)) twins.emplace_back(other, true);
    }
    if (twins.size() != 1) return;
    const auto [twin, isTurned] = twins.front();
    own.change->twin = twin->id;
    own.change->isTransposed = isTurned;
    if (twin->change->kind == Kind::OnlyB) twin->change->twin = own.id;
    m_taken.insert(twin->id);
    if (!scopeOf(a.tensor.label()).empty())
      m_scopes.emplace(scopeOf(a.tensor.label()), scopeOf(m_b.tensors[twin->id].label()));
  }

  const Model& m_a;
  const Model& m_b;
  double m_tolerance;
  const Progress& m_progress;
  std::vector<Loner> m_inA;
  std::vector<Loner> m_inB;
  std::set<TensorId> m_taken;
  std::set<std::pair<std::string, std::string>> m_scopes;  ///< Of the twins so far.
};

}  // namespace

void findValueTwins(Comparison& comparison, const Progress& progress) {
  TwinSearch(comparison, progress).run();
}

}  // namespace savelens
