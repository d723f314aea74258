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
#include "core/storage/buckets/bucket_file_system.h"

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
    if (field.isBytes(proto::CheckpointState::model_checkpoint_path)) state.current = field.string();
    if (field.isBytes(proto::CheckpointState::all_model_checkpoint_paths)) state.history.push_back(field.string());
    if (field.number == proto::CheckpointState::last_preserved_timestamp)
      state.lastPreservedTimestamp = std::bit_cast<double>(field.value);
    if (!field.isBytes(proto::CheckpointState::all_model_checkpoint_timestamps)) continue;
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
std::optional<StateFile> readMisnamed(const ReadContext& context) {
  for (const FolderEntry& entry : context.fileSystem().entries(context.model.folder)) {
    if (entry.kind != EntryKind::File || !isNearName(entry.name, kStateFileName)) continue;
    const absl::StatusOr<SourcePtr> file = context.fileSystem().open(joinPath(context.model.folder, entry.name));
    if (!file.ok() || sniffContent(*file).kind != Content::Kind::State) continue;
    StateFile state{.file = context.addFile(entry.name, FileRole::State), .isMisnamed = true};
    context.file(state.file).isText = true;
    parseInto(state, decodeText((*file)->readRange({0, kLargestStateFile})), context.progress);
    return state;
  }
  return std::nullopt;
}

bool isStepHere(const Model& model, std::string_view name) {
  const std::string_view stem = withoutShardPattern(name);
  const Steps steps = surveySteps(*model.fileSystem, model.folder, stem);
  const Step* step = steps.find(stem);
  return step != nullptr && step->exists() && step->isShardedV1() == (stem != name);
}

std::optional<StateFile> read(const ReadContext& context) {
  const std::string path = joinPath(context.model.folder, kStateFileName);
  if (context.fileSystem().info(path).kind == EntryKind::Folder ||
      absl::IsNotFound(context.fileSystem().open(path).status()))
    return readMisnamed(context);
  StateFile state{.file = context.addFile(kStateFileName, FileRole::State)};
  const SourcePtr content = context.file(state.file).content;
  if (!content) return state;
  const Content placeholder = sniffPlaceholder(*content);
  if (placeholder.isPlaceholder() || content->size() > kLargestStateFile ||
      !looksLikeText(content->readRange({0, 16}))) {
    context.reject(state.file, placeholder);
  } else if (const std::optional<ParseFault> fault = parseInto(state, context.readText(state.file), context.progress)) {
    context.addFault(state.file, *fault);
  }
  return state;
}

/// Works out where the current entry leads.
void resolve(StateFile& state, const Model& model) {
  const bool isInOurBucket = isBucketUrl(model.folder) && bucketUrlOf(state.current) == bucketUrlOf(model.folder);
  if (isRemote(state.current, model.folder) && !isInOurBucket) {
    state.target = StateFile::Target::Remote;
    return;
  }
  const FileSystem& fileSystem = *model.fileSystem;
  const std::string path = pathOfEntry(state.current, model.folder);
  const std::string_view name = baseName(path);
  state.pointsIntoThisFolder = name.find('\\') == std::string_view::npos &&
                               fileSystem.canonical(std::string(folderOf(path))) == fileSystem.canonical(model.folder);
  if (state.pointsIntoThisFolder) {
    // A disk may ignore letter case.
    if (isStepHere(model, name) || fileSystem.info(path + ".index").kind == EntryKind::File)
      state.target = StateFile::Target::ThisFolder;
  } else if (fileSystem.info(path + ".index").kind == EntryKind::File ||
             fileSystem.info(path).kind == EntryKind::File) {
    state.target = StateFile::Target::OtherFolder;
  }
}

}  // namespace

void readStateFile(const ReadContext& context) {
  Model& model = context.model;
  const auto ofFolder = context.fileSystem().remembered(model.folder, "state", [&] {
    Model folder;
    folder.fileSystem = model.fileSystem;
    folder.folder = model.folder;
    // Half a file must not be remembered.
    Progress uninterrupted;
    std::optional<StateFile> state = read({folder, uninterrupted});
    if (state && !state->current.empty()) resolve(*state, folder);
    return std::tuple(state ? std::make_shared<const StateFile>(*std::move(state)) : nullptr, folder.files,
                      folder.damage);
  });
  std::tie(model.state, model.files, model.damage) = *ofFolder;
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
