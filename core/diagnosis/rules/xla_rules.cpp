// The StableHLO modules that jax2tf writes. No loader looks at them, so each fault fails the first call.

#include <algorithm>
#include <set>

#include "core/analysis/placement/device_name.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/rules/rules.h"
#include "core/edit/draft.h"
#include "core/model/registry/xla_release.h"

namespace savelens {

constexpr Rule kXlaPlatform{.id = "xla/platform",
                            .category = Category::Graph,
                            .title = SL_TEXT("xla", "An XLA module was lowered for another platform"),
                            .advice = SL_TEXT("xla",
                                              "Convert for every platform that will run it: jax2tf.convert(…, "
                                              "native_serialization_platforms=(\"cpu\", \"cuda\"))."),
                            .when = "An error with `--gpus`, and otherwise a warning",
                            .repair = "† [Turn the check off](xla.md#platform), if the module has no custom call"};
constexpr Rule kXlaVersion{
    .id = "xla/version",
    .category = Category::Graph,
    .title = SL_TEXT("xla", "An XLA module is too new for this TensorFlow"),
    .advice = SL_TEXT(
        "xla",
        "Load it in a newer TensorFlow, or convert it with a JAX that is as old as the TensorFlow that has to run it."),
    .when = "An error if `--tensorflow` names a release that is certain to reject it, and otherwise a warning"};
constexpr Rule kXlaCustomCall{.id = "xla/custom-call",
                              .category = Category::Graph,
                              .title = SL_TEXT("xla", "An XLA module calls a routine that TensorFlow lacks"),
                              .advice = SL_TEXT("xla",
                                                "Compute that step outside the converted function, with tf.linalg for "
                                                "instance, or write it with ops that need no library."),
                              .when =
                                  "An error for LAPACK and Python callbacks on the platform in use. A warning for the "
                                  "GPU's libraries, and if no output needs the module."};

namespace {

using Modules = std::vector<const XlaModule*>;
using State = XlaModule::State;

/// Of XlaCallModule.
constexpr int64_t kFirstWithDisabledChecks = 6;

bool startsWithAny(std::string_view name, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

/// These are gone before anything is compiled for a platform, or are XLA's own on all of them.
bool runsAnywhere(const std::string& call) {
  return isOneOf(call, {"shape_assertion", "Sharding", "ApproxTopK", "mhlo.topk", "mhlo.erf", "mhlo.tan"}) ||
         startsWithAny(call, {"stablehlo.dynamic_"});
}

/// The platform whose code would make the call, if it is one that only jaxlib answers.
std::string_view platformOfMissing(std::string_view call) {
  if (startsWithAny(call, {"lapack_", "blas_", "ducc_fft", "dynamic_ducc_fft", "xla_python_cpu_callback",
                           "xla_ffi_python_cpu_callback"}))
    return "CPU";
  return startsWithAny(
             call, {"cusolver", "cublas_", "cusparse", "cu_", "xla_python_gpu_callback", "xla_ffi_python_gpu_callback"})
             ? "CUDA"
             : "";
}

class XlaCheck {
 public:
  XlaCheck(const Evidence& evidence, Report& report)
      : m_evidence(evidence), m_model(evidence.model), m_target(evidence.analysis.target), m_report(report) {
    for (const Graph& graph : m_model.graphs)
      for (const XlaModule& module : graph.modules) m_modules.push_back(&module);
    // A finding tells of its first module.
    std::ranges::stable_partition(m_modules,
                                  [&](const XlaModule* module) { return !evidence.isOnlyForGradients(*module); });
  }

  void run() {
    if (m_modules.empty()) return;
    checkDamage();
    checkVersions();
    checkPlatforms();
    checkCalls("CPU");
    checkCalls("CUDA");
  }

 private:
  template <class Predicate>
  [[nodiscard]] Modules where(Predicate predicate) const {
    Modules found;
    std::ranges::copy_if(m_modules, std::back_inserter(found),
                         [&](const XlaModule* module) { return predicate(*module); });
    return found;
  }

  [[nodiscard]] const AttrValue& attr(const XlaModule& module, std::string_view key) const {
    return m_model.body(module.node.body).attr(m_model.node(module.node), key);
  }

  [[nodiscard]] std::vector<std::string> words(const XlaModule& module, std::string_view key) const {
    std::vector<std::string> list;
    for (const AttrString& item : attr(module, key).all<AttrString>()) list.emplace_back(item.text);
    return list;
  }

  [[nodiscard]] int64_t versionOf(const XlaModule& module) const {
    const auto* version = attr(module, "version").first<int64_t>();
    return version != nullptr ? *version : 0;
  }

  /// The op has a kernel for a GPU, so that is where it goes unless it asks otherwise.
  [[nodiscard]] std::string_view platformOf(const XlaModule& module) const {
    const bool asksForCpu = DeviceName::parse(m_model.node(module.node).device).value_or(DeviceName()).type == "CPU";
    return m_evidence.analysis.gpus == 0 || asksForCpu ? "CPU" : "CUDA";
  }

  /// `isSure` is whether it is an error, if an output needs one of the modules.
  Finding& add(const Rule& rule, const Modules& modules, const Message& message, std::string says, bool isSure) {
    std::vector<NodeId> nodes;
    for (const XlaModule* module : modules) nodes.push_back(module->node);
    const bool isNeeded = m_evidence.isAnyNeeded(nodes);
    const Message when = isNeeded
                             ? SL_TEXT("xla", "The model loads, and fails on the first call.")
                             : SL_TEXT("graph", "No known output needs it, so this fails only if that part is run.");
    Finding& finding = m_report.add(rule, message.then(when), m_evidence.nodeSubjects(nodes), std::move(says));
    finding.severity = isSure && isNeeded ? Severity::Error : Severity::Warning;
    finding.failsOnlyWhenRun = true;
    return finding;
  }

  [[nodiscard]] std::string nameOf(const Modules& modules) const {
    return m_model.qualifiedName(modules.front()->node);
  }

  void checkDamage() {
    const FileId id = m_model.graphs.front().file;
    const ModelFile& file = m_model.files[id];
    if (const Modules modules = where([](const XlaModule& module) { return module.state == State::Damaged; });
        !modules.empty()) {
      const XlaModule& first = *modules.front();
      const Message message =
          file.isText ? Message(SL_TEXT("xla", "In %1, at byte %2 of the XLA module of %3, %4."), file.name,
                                first.fault.offset - first.range.offset, nameOf(modules), first.fault.reason)
                      : Message(SL_TEXT("xla", "In %1, at byte %2, in the XLA module of %3, %4."), file.name,
                                first.fault.offset, nameOf(modules), first.fault.reason);
      Finding& finding = add(kCorrupt, modules, message, "Cannot deserialize computation", true);
      finding.severity = Severity::Error;
      finding.subjects.append(std::exchange(finding.subjects, {m_evidence.fileSubject(id)}));
      if (!file.isText) finding.position = first.fault;
    }
    if (const Modules modules = where([](const XlaModule& module) { return module.state == State::OverLimit; });
        !modules.empty())
      m_report.add(kOverLimit,
                   {SL_TEXT("parse", "%1 contains more than %2, which is Savelens's limit."), file.name,
                    modules.front()->fault.reason},
                   {m_evidence.fileSubject(id), m_evidence.nodeSubject(modules.front()->node)});
  }

  static std::set<std::string_view> stableHloOpsOf(const XlaModule& module) {
    constexpr std::string_view kDialect = "vhlo.";
    std::set<std::string_view> ops;
    for (const auto& [name, count] : module.ops)
      if (name.starts_with(kDialect)) ops.insert(std::string_view(name).substr(kDialect.size()));
    return ops;
  }

  void checkVersions() {
    const XlaRelease& release = xlaReleaseFor(m_target.tensorflow);
    const Modules modules = where([&](const XlaModule& module) {
      return versionOf(module) > release.newestVersion || !std::ranges::includes(release.reads, stableHloOpsOf(module));
    });
    if (modules.empty()) return;
    const XlaModule& first = *modules.front();
    const std::set<std::string_view> ops = stableHloOpsOf(first);
    std::vector<std::string> lacking;
    for (const std::string_view op : ops)
      if (!release.reads.contains(op)) lacking.emplace_back(op);
    Message message = versionOf(first) > release.newestVersion
                          ? Message(SL_TEXT("xla", "%1 has version %2, and TensorFlow %3 runs at most version %4."),
                                    nameOf(modules), versionOf(first), release.name, release.newestVersion)
                          : Message(SL_TEXT("xla", "%1 uses StableHLO ops that TensorFlow %2 cannot read: %3."),
                                    nameOf(modules), release.name, listed(lacking));
    if (const XlaRelease* oldest = oldestXlaRelease(versionOf(first), ops))
      message = message.then({SL_TEXT("xla", "It needs TensorFlow %1 or later."), oldest->name});
    const std::optional<int64_t> named = ordinalOf(m_target.tensorflow);
    add(kXlaVersion, modules, message,
        lacking.empty() ? "XlaCallModuleOp with version … is not supported" : "Cannot deserialize computation",
        named && named <= ordinalOf(release.name));
  }

  [[nodiscard]] bool isForItsPlatform(const XlaModule& module) const {
    const std::vector<std::string> platforms = words(module, "platforms");
    const auto fits = [&](const std::string& one) {
      return one == platformOf(module) || (one == "ROCM" && platformOf(module) == "CUDA");
    };
    return platforms.empty() || std::ranges::any_of(platforms, fits);
  }

  void checkPlatforms() {
    const Modules modules = where([&](const XlaModule& module) {
      return !isForItsPlatform(module) && std::ranges::count(words(module, "disabled_checks"), "platform") == 0;
    });
    if (modules.empty()) return;
    const std::string_view platform = platformOf(*modules.front());
    const Message message(m_target.gpus
                              ? SL_TEXT("xla", "%1 was lowered for %2, but the target machine would run it on %3.")
                              : SL_TEXT("xla", "%1 was lowered for %2, but this machine would run it on %3."),
                          nameOf(modules), listed(words(*modules.front(), "platforms")), platform);
    Finding& finding =
        add(kXlaPlatform, modules, message,
            "The current platform " + std::string(platform) + " is not among the platforms required by the module",
            m_target.gpus.has_value());
    std::vector<std::pair<NodeId, std::vector<AttrString>>> checks;
    for (const XlaModule* module : modules) {
      if (module->state != State::Read || versionOf(*module) < kFirstWithDisabledChecks ||
          !std::ranges::all_of(module->customCalls, runsAnywhere))
        return;
      const std::span<const AttrString> disabled = attr(*module, "disabled_checks").all<AttrString>();
      if (std::ranges::any_of(disabled, [](const AttrString& one) { return one.size > one.text.size(); })) return;
      checks.emplace_back(module->node, std::vector(disabled.begin(), disabled.end())).second.push_back({"platform"});
    }
    finding.repair =
        Edit{.summary = SL_TEXT("xla",
                                "Turn off the check of the platform. The module calls no platform's library, but its "
                                "program stays the one that JAX chose for the other platform."),
             .change =
                 [checks](Draft& draft) {
                   for (const auto& [node, list] : checks)
                     draft.graph().setAttr(node, "disabled_checks", attrListOf(list));
                 },
             .optIn = true};
  }

  void checkCalls(std::string_view platform) {
    const auto isMissing = [&](const std::string& call) { return platformOfMissing(call) == platform; };
    // A module for several platforms has a branch for each. With none for this one, it takes the first.
    const auto takesThatBranch = [&](const XlaModule& module) {
      const std::vector<std::string> platforms = words(module, "platforms");
      return (isForItsPlatform(module) ? platformOf(module) : platforms.front()) == platform;
    };
    const Modules modules = where([&](const XlaModule& module) {
      return takesThatBranch(module) && std::ranges::any_of(module.customCalls, isMissing);
    });
    if (modules.empty()) return;
    std::vector<std::string> calls;
    std::ranges::copy_if(modules.front()->customCalls, std::back_inserter(calls), isMissing);
    add(kXlaCustomCall, modules,
        {SL_TEXT("xla", "%1 calls %2, which jaxlib provides and TensorFlow does not."), nameOf(modules), listed(calls)},
        "No FFI handler registered for …", platform == "CPU");
  }

  const Evidence& m_evidence;
  const Model& m_model;
  const Target& m_target;
  Report& m_report;
  Modules m_modules;
};

void listUnchecked(const Model& model, std::vector<Unchecked>& list) {
  bool isUnread = false;
  std::set<std::string> calls;
  for (const Graph& graph : model.graphs) {
    for (const XlaModule& module : graph.modules) {
      isUnread = isUnread || module.state == State::Unknown;
      std::ranges::copy_if(module.customCalls, std::inserter(calls, calls.end()), [](const std::string& call) {
        return !runsAnywhere(call) && platformOfMissing(call).empty();
      });
    }
  }
  if (isUnread)
    list.push_back(
        {"xla-module", SL_TEXT("unchecked", "an XLA module in an encoding that Savelens does not read"), true});
  if (!calls.empty())
    list.push_back({"xla-custom-calls",
                    {SL_TEXT("unchecked", "whether TensorFlow has what its XLA modules call (%1)"),
                     listed({calls.begin(), calls.end()})},
                    true});
}

void check(const Evidence& evidence, Report& report) {
  XlaCheck(evidence, report).run();
}

}  // namespace

extern const Family kXlaRules{
    135, kNativeFormats, {&kXlaVersion, &kXlaPlatform, &kXlaCustomCall}, check, listUnchecked};

}  // namespace savelens
