#include <algorithm>
#include <set>

#include "core/diagnosis/families.h"

namespace savelens {

constexpr Rule kTruncated{.id = "parse/truncated",
                          .category = Category::Files,
                          .title = SL_TEXT("parse", "A file is truncated"),
                          .advice = SL_TEXT("parse",
                                            "Copy or download it again, and compare the sizes. In code, write to a "
                                            "temporary name and rename the file when it is complete."),
                          .when = "A warning for a tar that ends between two members"};

constexpr Rule kCorrupt{.id = "parse/corrupt",
                        .category = Category::Files,
                        .title = SL_TEXT("parse", "A file is corrupt"),
                        .advice = SL_TEXT("parse",
                                          "Fetch the file again from its source. If it keeps happening, look for two "
                                          "programs that write the same path, or for a failing disk.")};

constexpr Rule kTextSyntax{
    .id = "parse/text-syntax",
    .category = Category::Files,
    .title = SL_TEXT("parse", "A text file has a syntax error"),
    .advice = SL_TEXT("parse", "Correct the text at that position. Inside quotes, a backslash must be doubled."),
    .when = "For a state file, a warning when you open a step",
    .repair = "Regenerate it, if it is a state file"};

constexpr Rule kOverLimit{
    .id = "parse/over-limit",
    .category = Category::Files,
    .title = SL_TEXT("parse", "A file exceeds a limit"),
    .advice =
        SL_TEXT("parse", "No real model comes near this limit. The file is damaged, or was crafted to exhaust memory."),
    .when = "The file exceeds one of [the limits](formats.md#limits)"};

constexpr Rule kWrongMessage{
    .id = "parse/wrong-message",
    .category = Category::Files,
    .title = SL_TEXT("parse", "A file contains the wrong kind of protobuf message"),
    .advice = SL_TEXT("parse",
                      "Renaming does not convert a file. To make a SavedModel, import the graph, choose its inputs and "
                      "outputs, and export it with a signature.")};

namespace {

Message fieldSentence(const ParseFault& fault) {
  return fault.fieldPath.empty() ? Message()
                                 : Message(SL_TEXT("parse", "The field at that position is %1."), fault.fieldPath);
}

Message whatIsShown(const Evidence& evidence, FileId id) {
  const Model& model = evidence.model;
  if (model.files[id].role == FileRole::Index) {
    if (model.variableCount == 0) return {};
    return counted(model.variableCount, SL_TEXT("parse", "%1 tensor could still be read from it."),
                   SL_TEXT("parse", "%1 tensors could still be read from it."));
  }
  size_t nodes = 0;
  for (const BodyId body : model.bodies())
    if (model.graphs[body.graph].file == id) nodes += model.body(body).nodes.size();
  if (nodes == 0 || !model.hasOps()) return {};
  return counted(nodes, SL_TEXT("parse", "%1 node could still be read from it."),
                 SL_TEXT("parse", "%1 nodes could still be read from it."));
}

Finding& reportText(const Evidence& evidence, Report& report, const Damage& damage) {
  const ParseFault& fault = damage.fault;
  Message message(SL_TEXT("parse", "%1, line %2, column %3: %4."), evidence.file(damage).name,
                  std::to_string(fault.line), std::to_string(fault.column), fault.reason);
  if (fault.truncated)
    message = message.then(SL_TEXT("parse", "The file ends inside a message, so it is probably truncated."));
  return report.add(kTextSyntax, message, {evidence.fileSubject(damage.file)},
                    evidence.textErrorFor(evidence.file(damage), fault.line));
}

/// A library has read the file, and gives no place for the fault.
Finding& reportPacked(const Evidence& evidence, Report& report, const Damage& damage) {
  const ModelFile& file = evidence.file(damage);
  const std::vector subject{evidence.fileSubject(damage.file)};
  if (!damage.fault.truncated)
    return report.add(kCorrupt, {SL_TEXT("parse", "In %1, %2."), file.name, damage.fault.reason}, subject);
  const char* says = file.role == FileRole::Main ? evidence.model.format->truncationError : "";
  return report.add(kTruncated,
                    {SL_TEXT("parse", "%1 ends at byte %2, and %3."), file.name, file.size, damage.fault.reason},
                    subject, says);
}

Finding& reportBinary(const Evidence& evidence, Report& report, const Damage& damage) {
  const ParseFault& fault = damage.fault;
  const ModelFile& file = evidence.file(damage);
  const std::vector subject{evidence.fileSubject(damage.file)};
  if (file.role == FileRole::Main || file.role == FileRole::Container) return reportPacked(evidence, report, damage);
  if (!fault.truncated) {
    const bool badBlock =
        (file.role == FileRole::Index || file.role == FileRole::Table) && fault.offset + 8 < file.size;
    return report.add(kCorrupt, {SL_TEXT("parse", "In %1, at byte %2, %3."), file.name, fault.offset, fault.reason},
                      subject, badBlock ? "block checksum mismatch" : evidence.parseErrorFor(file));
  }
  Message message(SL_TEXT("parse", "%1 ends at byte %2, before its footer. The missing size is not recorded."),
                  file.name, file.size);
  if (fault.missing > 0) {
    message = counted(
        fault.missing,
        SL_TEXT("parse", "%2 ends at byte %3, inside a field that starts at byte %4. At least %1 byte is missing."),
        SL_TEXT("parse", "%2 ends at byte %3, inside a field that starts at byte %4. At least %1 bytes are missing."),
        file.name, file.size, fault.offset);
  } else if (!fault.reason.empty()) {
    message = {SL_TEXT("parse", "%1 ends at byte %2, and %3."), file.name, file.size, fault.reason};
  }
  return report.add(kTruncated, message, subject, evidence.parseErrorFor(file));
}

void reportNesting(const Evidence& evidence, Report& report, const Damage& damage) {
  const ModelFile& file = evidence.file(damage);
  Finding& finding =
      report.add(kOverLimit,
                 {SL_TEXT("parse", "%1 nests its messages more than %2 levels deep, which is protobuf's limit."),
                  file.name, kDeepestMessage},
                 {evidence.fileSubject(damage.file)}, evidence.parseErrorFor(file));
  finding.position = damage.fault;
  finding.advice = SL_TEXT("parse", "Look for attributes with deeply nested functions or lists.");
}

void checkDimensions(const Evidence& evidence, Report& report) {
  std::vector<Subject> subjects;
  for (TensorId id = 0; id < evidence.model.tensors.size(); ++id)
    if (evidence.model.tensors[id].shape.isOverLimit) subjects.push_back(evidence.tensorSubject(id));
  if (!subjects.empty())
    report
        .add(kOverLimit,
             {SL_TEXT("parse", "The shape of %1 has more than %2 dimensions, which is TensorFlow's limit."),
              listedSubjects(subjects), Shape::kMaxDimensions},
             subjects, "Too many dimensions")
        .advice = SL_TEXT("parse", "Save it with fewer dimensions.");
}

void checkFaults(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Damage::Kind::Parse)) {
    if (damage->fault.isTooDeep) {
      reportNesting(evidence, report, *damage);
      continue;
    }
    Finding& finding =
        damage->fault.line > 0 ? reportText(evidence, report, *damage) : reportBinary(evidence, report, *damage);
    finding.message = finding.message.then(fieldSentence(damage->fault)).then(whatIsShown(evidence, damage->file));
    const FileRole role = evidence.file(*damage).role;
    if ((role != FileRole::Main && role != FileRole::Container) || damage->fault.missing > 0)
      finding.position = damage->fault;
    evidence.weighByRole(*damage, finding);
    evidence.accountFor(evidence.lostIn({damage}), finding);
  }
}

/// Damage that shows only when the values are read.
void checkBlocks(const Evidence& evidence, Report& report) {
  if (evidence.scan == nullptr) return;
  const Model& model = evidence.model;
  const auto isHit = [&](TensorId id) { return (*evidence.scan)[id].status == ValueStatus::BadBlock; };
  if (const std::vector<TensorId> hit = evidence.variablesWhere(isHit); !hit.empty()) {
    if (model.format->failsChecksum != nullptr) {
      report.add(kCorrupt,
                 {SL_TEXT("parse",
                          "%1 does not match the zip's checksum. There is no way to tell which weights have changed."),
                  model.files.front().name},
                 {evidence.fileSubject(0)}, "Bad CRC-32");
      return;
    }
    const Piece& piece = model.tensors[hit.front()].pieces.front();
    Finding& finding = report.add(kCorrupt,
                                  {SL_TEXT("parse", "In %1, the table block at byte %2 does not match its checksum."),
                                   model.files[piece.file].name, piece.range.offset},
                                  {evidence.fileSubject(piece.file)},
                                  "Failed to find the saved tensor slices at the beginning of the checkpoint file");
    if (piece.range.offset > 0) finding.tensorflowSays = "block checksum mismatch";
    finding.position = ParseFault{.offset = piece.range.offset};
    evidence.accountFor(hit, finding);
  }
}

/// Those whose values have a finding of their own.
std::set<FileId> damagedFiles(const Evidence& evidence) {
  std::set<FileId> damaged;
  for (const Damage& damage : evidence.model.damage) {
    const FileRole role = damage.file == kNone ? FileRole::Other : evidence.file(damage).role;
    if (damage.kind == Damage::Kind::RefusedVersion || damage.kind == Damage::Kind::Renamed ||
        damage.kind == Damage::Kind::UnfinishedSave)
      continue;
    // A slice that lies in no file was listed in the damaged one.
    if (role == FileRole::Index || role == FileRole::Table ||
        (role == FileRole::Main && damage.kind != Damage::Kind::WrongName))
      damaged.insert(kNone);
    if (role == FileRole::Shard || role == FileRole::Table) damaged.insert(damage.file);
  }
  return damaged;
}

void checkValues(const Evidence& evidence, Report& report) {
  if (evidence.scan == nullptr) return;
  const Model& model = evidence.model;
  const ValueScan& scan = *evidence.scan;
  std::vector<Subject> malformed;
  const std::set<FileId> damaged = damagedFiles(evidence);
  for (TensorId id = 0; id < model.tensors.size(); ++id) {
    const Tensor& tensor = model.tensors[id];
    if (tensor.shape.isOverLimit || (scan[id].status != ValueStatus::Malformed && isAvailable(model, tensor))) continue;
    const bool hasOwnFinding = damaged.contains(kNone) || std::ranges::any_of(tensor.pieces, [&](const Piece& piece) {
                                 return damaged.contains(piece.file);
                               });
    if (tensor.isConstant() ? model.node(tensor.owner).op == "Const" && model.graphs[tensor.owner.body.graph].complete
                            : !hasOwnFinding)
      malformed.push_back(evidence.tensorSubject(id));
  }
  if (!malformed.empty())
    report.add(
        kCorrupt,
        {SL_TEXT("parse", "The stored values of %1 do not match their type and shape."), listedSubjects(malformed)},
        malformed);
}

void check(const Evidence& evidence, Report& report) {
  checkFaults(evidence, report);
  checkBlocks(evidence, report);
  checkDimensions(evidence, report);
  checkValues(evidence, report);
  for (const Damage* damage : evidence.damage(Damage::Kind::OverLimit))
    report.add(kOverLimit,
               {SL_TEXT("parse", "%1 contains more than %2, which is Savelens's limit."), evidence.file(*damage).name,
                damage->detail},
               {evidence.fileSubject(damage->file)});
  for (const Damage* damage : evidence.damage(Damage::Kind::WrongMessage)) {
    const ModelFile& file = evidence.file(*damage);
    const bool meta = evidence.model.isTrainingCheckpoint();
    const Text text =
        meta ? SL_TEXT("parse", "%1 should contain a meta graph, but contains a %2.")
             : SL_TEXT("parse", "%1 should contain a SavedModel, with tags and signatures, but contains %2.");
    const bool parses = !meta && !file.isText && !evidence.model.graphs.empty();
    report.add(kWrongMessage, {text, file.name, damage->detail}, {evidence.fileSubject(damage->file)},
               parses ? "MetaGraphDef associated with tags 'serve' could not be found in SavedModel"
                      : "Cannot parse file " + evidence.pathOf(file.name));
  }
}

}  // namespace

extern const Family kParseRules{
    50, kAnyFile, {&kTruncated, &kCorrupt, &kTextSyntax, &kWrongMessage, &kOverLimit}, check};

}  // namespace savelens
