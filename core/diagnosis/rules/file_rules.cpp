#include <algorithm>

#include "core/base/quantities.h"
#include "core/diagnosis/families.h"
#include "core/platform/native_path.h"
#include "core/storage/file_system.h"

namespace savelens {

constexpr Rule kFileNotFound{
    .id = "file/not-found",
    .category = Category::Files,
    .title = SL_TEXT("file", "There is no model at this path"),
    .advice = SL_TEXT("file",
                      "Specify a SavedModel folder, a training folder, a checkpoint prefix, or any file of a model.")};

constexpr Rule kUnreadableFile{
    .id = "file/unreadable",
    .category = Category::Files,
    .title = SL_TEXT("file", "A file cannot be read"),
    .advice = SL_TEXT("file",
                      "Check the file's permissions and its storage, and that no other program is still writing it.")};

constexpr Rule kLongPath{
    .id = "file/long-path",
    .category = Category::Paths,
    .title = SL_TEXT("file", "A path is too long for Windows"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("file", "Move the model to a shorter path, or turn on the system's setting LongPathsEnabled.")};

constexpr Rule kEmptyFile{.id = "file/empty",
                          .category = Category::Files,
                          .title = SL_TEXT("file", "A file is empty"),
                          .advice = SL_TEXT("file",
                                            "Copy or save the model again. Empty files come from a full disk, or from "
                                            "a program that exits before it closes the file."),
                          .when = "A warning for an asset, and for a state file when you open a step",
                          .repair = "Regenerate it, if it is a state file"};

constexpr Rule kLfsPointer{
    .id = "file/lfs-pointer",
    .category = Category::Files,
    .title = SL_TEXT("file", "A file is only a Git LFS pointer"),
    .advice = SL_TEXT(
        "file",
        "Run “git lfs install” and “git lfs pull” in the repository. A downloaded zip of it may hold pointers too.")};

constexpr Rule kHtmlPage{.id = "file/html-page",
                         .category = Category::Files,
                         .title = SL_TEXT("file", "A file is a web page"),
                         .advice = SL_TEXT("file",
                                           "Download the raw file, not the page that shows it. A download script may "
                                           "have received a sign-in or confirmation page.")};

constexpr Rule kUnknownFormat{
    .id = "file/unknown-format",
    .category = Category::Files,
    .title = SL_TEXT("file", "A file is not in any model format"),
    .advice = SL_TEXT(
        "file",
        "Check that this is the file that you meant, and that it is not encrypted or only part of a download.")};

constexpr Rule kOtherFramework{
    .id = "file/other-framework",
    .category = Category::Files,
    .title = SL_TEXT("file", "Savelens does not read this format"),
    .advice = SL_TEXT("file",
                      "Savelens reads SavedModels, checkpoints, graphs and Keras files, also in pickles and archives. "
                      "It reads the tensors of an .npz or a .safetensors file if you open that file itself. "
                      "Open anything else with its own tools.")};

constexpr Rule kWrongExtension{
    .id = "file/wrong-extension",
    .category = Category::Files,
    .title = SL_TEXT("file", "A file's name does not match its content"),
    .advice = SL_TEXT("file",
                      "Keep the names that TensorFlow writes. When you write a graph yourself, note that "
                      "tf.io.write_graph writes text unless you pass as_text=False."),
    .when =
        "A text proto named `.pb`, a binary proto named `.pbtxt`, HDF5 named `.keras`, a zip named `.h5`, or Keras 2's "
        "layout named `.weights.h5`. A warning for a standalone graph, and for any other extension that Keras 3 "
        "rejects.",
    .repair = "Rename it"};

namespace {

using Kind = Damage::Kind;

void checkPath(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  const std::string& path = model.requestedPath;
  const std::vector subject{evidence.fileSubject(kNone)};
  if (!evidence.damage(Kind::RemotePath).empty()) {
    report
        .add(kFileNotFound,
             {SL_TEXT("file",
                      "%1 is a URL, and Savelens opens only URLs of the form gs://bucket/path or s3://bucket/path."),
              path},
             subject)
        .advice = SL_TEXT("file", "Download the model's folder, hidden files included, and open that.");
  }
  if (!evidence.damage(Kind::PathNotFound).empty()) {
    Message message(SL_TEXT("file", "Nothing exists at “%1”, and no checkpoint has that prefix."), path);
    if (const Message& detail = evidence.damage(Kind::PathNotFound).front()->detail; !detail.empty()) message = detail;
    std::vector<std::string> near;
    for (const Alternative& alternative : model.othersHere()) near.push_back(alternative.label);
    if (!near.empty()) message = message.then({SL_TEXT("file", "That folder holds %1."), listed(near)});
    report.add(kFileNotFound, message, subject, "Failed to find any matching files for " + path);
  }
  if (evidence.damage(Kind::NoModelInFolder).empty()) return;
  const std::string folder = model.folder.empty() ? "." : model.folder;
  if (model.state && !model.state->current.empty()) {
    report
        .add(kFileNotFound,
             {SL_TEXT("file", "The “checkpoint” file names %1, but %2 holds no index and no data file."),
              model.state->current, folder},
             subject, "Couldn't match files for checkpoint …")
        .advice = SL_TEXT(
        "file", "The “checkpoint” file only points to the latest save. Copy the .index and .data files along with it.");
  } else if (const Message& limit = evidence.damage(Kind::NoModelInFolder).front()->detail; !limit.empty()) {
    report
        .add(
            kFileNotFound,
            {SL_TEXT("file", "The search below %1 stopped at its limit of %2 without finding a model."), folder, limit},
            subject, evidence.missingSavedModelError())
        .advice = SL_TEXT("file", "Open the folder that holds the model, or one of its files.");
  } else {
    report.add(kFileNotFound,
               {SL_TEXT("file",
                        "The folder %1 holds no SavedModel, checkpoint or graph, and neither do the folders below it."),
                folder},
               subject, evidence.missingSavedModelError());
  }
}

void checkUnreadable(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Kind::Unsupported))
    report
        .add(kUnreadableFile,
             Message(SL_TEXT("file", "Savelens cannot read all of %1."), evidence.file(*damage).name)
                 .then(damage->detail),
             {evidence.fileSubject(damage->file)})
        .advice = SL_TEXT("file", "Nothing suggests that the file is damaged.");
  if (const std::vector<const Damage*> list = evidence.damage(Kind::Unreadable); !list.empty()) {
    const std::vector<Subject> files = evidence.fileSubjects(list);
    Finding& finding =
        report.add(kUnreadableFile,
                   {SL_TEXT("file", "%1 cannot be opened: %2."), listedSubjects(files), list.front()->detail}, files);
    evidence.accountFor(evidence.lostIn(list), finding);
  }
  if (evidence.scan == nullptr) return;
  const std::vector<TensorId> vanished = evidence.variablesWhere([&](TensorId id) {
    return (*evidence.scan)[id].status == ValueStatus::Unavailable &&
           isAvailable(evidence.model, evidence.model.tensors[id]);
  });
  if (vanished.empty()) return;
  const Subject file = evidence.fileSubject(evidence.model.tensors[vanished.front()].pieces.front().file);
  evidence.accountFor(
      vanished,
      report.add(kUnreadableFile,
                 {SL_TEXT("file", "%1 shrank or had a read error while it was being read."), file.name}, {file}));
}

/// One failed clone or download is one finding, however many files it hit. The state file stands apart, since it
/// alone can be written anew.
void reportUseless(const Evidence& evidence, Report& report, const Rule& rule, Kind kind, Text one, Text many) {
  for (const bool state : {false, true}) {
    std::vector<const Damage*> list = evidence.damage(kind);
    std::erase_if(list,
                  [&](const Damage* damage) { return (evidence.file(*damage).role == FileRole::State) != state; });
    if (list.empty()) continue;
    const std::vector<Subject> files = evidence.fileSubjects(list);
    uint64_t realSize = 0;
    for (const Damage* damage : list) realSize = saturatingAdd(realSize, damage->size);
    Finding& finding = report.add(rule, {list.size() == 1 ? one : many, listedSubjects(files), formatBytes(realSize)},
                                  files, evidence.parseErrorFor(evidence.file(*list.front())));
    const auto isAsset = [&](const Damage* damage) { return evidence.file(*damage).role == FileRole::Asset; };
    if (list.size() == 1 || std::ranges::all_of(list, isAsset)) evidence.weighByRole(*list.front(), finding);
    evidence.accountFor(evidence.lostIn(list), finding);
  }
}

void checkContent(const Evidence& evidence, Report& report) {
  reportUseless(evidence, report, kEmptyFile, Kind::Empty, SL_TEXT("file", "%1 is empty."),
                SL_TEXT("file", "%1 are empty."));
  reportUseless(evidence, report, kLfsPointer, Kind::LfsPointer,
                SL_TEXT("file", "%1 is a small text pointer, not the real file of %2."),
                SL_TEXT("file", "%1 are small text pointers, not the real files of %2 in total."));
  reportUseless(evidence, report, kHtmlPage, Kind::HtmlPage,
                SL_TEXT("file", "%1 holds HTML: a web page was saved in place of the file."),
                SL_TEXT("file", "%1 hold HTML: web pages were saved in place of the files."));
  for (const Damage* damage : evidence.damage(Kind::UnknownFormat)) {
    const ModelFile& file = evidence.file(*damage);
    const Message message =
        damage->detail.empty()
            ? Message(SL_TEXT("file", "The content of %1 does not match any model format that Savelens knows."),
                      file.name)
            : Message(SL_TEXT("file", "%1 is not a model file. It contains %2."), file.name, damage->detail);
    const bool isLoneAndKnown = !damage->detail.empty() && !evidence.model.hasFormat();
    Finding& finding = report.add(kUnknownFormat, message, {evidence.fileSubject(damage->file)},
                                  isLoneAndKnown && (file.name.ends_with(".h5") || file.name.ends_with(".hdf5"))
                                      ? ""
                                      : evidence.parseErrorFor(file));
    if (isLoneAndKnown) finding.advice = SL_TEXT("file", "Open the file that the model itself was saved to.");
    evidence.weighByRole(*damage, finding);
  }
  if (evidence.model.format->holdsOnlyArrays) {
    Finding& finding = report.add(kOtherFramework,
                                  {SL_TEXT("file", "%1 is %2. No loader of TensorFlow or Keras takes it."),
                                   evidence.model.title, evidence.model.format->description},
                                  {evidence.fileSubject(0)});
    finding.severity = Severity::Note;
    finding.ownTitle = SL_TEXT("file", "This is a set of tensors, and no model");
    finding.advice = SL_TEXT("file", "Compare it with a model to see which variable each tensor is.");
  }
  for (const Damage* damage : evidence.damage(Kind::OtherFormat)) {
    report.add(kOtherFramework,
               {SL_TEXT("file", "%1 is %2. Nothing suggests that it is damaged."), evidence.file(*damage).name,
                damage->detail},
               {evidence.fileSubject(damage->file)});
  }
}

Text misnaming(bool savedModel, bool isText) {
  if (savedModel)
    return isText
               ? SL_TEXT("file", "%1 contains a SavedModel as text, which TensorFlow reads only under the name %2.")
               : SL_TEXT("file", "%1 contains a SavedModel in binary, which TensorFlow reads only under the name %2.");
  return isText ? SL_TEXT("file", "%1 contains a graph as text, but its extension implies binary.")
                : SL_TEXT("file", "%1 contains a graph in binary, but its extension implies text.");
}

Finding& reportGraphName(const Evidence& evidence, Report& report, const Damage& damage) {
  const ModelFile& file = evidence.file(damage);
  const bool savedModel = evidence.model.format == &kSavedModelFormat;
  const bool found = !savedModel || file.name == "saved_model.pb" || file.name == "saved_model.pbtxt";
  Finding& finding = report.add(kWrongExtension, {misnaming(savedModel, file.isText), file.name, file.properName},
                                {evidence.fileSubject(damage.file)},
                                found ? evidence.parseErrorFor(file) : evidence.missingSavedModelError());
  // A lone graph is parsed by the user's own code, which may well know better than the name.
  if (!savedModel) finding.severity = Severity::Warning;
  return finding;
}

void checkNames(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Kind::WrongName))
    if (evidence.model.format->isNative) reportGraphName(evidence, report, *damage).repair = evidence.renaming(*damage);
}

void checkLength(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  if (!model.fileSystem->isDisk()) return;
  const auto longest =
      std::ranges::max_element(model.files, {}, [](const ModelFile& file) { return file.name.size(); });
  if (longest == model.files.end() || !isTooLongForOtherPrograms(evidence.pathOf(longest->name))) return;
  report.add(
      kLongPath,
      {SL_TEXT("file", "The full path of %1 has 260 characters or more, so Python and TensorFlow may not find it."),
       longest->name},
      {{Subject::Kind::Path, longest->name}});
}

void check(const Evidence& evidence, Report& report) {
  checkPath(evidence, report);
  checkUnreadable(evidence, report);
  checkContent(evidence, report);
  checkNames(evidence, report);
  checkLength(evidence, report);
}

}  // namespace

extern const Family kFileRules{20,
                               kAnyFile,
                               {&kFileNotFound, &kUnreadableFile, &kLongPath, &kEmptyFile, &kLfsPointer, &kHtmlPage,
                                &kUnknownFormat, &kOtherFramework, &kWrongExtension},
                               check};

}  // namespace savelens
