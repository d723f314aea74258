#include "core/edit/checkpoint/rewrite_checkpoint.h"

#include "core/analysis/graph/summary.h"
#include "core/base/quantities.h"
#include "core/base/reason.h"
#include "core/edit/checkpoint/object_graph_edits.h"
#include "core/edit/checkpoint/saver_edits.h"
#include "core/edit/checkpoint/state_repair.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/slice_order.h"
#include "core/model/values/value_reader.h"
#include "core/storage/spool.h"

namespace savelens {
namespace {

/// The values that have to be written anew, all in one spool so that they take no memory and a single file.
struct Rewritten {
  struct Entry {
    const KeyAssignment* key;
    DType dtype;
    ByteRange range;
    uint32_t crc32c;
  };

  Spool spool;
  std::vector<Entry> entries;
};

absl::Status addKey(BundleWriter& bundle, Rewritten& rewritten, const Model& model, const KeyAssignment& key,
                    const Progress& progress) {
  const Tensor& tensor = model.tensors[key.from];
  const auto isAsWeWriteIt = [](const Piece& piece) { return piece.storage == Storage::Bundle && !piece.bigEndian; };
  if (!isAvailable(model, tensor)) return dataLoss(SL_TEXT("reasons", "its values are missing"));
  if (std::ranges::any_of(tensor.pieces, [&](const Piece& piece) { return pieceElements(tensor, piece) == kTooLarge; }))
    return dataLoss(SL_TEXT("reasons", "its values are damaged"));
  if (key.dtype == DType::Invalid && !key.isJoined && std::ranges::all_of(tensor.pieces, isAsWeWriteIt)) {
    bundle.addStored(key.key, model, tensor);
  } else if (tensor.dtype == DType::String && key.dtype == DType::Invalid) {
    std::vector<std::string> strings;
    const auto keep = [&](std::string_view text) {
      strings.emplace_back(text);
      return !progress.cancelled();
    };
    if (readStrings(model, tensor, keep) != ValueStatus::Ok)
      return dataLoss(SL_TEXT("reasons", "its values are damaged"));
    bundle.addStrings(key.key, tensor.shape, strings);
  } else {
    const DType dtype = key.dtype != DType::Invalid ? key.dtype : tensor.dtype;
    const uint64_t start = rewritten.spool.size();
    const absl::StatusOr<uint32_t> crc = spoolValues(model, tensor, dtype, rewritten.spool, progress);
    if (!crc.ok()) return crc.status();
    rewritten.entries.push_back({&key, dtype, {start, rewritten.spool.size() - start}, *crc});
  }
  return absl::OkStatus();
}

std::map<std::string, SourcePtr> writeBundle(Draft& draft, const std::string& prefix, const KeyEdits& edits,
                                             const Progress& progress) {
  const Model& model = draft.model();
  BundleWriter bundle(prefix);
  Rewritten rewritten;
  for (const KeyAssignment& key : edits.keys) {
    if (edits.changesAnything && key.key == kObjectGraphKey && model.tensors[key.from].name == kObjectGraphKey) {
      bundle.addStrings(key.key, {}, {objectGraphFor(model, edits.keys)});
    } else if (const absl::Status status = addKey(bundle, rewritten, model, key, progress); !status.ok()) {
      draft.refuse(
          {SL_TEXT("repair", "%1 cannot be written: %2."), shortKey(model.tensors[key.from].name), reasonOf(status)});
      break;
    }
  }
  const SourcePtr spooled = rewritten.spool.finish();
  for (const Rewritten::Entry& entry : rewritten.entries)
    bundle.add(entry.key->key, entry.dtype, model.tensors[entry.key->from].shape, Splice().append(spooled, entry.range),
               entry.crc32c);
  return bundle.files();
}

/// Null unless the other model has a meta graph that restores by names.
SourcePtr metaGraphOf(const Analysis& analysis) {
  const Model& target = *analysis.target.against;
  if (analysis.matched()->graph == kNone) return nullptr;
  const Graph& graph = target.graphs[analysis.matched()->graph];
  const auto readsOldFormat = [](const Node& node) { return node.op == "RestoreSlice" || node.op == "Restore"; };
  if (graph.sections.empty() || std::ranges::any_of(graph.top.nodes, readsOldFormat)) return nullptr;
  const SourcePtr& file = target.files[graph.file].bytes();
  if (target.format != Format::SavedModel) return file;
  ReadWindow window(*file);
  return Splice().append(file, Fields(window, graph.field).begin()->payload).toSource();
}

bool canKeepGraphs(const Model& model, const KeyEdits& edits) {
  return model.hasOps() && model.findVariable(kObjectGraphKey) == kNone &&
         std::ranges::all_of(model.graphs, hasEditableSaver) &&
         std::ranges::all_of(edits.keys, [&](const KeyAssignment& key) {
           return key.dtype == DType::Invalid && !(key.isJoined && edits.isFitted);
         });
}

}  // namespace

void joinSlices(Draft& draft, const std::set<TensorId>& tensors, const Progress& progress) {
  const Model& model = draft.model();
  KeyEdits edits;
  for (TensorId id = 0; id < model.variableCount; ++id)
    edits.keys.push_back({.key = std::string(model.tensors[id].name), .from = id, .isJoined = tensors.contains(id)});
  draft.replaceVariables(
      writeBundle(draft, model.isTrainingCheckpoint() ? draft.stepName() : "variables/variables", edits, progress));
}

Message rewriteCheckpoint(Draft& draft, const Analysis& analysis, const KeyEdits& edits, const Progress& progress) {
  const Model& model = draft.model();
  const SourcePtr theirs = edits.isFitted ? metaGraphOf(analysis) : nullptr;
  const bool keepsGraphs = !theirs && canKeepGraphs(model, edits);
  for (size_t i = 0; keepsGraphs && i < model.graphs.size(); ++i)
    keepSaverInStep(draft.graphEdits(), model, model.graphs[i], edits.keys);
  constexpr Text kInStep = SL_TEXT("repair", "The graph's Saver is changed to match; its variables keep their names.");
  if (keepsGraphs && model.format == Format::SavedModel) {
    draft.replaceVariables(writeBundle(draft, "variables/variables", edits, progress));
    return kInStep;
  }
  const std::string prefix = model.isTrainingCheckpoint() ? plainStepName(model) : "model.ckpt";
  std::map<std::string, SourcePtr> files = writeBundle(draft, prefix, edits, progress);
  files[kStateFileName] = memorySource(writeStateFile({.current = prefix, .history = {prefix}}));
  if (theirs) files[prefix + ".meta"] = theirs;
  draft.becomeStep(prefix, files, keepsGraphs);
  if (theirs) return {SL_TEXT("repair", "The copy's graph is that of %1."), analysis.target.against->title};
  if (keepsGraphs || model.graphs.empty()) return keepsGraphs ? kInStep : Message();
  return SL_TEXT("repair", "The copy is a checkpoint without the graph, which would no longer restore it.");
}

}  // namespace savelens
