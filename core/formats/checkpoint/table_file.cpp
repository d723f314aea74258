#include "core/formats/checkpoint/bundle_reader.h"
#include "core/storage/line_ends.h"

namespace savelens {

std::optional<Table> openTableFile(const ReadContext& context, FileId id) {
  const SourcePtr file = context.file(id).content;
  if (!file) return std::nullopt;
  if (Table table(file); !table.fault()) return table;

  if (const SourcePtr undone = withoutInsertedCarriageReturns(file)) {
    if (Table table(undone); !table.fault()) {
      context.replaceContent(id, undone);
      context.addDamage(Damage::Kind::LineEndsConverted, id);
      return table;
    }
  }
  if (context.rejectIfDecodedAsText(id)) return std::nullopt;
  const Content content = sniffContent(file);
  // A cut within the first entry leaves too little to recognise, but the name says what was meant.
  const bool stub = content.kind == Content::Kind::Unknown && !content.isText && file->size() < 16;
  if (content.isTable() || stub) return Table(file);
  context.reject(id, content);
  return std::nullopt;
}

}  // namespace savelens
