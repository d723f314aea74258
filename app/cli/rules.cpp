#include "app/cli/command.h"
#include "app/cli/json.h"
#include "core/api/examination.h"

namespace savelens::cli {
namespace {

class RulesCommand final : public Command {
 public:
  void declare(CLI::App& /*app*/) override {}

  Exit run(Console& console) override {
    std::vector<std::vector<std::string>> rows{headings(
        {SL_TEXT("cli", "Rule"), SL_TEXT("cli", "Severity"), SL_TEXT("cli", "Repair"), SL_TEXT("cli", "Meaning")})};
    for (const Rule* rule : allRules()) {
      rows.push_back({std::string(rule->id), Message(severityTitle(rule->severity)).render(translateText),
                      !rule->repair.empty() ? Message(SL_TEXT("cli", "yes")).render(translateText) : "",
                      Message(rule->title).render(translateText)});
    }
    if (console.wantsJson()) {
      printJson(rulesJson());
    } else {
      console.table(rows, "llll");
    }
    return Exit::Fine;
  }
};

}  // namespace

constexpr CommandInfo kRules{"rules", SL_TEXT("cli", "List the rules"), create<RulesCommand>};

}  // namespace savelens::cli
