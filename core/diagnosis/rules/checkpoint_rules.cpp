#include <set>

#include "core/base/quantities.h"
#include "core/diagnosis/families.h"
#include "core/platform/path.h"

namespace savelens {

constexpr Rule kMissingIndex{.id = "checkpoint/missing-index",
                             .category = Category::Files,
                             .title = SL_TEXT("checkpoint", "The checkpoint's index is missing"),
                             .advice = SL_TEXT("checkpoint",
                                               "A checkpoint consists of all the files that share its prefix. Copy the "
                                               "small .index file along with the large .data files.")};

constexpr Rule kMissingShard{.id = "checkpoint/missing-shard",
                             .category = Category::Files,
                             .title = SL_TEXT("checkpoint", "A data file of the checkpoint is missing"),
                             .advice = SL_TEXT("checkpoint",
                                               "Copy every file that shares the prefix. When several machines save, "
                                               "give them a folder that all of them share.")};

constexpr Rule kTruncatedShard{
    .id = "checkpoint/truncated-shard",
    .category = Category::Files,
    .title = SL_TEXT("checkpoint", "A data file of the checkpoint is truncated"),
    .advice = SL_TEXT(
        "checkpoint",
        "Copy or download it again, and compare the sizes. Do not copy a checkpoint while it is being written."),
    .repair = "If only the object graph is lost, take the identical one of another step"};

constexpr Rule kBadChecksum{
    .id = "checkpoint/checksum",
    .category = Category::Files,
    .title = SL_TEXT("checkpoint", "Saved values do not match their checksums"),
    .advice = SL_TEXT("checkpoint",
                      "Fetch the checkpoint again, or use an earlier one. If it keeps happening, "
                      "suspect the disk or the memory of the machine that saves."),
    .repair = "If only the object graph is damaged, take the identical one of another step"};

constexpr Rule kRenamedFiles{
    .id = "checkpoint/renamed-files",
    .category = Category::Files,
    .title = SL_TEXT("checkpoint", "A file of the checkpoint was renamed"),
    .advice = SL_TEXT("checkpoint",
                      "Keep the file names and layout that TensorFlow writes; browsers and cloud drives may change "
                      "them. If a script asks for a “.ckpt file”, give it the prefix that the files share."),
    .repair = "Restore the file's name, if every checksum matches"};

constexpr Rule kInterruptedSave{
    .id = "checkpoint/interrupted-save",
    .category = Category::Files,
    .title = SL_TEXT("checkpoint", "A save did not finish"),
    .advice = SL_TEXT("checkpoint",
                      "Let the save finish before the process ends. Save outside folders that a sync tool or a virus "
                      "scanner watches: their locks stop the final rename."),
    .repair = "Finish the save, if all the data was written"};

constexpr Rule kGlobCharacters{.id = "checkpoint/glob-characters",
                               .category = Category::Paths,
                               .title = SL_TEXT("checkpoint", "TensorFlow reads this path as a glob pattern"),
                               .advice = SL_TEXT("checkpoint",
                                                 "Keep [ ] * ? and \\ out of folder names and prefixes. They often "
                                                 "come from formatting a Python list into the name of a run."),
                               .when =
                                   "An error if the path does not match itself as a glob pattern, as with `[32, 64]` "
                                   "or a backslash; otherwise a warning",
                               .repair = "Use a name without glob characters"};

namespace {

using Kind = Damage::Kind;

std::string noMatchingFiles(const Evidence& evidence) {
  const bool throughState = evidence.model.isWholeFolder && evidence.model.state;
  return (throughState ? "Couldn't match files for checkpoint " : "Failed to find any matching files for ") +
         evidence.prefix();
}

void checkMissingIndex(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Kind::MissingIndex)) {
    const std::string& index = evidence.file(*damage).name;
    const Step& step = *evidence.model.step();
    if (step.leftovers.empty()) {
      const Text text =
          step.shards.empty()
              ? SL_TEXT("checkpoint",
                        "%1 is missing, and so are the data files. Only the graph of this checkpoint is left.")
              : SL_TEXT("checkpoint",
                        "%1 is missing. It holds the name, type, shape and position of every tensor, so the values "
                        "cannot be read without it.");
      report.add(kMissingIndex, Message(text, index).then(damage->detail), {evidence.fileSubject(damage->file)},
                 "The passed save_path is not a valid checkpoint: " + evidence.prefix());
      continue;
    }
    std::vector subjects{evidence.fileSubject(damage->file)};
    for (const std::string& name : step.leftovers) subjects.push_back({Subject::Kind::Path, name});
    report.add(kInterruptedSave,
               {SL_TEXT("checkpoint",
                        "The save stopped before it had written all of %1, and left %2 behind. The values cannot be "
                        "read without the index."),
                index, listed(step.leftovers)},
               subjects, noMatchingFiles(evidence));
  }
}

void offerSpareObjectGraph(const Evidence& evidence, Finding& finding) {
  const Model& model = evidence.model;
  if (!model.spareObjectGraph ||
      evidence.variablesWhere([&](TensorId id) { return !evidence.isIntact(id); }).size() != 1)
    return;
  finding.repair = Edit{
      {SL_TEXT("checkpoint", "Take the object graph from %1. Its checksum shows it to be the same as the lost one."),
       model.spareObjectGraph->step},
      replaceObjectGraph()};
}

void checkShards(const Evidence& evidence, Report& report) {
  if (const std::vector<const Damage*> list = evidence.damage(Kind::MissingShard); !list.empty()) {
    const std::vector<Subject> files = evidence.fileSubjects(list);
    const Text text =
        list.size() == 1 ? SL_TEXT("checkpoint", "%1 is missing.") : SL_TEXT("checkpoint", "%1 are missing.");
    Finding& finding = report.add(kMissingShard, Message(text, listedSubjects(files)).then(list.front()->detail), files,
                                  evidence.model.step()->isV1()
                                      ? "Tensor name \"…\" not found in checkpoint files " + evidence.prefix()
                                      : evidence.pathOf(files.front().name) + "; No such file or directory");
    evidence.accountFor(evidence.lostIn(list), finding);
  }
  if (const std::vector<const Damage*> list = evidence.damage(Kind::ShortShard); !list.empty()) {
    const std::vector<Subject> files = evidence.fileSubjects(list);
    uint64_t present = 0;
    uint64_t needed = 0;
    for (const Damage* damage : list) {
      present += evidence.file(*damage).size;
      needed = saturatingAdd(needed, damage->size);
    }
    const Text text = list.size() == 1 ? SL_TEXT("checkpoint", "%1 has %2 of the %3 bytes that the index describes.")
                                       : SL_TEXT("checkpoint", "%1 have %2 of the %3 bytes that the index describes.");
    Finding& finding = report.add(kTruncatedShard, {text, listedSubjects(files), present, needed}, files,
                                  evidence.parseErrorFor(evidence.file(*list.front())));
    evidence.accountFor(evidence.lostIn(list), finding);
    offerSpareObjectGraph(evidence, finding);
  }
}

void checkChecksums(const Evidence& evidence, Report& report) {
  if (evidence.scan == nullptr) return;
  const Model& model = evidence.model;
  const std::vector<TensorId> hit =
      evidence.variablesWhere([&](TensorId id) { return (*evidence.scan)[id].status == ValueStatus::BadChecksum; });
  if (hit.empty()) return;
  const Tensor& first = model.tensors[hit.front()];
  std::set<FileId> changed;
  for (const TensorId id : hit)
    changed.insert((*evidence.scan)[id].changedFiles.begin(), (*evidence.scan)[id].changedFiles.end());
  std::vector<Subject> files;
  for (const FileId id : changed) files.push_back(evidence.fileSubject(id));
  const bool mixedSaves = hit.size() > 2 && 2 * hit.size() > model.variableCount;
  const Text text = mixedSaves ? SL_TEXT("checkpoint",
                                         "Most values in %1 differ from what the index recorded, which suggests that "
                                         "the two files come from different saves.")
                               : SL_TEXT("checkpoint", "Bytes in %1 have changed since they were saved.");
  std::string says = "Checksum does not match";
  if (first.pieces.size() == 1 && describe(first.dtype).width > 0 && !first.pieces.front().bigEndian) {
    says += ": stored " + std::to_string(first.pieces.front().crc32c) + " vs. calculated on the restored bytes " +
            std::to_string((*evidence.scan)[hit.front()].numbers.crc32c);
  }
  Finding& finding = report.add(kBadChecksum, {text, listedSubjects(files)}, {}, says);
  if (mixedSaves)
    finding.advice = SL_TEXT("checkpoint",
                             "Copy the .index and .data files from the same save together, and never let two jobs save "
                             "under the same prefix.");
  evidence.accountFor(hit, finding);
  offerSpareObjectGraph(evidence, finding);
  finding.subjects.append(files);
}

/// Files that are whole but have the wrong names. Moving them is offered only while every checksum holds.
void reportMisplaced(const Evidence& evidence, Report& report, const Rule& rule, Kind kind, Text text) {
  const std::vector<const Damage*> list = evidence.damage(kind);
  if (list.empty()) return;
  const std::vector<Subject> files = evidence.fileSubjects(list);
  std::vector<std::string> properNames;
  std::vector<FileId> ids;
  for (const Damage* damage : list) {
    ids.push_back(damage->file);
    if (!evidence.file(*damage).properName.empty()) properNames.push_back(evidence.file(*damage).properName);
  }
  const ModelFile& first = evidence.file(*list.front());
  Finding& finding =
      report.add(rule, {text, listedSubjects(files), listed(properNames)}, files,
                 first.role == FileRole::Index ? noMatchingFiles(evidence)
                                               : evidence.pathOf(first.properName) + "; No such file or directory");
  if (!evidence.hasBadValues())
    finding.repair =
        Edit{{SL_TEXT("checkpoint", "Write %1 as %2."), listedSubjects(files), listed(properNames)}, correctFiles(ids)};
}

void checkLeftovers(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  std::vector<Subject> leftovers;
  for (const std::string& name : model.steps.leftovers()) leftovers.push_back({Subject::Kind::Path, name});
  if (leftovers.empty() || model.step() == nullptr || !model.step()->isWhole()) return;
  report
      .add(kInterruptedSave,
           {SL_TEXT("checkpoint",
                    "Another save was interrupted, or is still running, and left %1. The checkpoint that is open is "
                    "not affected. Open the unfinished one to see whether it can be rescued."),
            listedSubjects(leftovers)},
           leftovers)
      .severity = Severity::Warning;
}

void checkGlob(const Evidence& evidence, Report& report) {
  if (evidence.model.step() == nullptr || !evidence.model.isLoadable()) return;
  const std::string prefix = evidence.prefix();
  if (prefix.find_first_of(kPatternCharacters) == std::string::npos) return;
  const bool refused = !matchesItselfAsPattern(prefix);
  const Text text =
      refused
          ? SL_TEXT(
                "checkpoint",
                "TensorFlow treats a checkpoint's path as a glob pattern, and the pattern %1 does not match itself.")
          : SL_TEXT(
                "checkpoint",
                "TensorFlow treats a checkpoint's path as a glob pattern. %1 matches itself here, so it loads, but on "
                "another system or beside other files it may not.");
  Finding& finding = report.add(kGlobCharacters, {text, prefix}, {{Subject::Kind::Path, prefix}},
                                refused ? noMatchingFiles(evidence) : "");
  if (!refused) finding.severity = Severity::Warning;
  finding.repair = Edit{SL_TEXT("checkpoint", "Copy the model to a path without glob characters."), usePlainNames()};
}

void check(const Evidence& evidence, Report& report) {
  checkMissingIndex(evidence, report);
  checkShards(evidence, report);
  checkChecksums(evidence, report);
  reportMisplaced(evidence, report, kRenamedFiles, Kind::Renamed,
                  SL_TEXT("checkpoint", "TensorFlow looks for %2, but that file is named %1."));
  reportMisplaced(evidence, report, kInterruptedSave, Kind::UnfinishedSave,
                  SL_TEXT("checkpoint", "The save stopped just before its last step: %1 was never renamed to %2."));
  checkLeftovers(evidence, report);
  checkGlob(evidence, report);
}

}  // namespace

extern const Family kCheckpointRules{70,
                                     kNativeFormats,
                                     {&kMissingIndex, &kMissingShard, &kTruncatedShard, &kBadChecksum, &kRenamedFiles,
                                      &kInterruptedSave, &kGlobCharacters},
                                     check};

}  // namespace savelens
