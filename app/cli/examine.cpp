#include "app/cli/examine.h"

#include "app/cli/json.h"
#include "core/analysis/network/summarize.h"
#include "core/api/examination.h"
#include "core/base/strings.h"
#include "core/model/network.h"
#include "core/storage/file_system.h"

namespace savelens::cli {

Exit giveUp(Console& console, const Message& reason, Exit status) {
  sayOnErrorOutput(reason.render(translateText));
  if (console.wantsJson()) printJson({{"error", reason.render(translateText)}});
  return status;
}

ModelPtr openWithProgress(const std::string& path, Console& console, Reading reading, const SeveralModels* among) {
  const ProgressLine line(console.progress(), SL_TEXT("cli", "Opening"));
  // The last model is left to the end of the process, since freeing a large one takes a tenth of the whole run.
  static auto* const kLast = new ModelPtr;
  kLast->reset();
  ModelPtr model =
      among != nullptr ? among->open(path, console.progress(), reading) : openModel(path, console.progress(), reading);
  // Its downloads must end before the program does.
  if (!model->isRemote()) *kLast = model;
  if (console.progress().cancelled()) throw Interrupted();
  return model;
}

Examination examineWithProgress(ModelPtr model, const Target& target, std::optional<ScanDepth> depth,
                                Console& console) {
  Examination examined{std::move(model)};
  examined.analyse(target);
  if (const Message obstacle = examined.matchObstacle(); !obstacle.empty()) throw Refusal{obstacle};
  if (depth) {
    const ProgressLine line(console.progress(), SL_TEXT("cli", "Reading values"));
    examined.readValues(*depth, console.progress());
  }
  if (console.progress().cancelled()) throw Interrupted();
  examined.judge(target);
  return examined;
}

void SizeOptions::declare(CLI::App& app) {
  addList(app, "--input", words, SL_TEXT("cli", "Give an input's open sizes, as in image=1,224,224,3"), "NAME=SHAPE");
}

InputSizes SizeOptions::resolve(const Model& model, std::optional<NetworkSource> source) const {
  InputSizes sizes;
  for (const std::string& word : words) {
    const size_t sign = word.rfind('=');
    const std::optional<Shape> shape = sign != std::string::npos ? parseShape(word.substr(sign + 1)) : std::nullopt;
    if (!shape) throw Refusal{{SL_TEXT("cli", "“%1” must be a name and a shape, as in image=1,224,224,3."), word}};
    const std::string name = word.substr(0, sign);
    sizes[name.ends_with(":0") ? name.substr(0, sign - 2) : name] = *shape;
  }
  if (sizes.empty()) return sizes;
  if (Message fault = checkSizes(sizes, networkInputs(model, source)); !fault.empty()) throw Refusal{std::move(fault)};
  return sizes;
}

std::vector<const Rule*> findRules(const std::vector<std::string>& ids) {
  std::vector<const Rule*> rules;
  for (const std::string& id : ids)
    if (rules.emplace_back(findRule(id)) == nullptr)
      throw Refusal{{SL_TEXT("cli", "There is no rule “%1”. “rules” lists them."), id}};
  return rules;
}

NetworkSource findSignature(const Model& model, const std::string& name) {
  std::vector<std::string> names;
  for (uint32_t turn = 0; turn < model.graphs.size(); ++turn) {
    const uint32_t index = (servingGraph(model) + turn) % model.graphs.size();
    const Graph& graph = model.graphs[index];
    for (uint32_t i = 0; i < graph.signatures.size(); ++i) {
      if (graph.signatures[i].name == name && isTraceable(graph, graph.signatures[i])) return {{index}, i};
      if (!graph.signatures[i].isInternal()) names.push_back(graph.signatures[i].name);
    }
  }
  throw Refusal{Message(SL_TEXT("cli", "%1 has no signature %2 with outputs."), model.requestedPath, name)
                    .then(names.empty() ? Message() : Message(SL_TEXT("cli", "Available: %1."), listed(names, 12)))};
}

void printIdentity(const Model& model, const Target& target, Console& console) {
  if (!model.hasFormat()) return;
  console.write(model.title, Style::Strong).write("  ").write(model.format->title, Style::Faint).endLine();
  if (model.isLoadable()) console.field(SL_TEXT("cli", "Path to load"), model.tensorflowPath);
  console.field(SL_TEXT("cli", "Packed in"), model.describePacking().render(translateText));
  for (const Container& container : model.containers)
    if (!container.codePageNames.empty())
      console.field(SL_TEXT("cli", "Names"),
                    Message(SL_TEXT("cli", "decoded as code page 437, since the zip specifies no encoding"))
                        .render(translateText));
  console.field(SL_TEXT("cli", "Written by"), model.writer);
  if (model.hasOps()) console.field(SL_TEXT("cli", "Target"), target.describe().render(translateText));
  if (model.describesLayers() && (!model.hasOps() || !target.keras.empty()))
    console.field(SL_TEXT("cli", "Reader"), target.describeKeras().render(translateText));
  if (target.against) console.field(SL_TEXT("cli", "Matched against"), target.against->requestedPath);
  std::vector<std::string> others;
  for (const Alternative& alternative : model.othersHere()) others.push_back(alternative.label);
  console.field(SL_TEXT("cli", "Also here"), listed(others, 8).render(translateText));
}

void printFindings(const Report& report, Console& console) {
  for (const Finding& finding : report.findings) {
    Style style = finding.severity == Severity::Error ? Style::Error : Style::Warning;
    if (finding.severity == Severity::Note) style = Style::Strong;
    console.endLine()
        .write(severityTitle(finding.severity), style)
        .write(": ", style)
        .write(finding.title(), Style::Strong);
    console.write("  ").write(finding.rule->id, Style::Faint).endLine();
    console.field({}, finding.message.render(translateText));
    console.field(SL_TEXT("cli", "TensorFlow says"), std::string(finding.quote()));
    console.field(SL_TEXT("cli", "What to change"), finding.advice.render(translateText));
    if (finding.repair)
      console.field(
          SL_TEXT("cli", "Repair"),
          finding.repair->summary
              .then(finding.repair->optIn ? Message(SL_TEXT("cli", "To apply it, pass “--only %1”."), finding.rule->id)
                                          : Message())
              .render(translateText));
  }
}

Exit reportUnreadable(const ModelPtr& model, Console& console) {
  Examination examined{model};
  examined.judge({});
  const Report& report = examined.report;
  if (console.wantsJson()) {
    printJson({{"findings", findingsJson(report)}});
  } else {
    printFindings(report, console);
  }
  return Exit::ModelHasErrors;
}

}  // namespace savelens::cli
