#include "core/formats/common/read_context.h"

#include "core/base/reason.h"
#include "core/base/text_encoding.h"
#include "core/formats/common/near_names.h"
#include "core/model/protobuf/text_format.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"
#include "core/storage/line_ends.h"
#include "core/storage/packed/archive.h"

namespace savelens {
namespace {

/// As on a disk that ignores letter case.
bool opensByProperName(const Model& model, const ModelFile& file) {
  return file.name != file.properName && foldedName(file.name) == foldedName(file.properName) &&
         model.fileSystem->info(joinPath(model.folder, file.properName)).kind == EntryKind::File;
}

}  // namespace

FileId ReadContext::addFile(const std::string& name, FileRole role) const {
  const auto id = static_cast<FileId>(model.files.size());
  const std::string path = joinPath(model.folder, name);
  const absl::StatusOr<SourcePtr> source = fileSystem().open(path);
  ModelFile& added = model.files.emplace_back(ModelFile{.name = name, .properName = name, .role = role});
  added.present = !absl::IsNotFound(source.status());
  if (source.ok()) {
    added.content = *source;
    if (role != FileRole::Shard && role != FileRole::Asset) fileSystem().willOpen(*added.content);
    added.size = added.content->size();
    added.modifiedNanoseconds = fileSystem().info(path).modifiedNanoseconds;
  } else if (added.present) {
    addDamage(Damage::Kind::Unreadable, id, reasonOf(source.status()));
  }
  return id;
}

void ReadContext::addDamage(Damage::Kind kind, FileId id, Message detail, uint64_t size) const {
  // Keras goes by the letters of an ending, and so is no such case.
  const bool isMisnamed =
      kind == Damage::Kind::Renamed || (kind == Damage::Kind::WrongName && file(id).role == FileRole::Graph);
  if (isMisnamed && opensByProperName(model, file(id))) return;
  model.damage.push_back({.kind = kind, .file = id, .detail = std::move(detail), .size = size});
}

void ReadContext::addMissing(Damage::Kind kind, FileId id) const {
  // Each look lists folders, and a finding tells only of its first file.
  const bool isFirst = model.damage.empty() || model.damage.back().kind != kind;
  addDamage(kind, id, isFirst ? describeAbsence(fileSystem(), model.folder, file(id).name) : Message());
}

void ReadContext::addFault(FileId id, ParseFault fault) const {
  model.damage.push_back({.kind = Damage::Kind::Parse, .file = id, .fault = std::move(fault)});
}

void ReadContext::replaceContent(FileId id, SourcePtr content) const {
  file(id).content = std::move(content);
  file(id).contentIsCorrected = true;
}

void ReadContext::reject(FileId id, const Content& content) const {
  using enum Content::Kind;
  switch (content.kind) {
    case Empty: addDamage(Damage::Kind::Empty, id); break;
    case LfsPointer: addDamage(Damage::Kind::LfsPointer, id, {}, content.lfsSize); break;
    case HtmlPage: addDamage(Damage::Kind::HtmlPage, id); break;
    case OtherFormat: addDamage(Damage::Kind::OtherFormat, id, content.description); break;
    default:
      if (content.isText || !rejectIfDecodedAsText(id)) addDamage(Damage::Kind::UnknownFormat, id, content.description);
  }
  file(id).content = nullptr;
}

bool ReadContext::rejectIfDecodedAsText(FileId id) const {
  if (!isFullOfReplacementCharacters(*file(id).content)) return false;
  addDamage(Damage::Kind::MangledAsText, id,
            SL_TEXT("formats", "every byte that was not valid UTF-8 was replaced by the character U+FFFD"));
  file(id).content = nullptr;
  return true;
}

std::string ReadContext::readText(FileId id) const {
  std::string text = file(id).content->readRange(file(id).content->whole());
  file(id).isText = true;
  const ByteOrderMark mark = byteOrderMarkOf(text);
  if (mark.encoding == "UTF-8") {
    // Not decoded, since that would replace the bytes in a string.
    text.erase(0, mark.bytes);
    addDamage(Damage::Kind::TextEncoding, id, SL_TEXT("formats", "UTF-8 with a byte order mark"), mark.bytes);
  } else if (mark.bytes > 0) {
    const bool hadReplacements =
        text.find(mark.encoding.ends_with("LE") ? "\xfd\xff" : "\xff\xfd") != std::string::npos;
    text = decodeText(text);
    if (!hadReplacements && text.find(kReplacementCharacter) != std::string::npos) {
      addDamage(Damage::Kind::MangledAsText, id,
                {SL_TEXT("formats", "some characters are not valid %1"), mark.encoding});
      return text;
    }
    addDamage(Damage::Kind::TextEncoding, id, Message::verbatim(mark.encoding), mark.bytes);
  }
  if (std::optional<StrayBytes> stray = findStrayBytes(text)) {
    model.damage.push_back(
        {.kind = stray->areInComments ? Damage::Kind::StrayBytesInComments : Damage::Kind::StrayBytesInStrings,
         .file = id,
         .size = stray->count,
         .fault = stray->first});
    replaceContent(id, memorySource(std::move(stray->escaped)));
  } else if (mark.bytes > 0) {
    replaceContent(id, memorySource(text));
  }
  return text;
}

Content sniffPath(const FileSystem& fileSystem, const std::string& path) {
  const absl::StatusOr<SourcePtr> source = fileSystem.open(path);
  return source.ok() ? sniffContent(*source) : Content();
}

bool failsZipChecksum(const Model& model, Progress& progress) {
  return !model.isWholeFolder && model.files.front().size > kLargestVerifiedZip &&
         absl::IsDataLoss(verifyZip(*model.files.front().content, progress));
}

Damage damageFrom(const absl::Status& status, FileId file) {
  const Message detail = reasonOf(status);
  switch (status.code()) {
    case absl::StatusCode::kOutOfRange:
      return {.kind = Damage::Kind::Parse,
              .file = file,
              .fault = {.truncated = true,
                        .reason = SL_TEXT("formats", "its contents are incomplete. The missing size is not recorded")}};
    case absl::StatusCode::kDataLoss:
      return {.kind = Damage::Kind::Parse,
              .file = file,
              .fault = {.reason = {SL_TEXT("formats", "the packed data is damaged (%1)"), detail}}};
    case absl::StatusCode::kResourceExhausted: return {Damage::Kind::ExpandsTooFar, file, detail};
    case absl::StatusCode::kUnimplemented: return {Damage::Kind::Unsupported, file, detail};
    default: return {Damage::Kind::Unreadable, file, detail};
  }
}

}  // namespace savelens
