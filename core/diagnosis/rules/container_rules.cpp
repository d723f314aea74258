#include <algorithm>

#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/storage/packed/archive.h"

namespace savelens {

constexpr Rule kRamPath{
    .id = "pickle/ram-path",
    .category = Category::Files,
    .title = SL_TEXT("packed", "The model was pickled on Windows, and does not unpickle"),
    .advice = SL_TEXT("packed",
                      "Save with model.save() and load with keras.models.load_model(), not through pickle, dill or "
                      "joblib. The GPU and the I/O device that the error mentions have nothing to do with it."),
    .repair = "Write it as a SavedModel"};

constexpr Rule kRunsCode{
    .id = "pickle/runs-code",
    .category = Category::Files,
    .title = SL_TEXT("packed", "Unpickling this file could run any command"),
    .severity = Severity::Warning,
    .advice = SL_TEXT(
        "packed",
        "Do not unpickle it unless you know who made it. Savelens did not run any of it, and leaves it out of a copy."),
    .when = "The pickle imports something like `os.system`. A pickle without this finding is not necessarily safe."};

constexpr Rule kPacked{.id = "file/packed",
                       .category = Category::Files,
                       .title = SL_TEXT("packed", "The model is packed in another file"),
                       .severity = Severity::Note,
                       .advice = SL_TEXT("packed", "Load an unpacked copy in TensorFlow."),
                       .repair = "Unpack it"};

constexpr Rule kUnsafeMember{
    .id = "file/unsafe-member",
    .category = Category::Files,
    .title = SL_TEXT("packed", "Some archive members were skipped"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("packed", "If the model needs them, pack it again with “tar --dereference --hard-dereference”.")};

constexpr Rule kNameEncoding{.id = "file/name-encoding",
                             .category = Category::Files,
                             .title = SL_TEXT("packed", "The zip does not specify the encoding of its file names"),
                             .severity = Severity::Note,
                             .advice = SL_TEXT("packed",
                                               "If they look wrong, unpack the zip on the system that made it, or with "
                                               "“unzip -O CODEPAGE”, and open the result.")};
constexpr Rule kExpandsTooFar{
    .id = "file/expansion-limit",
    .category = Category::Files,
    .title = SL_TEXT("packed", "A file exceeds the decompression limit"),
    .advice = SL_TEXT(
        "packed",
        "Real weights do not compress this well. If you trust the file, unpack it yourself and open the result."),
    .when = "The file exceeds one of [the limits](formats.md#limits)"};

namespace {

/// Modules and functions through which a pickle can do anything, and that no model needs.
bool runsCode(const std::string& import) {
  const std::string_view package = std::string_view(import).substr(0, import.find('.'));
  const std::string_view name = std::string_view(import).substr(import.rfind('.') + 1);
  if (isOneOf(package, {"builtins", "__builtin__"}))
    return isOneOf(name, {"eval", "exec", "execfile", "compile", "open", "file", "__import__", "breakpoint"});
  if (isOneOf(package, {"io", "_io", "codecs"})) return isOneOf(name, {"open", "FileIO"});
  // What these unpickle is out of our sight.
  if (isOneOf(package, {"pickle", "_pickle", "cPickle"})) return isOneOf(name, {"load", "loads", "Unpickler"});
  return isOneOf(package, {"os",    "posix", "nt",     "subprocess", "commands",  "socket",  "shutil",
                           "runpy", "pty",   "ctypes", "webbrowser", "importlib", "pkgutil", "pydoc",
                           "code",  "pdb",   "bdb",    "timeit",     "cProfile",  "profile", "pip"});
}

void checkLeftOut(const Container& container, const Subject& file, Report& report) {
  const auto add = [&](const std::vector<std::string>& members, const Message& reason, Text advice) {
    if (members.empty()) return;
    report
        .add(kUnsafeMember,
             Message(SL_TEXT("packed", "These members of %1 are neither read nor exported: %2."), file.name,
                     listed(members))
                 .then(reason),
             {file})
        .advice = advice;
  };
  constexpr Text kPackFromWithin = SL_TEXT("packed", "If the model needs them, pack it again from its own folder.");
  add(container.links, SL_TEXT("packed", "They are links or devices."), kUnsafeMember.advice);
  add(container.leadingOut, SL_TEXT("packed", "The “..” in their names points outside the archive."), kPackFromWithin);
  add(container.tooLong,
      {SL_TEXT("packed", "Their names exceed the limit of %1 folders or %2 bytes."), kDeepestMember,
       kLongestMemberName},
      kPackFromWithin);
}

void checkContents(const Evidence& evidence, const Container& container, Report& report) {
  const Subject file = evidence.fileSubject(container.file);
  std::vector<std::string> risky;
  std::ranges::copy_if(container.imports, std::back_inserter(risky), runsCode);
  if (!risky.empty()) report.add(kRunsCode, {SL_TEXT("packed", "%1 imports %2."), file.name, listed(risky)}, {file});
  if (container.lacksEnd)
    report
        .add(kTruncated,
             {SL_TEXT("packed",
                      "%1 does not end the way a tar should. If it was truncated, or its end was zeroed, its last "
                      "files are silently missing."),
              file.name},
             {file})
        .severity = Severity::Warning;
  checkLeftOut(container, file, report);
  if (!container.codePageNames.empty())
    report.add(kNameEncoding,
               {SL_TEXT("packed",
                        "%1 does not specify how its member names are encoded. They are decoded as code page 437, as "
                        "the zip format requires, and may look garbled: %2."),
                file.name, listed(container.codePageNames, 1)},
               {file});
}

Edit unpacking(const Model& model) {
  Message summary = model.format == &kSavedModelFormat
                        ? SL_TEXT("packed", "Write the model out as an ordinary SavedModel.")
                        : SL_TEXT("packed", "Write the model out as ordinary files.");
  if (model.isOneFile()) summary = {SL_TEXT("packed", "Write the model out as %1."), model.files.front().name};

  if (model.isPickled()) summary = summary.then(SL_TEXT("packed", "Anything else in the pickle is not copied."));
  return {.summary = summary, .isRequired = true};
}

void checkPacking(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  const Container& inner = model.containers.back();
  const Subject file = evidence.fileSubject(model.containers.front().file);
  if (model.isPickled() && inner.kind == Container::Kind::Tar && !inner.backslashNames.empty()) {
    report
        .add(kRamPath,
             {SL_TEXT("packed",
                      "Keras packed the model into %1 with backslashes in the file names: %2. Unpickling does not "
                      "treat them as folder separators, so it finds the graph but not the weights, on any system. No "
                      "values are lost."),
              file.name, listed(inner.backslashNames)},
             {file}, "Failed to find any matching files for ram://…/variables/variables")
        .repair = unpacking(model);
    return;
  }
  if (const Format* promised = formatOfEnding(file.name); model.isPickled() && promised != nullptr) {
    Finding& finding =
        report.add(kWrongExtension,
                   {SL_TEXT("packed", "%1 is a pickle, which load_model() does not read under any name."), file.name},
                   {file}, promised->errorForOtherFormat("…"));
    finding.advice = SL_TEXT("packed", "Save with model.save(), not through pickle.");
    finding.repair = unpacking(model);
    return;
  }
  if (inner.kind == Container::Kind::Zip && file.name.ends_with(".keras")) {
    Finding& finding =
        report.add(kWrongExtension,
                   {SL_TEXT("packed", "%1 has the model in a folder, where load_model() does not look."), file.name},
                   {file}, "There is no item named 'config.json' in the archive");
    finding.advice = kPacked.advice;
    finding.repair = unpacking(model);
    return;
  }
  const Text text =
      model.isPickled()
          ? SL_TEXT("packed", "%1 is a pickle, which is guaranteed to load only in the Keras release that wrote it.")
          : SL_TEXT("packed", "TensorFlow does not look inside %1.");
  report.add(kPacked, {text, file.name}, {file}).repair = unpacking(model);
}

/// The limit is on all the layers together.
const ModelFile& outermost(const Model& model, const Damage& damage) {
  return model.files[model.containers.empty() ? damage.file : model.containers.front().file];
}

void check(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Damage::Kind::ExpandsTooFar))
    report.add(
        kExpandsTooFar,
        {SL_TEXT("packed", "%1 expands to more than %2. Savelens unpacks at most %3 plus %4 times a file's size."),
         outermost(evidence.model, *damage).name, damage->detail, formatBytes(Allowance::kFreeBytes),
         Allowance::kMaxRatio},
        {evidence.fileSubject(damage->file)});
  for (const Container& container : evidence.model.containers) checkContents(evidence, container, report);
  if (!evidence.model.containers.empty() && evidence.model.hasFormat() && !evidence.model.hasDamagedContainer())
    checkPacking(evidence, report);
}

}  // namespace

extern const Family kContainerRules{
    60, kAnyFile, {&kRamPath, &kRunsCode, &kPacked, &kUnsafeMember, &kNameEncoding, &kExpandsTooFar}, check};

}  // namespace savelens
