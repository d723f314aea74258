#include "widgets/bytes/bytes_sheet.h"

#include <algorithm>

#include "core/analysis/graph/summary.h"
#include "widgets/common/text.h"

namespace savelens {

std::optional<ParseFault> faultIn(const Model& model, FileId file) {
  const auto found = std::ranges::find_if(
      model.damage, [&](const Damage& damage) { return damage.kind == Damage::Kind::Parse && damage.file == file; });
  if (found != model.damage.end()) return found->fault;
  for (const Graph& graph : model.graphs)
    for (const XlaModule& module : graph.modules)
      if (module.state == XlaModule::State::Damaged && graph.file == file && !model.files[file].isText)
        return module.fault;
  return std::nullopt;
}

Sheet bytesSheet(const Model& model, FileId file, std::optional<uint64_t> cursor, const std::vector<PathStep>& path) {
  Sheet sheet;
  sheet.subtitle(translated(roleTitle(model.files[file].role)) + " · " + bytesText(model.files[file].size));
  if (const std::optional<ParseFault> fault = faultIn(model, file)) {
    sheet.section(translated(fault->truncated ? SL_TEXT("bytes", "The file is truncated")
                                              : SL_TEXT("bytes", "The file is corrupt here")));
    sheet.paragraph(
        {translated(fault->line > 0 ? Message(SL_TEXT("bytes", "At line %1, column %2."), fault->line, fault->column)
                                    : Message(SL_TEXT("bytes", "At byte %1."), fault->offset))});
    if (!fault->reason.empty()) sheet.paragraph({translated(fault->reason)});
    if (fault->missing > 0)
      sheet.paragraph(
          {translated({SL_TEXT("bytes", "At least %1 are missing."), bytesText(fault->missing).toStdString()})});
    if (!fault->fieldPath.empty()) sheet.code(shown(fault->fieldPath));
  }
  if (model.files[file].contentIsCorrected)
    sheet.subtitle(translated(SL_TEXT("bytes", "This is the content with its encoding or line endings corrected.")));
  if (!cursor) return sheet;
  sheet.section(translated({SL_TEXT("bytes", "Byte %1"), *cursor}));
  for (const PathStep& step : path) {
    sheet.paragraph({shown(step.name) + (step.value.empty() ? "" : " = " + shown(step.value))});
    sheet.subtitle(translated(
        Message(SL_TEXT("bytes", "%1 from byte %2"), bytesText(step.range.size).toStdString(), step.range.offset)
            .then(step.missing > 0 ? Message(SL_TEXT("bytes", "(%1 missing)"), bytesText(step.missing).toStdString())
                                   : Message())));
  }
  const auto holds = [&](const Piece& piece) {
    return piece.file == file && *cursor >= piece.range.offset && *cursor - piece.range.offset < piece.range.size;
  };
  const auto tensor =
      std::ranges::find_if(model.tensors, [&](const Tensor& one) { return std::ranges::any_of(one.pieces, holds); });
  if (tensor != model.tensors.end() && !model.files[file].wire)
    sheet.paragraph(
        {translated(SL_TEXT("bytes", "In the values of")) + ' ',
         {shown(tensor->label()), Part{Part::Kind::Tensor, static_cast<TensorId>(tensor - model.tensors.begin())}}});
  return sheet;
}

}  // namespace savelens
