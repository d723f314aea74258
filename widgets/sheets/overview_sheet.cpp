#include "core/analysis/graph/compatibility.h"
#include "core/analysis/matching/key_roles.h"
#include "core/analysis/network/ends.h"
#include "core/base/strings.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"
#include "widgets/sheets/pages.h"

namespace savelens {
namespace {

using Action = Sheet::Link::Action;

void listEnds(Sheet& sheet, const Model& model, uint32_t graph, const Signature& signature) {
  constexpr size_t kMaxEnds = 8;
  for (const auto& [label, tensors] : {std::pair(SL_TEXT("overview", "Input"), &signature.inputs),
                                       std::pair(SL_TEXT("overview", "Output"), &signature.outputs)}) {
    if (tensors->empty()) sheet.field(translated(label), translated(SL_TEXT("overview", "none")));
    for (const SignatureTensor& tensor : std::span(*tensors).first(std::min(tensors->size(), kMaxEnds))) {
      const NodeId node{{graph}, model.graphs[graph].top.find(Input::parse(tensor.tensor).name)};
      const std::string type = tensor.shape.unknownRank ? std::string(describe(tensor.dtype).shortName)
                                                        : typeText(tensor.dtype, tensor.shape);
      sheet.field(&tensor == tensors->data() ? translated(label) : QString(),
                  node.valid() ? Sheet::Cell(shown(tensor.key), Part::of(node)) : Sheet::Cell(shown(tensor.key)),
                  tensor.dtype != DType::Invalid ? shown(type) : QString());
    }
    if (tensors->size() > kMaxEnds)
      sheet.field({}, translated({SL_TEXT("sheets", "and %1 more"), tensors->size() - kMaxEnds}));
  }
}

/// The weights apart from what training keeps beside them.
void countParameters(Sheet& sheet, const Model& model) {
  const std::vector<KeyRole> roles = rolesOf(model);
  std::map<KeyRole::Kind, TensorTotals> totals;
  for (TensorId id = 0; id < roles.size(); ++id) totals[roles[id].kind].add(model.tensors[id]);
  for (const auto& [label, kind] : {std::pair(SL_TEXT("overview", "Parameters"), KeyRole::Kind::Weight),
                                    std::pair(SL_TEXT("overview", "Optimizer state"), KeyRole::Kind::Optimizer)})
    if (totals[kind].count > 0)
      sheet.field(translated(label), countText(totals[kind].values), bytesText(totals[kind].bytes));
}

void showCode(Sheet& sheet, const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  const std::vector<std::string> code = snapshot.loadingCode();
  if (code.empty()) return;
  sheet.section(translated(SL_TEXT("overview", "To load it in Python")));
  sheet.code(QString::fromStdString(joined(code, "\n")));
  sheet.paragraph({{translated(SL_TEXT("overview", "Copy the code")),
                    Sheet::Link{.action = Action::Copy, .text = joined(code, "\n") + '\n'}},
                   QString("    "),
                   {translated(SL_TEXT("overview", "Copy the path")),
                    Sheet::Link{.action = Action::Copy, .text = model.tensorflowPath}}});
}

void listSignatures(Sheet& sheet, const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  size_t total = 0;
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph) {
    for (uint32_t i = 0; i < model.graphs[graph].signatures.size(); ++i) {
      const Signature& signature = model.graphs[graph].signatures[i];
      if (signature.isInternal() || ++total > Sheet::kMaxRows) continue;
      if (total == 1) sheet.section(translated(SL_TEXT("overview", "Signatures")));
      sheet.paragraph({{shown(signature.name), Part{Part::Kind::Signature, i, {graph}}},
                       {model.graphs.size() > 1 ? " · " + nameOf(snapshot, Part::of(BodyId{graph})) : QString()}});
      listEnds(sheet, model, graph, signature);
    }
  }
  sheet.more(total);
  if (total > 0 || !model.hasOps() || !model.graphs.front().objects.empty()) return;
  const Signature likely = likelySignature(model, 0);
  if (likely.inputs.empty() && likely.outputs.empty()) return;
  sheet.section(translated(SL_TEXT("overview", "Likely inputs and outputs")));
  listEnds(sheet, model, 0, likely);
}

void listFiles(Sheet& sheet, const Model& model) {
  if (!model.files.empty()) sheet.section(translated(SL_TEXT("overview", "Files")));
  for (FileId id = 0; id < std::min(model.files.size(), Sheet::kMaxRows); ++id) {
    const ModelFile& file = model.files[id];
    sheet.row({shown(file.name), Part{Part::Kind::File, id}},
              {translated(roleTitle(file.role)),
               file.present ? bytesText(file.size) : translated(SL_TEXT("overview", "missing"))});
  }
  sheet.more(model.files.size());
}

void listImports(Sheet& sheet, const Model& model) {
  for (const Container& container : model.containers) {
    if (container.imports.empty()) continue;
    sheet.section(translated(SL_TEXT("overview", "What unpickling would import")));
    for (const std::string& name :
         std::span(container.imports).first(std::min(container.imports.size(), Sheet::kMaxRows)))
      sheet.row(shown(name));
    sheet.more(container.imports.size());
  }
}

void listAlternatives(Sheet& sheet, const Model& model) {
  const std::vector<Alternative> others = model.othersHere();
  if (!others.empty()) sheet.section(translated(SL_TEXT("overview", "Also in this location")));
  for (const Alternative& other : std::span(others).first(std::min(others.size(), Sheet::kMaxRows)))
    sheet.row({shown(other.label), Sheet::Link{.action = Action::Open, .text = other.path}});
  sheet.more(others.size());
}

}  // namespace

Sheet overviewSheet(const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  Sheet sheet;
  sheet.title(shown(model.title));
  if (!model.hasFormat()) {
    sheet.subtitle(shown(model.requestedPath));
    sheet.section(translated(SL_TEXT("overview", "Nothing could be read")));
    sheet.paragraph(
        {translated(SL_TEXT("overview",
                            "The finding below says why. Savelens opens a SavedModel, a checkpoint, a graph or a Keras "
                            "file: drop its folder, any of its files, or the pickle or archive that contains it."))});
  } else {
    sheet.section(translated(SL_TEXT("overview", "Model")));
    describeModel(sheet, snapshot);
    countParameters(sheet, model);
    if (const Release* oldest =
            !model.hasOps() ? nullptr : oldestRelease(model.graphs.front(), snapshot.analysis->calls.front()))
      sheet.field(translated(SL_TEXT("overview", "Ops exist in")), translated(describeOldest(*oldest)));
  }
  listUnchecked(sheet, snapshot.report);
  listSignatures(sheet, snapshot);
  showCode(sheet, snapshot);
  listImports(sheet, model);
  listFiles(sheet, model);
  listAlternatives(sheet, model);
  return sheet;
}

}  // namespace savelens
