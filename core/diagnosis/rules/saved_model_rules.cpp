#include <algorithm>
#include <set>

#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/edit/draft.h"

namespace savelens {

constexpr Rule kMissingGraph{
    .id = "savedmodel/missing-graph",
    .category = Category::SavedModel,
    .title = SL_TEXT("savedmodel", "The SavedModel's graph is missing"),
    .advice = SL_TEXT("savedmodel",
                      "Copy the whole folder. A .gitignore rule for *.pb keeps the graph out of a repository, and an "
                      "export that fails may write only the variables.")};

constexpr Rule kMissingVariables{
    .id = "savedmodel/missing-variables",
    .category = Category::SavedModel,
    .title = SL_TEXT("savedmodel", "The SavedModel's variables are missing"),
    .advice = SL_TEXT("savedmodel", "A SavedModel is the whole folder. Copy variables/ along with saved_model.pb."),
    .when = "A TensorFlow 2 model needs `variables/` even when it has no variables"};

constexpr Rule kMissingAsset{
    .id = "savedmodel/missing-asset",
    .category = Category::SavedModel,
    .title = SL_TEXT("savedmodel", "A file that the model reads is missing"),
    .advice = SL_TEXT("savedmodel", "A SavedModel is the whole folder. Copy assets/ with it.")};

constexpr Rule kNoSignature{
    .id = "savedmodel/no-signature",
    .category = Category::SavedModel,
    .title = SL_TEXT("savedmodel", "The SavedModel has nothing to serve"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("savedmodel",
                      "Pass signatures= to tf.saved_model.save, with a tf.function that has an input_signature.")};

constexpr Rule kWrongTags{
    .id = "savedmodel/tags",
    .category = Category::SavedModel,
    .title = SL_TEXT("savedmodel", "No graph is tagged for serving"),
    .severity = Severity::Warning,
    .advice = SL_TEXT("savedmodel", "Export with tags=[\"serve\"], or name the graph's own tags when you load it."),
    .repair =
        "Replace the one-letter tags, which come from passing `\"serve\"` instead of `[\"serve\"]`, with the tag "
        "`serve`"};

namespace {

void checkVariables(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  if (!lacksItsVariables(model)) return;
  size_t variables = 0;
  for (const Graph& graph : model.graphs) variables = std::max(variables, savedVariableCount(graph));

  const Message message =
      variables == 0 ? SL_TEXT("savedmodel",
                               "variables/variables.index is missing. tf.saved_model.load reads it even for a model "
                               "that has no variables.")
                     : counted(variables,
                               SL_TEXT("savedmodel",
                                       "The graph has %1 variable, but variables/variables.index is missing. "
                                       "TensorFlow Serving loads such a model, then fails at the first request."),
                               SL_TEXT("savedmodel",
                                       "The graph has %1 variables, but variables/variables.index is missing. "
                                       "TensorFlow Serving loads such a model, then fails at the first request."));
  report.add(kMissingVariables, message.then(model.inPlaceOfVariables),
             {{Subject::Kind::Path, "variables/variables.index"}},
             "Failed to find any matching files for " + evidence.prefix());
}

void checkAssets(const Evidence& evidence, Report& report) {
  if (const std::vector<Subject> files = evidence.fileSubjects(evidence.damage(Damage::Kind::MissingAsset));
      !files.empty()) {
    const Text text = files.size() == 1 ? SL_TEXT("savedmodel", "The graph lists the asset %1, which is missing.")
                                        : SL_TEXT("savedmodel", "The graph lists the assets %1, which are missing.");
    report.add(kMissingAsset,
               Message(text, listedSubjects(files)).then(evidence.damage(Damage::Kind::MissingAsset).front()->detail),
               files, evidence.pathOf(files.front().name) + "; No such file or directory");
  }
  std::set<std::string> reported;
  for (const Model::ExternalFile& file : evidence.model.externalFiles) {
    if (!reported.insert(file.path).second) continue;
    const Subject reader = evidence.nodeSubject(file.reader);
    const Text text =
        file.exists
            ? SL_TEXT("savedmodel", "%1 reads %2, which is outside the model and will not be copied with it.")
            : SL_TEXT("savedmodel", "%1 reads %2, which was never saved with the model and is not on this machine.");
    Finding& finding =
        report.add(kMissingAsset, {text, reader.name, file.path}, {reader, {Subject::Kind::Path, file.path}},
                   file.path + "; No such file or directory");
    if (file.exists) finding.severity = Severity::Warning;
    finding.advice = SL_TEXT("savedmodel",
                             "Wrap the path in tf.saved_model.Asset. In TensorFlow 1, pass the ASSET_FILEPATHS "
                             "collection as assets_collection.");
  }
}

/// What list("serve") or set("serve") gives.
bool spellsServe(const std::vector<std::string>& tags) {
  return std::set(tags.begin(), tags.end()) == std::set<std::string>{"s", "e", "r", "v"};
}

void checkServing(const Evidence& evidence, Report& report) {
  const Model& model = evidence.model;
  const std::vector<Graph>& graphs = model.graphs;
  if (graphs.empty() || !graphs.front().complete) return;
  const Subject file = evidence.fileSubject(graphs.front().file);
  const auto isServable = [](const Graph& graph) {
    return !std::ranges::all_of(graph.signatures, &Signature::isInternal);
  };
  if (std::ranges::none_of(graphs, isServable)) {
    report.add(kNoSignature,
               {SL_TEXT("savedmodel",
                        "%1 has no signature. Python can load it, but TensorFlow Serving and the converters have "
                        "nothing to call."),
                file.name},
               {file}, "KeyError: 'serving_default'");
  }

  if (std::ranges::any_of(graphs, [](const Graph& graph) { return std::ranges::count(graph.tags, "serve") > 0; }))
    return;
  std::vector<std::string> tagSets;
  for (const Graph& graph : graphs) tagSets.push_back("[" + joined(graph.tags, ", ") + "]");
  Finding& finding = report.add(
      kWrongTags,
      {SL_TEXT("savedmodel", "Loaders ask for the tag “serve”, but %1 has only %2."), file.name, listed(tagSets)},
      {file}, "MetaGraphDef associated with tags 'serve' could not be found in SavedModel");
  if (std::ranges::count(model.files, "tfhub_module.pb", &ModelFile::name) > 0) {
    finding.severity = Severity::Note;
    finding.message = finding.message.then(SL_TEXT("savedmodel", "That is usual for a TensorFlow Hub module."));
  }
  const auto spelled = std::ranges::find_if(graphs, spellsServe, &Graph::tags);
  if (spelled == graphs.end()) return;
  finding.message =
      finding.message.then(SL_TEXT("savedmodel", "The string “serve” was treated as a list of one-letter tags."));
  finding.advice = SL_TEXT("savedmodel", "Pass the tags as a list: [\"serve\"], not \"serve\".");
  finding.repair = Edit{SL_TEXT("savedmodel", "Replace the one-letter tags with the tag “serve”."),
                        [graph = static_cast<uint32_t>(spelled - graphs.begin())](Draft& draft) {
                          draft.graph().setTags(graph, {"serve"});
                        }};
}

void check(const Evidence& evidence, Report& report) {
  for (const Damage* damage : evidence.damage(Damage::Kind::MissingGraph)) {
    report.add(kMissingGraph,
               SL_TEXT("savedmodel",
                       "The folder has variables/, but no saved_model.pb or saved_model.pbtxt. The variables can still "
                       "be read as a checkpoint."),
               {evidence.fileSubject(damage->file)}, evidence.missingSavedModelError());
  }
  checkVariables(evidence, report);
  checkAssets(evidence, report);
  checkServing(evidence, report);
}

}  // namespace

extern const Family kSavedModelRules{100,
                                     [](const Format& format) { return &format == &kSavedModelFormat; },
                                     {&kMissingGraph, &kMissingVariables, &kMissingAsset, &kNoSignature, &kWrongTags},
                                     check};

}  // namespace savelens
