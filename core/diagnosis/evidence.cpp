#include "core/diagnosis/evidence.h"

#include <algorithm>
#include <set>

#include "core/analysis/signatures/signature_walk.h"
#include "core/base/strings.h"
#include "core/edit/edits.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/common/near_names.h"
#include "core/platform/path.h"

namespace savelens {

Message listedSubjects(const Subjects& subjects, size_t most) {
  // The others are only counted, unless there is just one.
  std::vector<std::string> names;
  for (size_t i = 0; i < std::min(subjects.size(), most + 1); ++i) names.push_back(subjects[i].title());
  return listedAmong(names, subjects.size(), most);
}

std::vector<const Damage*> Evidence::damage(Damage::Kind kind) const {
  std::vector<const Damage*> found;
  for (const Damage& candidate : model.damage)
    if (candidate.kind == kind) found.push_back(&candidate);
  return found;
}

std::string Evidence::pathOf(std::string_view name) const {
  return joinPath(model.folder, name);
}

std::string Evidence::prefix() const {
  if (model.format == &kSavedModelFormat) return pathOf("variables/variables");
  return model.step() != nullptr ? pathOf(model.step()->name) : model.requestedPath;
}

Subject Evidence::fileSubject(FileId id) const {
  if (id == kNone) return {Subject::Kind::Path, model.requestedPath};
  return {Subject::Kind::File, model.files[id].name, id};
}

std::vector<Subject> Evidence::fileSubjects(const std::vector<const Damage*>& list) const {
  std::vector<Subject> subjects;
  subjects.reserve(list.size());
  for (const Damage* entry : list) subjects.push_back(fileSubject(entry->file));
  return subjects;
}

Subject Evidence::nodeSubject(NodeId id) const {
  return subjectOf(model, id);
}

std::vector<BodyId> Evidence::completeBodies() const {
  std::vector<BodyId> bodies = model.bodies();
  std::erase_if(bodies, [&](BodyId id) { return !model.graphs[id.graph].complete; });
  return bodies;
}

TypedBody Evidence::typed(BodyId id) const {
  return {model.graphs[id.graph], id.function, analysis.calls[id.graph], analysis.target.release()};
}

bool Evidence::isAnyNeeded(const std::vector<NodeId>& nodes) const {
  std::map<uint32_t, NeededParts> needed;
  return std::ranges::any_of(nodes, [&](NodeId node) {
    const uint32_t graph = node.body.graph;
    return needed.try_emplace(graph, model, graph, analysis.calls[graph]).first->second.has(node);
  });
}

bool Evidence::isOnlyForGradients(const XlaModule& module) const {
  const BodyId body = module.node.body;
  return body.function != kNone && analysis.calls[body.graph].isGradientOnly(body.function);
}

bool Evidence::isLoaded(BodyId id) const {
  return id.function == kNone || analysis.calls[id.graph].isLive(id.function) ||
         !model.graphs[id.graph].objects.empty();
}

std::vector<TensorId> Evidence::variablesWhere(const std::function<bool(TensorId)>& predicate) const {
  std::vector<TensorId> ids;
  for (TensorId id = 0; id < model.variableCount; ++id)
    if (predicate(id)) ids.push_back(id);
  return ids;
}

std::vector<TensorId> Evidence::lostIn(const std::vector<const Damage*>& list) const {
  std::set<FileId> files;
  for (const Damage* entry : list) files.insert(entry->file);
  return variablesWhere([&](TensorId id) {
    const Tensor& tensor = model.tensors[id];
    return !isAvailable(model, tensor) &&
           std::ranges::any_of(tensor.pieces, [&](const Piece& piece) { return files.contains(piece.file); });
  });
}

void Evidence::accountFor(const std::vector<TensorId>& lost, Finding& finding) const {
  if (lost.empty()) return;
  std::vector<std::string>& survivors = finding.survivors.emplace();
  for (TensorId id = 0; id < model.variableCount; ++id)
    if (isIntact(id)) survivors.emplace_back(model.tensors[id].name);
  std::vector<Subject> hit;
  hit.reserve(lost.size());
  for (const TensorId id : lost) hit.push_back(tensorSubject(id));
  finding.subjects.append(hit);
  const Message rest = survivors.empty() ? SL_TEXT("findings", "None is intact.")
                                         : counted(survivors.size(), SL_TEXT("findings", "%1 is intact: %2."),
                                                   SL_TEXT("findings", "%1 are intact: %2."), listed(survivors));
  finding.message = finding.message
                        .then(counted(lost.size(), SL_TEXT("findings", "%1 tensor is lost: %2."),
                                      SL_TEXT("findings", "%1 tensors are lost: %2."), listedSubjects(hit)))
                        .then(rest);
  const std::span<const Step> older = std::span(model.steps).first(std::min(model.openedStep, model.steps.size()));
  const auto whole = std::ranges::find_if(older.rbegin(), older.rend(), &Step::isWhole);
  if (model.isTrainingCheckpoint() && whole != older.rend())
    finding.advice = finding.advice.then({SL_TEXT("findings", "The earlier checkpoint %1 is here too."), whole->name});
}

bool Evidence::isIntact(TensorId id) const {
  return scan != nullptr ? (*scan)[id].ok() : isAvailable(model, model.tensors[id]);
}

bool Evidence::hasBadValues() const {
  return !variablesWhere([&](TensorId id) { return !isIntact(id); }).empty();
}

bool Evidence::isStepInDoubt() const {
  if (!model.isWholeFolder || !model.state || model.state->namesAFolder()) return false;
  const StateFile& state = *model.state;
  // An empty file, or one with no entry, has named nothing.
  if (state.current.empty() && (state.parsed || model.files[state.file].size == 0)) return false;
  if (namedStep(model.steps, state) == model.step()) return false;
  // A plain name that no step has is known to be gone. Any other may be of a step that is here.
  const std::string_view name = stepOfEntry(state.current);
  const auto isAlike = [&](const Step& step) { return isNearName(step.name, name); };
  const bool isGone = state.parsed && isAscii(name) && std::ranges::none_of(model.steps, isAlike);
  return !isGone && std::ranges::count_if(model.steps, &Step::exists) > 1;
}

std::optional<Edit> Evidence::stateRepair() const {
  const Step* step = model.step();
  if (step == nullptr || (!step->isWhole() && (model.variableCount == 0 || hasBadValues()))) return std::nullopt;
  const Message summary =
      step->name.empty()
          ? SL_TEXT("findings", "Give the unnamed files a prefix, and write a “checkpoint” file that points to it.")
          : Message(SL_TEXT("findings", "Write a “checkpoint” file that points to “%1” by a relative path."),
                    step->name);
  Edit edit{
      .summary = summary, .change = regenerateStateFile(), .optIn = isStepInDoubt(), .aspect = Edit::Aspect::StateFile};
  if (edit.optIn)
    edit.summary = summary.then(SL_TEXT("findings",
                                        "This may not be the step that the old file pointed to, so the repair is "
                                        "opt-in. To use a different step, open that step."));
  return edit;
}

Edit Evidence::renaming(const Damage& damage) const {
  return {{SL_TEXT("file", "Rename %1 to %2."), file(damage).name, file(damage).properName},
          correctFiles({damage.file})};
}

void Evidence::weighByRole(const Damage& damage, Finding& finding) const {
  if (damage.file == kNone) return;
  if (file(damage).name == kFingerprintName) finding.severity = Severity::Warning;  // No loader checks it.
  if (file(damage).role == FileRole::Asset && damage.kind == Damage::Kind::Empty) finding.severity = Severity::Warning;
  if (file(damage).role != FileRole::State) return;
  finding.severity = severityOfState();
  if (!finding.rule->repair.empty()) finding.repair = stateRepair();
}

}  // namespace savelens
