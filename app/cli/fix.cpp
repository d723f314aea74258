#include "app/cli/examine.h"
#include "app/cli/exporting.h"
#include "core/api/run.h"
#include "core/diagnosis/rules/rules.h"

namespace savelens::cli {
namespace {

class FixCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    m_target.declare(app);
    m_export.declare(app, "-o,--output");
    addList(app, "--only", m_only, SL_TEXT("cli", "Apply only this rule's repair; may be repeated"), "RULE");
    addFlag(app, "--clear-devices", m_clearDevices,
            SL_TEXT("cli", "Clear all devices instead of moving only the faulty nodes"));
    const auto addPairs = [&](const char* name, Pairs& pairs, Text about, const char* kind) {
      return app.add_option(name, pairs, help(about))->type_name(kind)->allow_extra_args(false);
    };
    addPairs("--pair", m_pairs, SL_TEXT("cli", "Restore this variable of OTHER from this key; may be repeated"),
             "VARIABLE KEY")
        ->needs("--against");
    addPairs("--rename", m_renames, SL_TEXT("cli", "Replace a regular expression in keys or names; may be repeated"),
             "PATTERN TEXT");
    addList(app, "--drop", m_keys.drops,
            SL_TEXT("cli", "Drop the keys or names that match a regular expression; may be repeated"), "PATTERN");
    addPairs("--rename-signature", m_signatureNames, SL_TEXT("cli", "Give a signature another name; may be repeated"),
             "OLD NEW");
    addList(app, "--drop-signature", m_droppedSignatures, SL_TEXT("cli", "Drop a signature; may be repeated"), "NAME");
    addFlag(app, "--strip-optimizer", m_keys.stripsOptimizer, SL_TEXT("cli", "Drop the optimizer's state"));
    addFlag(app, "--keep-new", m_keys.keepsNew,
            SL_TEXT("cli", "Write OTHER with these weights, and keep its own where none fit"))
        ->needs("--against");
    addFlag(app, "--weights-only", m_keys.isWeightsOnly,
            SL_TEXT("cli", "Write a .weights.h5 for the load_weights() of OTHER"))
        ->needs("--against");
    addText(app, "--resume-from", m_step, SL_TEXT("cli", "Export this step of the run, as its latest"), "STEP");
  }

  Exit run(Console& console) override {
    const Target& target = m_target.resolve(console);
    RepairChoices choices{.only = m_only.empty() ? std::nullopt : std::optional(findRules(m_only)), .step = m_step};
    Examination examined = m_export.examine(m_path, target, console);
    if (std::ranges::count(m_only, kExploded.id) > 0)
      examined.report.merge(findExplosion(readTimeline(*examined.model, false, console.progress()), *examined.model));
    if (m_clearDevices) choices.edits.push_back(clearDevices());
    if (const KeyChoices keys = keyChoices(*examined.model, *examined.analysis); !keys.empty())
      choices.edits.push_back(changeKeys(keys, examined.analysis->matched()));
    std::map<std::string, std::string> signatures(m_signatureNames.begin(), m_signatureNames.end());
    if (std::ranges::any_of(signatures, [](const auto& names) { return names.second.empty(); }))
      throw Refusal{{SL_TEXT("cut", "“%1” cannot be the name of a signature."), ""}};
    for (const std::string& name : m_droppedSignatures) signatures[name] = "";
    if (!signatures.empty()) choices.edits.push_back(renameSignatures(signatures));
    return m_export.run(examined, choices, console);
  }

 private:
  using Pairs = std::vector<std::pair<std::string, std::string>>;

  [[nodiscard]] KeyChoices keyChoices(const Model& model, const Analysis& analysis) const {
    KeyChoices keys = m_keys;
    for (const auto& [pattern, replacement] : m_renames) keys.renames.push_back({pattern, replacement});
    for (const auto& [variable, key] : analysis.matched() != nullptr ? m_pairs : Pairs()) {
      const std::vector<Pairing>& pairs = analysis.matched()->pairs;
      const std::vector<TensorId> own = analysis.target.against->variablesCalled(variable);
      const auto pair = std::ranges::find_if(pairs, [&, &name = variable](const Pairing& one) {
        return shortKey(one.key) == shortKey(name) || one.label() == name || own == std::vector{one.own};
      });
      const std::vector<TensorId> saved = model.variablesCalled(key);
      if (pair == pairs.end()) throw Refusal{{SL_TEXT("cli", "%1 has no variable %2."), m_target.against, variable}};
      if (saved.empty()) throw Refusal{{SL_TEXT("cli", "%1 has no key %2."), m_path, key}};
      if (saved.size() > 1)
        throw Refusal{{SL_TEXT("extract", "Several variables are called “%1”. Use a checkpoint key, such as %2."), key,
                       model.tensors[saved.front()].name}};
      keys.pairs[pair->key] = saved.front();
    }
    return keys;
  }

  std::string m_path;
  TargetOptions m_target;
  ExportOptions m_export;
  std::vector<std::string> m_only;
  bool m_clearDevices = false;
  Pairs m_pairs;
  Pairs m_renames;
  Pairs m_signatureNames;
  std::vector<std::string> m_droppedSignatures;
  KeyChoices m_keys;
  std::string m_step;
};

}  // namespace

constexpr CommandInfo kFix{"fix", SL_TEXT("cli", "Write a repaired copy, and check it"), create<FixCommand>};

}  // namespace savelens::cli
