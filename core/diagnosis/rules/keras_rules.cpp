#include <map>
#include <set>
#include <utility>

#include "core/base/reason.h"
#include "core/diagnosis/families.h"
#include "core/edit/draft.h"
#include "core/formats/keras/keras.h"

namespace savelens {

constexpr Rule kLambdaLayer{
    .id = "keras/lambda-layer",
    .category = Category::Layers,
    .title = SL_TEXT("keras", "A Lambda layer holds Python bytecode"),
    .severity = Severity::Warning,
    .advice =
        SL_TEXT("keras",
                "Replace it with a subclass of Layer. To use this file in another Python, build the model in code "
                "and call load_weights().")};

constexpr Rule kCustomObject{
    .id = "keras/custom-object",
    .category = Category::Layers,
    .title = SL_TEXT("keras", "The model needs classes or functions that Keras lacks"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("keras",
                      "Pass them to load_model() as custom_objects, or import the code that registers them. If only "
                      "training needs them, compile=False is enough.")};

constexpr Rule kKerasVersion{
    .id = "keras/version",
    .category = Category::Layers,
    .title = SL_TEXT("keras", "The file is for a different Keras release"),
    .severity = Severity::Warning,
    .advice =
        SL_TEXT("keras",
                "Load it with Keras 2, which is the package tf_keras. TensorFlow has shipped with Keras 3 since 2.16."),
    .when =
        "The newest Keras 3 rejects what an earlier release saved, or computes different outputs from it, as with "
        "`hard_sigmoid`, a list of axes in an `.h5`, or a mask that passes through a recurrent layer; or the file is "
        "Keras 2.11's zip",
    .repair =
        "Drop the settings that Keras 3 rejects, if they have no effect and nothing else stops Keras 3 from running "
        "the model"};

constexpr Rule kWeightsOnly{
    .id = "keras/weights-only",
    .category = Category::Layers,
    .title = SL_TEXT("keras", "The file contains only weights, not a model"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("keras",
                      "Build the model in code and call load_weights(). To keep both in one file, use model.save().")};

constexpr Rule kLinkedWeights{.id = "keras/linked-weights",
                              .category = Category::Layers,
                              .title = SL_TEXT("keras", "Weights are HDF5 links, not values"),
                              .advice = SL_TEXT("keras",
                                                "Keras never writes links, so check where the file came from. An "
                                                "external link makes the loader read another file on your machine.")};
constexpr Rule kUncastWeights{
    .id = "keras/bfloat16",
    .category = Category::Layers,
    .title = SL_TEXT("keras", "Keras cannot read its own bfloat16 weights from this file"),
    .advice = SL_TEXT(
        "keras", "Save as .keras with Keras 3. To recover these values, extract them and pass them to set_weights().")};

namespace {

using Uses = std::vector<KerasFacts::Use>;

std::vector<std::string> namesOf(const Uses& uses) {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const KerasFacts::Use& use : uses)
    if (seen.insert(use.name).second) names.push_back(use.name);
  return names;
}

std::vector<Subject> layersOf(const Evidence& evidence, const Uses& uses) {
  std::vector<Subject> layers;
  std::set<uint32_t> seen{kNone};
  for (const KerasFacts::Use& use : uses)
    if (seen.insert(use.layer).second) layers.push_back(evidence.nodeSubject({{0, kNone}, use.layer}));
  return layers;
}

void checkCode(const Evidence& evidence, const KerasFacts& facts, Report& report) {
  if (!facts.lambdas.empty()) {
    const std::vector<Subject> layers = layersOf(evidence, facts.lambdas);
    report.add(kLambdaLayer,
               {SL_TEXT("keras",
                        "The code of %1 loads only in the version of Python that saved it, and Keras 3 runs it only "
                        "with safe_mode=False. Savelens has not run it."),
                listedSubjects(layers)},
               layers, "Requested the deserialization of a … lambda");
  }
  if (facts.customObjects.empty()) return;
  const std::vector<std::string> names = namesOf(facts.customObjects);
  std::vector<Subject> subjects = layersOf(evidence, facts.customObjects);
  const Text text = subjects.empty()
                        ? SL_TEXT("keras", "The model was compiled with %1, whose code is not in the file.")
                        : SL_TEXT("keras", "The model uses %1, whose code is not in the file.");
  for (const std::string& name : names) subjects.push_back({Subject::Kind::Path, name});
  report.add(kCustomObject, {text, listed(names, 12)}, subjects,
             evidence.model.format == &kKerasH5Format ? "Unknown …: '" + names.front() + "'"
                                                      : "Could not locate … '" + names.front() + "'");
}

void dropNeedlessSettings(Draft& draft) {
  const absl::StatusOr<SourcePtr> content = withoutNeedlessSettings(draft.original(), draft.progress());
  if (content.ok()) return draft.rewrite(0, *content);
  draft.refuse({SL_TEXT("repair", "%1 cannot be rewritten: %2."), draft.original().files.front().name,
                reasonOf(content.status())});
}

void checkSettings(const Evidence& evidence, const KerasFacts& facts, Report& report) {
  Uses refused = facts.needlessSettings;
  refused.insert(refused.end(), facts.removedSettings.begin(), facts.removedSettings.end());
  std::vector<KerasFacts::Trait> traits = facts.refusedTraits;
  traits.insert(traits.end(), facts.trainingTraits.begin(), facts.trainingTraits.end());
  if (refused.empty() && facts.removedClasses.empty() && traits.empty()) return;
  Message message;
  if (!refused.empty())
    message = {SL_TEXT("keras", "Keras 3 no longer accepts the setting “%1”, which is saved for %2."),
               listed(namesOf(refused)), listedSubjects(layersOf(evidence, refused))};
  if (!facts.removedSettings.empty())
    message = message.then({SL_TEXT("keras", "The model depends on %1."), listed(namesOf(facts.removedSettings))});
  if (!facts.removedClasses.empty())
    message = message.then({SL_TEXT("keras", "Keras 3 has no %1."), listed(namesOf(facts.removedClasses))});
  std::string says = refused.empty() ? "" : "Unrecognized keyword arguments … '" + refused.front().name + "'";
  if (!facts.removedClasses.empty()) says = "Unknown layer: '" + facts.removedClasses.front().name + "'";
  refused.insert(refused.end(), facts.removedClasses.begin(), facts.removedClasses.end());
  std::set<std::string_view> told;
  for (const KerasFacts::Trait& trait : traits) {
    refused.push_back({"", trait.layer});
    if (told.insert(trait.what.source).second)
      message = message.then({SL_TEXT("keras", "Keras 3 fails on %1."), trait.what});
  }
  std::vector<Subject> subjects = layersOf(evidence, refused);
  if (subjects.empty()) subjects.push_back(evidence.fileSubject(0));
  Finding& finding = report.add(kKerasVersion, message, subjects, says);

  if (facts.version.starts_with('3'))
    finding.advice = {
        SL_TEXT("keras",
                "Build the model in code and call load_weights(), or load it with Keras %1. Then save it as .keras."),
        facts.version};
  if (refused.size() == facts.trainingTraits.size())
    finding.advice =
        SL_TEXT("keras", "Pass compile=False to load_model(), and recompile the model if you want to train it.");
  if (facts.defeatsTfKeras)
    finding.advice = {SL_TEXT("keras",
                              "Load it with Keras %1 on the system that saved it, and save it as .h5. tf_keras does "
                              "not find its weights."),
                      facts.version};
  const Model& model = evidence.model;
  const bool canRewrite =
      !model.isWholeFolder && (model.damage.empty() || model.damage.front().kind == Damage::Kind::WrongName);
  if (canRewrite && !facts.needlessSettings.empty() && !facts.isBeyondDropping() && facts.silentChanges.empty() &&
      (model.format == &kKerasArchiveFormat || facts.configOffset > 0))
    finding.repair = Edit{{SL_TEXT("keras", "Drop “%1” from the config. This does not change the model."),
                           listed(namesOf(facts.needlessSettings))},
                          dropNeedlessSettings};
}

void checkSilentChanges(const Evidence& evidence, const KerasFacts& facts, Report& report) {
  std::map<std::string_view, std::pair<Text, Uses>> byKind;
  for (const KerasFacts::Trait& trait : facts.silentChanges)
    byKind.try_emplace(trait.what.source, trait.what, Uses()).first->second.second.push_back({"", trait.layer});
  for (const auto& [source, kind] : byKind) {
    std::vector<Subject> layers = layersOf(evidence, kind.second);
    if (layers.empty()) layers.push_back(evidence.fileSubject(0));
    Finding& finding = report.add(kKerasVersion, {kind.first, listedSubjects(layers)}, layers);
    finding.failsOnlyWhenRun = true;

    if (facts.version.starts_with('3'))
      finding.advice = {SL_TEXT("keras", "Load it with Keras %1, which wrote it."), facts.version};
  }
}

void checkWeights(const Evidence& evidence, const KerasFacts& facts, Report& report) {
  if (!evidence.model.links.empty()) {
    std::vector<std::string> links;
    std::vector subjects{evidence.fileSubject(0)};
    for (const auto& [name, target] : evidence.model.links) {
      links.push_back(target.empty() ? name : std::string(name).append(" → ").append(target));
      subjects.push_back({Subject::Kind::Path, name});
    }
    report.add(kLinkedWeights,
               {SL_TEXT("keras", "Instead of values, %1 contains links, which neither Keras nor Savelens follows: %2."),
                subjects.front().name, listed(links, 8)},
               subjects, "Not allowed: H5 file with …");
  }
  std::vector<Subject> uncast;
  for (const std::string_view name : facts.uncastWeights)
    uncast.push_back(evidence.tensorSubject(evidence.model.findVariable(name)));
  if (!uncast.empty())
    report.add(kUncastWeights,
               {SL_TEXT("keras",
                        "HDF5 has no bfloat16 type, so the loader for this format sees only opaque bytes in %1. No "
                        "values are lost."),
                listedSubjects(uncast)},
               uncast, "No cast function available");
}

void check(const Evidence& evidence, Report& report) {
  const KerasFacts& facts = kerasFacts(evidence.model);
  const Subject file = evidence.fileSubject(0);
  checkCode(evidence, facts, report);
  if (facts.isPreview) {
    Finding& finding = report.add(
        kKerasVersion, {SL_TEXT("keras", "%1 has the layout of Keras 2.11, which no other release loads."), file.name},
        {file});

    finding.advice = SL_TEXT(
        "keras", "Load it in Keras 2.11 with keras.saving.experimental.saving_lib.load_model(), and save it as .h5.");
  } else {
    checkSettings(evidence, facts, report);
  }
  checkSilentChanges(evidence, facts, report);
  checkWeights(evidence, facts, report);
  if (facts.isShardOfTransformers) {
    Finding& finding = report.add(
        kWeightsOnly, {SL_TEXT("keras", "%1 is one shard of a model that Transformers saved."), file.name}, {file});
    finding.severity = Severity::Note;
    finding.advice = SL_TEXT("keras", "Pass the folder that contains all the shards to from_pretrained().");
  } else if (facts.isWeightsOnly) {
    report.add(kWeightsOnly,
               {SL_TEXT("keras", "%1 was written by save_weights(), so load_model() cannot use it."), file.name},
               {file}, "No model config found");
  }
}

void listUnchecked(const Model& model, std::vector<Unchecked>& list) {
  if (!model.graphs.empty())
    list.push_back(
        {"keras-load",
         SL_TEXT("unchecked", "whether Keras loads it and computes the same outputs (only common faults are known)"),
         true});
  if (model.format == &kKerasH5Format || model.isWholeFolder)
    list.push_back({"checksums",
                    SL_TEXT("unchecked", "whether a weight has changed since it was saved (HDF5 keeps no checksums)")});
}

Text headlineFor(const KerasFacts& facts, const Finding& finding) {
  if (facts.loadsUncompiled() && facts.silentChanges.empty())
    return SL_TEXT("verdict", "Keras 3 will load this model only with compile=False.");
  return finding.failsOnlyWhenRun ? SL_TEXT("verdict", "Keras 3 will load this model, but compute different outputs.")
                                  : SL_TEXT("verdict", "This model will not work in Keras 3.");
}

void review(const Model& model, Report& report) {
  const KerasFacts& facts = kerasFacts(model);
  // Even renaming or unpacking a Keras file can turn a refusal into wrong numbers.
  const bool copyMisleads = !facts.silentChanges.empty() && facts.loadsUncompiled() && report.target.bringsKeras3();
  for (Finding& finding : report.findings) {
    if (finding.rule == &kKerasVersion && report.target.bringsKeras3()) finding.headline = headlineFor(facts, finding);
    if (facts.isPreview && finding.repair && finding.repair->isRequired)
      finding.repair->summary = finding.repair->summary.then(SL_TEXT("packed", "Only Keras 2.11 loads the copy."));
    if (copyMisleads && std::exchange(finding.repair, std::nullopt))
      finding.message = finding.message.then(SL_TEXT("keras",
                                                     "Keras 3 would load a copy but compute different outputs, so a "
                                                     "copy is made only if the target is TensorFlow 2.15 or earlier."));
  }
}

}  // namespace

extern const Family kKerasRules{
    200,
    isKeras,
    {&kLambdaLayer, &kCustomObject, &kKerasVersion, &kWeightsOnly, &kLinkedWeights, &kUncastWeights},
    check,
    listUnchecked,
    review};

}  // namespace savelens
