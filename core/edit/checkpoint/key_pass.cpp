#include "core/base/reason.h"
#include "core/edit/checkpoint/key_edits.h"
#include "core/edit/draft.h"

namespace savelens {
namespace {

/// In text, if it was.
SourcePtr metaFileOf(const Model& model) {
  const ModelFile& file = model.files[model.graphs.front().file];
  return file.isText && model.graphs.front().field.size == 0 ? file.content : metaGraphOf(model, 0);
}

bool canKeepGraphs(const Draft& draft, const KeyEdits& edits) {
  const Model& model = draft.original();
  const auto changesItsVariable = [&](const KeyAssignment& key) {
    return key.dtype != DType::Invalid || !key.slice.empty() || (key.isJoined && edits.targetsOtherModel);
  };
  if (!model.hasOps() || std::ranges::any_of(edits.keys, changesItsVariable)) return false;
  if (model.hasObjectGraph()) return model.format == &kSavedModelFormat && !edits.targetsOtherModel;
  return model.findVariable(kObjectGraphKey) == kNone && std::ranges::all_of(model.graphs, hasEditableSaver);
}

/// For a copy that lacks the original's graph. Returns what tells the user.
Message withdrawGraphEdits(std::vector<AppliedEdit>& applied) {
  std::set<std::string> ids;
  for (const AppliedEdit& edit : applied)
    if (edit.editsGraph) ids.emplace(edit.id);
  if (std::erase_if(applied, [](const AppliedEdit& edit) { return edit.editsGraph; }) == 0) return {};
  return {SL_TEXT("repair", "Not applied, because the copy lacks the original's graph: %1."),
          listed({ids.begin(), ids.end()})};
}

Message sayGraphIsLost(const Message& why) {
  if (why.empty())
    return SL_TEXT("repair", "The copy is a checkpoint without the graph, which still asks for the old keys.");
  return Message(SL_TEXT("repair", "The copy is a checkpoint.")).then(why);
}

/// Gives the draft a checkpoint with these keys, and a graph that restores it. Returns what became of the graph.
Message rewriteCheckpoint(Draft& draft, const Analysis& analysis, const KeyEdits& edits, bool sharesEqualValues) {
  const Model& model = draft.original();
  Contents contents{model, model.isTrainingCheckpoint() ? plainStepName(model) : "model.ckpt", edits.keys};
  if (edits.targetsOtherModel && !draft.needsItsGraph)
    contents.metaGraph = metaGraphOfTarget(*analysis.target.against, *analysis.matched());
  contents.sharesEqualValues = sharesEqualValues;
  bool keepsGraphs = !contents.metaGraph && canKeepGraphs(draft, edits);
  Message whyNot;
  if (keepsGraphs && model.hasObjectGraph()) {
    const absl::StatusOr<std::string> objectGraph = updateSavedObjects(draft, edits.keys);
    keepsGraphs = objectGraph.ok();
    if (keepsGraphs) contents.objectGraph = *objectGraph;
    if (!keepsGraphs)
      whyNot = {SL_TEXT("repair", "It cannot stay a SavedModel, because %1."), reasonOf(objectGraph.status())};
  }
  if (keepsGraphs) updateSavers(draft, edits.keys);
  if (!keepsGraphs && edits.changesAnything && model.findVariable(kObjectGraphKey) != kNone) {
    contents.objectGraph = objectGraphFor(model, edits.keys, OldEdges::Replaced);
    if (!contents.objectGraph)
      draft.refuse(SL_TEXT("repair",
                           "A new key would take the place of an object that holds other variables, and no restore "
                           "would find those. Choose another name."));
  }
  if (draft.needsItsGraph && !keepsGraphs)
    draft.refuse(Message(SL_TEXT("repair",
                                 "Constants can move only if the copy keeps its graph, and the graph cannot be adapted "
                                 "to these key changes. Leave out one or the other."))
                     .then(whyNot));

  constexpr Text kInStep =
      SL_TEXT("repair", "The graph is changed to restore the new keys; its variables keep their names.");
  if (keepsGraphs && model.format == &kSavedModelFormat) {
    draft.replaceVariables(contents);
    return model.hasObjectGraph() ? SL_TEXT("repair", "The copy stays a SavedModel, whose objects follow the keys.")
                                  : kInStep;
  }
  if (keepsGraphs) contents.metaGraph = metaFileOf(*draft.reread());
  draft.convertTo(kCheckpointFormat, contents);
  if (keepsGraphs) return kInStep;
  const Message leftOut = withdrawGraphEdits(draft.plan().repairs);
  if (contents.metaGraph)
    return Message(SL_TEXT("repair", "The copy's graph is that of %1."), analysis.target.against->title).then(leftOut);
  return model.graphs.empty() ? Message() : sayGraphIsLost(whyNot).then(leftOut);
}

void announce(const KeyEdits& edits, const Message& aboutGraph, std::vector<AppliedEdit>& applied) {
  const auto add = [&](std::string_view id, const std::vector<std::string>& keys, Text one, Text many) {
    if (!keys.empty()) applied.push_back({id, counted(keys.size(), one, many, listed(keys))});
  };
  add("option/pair", edits.paired, SL_TEXT("repair", "Pair %1 key as you chose, overriding any proposal: %2."),
      SL_TEXT("repair", "Pair %1 keys as you chose, overriding any proposal: %2."));
  add("option/rename", edits.renamed, SL_TEXT("repair", "Rename %1 key: %2."),
      SL_TEXT("repair", "Rename %1 keys: %2."));
  add("option/rename", edits.relabelled,
      SL_TEXT("repair", "Rename %1 variable: %2. Its key stays, since a restore goes by that."),
      SL_TEXT("repair", "Rename %1 variables: %2. Their keys stay, since a restore goes by those."));
  add("option/drop", edits.dropped, SL_TEXT("repair", "Drop %1 key: %2."), SL_TEXT("repair", "Drop %1 keys: %2."));
  add("option/strip-optimizer", edits.stripped, SL_TEXT("repair", "Drop %1 key of optimizer state: %2."),
      SL_TEXT("repair", "Drop %1 keys of optimizer state: %2."));
  if (applied.empty()) return;
  Message& last = applied.back().summary;
  if (!edits.displaced.empty())
    last = last.then({SL_TEXT("repair", "The previous %1 is kept under replaced/."), listed(edits.displaced)});
  if (edits.keepsNumberedSlots)
    last = last.then(SL_TEXT("repair",
                             "The optimizer stores its slots by index, so they are left unchanged. If the layers will "
                             "change, strip the optimizer's state too."));
  last = last.then(aboutGraph);
}

/// All the changes to the checkpoint, which is written once.
struct KeyPass {
  static constexpr Draft::Stage kStage = Draft::Stage::Keys;

  std::vector<KeyAssignment> assignments;
  std::set<TensorId> joined;
  KeyChoices choices;
  bool sharesEqualValues = false;
  bool takesSpareObjectGraph = false;

  void operator()(Draft& draft) const {
    if (editKeys(draft) || (joined.empty() && !sharesEqualValues && !takesSpareObjectGraph)) return;
    Contents contents{.model = draft.original(), .sharesEqualValues = sharesEqualValues};
    if (takesSpareObjectGraph) contents.objectGraph = contents.model.spareObjectGraph->bytes;
    for (TensorId id = 0; id < contents.model.variableCount; ++id)
      contents.keys.push_back(
          {.key = std::string(contents.model.tensors[id].name), .from = id, .isJoined = joined.contains(id)});
    draft.replaceVariables(contents);
  }

  /// False if the keys stay as they are.
  bool editKeys(Draft& draft) const {
    const Model& model = draft.original();
    // Slices that are joined for another model no longer fit the checkpoint's own graph.
    const bool joinsForAnother = !joined.empty() && draft.target().against && model.isTrainingCheckpoint();
    if (!model.hasFormat() || (assignments.empty() && choices.empty() && !joinsForAnother)) return false;
    const Analysis analysis(model, draft.target());
    KeyEdits edits = planKeyEdits(model, analysis, assignments, choices);
    draft.refuse(edits.obstacle);
    if (!edits.obstacle.empty() || (!edits.changesAnything && !joinsForAnother)) return false;
    if (takesSpareObjectGraph)
      draft.refuse(SL_TEXT("repair",
                           "The keys cannot change while the object graph is lost. Repair that first, and then change "
                           "the keys of the copy."));
    edits.targetsOtherModel = edits.targetsOtherModel || joinsForAnother;
    for (KeyAssignment& key : edits.keys) key.isJoined = joined.contains(key.from);
    const Message aboutGraph = rewriteCheckpoint(draft, analysis, edits, sharesEqualValues);
    announce(edits, aboutGraph, draft.plan().repairs);
    draft.plan().dropsOnRequest = !choices.drops.empty();
    draft.plan().droppedWeights = edits.droppedWeights;
    return true;
  }
};

}  // namespace

SourcePtr metaGraphOfTarget(const Model& target, const Match& match) {
  if (match.graph == kNone) return nullptr;
  const Graph& graph = target.graphs[match.graph];
  const auto readsOldFormat = [](const Node& node) { return node.op == "RestoreSlice" || node.op == "Restore"; };
  return graph.sections.empty() || std::ranges::any_of(graph.top.nodes, readsOldFormat)
             ? nullptr
             : metaGraphOf(target, match.graph);
}

Change assignKeys(std::vector<KeyAssignment> keys) {
  return [keys = std::move(keys)](Draft& draft) {
    std::ranges::copy(keys, std::back_inserter(draft.pass<KeyPass>().assignments));
  };
}

Change joinSlices(std::vector<TensorId> tensors) {
  return [ids = std::move(tensors)](Draft& draft) { draft.pass<KeyPass>().joined.insert(ids.begin(), ids.end()); };
}

Change shareEqualValues() {
  return [](Draft& draft) { draft.pass<KeyPass>().sharesEqualValues = true; };
}

Change replaceObjectGraph() {
  return [](Draft& draft) { draft.pass<KeyPass>().takesSpareObjectGraph = true; };
}

Edit changeKeys(KeyChoices choices, const Match* match) {
  if (choices.transfers(match)) return {.change = transferValues(std::move(choices)), .aspect = Edit::Aspect::Transfer};
  return {.change = [added = std::move(choices)](Draft& draft) {
    KeyChoices& all = draft.pass<KeyPass>().choices;
    for (const auto& [key, tensor] : added.pairs)
      if (all.pairs.emplace(key, tensor).first->second != tensor) draft.refuse(reasonOf(overlappingEdits(key)));
    all.renames.insert(all.renames.end(), added.renames.begin(), added.renames.end());
    all.drops.insert(all.drops.end(), added.drops.begin(), added.drops.end());
    all.stripsOptimizer = all.stripsOptimizer || added.stripsOptimizer;
  }};
}

}  // namespace savelens
