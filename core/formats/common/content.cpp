#include "core/formats/common/content.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/base/strings.h"
#include "core/base/text_encoding.h"
#include "core/formats/event_log.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/table.h"
#include "core/model/protobuf/text_format.h"
#include "core/storage/line_ends.h"
#include "core/storage/packed/packing.h"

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
  return anyEarlyField(opDef.fields(), proto::OpDef::name, isOpName);
}

bool isNode(const Field& node) {
  return anyEarlyField(node.fields(), proto::NodeDef::name, [](const Field&) { return true; }) &&
         anyEarlyField(node.fields(), proto::NodeDef::op, isOpName);
}

bool isGraph(const Fields& graph) {
  return anyEarlyField(graph, proto::GraphDef::node, isNode);
}

/// A graph may consist of functions alone.
bool isLibraryOnly(const Fields& graph) {
  const auto isFunction = [](const Field& function) {
    return anyEarlyField(function.fields(), proto::FunctionDef::signature, hasOpName) &&
           anyEarlyField(function.fields(), proto::FunctionDef::node_def, isNode);
  };
  return anyEarlyField(graph, proto::GraphDef::library, [&](const Field& library) {
    return anyEarlyField(library.fields(), proto::FunctionDefLibrary::function, isFunction);
  });
}

bool isMetaGraph(const Fields& meta) {
  const auto isOpList = [](const Field& list) { return anyEarlyField(list.fields(), proto::OpList::op, hasOpName); };
  const auto isMetaInfo = [&](const Field& info) {
    return anyEarlyField(info.fields(), proto::MetaGraphDef::MetaInfoDef::stripped_op_list, isOpList) ||
           (anyEarlyField(info.fields(), proto::MetaGraphDef::MetaInfoDef::stripped_op_list,
                          [](const Field& list) { return list.value == 0; }) &&
            anyEarlyField(info.fields(), proto::MetaGraphDef::MetaInfoDef::tensorflow_git_version,
                          [](const Field&) { return true; }));
  };
  return anyEarlyField(meta, proto::MetaGraphDef::graph_def,
                       [](const Field& graph) { return isGraph(graph.fields()); }) ||
         anyEarlyField(meta, proto::MetaGraphDef::meta_info_def, isMetaInfo);
}

Kind binaryMessageKind(const ByteSource& file) {
  ReadWindow window(file, 4096);
  const Fields fields(window);
  if (isGraph(fields)) return Kind::GraphDef;
  if (isMetaGraph(fields)) return Kind::MetaGraph;
  if (anyEarlyField(fields, proto::SavedModel::meta_graphs,
                    [](const Field& meta) { return isMetaGraph(meta.fields()); }))
    return Kind::SavedModel;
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

std::optional<Content> offerToFormats(const ByteSource& file, bool asLastResort) {
  for (const Format* format : formats())
    if (format->recognise != nullptr && !format->holdsOnlyArrays && format->recognise(file, asLastResort))
      return Content{.kind = Kind::OtherFormat, .description = format->description, .format = format};
  return std::nullopt;
}

Content sniffStart(const SourcePtr& file) {
  if (Content placeholder = sniffPlaceholder(*file); placeholder.isPlaceholder()) return placeholder;
  if (const Kind kind = binaryMessageKind(*file); kind != Kind::Unknown) return {kind};
  if (isOfTensorFlowJs(*file)) return {Kind::OtherFormat, false, SL_TEXT("formats", "a TensorFlow.js model")};
  if (isEventLog(*file))
    return {.kind = Kind::OtherFormat,
            .description = SL_TEXT("model", "a TensorBoard event log"),
            .isContainer = true,
            .isEventLog = true};
  if (std::optional<Content> known = offerToFormats(*file, false)) return *known;
  if (const std::optional<Text> name = nameOtherFormat(*file)) return {Kind::OtherFormat, false, *name};
  if (const Packing packing = sniffPacking(*file); packing != Packing::None)
    return {.kind = Kind::OtherFormat, .description = namePacking(packing), .isContainer = true};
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
  if (content.kind != Kind::Unknown && content.kind != Kind::OtherMessage) return content;
  return offerToFormats(*file, true).value_or(content);
}

}  // namespace savelens
