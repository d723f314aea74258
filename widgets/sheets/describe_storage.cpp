#include <algorithm>
#include <set>

#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/model/values/value_reader.h"
#include "core/platform/path.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"

namespace savelens {
namespace {

void describeValues(Sheet& sheet, const Snapshot& snapshot, TensorId id) {
  constexpr size_t kPreviewed = 24;
  const Tensor& tensor = snapshot.model->tensors[id];
  if (snapshot.scan) {
    const TensorScan& scan = (*snapshot.scan)[id];
    const bool hasRange = scan.ok() && scan.numbers.finite > 0;
    if (hasRange || !describeHealth(scan).empty()) sheet.section(translated(SL_TEXT("details", "Values")));
    sheet.field(translated(SL_TEXT("details", "Problem")), translated(describeHealth(scan)));
    if (hasRange) {
      sheet.field(translated(SL_TEXT("details", "Minimum")), shown(formatValue(scan.numbers.min)));
      sheet.field(translated(SL_TEXT("details", "Maximum")), shown(formatValue(scan.numbers.max)));
      sheet.field(translated(SL_TEXT("details", "Mean")), shown(formatValue(scan.numbers.mean())));
    }
    if (!scan.ok()) return;
  }
  // Strings and V1 blocks are read whole, which a click should not cost; nor a wait for the network.
  constexpr uint64_t kLargestReadWhole = uint64_t{64} << 20U;
  const auto isSlow = [&](const Piece& piece) {
    return piece.range.size > kLargestReadWhole &&
           (piece.storage == Storage::TableEntry || tensor.dtype == DType::String);
  };
  if (snapshot.model->isRemote() || std::ranges::any_of(tensor.pieces, isSlow)) return;
  const std::vector<std::string> values = previewValues(*snapshot.model, tensor, kPreviewed);
  if (values.empty() || tensor.name == kObjectGraphKey) return;
  sheet.section(translated(values.size() < tensor.shape.elements()
                               ? Message(SL_TEXT("details", "The first %1"), values.size())
                               : SL_TEXT("details", "Content")));
  sheet.code(QString::fromStdString(joined(values, "  ")));
}

void listTensors(Sheet& sheet, const Snapshot& snapshot, const std::vector<TensorId>& tensors) {
  for (const TensorId id : std::span(tensors).first(std::min(tensors.size(), Sheet::kMaxRows))) {
    const Part part{Part::Kind::Tensor, id};
    sheet.row({nameOf(snapshot, part), part}, {bytesText(snapshot.model->tensors[id].bytes)});
  }
  sheet.more(tensors.size());
}

}  // namespace

void describeModel(Sheet& sheet, const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  sheet.field(translated(SL_TEXT("details", "Format")), translated(model.format->title));
  sheet.field(translated(SL_TEXT("details", "Packed in")), translated(model.describePacking()));
  sheet.field(translated(SL_TEXT("details", "Written by")), shown(model.writer));
  if (!snapshot.outline->tensors.empty())
    sheet.field(tensorsTitle(model), {translated(snapshot.outline->tensorTotals.front().describe()),
                                      Part{Part::Kind::TensorScope, ScopeTree::kRoot}});
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph) {
    const Part part = Part::of(BodyId{graph});
    QString size = nodesText(model, model.graphs[graph].top.nodes.size());
    if (const size_t functions = model.graphs[graph].functions.size(); functions > 0)
      size +=
          ", " + translated(counted(functions, SL_TEXT("details", "%1 function"), SL_TEXT("details", "%1 functions")));
    sheet.field(nameOf(snapshot, part), {size, part});
  }
  uint64_t bytes = 0;
  for (const ModelFile& file : model.files) bytes += file.size;
  if (!model.containers.empty()) bytes = model.containers.front().bytes;
  if (!model.files.empty())
    sheet.field(translated(model.isRemote() ? SL_TEXT("details", "In the bucket") : SL_TEXT("details", "On disk")),
                bytesText(bytes));
}

void describeFile(Sheet& sheet, const Snapshot& snapshot, FileId id) {
  const Model& model = *snapshot.model;
  const ModelFile& file = model.files[id];
  sheet.field(translated(SL_TEXT("details", "Contents")), translated(roleTitle(file.role)));
  sheet.field(translated(SL_TEXT("details", "Size")),
              file.present ? bytesText(file.size) : translated(SL_TEXT("details", "The file is missing.")));
  const auto container = std::ranges::find(model.containers, id, &Container::file);
  sheet.field(translated(SL_TEXT("details", "Path")),
              shown(container != model.containers.end() ? container->path : joinPath(model.folder, file.name)));
  if (file.properName != file.name)
    sheet.field(translated(SL_TEXT("details", "Expected path")), shown(file.properName));
  if (file.role == FileRole::State && file.content) {
    constexpr uint64_t kShownBytes = 2000;
    const std::string text = file.content->readRange({0, kShownBytes});
    QStringList lines;
    for (const std::string_view line : split(text, '\n'))
      lines += shown(line.substr(0, line.find_last_not_of('\r') + 1));
    sheet.section(translated(SL_TEXT("details", "Content")));
    sheet.code(lines.join('\n').trimmed());
  }
  std::vector<TensorId> held;
  for (const TensorId tensor : snapshot.outline->tensors)
    if (std::ranges::count(model.tensors[tensor].pieces, id, &Piece::file) > 0) held.push_back(tensor);
  if (!held.empty()) sheet.section(tensorsTitle(model) + " (" + countText(held.size()) + ")");
  listTensors(sheet, snapshot, held);
}

void describeTensor(Sheet& sheet, const Snapshot& snapshot, TensorId id) {
  const Model& model = *snapshot.model;
  const Tensor& tensor = model.tensors[id];
  if (tensor.label() != tensor.name) sheet.field(translated(SL_TEXT("details", "Key")), shown(tensor.name));
  sheet.field(translated(SL_TEXT("details", "Name in code")), shown(tensor.variableName));
  sheet.field(translated(SL_TEXT("details", "Type")), shown(dtypeName(tensor.dtype)));
  sheet.field(translated(SL_TEXT("details", "Shape")), shown(tensor.shape.text()));
  sheet.field(translated(SL_TEXT("details", "Size")), bytesText(tensor.bytes));
  if (tensor.pieces.size() > 1) sheet.field(translated(SL_TEXT("details", "Slices")), countText(tensor.pieces.size()));
  std::set<FileId> files;
  for (const Piece& piece : tensor.pieces)
    if (piece.file != kNone && files.size() < Sheet::kMaxRows && files.insert(piece.file).second)
      sheet.field(files.size() == 1 ? translated(SL_TEXT("details", "Stored in")) : QString(),
                  {shown(model.files[piece.file].name), Part{Part::Kind::File, piece.file}});
  if (const NodeId node = snapshot.outline->links.nodeOf(id); node.valid()) {
    sheet.field(translated(model.hasLayers() ? SL_TEXT("details", "Layer") : SL_TEXT("details", "Node")),
                {shown(model.node(node).name), Part::of(node)});
    sheet.field(translated(SL_TEXT("details", "Requests")), shown(model.node(node).device));
  }
  describeValues(sheet, snapshot, id);
  if (isAvailable(model, tensor))
    sheet.paragraph({{translated(SL_TEXT("details", "Show all the values")),
                      Sheet::Link{Sheet::Link::Action::ShowValues, {Part::Kind::Tensor, id}}}});
}

void describeTensorScope(Sheet& sheet, const Snapshot& snapshot, ItemId item) {
  const Outline& outline = *snapshot.outline;
  sheet.field(translated(SL_TEXT("details", "Contents")), translated(outline.tensorTotals[item].describe()));
  const std::span<const ItemId> children = outline.tensorScopes.children(item);
  std::vector<ItemId> largest(children.begin(), children.end());
  std::ranges::stable_sort(largest, std::greater(), [&](ItemId child) { return outline.tensorTotals[child].bytes; });
  largest.resize(std::min(largest.size(), Sheet::kMaxRows));
  if (!largest.empty()) sheet.section(translated(SL_TEXT("details", "Largest first")));
  for (const ItemId child : largest)
    sheet.row({shown(outline.tensorScopes.title(child)), outline.tensorPart(child)},
              {bytesText(outline.tensorTotals[child].bytes)});
  sheet.more(children.size());
}

}  // namespace savelens
