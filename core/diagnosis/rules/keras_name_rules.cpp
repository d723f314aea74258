#include "core/diagnosis/families.h"
#include "core/formats/keras/keras.h"

namespace savelens {
namespace {

Finding& reportKerasName(const Evidence& evidence, Report& report, const Damage& damage) {
  const ModelFile& file = evidence.file(damage);
  if (kerasFacts(evidence.model)->isWeightsOnly && file.name.ends_with(".weights.h5")) {
    Finding& finding =
        report.add(kWrongExtension,
                   {SL_TEXT("file",
                            "%1 contains weights in the old layout, but its extension implies the new one. Keras loads "
                            "it only if it is named %2."),
                    file.name, file.properName},
                   {evidence.fileSubject(damage.file)}, "expected … variables, but received 0 variables");
    finding.advice =
        SL_TEXT("file", "Keras 3 requires that extension only when it saves. Renaming does not convert a file.");
    return finding;
  }
  if (evidence.model.format == &kKerasJsonFormat) {
    Finding& finding =
        report.add(kWrongExtension,
                   {SL_TEXT("file", "%1 is the JSON that to_json() writes: the layers, and no weights."), file.name},
                   {evidence.fileSubject(damage.file)}, formatOfEnding(file.name)->errorForOtherFormat("…"));
    finding.advice = SL_TEXT("file", "Load it with model_from_json(), and then call load_weights().");
    return finding;
  }
  // Under the other format's ending no Keras reads it. Under any further one, Keras 2 goes by the content.
  const std::string says = evidence.parseErrorFor(file);
  Finding& finding = report.add(
      kWrongExtension,
      {evidence.model.format == &kKerasH5Format ? SL_TEXT("file",
                                                          "%1 is an HDF5 file. Keras 3 chooses the format by the "
                                                          "extension alone, and reads it only if it is named %2.")
                                                : SL_TEXT("file",
                                                          "%1 is a Keras zip archive. Keras 3 chooses the format by "
                                                          "the extension alone, and reads it only if it is named %2."),
       file.name, file.properName},
      {evidence.fileSubject(damage.file)}, says.empty() ? "File format not supported" : says);
  finding.advice =
      SL_TEXT("file", "Keep the extension that Keras gave the file, in lower case. Renaming does not convert it.");
  if (says.empty()) finding.severity = Severity::Warning;
  return finding;
}

void check(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Damage::Kind::WrongName))
    reportKerasName(evidence, report, *damage).repair = evidence.renaming(*damage);
}

}  // namespace

/// What file/wrong-extension means for a Keras file.
extern const Family kKerasNameRules{30, isKeras, {}, check};

}  // namespace savelens
