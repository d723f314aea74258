#include "core/edit/extract/extract.h"

#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/storage/file_system.h"

namespace savelens::cli {
namespace {

Json remarksJson(const std::vector<ExtractResult::Remark>& remarks) {
  Json list = Json::array();
  for (const ExtractResult::Remark& remark : remarks)
    list.push_back({{"name", remark.tensor}, {"reason", remark.reason.render(translateText)}});
  return list;
}

class ExtractCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    addList(app, "NAME", m_names, SL_TEXT("cli", "The tensors to write; all by default"));
    addFile(app, "-o,--output", m_output, SL_TEXT("cli", "The new file"), "FILE")->required();
    addFlag(app, "--variable-names", m_usesLabels,
            SL_TEXT("cli", "Call the tensors by their variables' names, and not by their keys"));
  }

  Exit run(Console& console) override {
    const ModelPtr model =
        openWithProgress(m_path, console, m_names.empty() ? Reading::Everything : Reading::Structure);
    if (!model->hasContent()) return reportUnreadable(model, console);
    const ExtractResult result = [&] {
      const ProgressLine line(console.progress(), SL_TEXT("cli", "Extracting"));
      return extractTensors(*model, m_names, m_output, console.progress(),
                            m_usesLabels ? ArrayNaming::Labels : ArrayNaming::Keys);
    }();
    if (!model->fileSystem->outage().ok()) return reportUnreadable(model, console);
    if (!result.failure.empty())
      return giveUp(console, result.failure, result.metDamage ? Exit::ModelHasErrors : Exit::CouldNotRun);

    if (console.wantsJson()) {
      Json names = Json::array();
      for (const TensorId id : result.written)
        names.push_back(m_usesLabels ? model->tensors[id].label() : model->tensors[id].name);
      printJson({{"file", m_output},
                 {"tensors", std::move(names)},
                 {"skipped", remarksJson(result.skipped)},
                 {"converted", remarksJson(result.converted)},
                 {"incomplete", result.gap.empty() ? Json() : Json(result.gap.render(translateText))}});
    } else {
      if (model->steps.size() > 1) console.field(SL_TEXT("cli", "From"), model->title);
      for (const ExtractResult::Remark& remark : result.converted)
        console.field(SL_TEXT("cli", "Converted"),
                      std::string(model->labelOfKey(remark.tensor)) + ": " + remark.reason.render(translateText), 0);
      for (const ExtractResult::Remark& remark : result.skipped)
        console.field(SL_TEXT("cli", "Skipped"),
                      std::string(model->labelOfKey(remark.tensor)) + ": " + remark.reason.render(translateText), 0);
      console
          .write(counted(result.written.size(), SL_TEXT("cli", "Wrote %1 tensor to %2."),
                         SL_TEXT("cli", "Wrote %1 tensors to %2."), m_output)
                     .then(result.gap))
          .endLine();
    }
    return result.metDamage ? Exit::ModelHasErrors : Exit::Fine;
  }

 private:
  std::string m_path;
  std::vector<std::string> m_names;
  std::string m_output;
  bool m_usesLabels = false;
};

}  // namespace

constexpr CommandInfo kExtract{"extract", SL_TEXT("cli", "Write tensors as .npy, .npz or .safetensors"),
                               create<ExtractCommand>};

}  // namespace savelens::cli
