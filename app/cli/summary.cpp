#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/api/summary_json.h"

namespace savelens::cli {
namespace {

std::string countOrUnknown(std::optional<uint64_t> count) {
  return count ? countText(*count) : "?";
}

void printEnds(Text title, const std::vector<SignatureTensor>& tensors, Console& console) {
  constexpr size_t kMostShown = 12;
  for (const SignatureTensor& tensor : std::span(tensors).first(std::min(tensors.size(), kMostShown)))
    console.field(title, tensor.key + "  " + typeText(tensor.dtype, tensor.shape));
  if (tensors.size() > kMostShown)
    console.field(title, Message(SL_TEXT("summary", "and %1 more"), tensors.size() - kMostShown).render(translateText));
}

void printLayers(const Summary& summary, Console& console) {
  console.heading(SL_TEXT("summary", "Layers"), Message::fromNumber(summary.layers.size()));
  std::vector<std::vector<std::string>> rows{headings(
      {SL_TEXT("summary", "Layer"), SL_TEXT("summary", "Type"), SL_TEXT("summary", "Output"),
       SL_TEXT("summary", "Parameters"), SL_TEXT("summary", "Trainable"), SL_TEXT("summary", "Multiply-adds")})};
  const auto unlessZero = [](std::optional<uint64_t> count) { return count == 0 ? "" : countOrUnknown(count); };
  rows.reserve(summary.layers.size() + 2);
  for (const NetworkSummary::Layer& layer : summary.layers)
    rows.push_back({layer.name, std::string(layer.type), shapesText(layer.outputs), unlessZero(layer.parameters),
                    unlessZero(layer.trainable), unlessZero(layer.multiplyAdds)});
  rows.push_back({Message(SL_TEXT("summary", "Total")).render(translateText), "", "", countText(summary.parameters),
                  countText(summary.trainable), multiplyAddsText(summary).render(translateText)});
  console.table(rows, "lllrrr");
}

void printWeights(const Summary& summary, Console& console) {
  console.heading(SL_TEXT("summary", "Weights"), Message::fromNumber(summary.weights.size()));
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("summary", "Weight"), SL_TEXT("summary", "Type"), SL_TEXT("summary", "Shape"),
                SL_TEXT("summary", "Parameters"), SL_TEXT("summary", "Trainable")})};
  for (const NetworkSummary::Weight& weight : summary.weights)
    rows.push_back({weight.name, dtypeName(weight.dtype), weight.shape.text(), countText(weight.parameters()),
                    weight.isTrainable ? countText(weight.parameters()) : ""});
  console.table(rows, "lllrr");
}

void printShapes(const Measurements& measured, Console& console) {
  console.heading(SL_TEXT("summary", "Shapes"));
  std::vector<std::vector<std::string>> rows{headings({SL_TEXT("summary", "Tensor"), SL_TEXT("summary", "Shape")})};
  for (const auto& [name, shape] : topLevelShapes(measured)) rows.push_back({name, shape.text()});
  console.table(rows, "ll");
}

class SummaryCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    addFlag(app, "--shapes", m_listsShapes, SL_TEXT("cli", "Also list the shape of every top-level tensor"));
    addFlag(app, "--weights", m_listsWeights, SL_TEXT("cli", "Also list the weights"));
    addText(app, "--signature", m_signature, SL_TEXT("cli", "Follow this signature; by default the serving one"),
            "NAME");
    m_sizes.declare(app);
  }

  Exit run(Console& console) override {
    const ModelPtr model = openWithProgress(m_path, console);
    if (!model->hasContent()) return reportUnreadable(model, console);
    std::optional<NetworkSource> source;
    if (!m_signature.empty()) source = findSignature(*model, m_signature);
    const Summary summary = summarizeNetwork(*model, source, m_sizes.resolve(*model, source));
    if (console.progress().cancelled()) throw Interrupted();
    const bool listsShapes = m_listsShapes && summary.measured;
    const bool isWhole = isReadInFull(*model);
    if (console.wantsJson()) {
      const std::string text = summaryDocument(summary, m_listsShapes, isWhole);
      std::fwrite(text.data(), 1, text.size(), stdout);
    } else {
      printIdentity(*model, {}, console);
      printEnds(SL_TEXT("summary", "Input"), summary.inputs, console);
      printEnds(SL_TEXT("summary", "Output"), summary.outputs, console);
      printLayers(summary, console);
      if (m_listsWeights) printWeights(summary, console);
      if (listsShapes) printShapes(*summary.measured, console);
      if (const Message remark = remarkOn(summary, isWhole); !remark.empty())
        console.endLine().field({}, remark.render(translateText), 0);
    }
    return isWhole ? Exit::Fine : Exit::ModelHasErrors;
  }

 private:
  std::string m_path;
  std::string m_signature;
  SizeOptions m_sizes;
  bool m_listsShapes = false;
  bool m_listsWeights = false;
};

}  // namespace

constexpr CommandInfo kSummary{
    "summary", SL_TEXT("cli", "List the layers with their shapes, parameters and arithmetic"), create<SummaryCommand>};

}  // namespace savelens::cli
