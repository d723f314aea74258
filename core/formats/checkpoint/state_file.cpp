#include "core/formats/checkpoint/state_file.h"

#include <bit>
#include <re2/re2.h>
#include <set>

#include <absl/strings/escaping.h>
#include <absl/strings/str_format.h>

#include "core/base/text_encoding.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/common/near_names.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/text_format.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

constexpr uint64_t kLargestStateFile = uint64_t{16} << 20U;

/// TensorFlow parses this file in Python, which keeps an unknown escape, as in "C:\models", where C++ refuses it.
std::string withUnknownEscapesDoubled(std::string_view text) {
  constexpr std::string_view kEscapes = "abfnrtv\\'\"01234567xuU";
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    result += text[i];
    if (text[i] != '\\' || i + 1 == text.size()) continue;
    result += kEscapes.find(text[i + 1]) == std::string_view::npos ? '\\' : text[++i];
  }
  return result;
}

void readFields(const std::string& wire, StateFile& state) {
  const SourcePtr source = memorySource(wire);
  ReadWindow window(*source);
  for (const Field& field : Fields(window)) {
    if (field.isBytes(1)) state.current = field.string();
    if (field.isBytes(2)) state.history.push_back(field.string());
    if (field.number == 4) state.lastPreservedTimestamp = std::bit_cast<double>(field.value);
    if (!field.isBytes(3)) continue;
    for (std::string_view packed = field.text(); packed.size() >= sizeof(double); packed.remove_prefix(sizeof(double)))
      state.timestamps.push_back(loadLittleEndian<double>(packed.data()));
  }
}

/// Also from a file that does not parse, as with the single backslashes of a Windows path. Empty if it has several that
/// differ, as after a merge conflict.
std::string entryAsWritten(const std::string& text) {
  static const RE2 kEntry(R"re((?m)^[ \t]*model_checkpoint_path[ \t]*:[ \t]*(?:"(.*)"|'(.*)'|([^"'\s]+)\s*$))re",
                          RE2::Latin1);
  std::set<std::string> entries;
  re2::StringPiece rest(text);
  for (std::array<std::string, 3> ways; RE2::FindAndConsume(&rest, kEntry, ways.data(), &ways[1], &ways[2]);)
    entries.insert(ways[0] + ways[1] + ways[2]);
  return entries.size() == 1 ? *entries.begin() : std::string();
}

std::optional<ParseFault> parseInto(StateFile& state, const std::string& text, const Progress& progress) {
  ParsedText parsed = textToWire(withUnknownEscapesDoubled(text), Schema::get().message("tensorflow.CheckpointState"),
                                 progress, RepeatedScalar::LastWins);
  state.parsed = !parsed.fault;
  readFields(parsed.wire, state);
  state.currentAsWritten = entryAsWritten(text);
  if (parsed.fault) state.current = state.currentAsWritten;
  return std::move(parsed.fault);
}

/// Drives and browsers give the file an ending. TensorFlow then ignores it, but it still tells which step was the
/// latest.
void readMisnamedStateFile(const Reading& reading) {
  for (const FolderEntry& entry : reading.fileSystem().entries(reading.model.folder)) {
    if (entry.kind != EntryKind::File || !isNearName(entry.name, kStateFileName)) continue;
    const absl::StatusOr<SourcePtr> file = reading.fileSystem().open(joinPath(reading.model.folder, entry.name));
    if (!file.ok() || sniffContent(*file).kind != Content::Kind::State) continue;
    StateFile& state = reading.model.state.emplace(
        StateFile{.file = reading.addFile(entry.name, FileRole::State), .isMisnamed = true});
    reading.file(state.file).isText = true;
    parseInto(state, decodeText((*file)->readRange({0, kLargestStateFile})), reading.progress);
    return;
  }
}

bool isStepHere(const Model& model, std::string_view name) {
  const std::string_view stem = withoutShardPattern(name);
  const Step* step = findStep(model.steps, stem);
  return step != nullptr && step->exists() && step->isShardedV1() == (stem != name);
}

}  // namespace

void readStateFile(const Reading& reading) {
  const std::string path = joinPath(reading.model.folder, kStateFileName);
  if (reading.fileSystem().info(path).kind == EntryKind::Folder ||
      absl::IsNotFound(reading.fileSystem().open(path).status()))
    return readMisnamedStateFile(reading);
  StateFile& state = reading.model.state.emplace(StateFile{.file = reading.addFile(kStateFileName, FileRole::State)});
  const SourcePtr content = reading.file(state.file).content;
  if (!content) return;
  const Content placeholder = sniffPlaceholder(*content);
  if (placeholder.isPlaceholder() || content->size() > kLargestStateFile || !looksLikeText(content->readRange({0, 16})))
    return reading.reject(state.file, placeholder);

  if (const std::optional<ParseFault> fault = parseInto(state, reading.readText(state.file), reading.progress))
    reading.addFault(state.file, *fault);
}

void resolveStateFile(const Reading& reading) {
  const Model& model = reading.model;
  if (!model.state || model.state->current.empty()) return;
  StateFile& state = *reading.model.state;
  const bool isInOurBucket =
      isBucketUrl(model.folder) && isBucketUrl(state.current) && bucketOf(state.current) == bucketOf(model.folder);
  if (isUrl(state.current) && !isInOurBucket) {
    state.target = StateFile::Target::Remote;
    return;
  }
  const FileSystem& fileSystem = reading.fileSystem();
  const std::string path =
      state.current.starts_with('/') || isInOurBucket ? state.current : joinPath(model.folder, state.current);
  const std::string_view name = baseName(path);
  state.pointsIntoThisFolder = name.find('\\') == std::string_view::npos &&
                               fileSystem.canonical(std::string(folderOf(path))) == fileSystem.canonical(model.folder);
  if (state.pointsIntoThisFolder) {
    if (isStepHere(model, name)) state.target = StateFile::Target::ThisFolder;
  } else if (fileSystem.info(path + ".index").kind == EntryKind::File ||
             fileSystem.info(path).kind == EntryKind::File) {
    state.target = StateFile::Target::OtherFolder;
  }
}

std::string writeStateFile(const StateFile& state) {
  std::string text = absl::StrFormat("model_checkpoint_path: \"%s\"\n", absl::CEscape(state.current));
  for (const std::string& entry : state.history)
    absl::StrAppendFormat(&text, "all_model_checkpoint_paths: \"%s\"\n", absl::CEscape(entry));
  for (const double time : state.timestamps)
    absl::StrAppendFormat(&text, "all_model_checkpoint_timestamps: %.17g\n", time);
  if (state.lastPreservedTimestamp != 0)
    absl::StrAppendFormat(&text, "last_preserved_timestamp: %.17g\n", state.lastPreservedTimestamp);
  return text;
}

}  // namespace savelens
