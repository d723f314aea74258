#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>

namespace savelens::cli {
namespace {

/// CLI11 splits "[a,b]" as a list, though it may be a pattern or a path. So it gets such a word with a zero byte after
/// it, which no real argument has. The last comes first, as it wants them.
std::vector<std::string> shielded(int argc, char** argv) {
  std::vector<std::string> words(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
  if (words == std::vector<std::string>{"/?"}) return {"--help"};
  for (std::string& word : words)
    if (word.ends_with(']')) word += '\0';
  return words;
}

std::string unshielded(std::string word) {
  std::erase(word, '\0');
  return word;
}

}  // namespace

Exit runCommand(int argc, char** argv, Console& console) {
  const std::string jsonHelp = help(SL_TEXT("cli", "Print one JSON object and nothing else"));
  CLI::App app(help(SL_TEXT("cli", "Inspects, diagnoses and repairs TensorFlow checkpoints and graphs.")),
               "savelens-cli");
  app.set_version_flag("--version", "Savelens " SAVELENS_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);
  app.add_flag("--json")->description(jsonHelp);
  app.footer(
      help(SL_TEXT("cli",
                   "PATH is a folder, a checkpoint prefix, any file of a model, a Keras file, a pickle, an "
                   "archive, or the gs:// or s3:// URL of any of these.\nExit status: 0, nothing wrong; 1, the model "
                   "has an error; 2, the command could not run.")));
  std::map<const CLI::App*, std::unique_ptr<Command>> commands;
  for (const CommandInfo& info :
       {kInspect, kSummary, kDiagnose, kFix, kConvert, kRestore, kExplain, kDiff, kSteps, kExtract, kGraph, kRules}) {
    CLI::App* subcommand = app.add_subcommand(info.name, help(info.summary));
    subcommand->add_flag("--json")->description(jsonHelp);
    (commands[subcommand] = info.create())->declare(*subcommand);
    for (CLI::Option* option : subcommand->get_options()) option->transform(unshielded);
  }
  try {
    app.parse(shielded(argc, argv));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::Fine;
  } catch (const CLI::ParseError& error) {
    return giveUp(console, {SL_TEXT("cli", "%1. “savelens-cli --help” shows the usage."), error.what()});
  }
  if (!app.get_subcommands().empty()) return commands.at(app.get_subcommands().front())->run(console);
  std::fputs(app.help().c_str(), stderr);
  return giveUp(console, SL_TEXT("cli", "Specify a command."));
}

}  // namespace savelens::cli
