#include "app/cli/examine.h"
#include "app/cli/exporting.h"

namespace savelens::cli {
namespace {

class ConvertCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    addText(app, "--to", m_format, SL_TEXT("cli", "The form to write: keras"), "FORM")
        ->required()
        ->check([](const std::string& name) {
          return formatOfConversion(name) != nullptr
                     ? ""
                     : help({SL_TEXT("cli", "“%1” is not a form that can be written"), name});
        });
    m_target.declare(app);
    m_export.declare(app);
  }

  Exit run(Console& console) override {
    const Target& target = m_target.resolve(console);
    return m_export.run(
        m_export.examine(m_path, target, console),
        {.only = std::vector<const Rule*>(), .edits = {convertTo(*formatOfConversion(m_format), target)}}, console);
  }

 private:
  std::string m_path;
  std::string m_format;
  TargetOptions m_target;
  ExportOptions m_export;
};

}  // namespace

constexpr CommandInfo kConvert{"convert", SL_TEXT("cli", "Write the model in another form, and check that"),
                               create<ConvertCommand>};

}  // namespace savelens::cli
