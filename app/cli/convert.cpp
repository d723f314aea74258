#include "app/cli/examine.h"
#include "app/cli/exporting.h"
#include "core/edit/cut/cut.h"

namespace savelens::cli {
namespace {

/// From "NODE" or "KEY=NODE".
std::vector<CutRequest::End> endsOf(const std::vector<std::string>& words) {
  std::vector<CutRequest::End> ends;
  for (const std::string& word : words) {
    const size_t sign = word.rfind('=');
    ends.push_back({word.substr(sign + 1), sign != std::string::npos ? word.substr(0, sign) : ""});
  }
  return ends;
}

class ConvertCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    addText(app, "--to", m_format, SL_TEXT("cli", "The form to write: keras, saved_model or frozen"), "FORM")
        ->required()
        ->check([](const std::string& name) {
          return formatOfConversion(name) != nullptr
                     ? ""
                     : help({SL_TEXT("cli", "“%1” is not a form that can be written"), name});
        });
    m_target.declare(app);
    m_export.declare(app, "-o");
    m_ofGraphs = {
        addList(app, "--input", m_inputs, SL_TEXT("cli", "Feed the graph at this node; may be repeated"), "[KEY=]NODE"),
        addList(app, "--output", m_outputs, SL_TEXT("cli", "Cut the graph after this node; may be repeated"),
                "[KEY=]NODE"),
        addList(app, "--set", m_settings, SL_TEXT("cli", "Make a scalar input a constant, as in is_training=false"),
                "NODE=VALUE"),
        addText(app, "--signature", m_signature, SL_TEXT("cli", "Follow this signature; by default the serving one"),
                "NAME"),
        addText(app, "--as", m_cut.signatureName, SL_TEXT("cli", "The name of the new SavedModel's signature"), "NAME"),
        addFlag(app, "--clear-devices", m_cut.clearsDevices, SL_TEXT("cli", "Clear all devices"))};
  }

  Exit run(Console& console) override {
    const Format& format = *formatOfConversion(m_format);
    for (const CLI::Option* option : m_ofGraphs)
      if (!format.isNative && option->count() > 0)
        return giveUp(console, {SL_TEXT("cli", "%1 needs --to saved_model or --to frozen."), option->get_name()});
    const Target& target = m_target.resolve(console);
    const Examination examined = m_export.examine(m_path, target, console);
    const Edit edit = format.isNative ? cutNetwork(cutOf(*examined.model, format)) : convertTo(format, target);
    return m_export.run(examined, {.only = std::vector<const Rule*>(), .edits = {edit}}, console);
  }

 private:
  [[nodiscard]] CutRequest cutOf(const Model& model, const Format& format) const {
    CutRequest request = m_cut;
    request.format = &format;
    if (!m_signature.empty()) request.source = findSignature(model, m_signature);
    request.inputs = endsOf(m_inputs);
    request.outputs = endsOf(m_outputs);
    for (const std::string& word : m_settings) {
      const size_t sign = word.find('=');
      if (sign == 0 || sign == std::string::npos)
        throw Refusal{{SL_TEXT("cli", "“%1” must be a name and a value, as in is_training=false."), word}};
      request.settings[word.substr(0, sign)] = word.substr(sign + 1);
    }
    return request;
  }

  std::string m_path;
  std::string m_format;
  TargetOptions m_target;
  ExportOptions m_export;
  std::vector<CLI::Option*> m_ofGraphs;
  std::vector<std::string> m_inputs;
  std::vector<std::string> m_outputs;
  std::vector<std::string> m_settings;
  std::string m_signature;
  CutRequest m_cut;
};

}  // namespace

constexpr CommandInfo kConvert{"convert", SL_TEXT("cli", "Write the model in another form, and check that"),
                               create<ConvertCommand>};

}  // namespace savelens::cli
