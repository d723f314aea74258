#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "core/diagnosis/diagnose.h"

namespace savelens::cli {

Exit rules(const Options& /*options*/, Console& console) {
  Json list = Json::array();
  std::vector<std::vector<std::string>> rows{headings(
      {SL_TEXT("cli", "Rule"), SL_TEXT("cli", "Severity"), SL_TEXT("cli", "Repair"), SL_TEXT("cli", "Means")})};
  for (const Rule* rule : allRules()) {
    list.push_back({{"rule", rule->id},
                    {"title", rule->title.source},
                    {"severity", severityId(rule->severity)},
                    {"repairable", rule->repairable},
                    {"advice", rule->advice.source}});
    rows.push_back({std::string(rule->id), Message(severityTitle(rule->severity)).render(translateText),
                    rule->repairable ? Message(SL_TEXT("cli", "yes")).render(translateText) : "",
                    Message(rule->title).render(translateText)});
  }
  if (console.wantsJson()) {
    printJson({{"rules", std::move(list)}});
  } else {
    console.table(rows, "llll");
  }
  return Exit::Fine;
}

}  // namespace savelens::cli
