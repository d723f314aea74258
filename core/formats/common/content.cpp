#include "core/formats/common/content.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/base/strings.h"
#include "core/base/text_encoding.h"
#include "core/formats/common/other_formats.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/table.h"
#include "core/model/protobuf/text_format.h"
#include "core/storage/line_ends.h"

namespace savelens {
namespace {

using Kind = Content::Kind;

constexpr uint64_t kShortHead = 1024;
constexpr uint64_t kLongHead = uint64_t{64} << 10U;

/// Looks at a few fields only, so that one damaged node does not hide what a file is, and a huge one costs nothing.
template <class Predicate>
bool anyEarlyField(const Fields& fields, uint32_t number, Predicate predicate) {
  int budget = 8;
  for (const Field& field : fields) {
    if (field.isBytes(number) && predicate(field)) return true;
    if (--budget == 0) break;
  }
  return false;
}

bool isOpName(const Field& field) {
  if (field.payload.size == 0 || field.payload.size > 512) return false;
  const std::string_view name = field.text();
  const auto allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '>' || c == '-' || c == '.';
  };
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 && std::ranges::all_of(name, allowed);
}

bool hasOpName(const Field& opDef) {
  return anyEarlyField(opDef.fields(), 1, isOpName);
}

bool isNode(const Field& node) {
  return anyEarlyField(node.fields(), 1, [](const Field&) { return true; }) &&
         anyEarlyField(node.fields(), 2, isOpName);
}

bool isGraph(const Fields& graph) {
  return anyEarlyField(graph, 1, isNode);
}

/// A graph may consist of functions alone.
bool isLibraryOnly(const Fields& graph) {
  const auto isFunction = [](const Field& function) {
    return anyEarlyField(function.fields(), 1, hasOpName) && anyEarlyField(function.fields(), 3, isNode);
  };
  return anyEarlyField(graph, 2, [&](const Field& library) { return anyEarlyField(library.fields(), 1, isFunction); });
}

bool isMetaGraph(const Fields& meta) {
  const auto isOpList = [](const Field& list) { return anyEarlyField(list.fields(), 1, hasOpName); };
  const auto isMetaInfo = [&](const Field& info) {
    return anyEarlyField(info.fields(), 2, isOpList) ||
           (anyEarlyField(info.fields(), 2, [](const Field& list) { return list.value == 0; }) &&
            anyEarlyField(info.fields(), 6, [](const Field&) { return true; }));
  };
  return anyEarlyField(meta, 2, [](const Field& graph) { return isGraph(graph.fields()); }) ||
         anyEarlyField(meta, 1, isMetaInfo);
}

Kind binaryMessageKind(const ByteSource& file) {
  ReadWindow window(file, 4096);
  const Fields fields(window);
  if (isGraph(fields)) return Kind::GraphDef;
  if (isMetaGraph(fields)) return Kind::MetaGraph;
  if (anyEarlyField(fields, 2, [](const Field& meta) { return isMetaGraph(meta.fields()); })) return Kind::SavedModel;
  return isLibraryOnly(fields) ? Kind::GraphDef : Kind::Unknown;
}

/// Both tables begin with an empty key. A bundle's value starts with a number, and a V1 checkpoint's with a message.
Kind tableKind(const SourcePtr& file, std::string_view head) {
  const bool hasMagic = hasTableMagic(*file);
  // In a Snappy block, that entry follows a length and the tag of a literal.
  const size_t entry = head.substr(0, 8).find(std::string_view("\0\0", 2));
  if (!hasMagic && entry == std::string_view::npos) return Kind::Unknown;
  std::string_view value = head.substr(std::min(entry, head.size())).substr(entry == std::string_view::npos ? 0 : 2);
  uint64_t size = 0;
  if (entry != std::string_view::npos && takeVarint(value, size) && value.size() > 2) {
    if (value[0] == '\x08' && size < 32 && (hasMagic || value.substr(0, size).find('\x1a') != std::string_view::npos))
      return Kind::BundleIndex;
    if ((value[0] == '\n' || value.starts_with("\r\n")) &&
        (hasMagic || value.substr(2, 6).find('\n') != std::string_view::npos))
      return Kind::V1Table;
  }
  return hasMagic ? Kind::BundleIndex : Kind::Unknown;
}

Kind kindOfTextField(std::string_view name) {
  using Pair = std::pair<std::string_view, Kind>;
  constexpr std::array kFirstFields{Pair{"node", Kind::GraphDef},
                                    Pair{"library", Kind::GraphDef},
                                    Pair{"versions", Kind::GraphDef},
                                    Pair{"meta_info_def", Kind::MetaGraph},
                                    Pair{"graph_def", Kind::MetaGraph},
                                    Pair{"saved_model_schema_version", Kind::SavedModel},
                                    Pair{"meta_graphs", Kind::SavedModel},
                                    Pair{"model_checkpoint_path", Kind::State},
                                    Pair{"all_model_checkpoint_paths", Kind::State}};
  const auto* found = std::ranges::find(kFirstFields, name, &Pair::first);
  return found == kFirstFields.end() ? Kind::Unknown : found->second;
}

Content textContent(const ByteSource& file) {
  const std::string text = decodeText(file.readRange({0, kLongHead}));
  const std::string first = firstTextField(text);
  Kind kind = kindOfTextField(first);
  // After a damaged first line, the parser's line and column help more than "unknown format".
  for (const std::string_view line : split(text, '\n'))
    if (kind == Kind::Unknown && line.find(" {") != std::string_view::npos && !line.starts_with(' '))
      kind = kindOfTextField(line.substr(0, line.find(" {")));
  if (kind != Kind::Unknown || first.empty()) return {kind, true};
  return {Kind::OtherMessage, true, {SL_TEXT("formats", "other text, which begins with the field “%1”"), first}};
}

/// Whole, well-formed fields from start to end: arbitrary bytes almost never are.
bool isSomeMessage(const ByteSource& file) {
  ReadWindow window(file, 4096);
  uint64_t reached = 0;
  int budget = 1000;
  for (const Field& field : Fields(window)) {
    if (field.isCut() || field.number > 100) return false;
    if (--budget == 0) return true;
    reached = field.payload.end();
  }
  return reached == file.size();
}

}  // namespace

Content sniffPlaceholder(const ByteSource& file) {
  if (file.size() == 0) return {Kind::Empty};
  const std::string head = lowerCase(decodeText(file.readRange({0, kShortHead})));
  if (head.starts_with("version https://git-lfs")) {
    Content pointer{Kind::LfsPointer, true};
    for (const std::string_view line : split(head, '\n'))
      if (line.starts_with("size ")) pointer.lfsSize = parseDigits(line.substr(5, line.find('\r') - 5)).value_or(0);
    return pointer;
  }
  const std::string_view start =
      std::string_view(head).substr(std::min(head.size(), head.find_first_not_of(" \t\r\n")));
  const bool afterProlog =
      (start.starts_with("<?xml") || start.starts_with("<!--")) && start.find("<html") != std::string::npos;
  if (start.starts_with("<!doctype html") || start.starts_with("<html") || afterProlog) return {Kind::HtmlPage, true};
  return {};
}

namespace {

Content sniffStart(const SourcePtr& file) {
  if (Content placeholder = sniffPlaceholder(*file); placeholder.isPlaceholder()) return placeholder;
  if (const Kind kind = binaryMessageKind(*file); kind != Kind::Unknown) return {kind};
  if (const std::optional<Text> name = nameOtherFormat(*file)) return {Kind::OtherFormat, false, *name};
  if (const Packing packing = sniffPacking(*file); packing != Packing::None)
    return {.kind = Kind::OtherFormat, .description = namePacking(packing), .packing = packing};
  const std::string head = file->readRange({0, kShortHead});
  if (const Kind kind = tableKind(file, head); kind != Kind::Unknown) return {kind};
  if (looksLikeText(std::string_view(head).substr(0, 64))) return textContent(*file);
  if (const SourcePtr undone = withoutInsertedCarriageReturns(memorySource(file->readRange({0, kLongHead})))) {
    if (const Kind kind = binaryMessageKind(*undone); kind != Kind::Unknown) return {kind};
  }
  // The schema version and the start of a meta graph, with too little after them to tell more.
  if (head == "\x08\x01" || head.starts_with("\x08\x01\x12")) return {Kind::SavedModel};
  if (isSomeMessage(*file)) return {Kind::OtherMessage, false, SL_TEXT("formats", "some other protobuf message")};
  return {};
}

}  // namespace

Content sniffContent(const SourcePtr& file) {
  Content content = sniffStart(file);
  if ((content.kind == Kind::Unknown || content.kind == Kind::OtherMessage) && startOfHdf5(*file))
    return {.kind = Kind::OtherFormat, .description = namePacking(Packing::Hdf5), .packing = Packing::Hdf5};
  return content;
}

}  // namespace savelens
