#include "core/diagnosis/explain/confirm.h"

#include <absl/strings/ascii.h>

#include "core/base/text_encoding.h"
#include "core/diagnosis/explain/log/pattern_set.h"
#include "core/diagnosis/families.h"

namespace savelens {
namespace {

/// No release, machine or program has a part in these, and nothing hides them in a model that opens.
constexpr std::array kDecidedByFiles{
    &kEmptyFile,     &kLfsPointer,     &kHtmlPage,         &kUnknownFormat, &kOtherFramework, &kWrongExtension,
    &kTextEncoding,  &kTextModeDamage, &kTruncated,        &kCorrupt,       &kTextSyntax,     &kRamPath,
    &kMissingIndex,  &kMissingShard,   &kTruncatedShard,   &kRenamedFiles,  &kBadStatePath,   &kStalePath,
    &kMissingState,  &kMissingGraph,   &kMissingVariables, &kMissingAsset,  &kWeightsOnly,    &kLinkedWeights,
    &kUncastWeights, &kKerasMetadata,  &kLambdaLayer,      &kBadChecksum};
/// Likewise, if it has a graph.
constexpr std::array kDecidedByGraph{&kMissingInput,       &kCycle,          &kInputTypeMismatch, &kMissingAttr,
                                     &kDanglingCollection, &kPythonCallback, &kMissingFunction,   &kMissingGradient,
                                     &kRemoteJob,          &kNotFrozen};

bool hasWord(std::string_view text, std::string_view word) {
  const auto continues = [&](size_t at) {
    return at < text.size() && (absl::ascii_isalnum(text[at]) || text[at] == '_');
  };
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
    if (!continues(at - 1) && !continues(at + word.size())) return true;
  return false;
}

bool isAbout(const Finding& finding, std::string_view name) {
  // A log adds an import's scope and an output's number to a node's name.
  name = name.substr(0, name.rfind(':'));
  const auto isNamed = [&](const Subject& subject) {
    return subject.name == name || subject.label == name || name.ends_with("/" + subject.name) ||
           subject.name.starts_with(std::string(name) + "/");
  };
  if (std::ranges::any_of(finding.subjects.all(), isNamed)) return true;
  // The subjects of these are all the names. Other rules put an op or a setting into words.
  if (finding.rule == &kCustomObject || finding.rule == &kMissingKey) return false;
  return hasWord(finding.tensorflowSays, name) || hasWord(finding.message.render(), name);
}

void adoptFindings(std::vector<Cause>& causes, const Sighting& sighting, const Report& report) {
  const LogFields& fields = sighting.hit.fields;
  const auto isError = [&](size_t finding) { return report.findings[finding].severity == Severity::Error; };
  for (Cause& cause : causes) {
    const std::optional<size_t> finding = findingFor(*cause.rule, fields, report);
    // A warning about something else is no evidence for a less likely cause.
    if (finding && (&cause == &causes.front() || isError(*finding) || !nameIn(fields).empty()))
      adopt(cause, report, *finding);
  }
  for (const Rule* rule : sighting.widerRules)
    if (const std::optional<size_t> finding = findingFor(*rule, fields, report); finding && isError(*finding))
      adopt(causes.emplace_back(Cause{.quote = causes.front().quote}), report, *finding);
}

Proof runCheck(Cause& cause, const Sighting& sighting, const Diagnosed& files) {
  // A name that the log has garbled or cut off is in no model, and so proves nothing.
  const bool isUnusable = std::ranges::any_of(sighting.hit.fields.all(), [](const auto& field) {
    return field.second == kCutOff || field.second.find(kReplacementCharacter) != std::string::npos;
  });
  if (sighting.symptom->check == nullptr || sighting.isAssumed || isUnusable || !files.model.hasFormat())
    return Proof::None;
  return sighting.symptom->check(cause, sighting.hit.fields, files);
}

}  // namespace

const std::string& nameIn(const LogFields& fields) {
  for (const std::string_view field : {"key", "op", "setting", "name"})
    if (!fields[field].empty() && fields[field] != kCutOff) return fields[field];
  return fields["layer"];
}

void adopt(Cause& cause, const Report& report, size_t finding) {
  const Finding& found = report.findings[finding];
  cause = {found.rule, true, found.message, found.advice, found.subjects.toVector(), finding, std::move(cause.quote)};
}

std::map<size_t, Hit> findingsQuotedIn(const LogText& log, const Report& report) {
  constexpr size_t kShortestTelling = 16;
  constexpr size_t kMostFindings = 1000;
  std::vector<Pattern> patterns;
  for (size_t i = 0; i < std::min(report.findings.size(), kMostFindings); ++i) {
    patterns.emplace_back(report.findings[i].tensorflowSays);
    if (patterns.back().weight() < kShortestTelling) patterns.back() = Pattern("");
  }
  std::map<size_t, Hit> hits;
  PatternSet(std::move(patterns)).search(log, [&](size_t finding, Hit hit) {
    hits.emplace(finding, std::move(hit));
    return false;
  });
  return hits;
}

std::optional<size_t> findingFor(const Rule& rule, const LogFields& fields, const Report& report) {
  const std::string& name = nameIn(fields);
  // Damage to a file has no name, and TensorFlow often blames the wrong node for a device.
  const bool needsName = !name.empty() && rule.category != Category::Files && rule.category != Category::Paths &&
                         rule.category != Category::Placement;
  std::optional<size_t> best;
  for (size_t i = 0; i < report.findings.size(); ++i) {
    const Finding& finding = report.findings[i];
    if (finding.rule != &rule) continue;
    // A note or a mere risk explains no error, unless the message is about just that.
    const bool isMinor =
        finding.severity == Severity::Note && &rule != &kUnusedKey && &rule != &kNoSignature && &rule != &kNotFrozen;
    if (isMinor || (&rule == &kOrderDependent && finding.severity != Severity::Error)) continue;
    if (!name.empty() && isAbout(finding, name)) return i;
    if (!needsName && !best) best = i;
  }
  return best;
}

bool isRuledOut(const Rule& rule, const Diagnosed& files) {
  const Model& model = files.model;
  const bool isDecided = std::ranges::count(kDecidedByFiles, &rule) > 0 ||
                         (model.hasOps() && std::ranges::count(kDecidedByGraph, &rule) > 0);
  // One fault can hide another.
  if (!isDecided || !model.hasFormat() || files.report.hasBrokenFiles()) return false;
  if (&rule == &kBadChecksum && std::ranges::count(files.report.unchecked, "values", &Unchecked::id) > 0) return false;
  return std::ranges::count(files.report.findings, &rule, &Finding::rule) == 0;
}

bool namesAnotherModel(const std::string& path, const Model& model) {
  const Format* format = formatOfEnding(path);
  const auto endsAlike = [&](std::string_view name) { return formatOfEnding(name) == format; };
  return format != nullptr && format->loadsByLayer && model.hasFormat() && model.format != format &&
         !endsAlike(model.requestedPath) && std::ranges::none_of(model.files, endsAlike, &ModelFile::name);
}

std::vector<const Rule*> holdAgainstFiles(std::vector<Cause>& causes, const Sighting& sighting, bool leads,
                                          const Diagnosed& files) {
  adoptFindings(causes, sighting, files.report);
  const Proof proof = leads ? runCheck(causes.front(), sighting, files) : Proof::None;
  if (proof != Proof::None) causes.front().isConfirmed = proof == Proof::Confirmed;
  const Cause first = causes.front();
  std::vector<const Rule*> ruledOut;
  for (const Cause& cause : causes)
    if (!cause.isConfirmed && ((proof == Proof::Refuted && cause.rule == first.rule) || isRuledOut(*cause.rule, files)))
      ruledOut.push_back(cause.rule);
  // What refutes the message itself leaves none of its causes.
  std::erase_if(causes, [&](const Cause& cause) {
    return !cause.isConfirmed && (proof == Proof::Refuted || std::ranges::count(ruledOut, cause.rule) > 0);
  });
  if (!leads || ruledOut.empty() || ruledOut.front() != first.rule) return ruledOut;
  const Message why =
      proof == Proof::Refuted
          ? first.message
          : Message(SL_TEXT("explain", "%1 has none of the faults that give this error."), files.model.title);
  causes.insert(
      causes.begin(),
      {.rule = &kOtherModel,
       .message = why.then(SL_TEXT("explain", "So the program read other files, or these have changed since.")),
       .advice = kOtherModel.advice,
       .quote = first.quote});
  return ruledOut;
}

}  // namespace savelens
