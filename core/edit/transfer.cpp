#include "core/edit/transfer.h"

#include <algorithm>

#include "core/analysis/analysis.h"
#include "core/analysis/graph/graph_initializers.h"
#include "core/analysis/matching/layer_pairs.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/edit/checkpoint/key_edits.h"
#include "core/edit/draft.h"
#include "core/edit/gathered_values.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/formats/saved_model/saved_model_reader.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

constexpr TensorId kKeepNew = KeyChoices::kKeepNew;

bool isOfSameKind(DType saved, DType wanted) {
  const auto isFloat = [](DType dtype) { return describe(dtype).kind == ValueKind::Float; };
  return wanted == DType::Invalid || saved == wanted ||
         (describe(saved).width > 0 && describe(wanted).width > 0 && isFloat(saved) == isFloat(wanted));
}

/// It starts as a copy of its variable.
bool isAverage(const Pairing& pair) {
  return pair.key.ends_with("/ExponentialMovingAverage");
}

TensorId fittingSource(const Model& model, const Pairing& pair) {
  const TensorId source = pair.best();
  if (source == kNone || (source == pair.read && (pair.isOfOtherLayer || pair.isMisplaced()))) return kNone;
  const Tensor& tensor = model.tensors[source];
  return pair.shape.admits(tensor.shape) && isOfSameKind(tensor.dtype, pair.dtype) ? source : kNone;
}

absl::StatusOr<WrittenFiles> refillSavedModel(const Model& other, const Contents& contents, const Progress& progress) {
  absl::StatusOr<WrittenFiles> written = writeBundle(contents, kVariablesPrefix, progress);
  if (!written.ok()) return written;
  written->open.clear();
  const FilePlan survey = surveyFolder(other, progress);
  if (!survey.obstacle.empty()) return dataLoss(survey.obstacle);
  for (const PlannedFile& file : survey.files) {
    // A stale fingerprint would give the new model the old one's identity.
    if (file.name.starts_with("variables/") || file.name == kFingerprintName) continue;
    const absl::StatusOr<SourcePtr> content = other.fileSystem->open(joinPath(other.folder, file.name));
    if (!content.ok()) return dataLoss(reasonOf(content.status(), file.name));
    written->files[file.name] = *content;
  }
  return written;
}

class Transfer {
 public:
  Transfer(Draft& draft, const Match& match, const KeyChoices& choices)
      : m_draft(draft),
        m_model(draft.original()),
        m_other(*draft.target().against),
        m_match(match),
        m_choices(choices),
        m_values(draft.progress()) {}

  absl::Status run() {
    if (!m_choices.renames.empty() || m_choices.stripsOptimizer)
      return dataLoss(
          {SL_TEXT("transfer",
                   "The copy has the keys of %1, so they cannot be renamed or stripped. Do that to the copy."),
           m_other.title});
    std::set<TensorId> dropped;
    for (const std::string& pattern : m_choices.drops) {
      const absl::StatusOr<std::vector<TensorId>> ids = variablesMatching(m_model, pattern);
      if (!ids.ok()) return ids.status();
      dropped.insert(ids->begin(), ids->end());
    }
    const std::vector<TensorId> sources = chooseSources(m_model, m_match, m_choices, dropped);
    if (absl::Status status = check(sources); !status.ok()) return status;
    findInitializers();
    for (size_t i = 0; i < sources.size(); ++i)
      if (absl::Status status = fill(m_match.pairs[i], sources[i]); !status.ok())
        return dataLoss({SL_TEXT("repair", "%1 cannot be written: %2."), m_match.pairs[i].label(), reasonOf(status)});
    // Such as its object graph and its seeds.
    for (const Tensor& tensor : m_other.variables())
      if (!m_values.has(tensor.name))
        m_values.add(std::string(tensor.name), m_other, tensor, tensor.dtype).IgnoreError();
    const Model& values = m_values.finish();
    const absl::StatusOr<WrittenFiles> written = write(values);
    if (!written.ok()) return written.status();
    m_draft.become(*written, values.variableCount);
    announce();
    announceUnused(sources);
    return absl::OkStatus();
  }

 private:
  [[nodiscard]] absl::Status check(const std::vector<TensorId>& sources) const {
    std::vector<std::string> lacking;
    bool getsAnything = false;
    for (size_t i = 0; i < sources.size(); ++i) {
      const Pairing& pair = m_match.pairs[i];
      if (sources[i] == kNone) lacking.emplace_back(pair.label());
      if (sources[i] >= kKeepNew) continue;
      const Tensor& source = m_model.tensors[sources[i]];
      getsAnything = getsAnything || (!pair.isOptimizerState && describe(source.dtype).kind != ValueKind::Signed);
      if (!pair.shape.admits(source.shape))
        return dataLoss({SL_TEXT("repair", "%1 has the shape %2, but %3 needs %4."), source.label(),
                         source.shape.text(), pair.label(), pair.shape.text()});
    }
    if (!getsAnything)
      return dataLoss({SL_TEXT("transfer", "No weight of %1 is known to belong in %2. Pair them yourself."),
                       m_model.title, m_other.title});
    if (lacking.empty()) return absl::OkStatus();
    return dataLoss({SL_TEXT("transfer", "Nothing fits %1. Pair those, or let them keep the values of %2."),
                     listed(lacking), m_other.title});
  }

  void findInitializers() {
    if (m_match.graph != kNone) m_graphInitializers.emplace(m_other, m_other.graphs[m_match.graph]);
    if (m_other.variableCount > 0 || m_other.format->blankVariables == nullptr) return;
    for (BlankVariable& blank : m_other.format->blankVariables(m_other).value_or(std::vector<BlankVariable>()))
      m_blanks[blank.key] = std::move(blank);
  }

  absl::Status fill(const Pairing& pair, TensorId source) {
    const Tensor* own = pair.own != kNone ? &m_other.tensors[pair.own] : nullptr;
    const std::string key = own != nullptr ? std::string(own->name) : pair.key;
    const auto blank = m_blanks.find(key);
    DType dtype = own != nullptr ? own->dtype : pair.dtype;
    if (blank != m_blanks.end()) dtype = blank->second.dtype;
    if (source != kKeepNew) {
      const Tensor& tensor = m_model.tensors[source];
      if (!pair.isOptimizerState) m_moves.emplace_back(tensor.label(), pair.label());
      if (dtype != DType::Invalid && describe(dtype).width < describe(tensor.dtype).width)
        m_rounded.emplace_back(pair.label());
      return m_values.add(key, m_model, tensor, dtype != DType::Invalid ? dtype : tensor.dtype);
    }
    (own != nullptr ? m_draft.plan().keptNew : m_draft.plan().drawn).push_back(key);
    if (pair.isOptimizerState) m_resetsOptimizer = true;
    if (!pair.isOptimizerState) (own != nullptr ? m_kept : m_drawn).emplace_back(pair.label());
    if (own != nullptr) return m_values.add(key, m_other, *own, dtype);
    const uint32_t owner = m_match.owners[&pair - m_match.pairs.data()];
    const Pairing& original = isAverage(pair) && owner != kNone ? m_match.pairs[owner] : pair;
    Initializer initializer{.name = "?"};
    if (m_graphInitializers) initializer = m_graphInitializers->of(original.node);
    if (blank != m_blanks.end()) initializer = blank->second.initializer;
    if (initializer.values == kNone) return m_values.draw(key, original.key, initializer, dtype, pair.shape);
    const Tensor& constant = m_other.tensors[initializer.values];
    return constant.shape == pair.shape ? m_values.add(key, m_other, constant, dtype)
                                        : m_values.draw(key, key, {.name = "Const"}, dtype, pair.shape);
  }

  [[nodiscard]] absl::StatusOr<WrittenFiles> write(const Model& values) const {
    const Progress& progress = m_draft.progress();
    if (m_other.format->refill != nullptr)
      return m_other.format->refill({m_other, values, m_choices.isWeightsOnly}, progress);
    if (m_choices.isWeightsOnly)
      return dataLoss({SL_TEXT("transfer", "%1 is no Keras file, so there is no .weights.h5 for it."), m_other.title});
    Contents contents{values, m_other.isTrainingCheckpoint() ? plainStepName(m_other) : "model.ckpt"};
    for (TensorId id = 0; id < values.variableCount; ++id)
      contents.keys.push_back({std::string(values.tensors[id].name), id});
    if (m_other.format == &kSavedModelFormat) return refillSavedModel(m_other, contents, progress);
    contents.metaGraph = metaGraphOfTarget(m_other, m_match);
    return kCheckpointFormat.write(contents, progress);
  }

  void announce() const {
    FilePlan& plan = m_draft.plan();
    plan.isTransfer = true;
    plan.keepsSignatures = false;
    const bool isWhole = m_other.format == &kSavedModelFormat || !m_other.format->isNative;
    plan.conversion = isWhole ? m_other.format : &kCheckpointFormat;
    // The summary names just the first few.
    constexpr size_t kMaxListed = 4;
    for (const auto& [names, what] : {std::pair(&m_kept, SL_TEXT("transfer", "Kept from the new model.")),
                                      std::pair(&m_drawn, SL_TEXT("transfer", "Drawn anew."))})
      for (const std::string& name : std::span(*names).first(names->size() > kMaxListed ? names->size() : 0))
        plan.alterations.push_back({name, what});
    for (const auto& [from, to] : m_moves)
      if (!from.ends_with(to) && !to.ends_with(from))
        plan.alterations.push_back({std::string(to), {SL_TEXT("transfer", "From %1."), from}});
    Message summary = counted(m_moves.size(), SL_TEXT("transfer", "Write %2 with %1 variable of %3."),
                              SL_TEXT("transfer", "Write %2 with %1 variables of %3."), m_other.title, m_model.title);
    if (!m_rounded.empty())
      summary = summary.then({SL_TEXT("transfer", "Converted to a narrower type: %1."), listed(m_rounded)});
    if (m_resetsOptimizer)
      summary = summary.then(SL_TEXT("transfer", "Optimizer state that cannot follow its weight is the new model's."));
    if (hasVocabulary())
      summary = summary.then(SL_TEXT(
          "transfer", "The vocabulary is the new model's, and must be the one that the weights were trained with."));
    plan.repairs.push_back({"option/transfer", summary, Edit::Aspect::Transfer});
    if (!m_kept.empty())
      plan.repairs.push_back(
          {"option/keep-new", {SL_TEXT("transfer", "These keep their new values: %1."), listed(m_kept)}});
    if (!m_drawn.empty())
      plan.repairs.push_back(
          {"option/keep-new", {SL_TEXT("transfer", "These are drawn from their initializers: %1."), listed(m_drawn)}});
  }

  /// Beside the old head, they may be what a variable that stays new should have got.
  void announceUnused(const std::vector<TensorId>& sources) const {
    const std::set<TensorId> used(sources.begin(), sources.end());
    std::vector<std::string> names;
    for (const NamedWeight& weight : namedWeights(m_model))
      if (!used.contains(weight.id)) names.emplace_back(weight.name);
    if (names.empty()) return;
    Message& summary = std::ranges::find(m_draft.plan().repairs, "option/transfer", &AppliedEdit::id)->summary;
    summary = summary.then({SL_TEXT("transfer", "Left unused: %1."), listed(names)});
  }

  [[nodiscard]] bool hasVocabulary() const {
    return !m_other.graphs.empty() && std::ranges::any_of(m_other.graphs.front().top.nodes, [](const Node& node) {
      return isOneOf(node.op, {"TextVectorization", "StringLookup", "IntegerLookup", "HashTableV2"});
    });
  }

  Draft& m_draft;
  const Model& m_model;
  const Model& m_other;
  const Match& m_match;
  const KeyChoices& m_choices;
  GatheredValues m_values;
  std::optional<GraphInitializers> m_graphInitializers;
  std::map<std::string, BlankVariable> m_blanks;
  std::vector<std::pair<std::string_view, std::string_view>> m_moves;
  std::vector<std::string> m_kept;
  std::vector<std::string> m_drawn;
  std::vector<std::string> m_rounded;
  bool m_resetsOptimizer = false;
};

struct TransferPass {
  static constexpr Draft::Stage kStage = Draft::Stage::Keys;

  KeyChoices choices;

  void operator()(Draft& draft) const {
    const ModelPtr& other = draft.target().against;
    if (!other) return draft.refuse(SL_TEXT("repair", "A pairing needs a model to restore into."));
    const Analysis analysis(draft.original(), draft.target());
    if (analysis.matched() == nullptr) return draft.refuse(analysis.match->obstacle);
    if (const absl::Status status = Transfer(draft, *analysis.matched(), choices).run(); !status.ok())
      draft.refuse(reasonOf(status));
  }
};

}  // namespace

std::vector<TensorId> chooseSources(const Model& model, const Match& match, const KeyChoices& choices,
                                    const std::set<TensorId>& dropped) {
  std::vector<TensorId> sources;
  for (const Pairing& pair : match.pairs) {
    const auto chosen = choices.pairs.find(pair.key);
    TensorId source = chosen != choices.pairs.end() ? chosen->second : fittingSource(model, pair);
    if (dropped.contains(source) || (source == kNone && (choices.keepsNew || pair.isOptimizerState))) source = kKeepNew;
    // Keras keeps it in a list that names neither the weights nor the optimizer.
    if (pair.isOptimizerState && match.route != Match::Route::Names && chosen == choices.pairs.end()) source = kKeepNew;
    sources.push_back(source);
  }
  for (size_t i = 0; i < sources.size(); ++i) {
    const uint32_t owner = match.owners[i];
    if (owner == kNone || choices.pairs.contains(match.pairs[i].key)) continue;
    if (sources[i] < kKeepNew && match.roles[sources[i]].owner == sources[owner]) continue;
    sources[i] = isAverage(match.pairs[i]) ? sources[owner] : kKeepNew;
  }
  return sources;
}

bool KeyChoices::transfers(const Match* match) const {
  return keepsNew || isWeightsOnly || (match != nullptr && match->needsTransfer()) ||
         std::ranges::any_of(pairs, [](const auto& pair) { return pair.second == kKeepNew; });
}

Change transferValues(KeyChoices choices) {
  return [choices = std::move(choices)](Draft& draft) {
    if (KeyChoices& all = draft.pass<TransferPass>().choices; !choices.empty()) all = choices;
  };
}

}  // namespace savelens
