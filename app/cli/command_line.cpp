#include "app/cli/command_line.h"

#include <map>

#include <CLI/CLI.hpp>

#include "app/cli/examine.h"
#include "core/drawing/picture/picture.h"

namespace savelens::cli {
namespace {

using Command = Exit (*)(const Options&, Console&);

constexpr Text kJsonHelp = SL_TEXT("cli", "Print one JSON object and nothing else");

std::string help(Text text) {
  return Message(text).render(translateText);
}

class CommandLine {
 public:
  CommandLine() {
    m_app.set_version_flag("--version", "Savelens " SAVELENS_VERSION);
    m_app.require_subcommand(0, 1);
    m_app.add_flag("--json")->description(help(kJsonHelp));
    m_app.footer(help(
        SL_TEXT("cli",
                "PATH is a folder, a checkpoint prefix, any one file of a model, a Keras file, a pickle, an archive,\n"
                "or the gs:// URL of any of these.\n"
                "Exit status: 0, nothing wrong; 1, the model has an error; 2, the command could not run.")));

    addWithTarget("inspect", help(SL_TEXT("cli", "List what a model holds")), inspect)
        ->add_flag("--stats", m_options.stats,
                   help(SL_TEXT("cli", "Read the values, and give their minimum, maximum and mean")));
    addDiagnose();
    CLI::App* fixing = addWithTarget("fix", help(SL_TEXT("cli", "Write a repaired copy, and check it")), fix);
    fixing
        ->add_option("-o,--output", m_options.output,
                     help(SL_TEXT("cli", "The new folder for the copy, or a new gs:// prefix")))
        ->required()
        ->type_name("OUT");
    fixing->add_option("--only", m_options.only, help(SL_TEXT("cli", "Make only this rule's repair; may be repeated")))
        ->type_name("RULE")
        ->allow_extra_args(false);
    fixing->add_flag("--clear-devices", m_options.clearDevices,
                     help(SL_TEXT("cli", "Clear every device, and do not just move the nodes at fault")));
    fixing->add_flag("--dry-run", m_options.dryRun, help(SL_TEXT("cli", "Show the plan and write nothing")));

    addKeyOptions(fixing);
    addPython(
        fixing,
        SL_TEXT("cli", "Then load the copy and the original in this Python's TensorFlow, and compare their outputs."));

    addRestore();

    CLI::App* explaining = add("explain", help(SL_TEXT("cli", "Name the cause of the error in a log")), explain);
    explaining->add_option("LOG", m_options.other, help(SL_TEXT("cli", "The log; - is standard input")))
        ->required()
        ->type_name("");
    explaining->add_option("PATH", m_options.path, help(SL_TEXT("cli", "The model, to confirm the cause in")))
        ->type_name("");
    addTarget(explaining);

    CLI::App* comparing =
        add("diff", help(SL_TEXT("cli", "Compare two models: variables, values, nodes and signatures")), diff);
    comparing->add_option("A", m_options.path, help(SL_TEXT("cli", "The first model")))->required()->type_name("");
    comparing->add_option("B", m_options.other, help(SL_TEXT("cli", "The second")))->required()->type_name("");

    addWithPath("steps", help(SL_TEXT("cli", "Find a training folder's last step that is whole and finite")), steps)
        ->add_flag("--all", m_options.all, help(SL_TEXT("cli", "Check the steps before that one too")));

    CLI::App* extracting =
        addWithPath("extract", help(SL_TEXT("cli", "Write tensors as .npy, .npz or .safetensors")), extract);
    extracting->add_option("NAME", m_options.names, help(SL_TEXT("cli", "The tensors to write; all, if none is named")))
        ->type_name("");
    extracting->add_option("-o,--output", m_options.output, help(SL_TEXT("cli", "The new file")))
        ->required()
        ->type_name("FILE");

    addGraph();
    add("rules", help(SL_TEXT("cli", "List the rules")), rules);
  }

  Exit run(int argc, char** argv, Console& console) {
    try {
      m_app.parse(argc, argv);
    } catch (const CLI::Success& request) {
      m_app.exit(request);
      return Exit::Fine;
    } catch (const CLI::ParseError& error) {
      return giveUp(console, {SL_TEXT("cli", "%1. “savelens-cli --help” shows the usage."), error.what()});
    }
    if (m_app.get_subcommands().empty()) {
      std::fputs(m_app.help().c_str(), stderr);
      return giveUp(console, SL_TEXT("cli", "Name a command."));
    }
    if (!m_options.against.empty()) m_options.target.against = openWithProgress(m_options.against, console);
    return m_commands.at(m_app.get_subcommands().front())(m_options, console);
  }

 private:
  void addDiagnose() {
    CLI::App* diagnosing =
        addWithTarget("diagnose", help(SL_TEXT("cli", "Find out what is wrong with a model")), diagnose);
    CLI::Option* more =
        diagnosing
            ->add_option("MORE", m_options.morePaths, help(SL_TEXT("cli", "Further models, for one table of verdicts")))
            ->type_name("");
    diagnosing->add_flag("--quick", m_options.quick, help(SL_TEXT("cli", "Skip the rules that read tensor values")));
    diagnosing
        ->add_option("--report", m_options.report,
                     help(SL_TEXT("cli", "Also write a report to this new .html or .md file")))
        ->excludes(more)
        ->type_name("FILE");
  }

  void addGraph() {
    static const std::map<std::string, Colouring> kColourings{{"family", Colouring::Family},
                                                              {"device", Colouring::RequestedDevice},
                                                              {"placement", Colouring::AssignedDevice},
                                                              {"bytes", Colouring::Bytes},
                                                              {"finding", Colouring::Finding}};
    Options::Picture& picture = m_options.picture;
    CLI::App* drawing =
        addWithTarget("graph", help(SL_TEXT("cli", "Lay the graph out, and write it as .svg, .dot or .json")), graph);
    drawing->add_option("-o,--output", m_options.output, help(SL_TEXT("cli", "The new file")))
        ->required()
        ->type_name("FILE");
    CLI::Option* function =
        drawing->add_option("--function", picture.function, help(SL_TEXT("cli", "Draw that function")))
            ->type_name("NAME");
    CLI::Option* signature =
        drawing
            ->add_option("--signature", picture.signature,
                         help(SL_TEXT("cli", "Draw what that signature computes; by default the serving one")))
            ->excludes(function)
            ->type_name("NAME");
    drawing
        ->add_flag("--top-level", picture.topLevel,
                   help(SL_TEXT("cli", "Draw the top level as it is in the file, with its calls")))
        ->excludes(function, signature);
    drawing->add_flag("--expand-all", picture.expandAll,
                      help(SL_TEXT("cli", "Open every scope, and give every node a box")));
    drawing
        ->add_option_function<std::string>(
            "--colour,--color", [&picture](const std::string& name) { picture.colouring = kColourings.at(name); },
            help(SL_TEXT("cli", "family, device, placement, bytes or finding")))
        ->check([](const std::string& name) {
          return kColourings.contains(name)
                     ? std::string()
                     : Message(SL_TEXT("cli", "“%1” is none of family, device, placement, bytes and finding"), name)
                           .render(translateText);
        })
        ->type_name("BY");
    drawing->add_flag("--dark", picture.dark, help(SL_TEXT("cli", "Use the dark theme's colours in an SVG")));
  }

  void addRestore() {
    CLI::App* restoring = addWithTarget(
        "restore", help(SL_TEXT("cli", "Restore every tensor onto its device, and verify it there")), restore);
    restoring
        ->add_option_function<std::string>(
            "--device", [this](const std::string& text) { m_options.device = *DeviceChoice::parse(text); },
            help(SL_TEXT("cli", "auto (the GPUs if there are any), cpu, cuda or cuda:N")))
        ->check([](const std::string& text) {
          return DeviceChoice::parse(text) ? std::string()
                                           : Message(SL_TEXT("cli", "“%1” is none of auto, cpu, cuda and cuda:N"), text)
                                                 .render(translateText);
        })
        ->type_name("DEVICE");
    restoring->add_flag("--measure", m_options.measure,
                        help(SL_TEXT("cli", "First measure how fast the files are read and the GPUs are fed")));
    addPython(restoring, SL_TEXT("cli", "Also load and call the model in this Python's TensorFlow."));
  }

  void addKeyOptions(CLI::App* fixing) {
    using Pairs = std::vector<std::pair<std::string, std::string>>;
    fixing
        ->add_option("--pair", m_options.pairs,
                     help(SL_TEXT("cli", "Give that variable of OTHER the values of that key; may be repeated")))
        ->type_name("VARIABLE KEY")
        ->allow_extra_args(false)
        ->needs("--against");
    fixing
        ->add_option_function<Pairs>(
            "--rename",
            [this](const Pairs& renames) {
              for (const auto& [pattern, replacement] : renames)
                m_options.keys.renames.push_back({pattern, replacement});
            },
            help(SL_TEXT("cli", "Replace a regular expression in the keys; may be repeated")))
        ->type_name("PATTERN TEXT")
        ->allow_extra_args(false);
    fixing
        ->add_option("--drop", m_options.keys.drops,
                     help(SL_TEXT("cli", "Drop the keys that match a regular expression; may be repeated")))
        ->type_name("PATTERN")
        ->allow_extra_args(false);
    fixing->add_flag("--strip-optimizer", m_options.keys.stripsOptimizer,
                     help(SL_TEXT("cli", "Drop the optimizer's state")));
  }

  void addPython(CLI::App* subcommand, Text purpose) {
    CLI::Option* python =
        subcommand
            ->add_option("--python", m_options.python, Message(purpose).then(kTensorFlowNotice).render(translateText))
            ->check(
                [](const std::string& path) { return path.empty() ? help(SL_TEXT("cli", "the path is empty")) : ""; })
            ->type_name("EXE");
    subcommand
        ->add_option_function<uint32_t>(
            "--time-limit", [this](uint32_t seconds) { m_options.timeLimit = seconds; },
            Message(SL_TEXT("cli", "Stop TensorFlow after this time; %1 by default"), TensorFlowRequest().limit.count())
                .render(translateText))
        ->check(CLI::Range(1U, uint32_t{INT32_MAX}).description(""))
        ->needs(python)
        ->type_name("SECONDS");
  }

  CLI::App* add(const char* name, const std::string& summary, Command command) {
    CLI::App* subcommand = m_app.add_subcommand(name, summary);
    subcommand->add_flag("--json")->description(help(kJsonHelp));
    m_commands[subcommand] = command;
    return subcommand;
  }

  CLI::App* addWithPath(const char* name, const std::string& summary, Command command) {
    CLI::App* subcommand = add(name, summary, command);
    subcommand->add_option("PATH", m_options.path, help(SL_TEXT("cli", "The model")))->required()->type_name("");
    return subcommand;
  }

  CLI::App* addWithTarget(const char* name, const std::string& summary, Command command) {
    return addTarget(addWithPath(name, summary, command));
  }

  CLI::App* addTarget(CLI::App* subcommand) {
    constexpr uint32_t kMostGpus = 1024;
    subcommand
        ->add_option("--against", m_options.against, help(SL_TEXT("cli", "It must restore into that graph or model")))
        ->check([](const std::string& path) { return path.empty() ? help(SL_TEXT("cli", "the path is empty")) : ""; })
        ->type_name("OTHER");
    subcommand
        ->add_option_function<uint32_t>(
            "--gpus", [this](uint32_t count) { m_options.target.gpus = count; },
            help(SL_TEXT("cli", "It must load on one machine with N GPUs")))
        ->check(CLI::Range(0U, kMostGpus).description(""))
        ->type_name("N");
    subcommand
        ->add_option("--tensorflow", m_options.target.tensorflow,
                     help(SL_TEXT("cli", "It must load in that TensorFlow, such as 2.14")))
        ->check([](const std::string& version) {
          return nearestRelease(version) != nullptr
                     ? std::string()
                     : Message(SL_TEXT("cli", "“%1” is not a version such as 2.14"), version).render(translateText);
        })
        ->type_name("VERSION");
    return subcommand;
  }

  CLI::App m_app{help(SL_TEXT("cli", "Inspects, diagnoses and repairs TensorFlow checkpoints and graphs.")),
                 "savelens-cli"};
  Options m_options;
  std::map<const CLI::App*, Command> m_commands;
};

}  // namespace

Exit runCommand(int argc, char** argv, Console& console) {
  return CommandLine().run(argc, argv, console);
}

}  // namespace savelens::cli
