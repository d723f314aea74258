#include <algorithm>

#include "core/diagnosis/families.h"

namespace savelens {

constexpr Rule kTextEncoding{
    .id = "file/text-encoding",
    .category = Category::Files,
    .title = SL_TEXT("file", "A text file is not plain UTF-8"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("file", "Save it as UTF-8 without a byte order mark. In Windows PowerShell, “>” writes UTF-16."),
    .repair =
        "Write it as UTF-8 without a byte order mark. Invalid bytes become escapes; † if they are inside a string. A "
        "state file is regenerated."};

constexpr Rule kTextModeDamage{
    .id = "file/text-mode-damage",
    .category = Category::Files,
    .title = SL_TEXT("file", "A binary file was handled as text"),
    .advice = SL_TEXT(
        "file",
        "Open model files with “rb” and “wb”, transfer them in binary mode, and mark them “binary” in .gitattributes."),
    .repair = "Remove the inserted carriage returns"};

namespace {

using Kind = Damage::Kind;

void checkMarks(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Kind::TextEncoding)) {
    const ModelFile& file = evidence.file(*damage);
    const bool isMarkedUtf8 = damage->size == 3;
    report
        .add(kTextEncoding,
             {SL_TEXT("file", "%1 is encoded as %2, which TensorFlow does not read. Nothing is lost."), file.name,
              damage->detail},
             {evidence.fileSubject(damage->file)},
             isMarkedUtf8 ? evidence.textErrorFor(file, 1) + " Expected identifier or number" : kNotUtf8Error)
        .repair = Edit{{SL_TEXT("file", "Write %1 as plain UTF-8."), file.name}, correctFiles({damage->file})};
  }
}

void reportStrayBytes(const Evidence& evidence, Report& report, const Damage& damage) {
  const ModelFile& file = evidence.file(damage);
  const bool areInComments = damage.kind == Kind::StrayBytesInComments;
  const Message message =
      counted(damage.size, SL_TEXT("file", "%2 has %1 byte that is not UTF-8, at line %3, column %4."),
              SL_TEXT("file", "%2 has %1 bytes that are not UTF-8, for example at line %3, column %4."), file.name,
              std::to_string(damage.fault.line), std::to_string(damage.fault.column))
          .then(areInComments
                    ? SL_TEXT("file", "Only comments are affected, but Python rejects the file.")
                    : SL_TEXT("file",
                              "Python rejects the file, and the intended text cannot be determined from the bytes."));
  Finding& finding = report.add(kTextEncoding, message, {evidence.fileSubject(damage.file)}, kNotUtf8Error);
  finding.position = damage.fault;
  finding.advice = SL_TEXT("file",
                           "Correct the text at that position. If the whole file is in another encoding, convert it, "
                           "for example with “iconv -f GBK -t UTF-8”.");
  if (file.role == FileRole::State) return evidence.weighByRole(damage, finding);
  if (std::ranges::count(evidence.damage(Kind::Parse), damage.file, &Damage::file) > 0) return;
  finding.repair =
      Edit{.summary = {SL_TEXT("file", "Write those bytes of %1 as escapes. Every string keeps its bytes."), file.name},
           .change = correctFiles({damage.file}),
           .optIn = !areInComments};
}

void check(const Evidence& evidence, Report& report) {
  checkMarks(evidence, report);
  for (const Kind kind : {Kind::StrayBytesInComments, Kind::StrayBytesInStrings})
    for (const Damage* damage : evidence.damage(kind)) reportStrayBytes(evidence, report, *damage);
  if (const std::vector<const Damage*> list = evidence.damage(Kind::LineEndsConverted); !list.empty()) {
    const std::vector<Subject> files = evidence.fileSubjects(list);
    std::vector<FileId> ids;
    for (const Damage* damage : list) ids.push_back(damage->file);
    report
        .add(kTextModeDamage,
             {SL_TEXT(
                  "file",
                  "A text-mode transfer inserted a CR before every LF in %1. Savelens shows the content without them."),
              listedSubjects(files)},
             files, evidence.parseErrorFor(evidence.file(*list.front())))
        .repair =
        Edit{{SL_TEXT("file", "Remove the inserted CR bytes from %1."), listedSubjects(files)}, correctFiles(ids)};
  }
  for (const Damage* damage : evidence.damage(Kind::MangledAsText)) {
    const ModelFile& file = evidence.file(*damage);
    Finding& finding =
        report.add(kTextModeDamage,
                   {SL_TEXT("file", "In %1, %2. The original bytes cannot be recovered."), file.name, damage->detail},
                   {evidence.fileSubject(damage->file)}, evidence.parseErrorFor(file));
    evidence.accountFor(evidence.lostIn({damage}), finding);
  }
}

}  // namespace

extern const Family kTextRules{40, kAnyFile, {&kTextEncoding, &kTextModeDamage}, check};

}  // namespace savelens
