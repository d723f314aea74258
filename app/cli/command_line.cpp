#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>

namespace savelens::cli {

Exit runCommand(int argc, char** argv, Console& console) {
  const std::string jsonHelp = help(SL_TEXT("cli", "Print one JSON object and nothing else"));
  CLI::App app(help(SL_TEXT("cli", "Inspects, diagnoses and repairs TensorFlow checkpoints and graphs.")),
               "savelens-cli");
  app.set_version_flag("--version", "Savelens " SAVELENS_VERSION);
  app.require_subcommand(0, 1);
  app.add_flag("--json")->description(jsonHelp);
  app.footer(help(SL_TEXT("cli",
                          "PATH is a folder, a checkpoint prefix, any file of a model, a Keras file, a pickle, an "
                          "archive, or the gs:// URL of any of these.\nExit status: 0, nothing wrong; 1, the model "
                          "has an error; 2, the command could not run.")));
  std::map<const CLI::App*, std::unique_ptr<Command>> commands;
  for (const CommandInfo& info :
       {kInspect, kSummary, kDiagnose, kFix, kConvert, kRestore, kExplain, kDiff, kSteps, kExtract, kGraph, kRules}) {
    CLI::App* subcommand = app.add_subcommand(info.name, help(info.summary));
    subcommand->add_flag("--json")->description(jsonHelp);
    (commands[subcommand] = info.create())->declare(*subcommand);
  }
  try {
    app.parse(argc, argv);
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
