#include "core/diagnosis/explain/explain.h"

#include <absl/strings/ascii.h>

#include "core/base/strings.h"
#include "core/diagnosis/explain/confirm.h"
#include "core/diagnosis/explain/recognise.h"
#include "core/diagnosis/rules/rules.h"

namespace savelens {
namespace {

/// Empty if the log lacks one of the sentence's fields.
Message filled(Text text, const LogFields& fields) {
  std::vector<std::pair<std::string_view, std::string>> values;
  for (const std::string_view name : fieldsIn(text.source)) {
    if (fields[name].empty()) return {};
    values.emplace_back(name, fields[name]);
  }
  return *text.source == '\0' ? Message() : Message::withFields(text, values);
}

/// To the end of its sentence, since a pattern may stop anywhere.
std::string quoteOf(const Hit& hit, const LogText& log) {
  const std::string_view rest = log.text().substr(hit.end, 100);
  const size_t end = std::min({rest.size(), rest.find('\n'), rest.find(". ")});
  std::string quote(log.text().substr(hit.start, hit.end + end - hit.start));
  std::ranges::replace(quote, '\n', ' ');
  absl::RemoveExtraAsciiWhitespace(&quote);
  constexpr size_t kLongest = 300;
  const bool isCut = quote.size() > kLongest || end == rest.size();
  return isCut ? quote.substr(0, validUtf8Length(quote.substr(0, kLongest))) + "…" : quote;
}

/// One for each of the symptom's rules.
std::vector<Cause> causesOf(const Sighting& sighting, const LogText& log) {
  const Symptom& symptom = *sighting.symptom;
  const LogFields& fields = sighting.hit.fields;
  const std::string quote = quoteOf(sighting.hit, log);
  std::vector<Subject> subjects;
  if (const std::string& name = nameIn(fields).empty() ? fields["path"] : nameIn(fields);
      !name.empty() && name != kCutOff)
    subjects = {{Subject::Kind::Path, name}};
  std::vector<Cause> causes;
  for (const Rule* rule : symptom.rules)
    causes.push_back({.rule = rule,
                      .message = {SL_TEXT("explain", "%1. This causes the same error message."), rule->title},
                      .advice = rule->advice,
                      .subjects = subjects,
                      .quote = quote});
  Cause& first = causes.front();
  first.message = filled(symptom.meaning, fields).then(filled(symptom.detail, fields));
  if (sighting.isAssumed)
    first.message = first.message.then(
        SL_TEXT("explain", "Other code can raise this error too, and the log does not show the call."));
  if (*symptom.advice.source != '\0') first.advice = filled(symptom.advice, fields);
  return causes;
}

Message describeSilence(const Model& model) {
  if (model.hasFormat())
    return {SL_TEXT("explain", "The files of %1 neither confirm this cause nor rule it out."), model.title};
  return {SL_TEXT("explain", "No model could be read at %1, so this cause is not confirmed."), model.requestedPath};
}

class Explainer {
 public:
  Explainer(const LogText& log, const Diagnosed* files) : m_log(log), m_files(files), m_tracebacks(log) {}

  Explanation run() {
    const Recognition recognition = recognise(m_log, m_tracebacks);
    const std::vector<Sighting>& sightings = recognition.sightings;
    const size_t error = sightings.empty() ? m_tracebacks.lastError() : sightings.front().error;
    const Traceback& traceback = m_result.traceback = m_tracebacks.of(error);
    setAsideOtherModel(sightings.empty() ? traceback.path : sightings.front().hit.fields["path"]);
    for (const Sighting& sighting : sightings) addCauses(sighting, &sighting == &sightings.front());
    if (m_files != nullptr) addPredictedErrors(sightings, error);
    if (m_result.paths.empty() && !traceback.call.empty() && !traceback.path.empty()) m_result.paths = {traceback.path};
    std::vector<Cause>& causes = m_result.causes;
    if (causes.empty()) return giveUp();
    putConfirmedFirst();
    const Cause& first = causes.front();
    for (const FalseLead* lead : recognition.falseLeads)
      if (std::ranges::count(lead->unlessRules, first.rule) == 0 && first.rule != &kOtherModel)
        m_result.falseLeads.emplace_back(lead->warning);
    m_result.filesCanTell =
        sightings.empty() || sightings.front().symptom->check != nullptr || first.rule->category != Category::Program;
    if (m_files != nullptr && m_result.filesCanTell && !first.isConfirmed && first.rule != &kOtherModel)
      m_result.remark = describeSilence(m_files->model);
    if (error != m_tracebacks.lastError())
      m_result.remark = m_result.remark.then(
          SL_TEXT("explain", "This explains an earlier error in the log. The last one is not recognised."));
    return std::move(m_result);
  }

 private:
  void setAsideOtherModel(const std::string& path) {
    if (m_files == nullptr || !namesAnotherModel(path, m_files->model)) return;
    m_result.remark = {SL_TEXT("explain", "The log is about %1, and %2 is another file."), path, m_files->model.title};
    m_files = nullptr;
  }

  void putConfirmedFirst() {
    std::vector<Cause>& causes = m_result.causes;
    std::ranges::stable_sort(causes, std::greater(), [&](const Cause& cause) {
      const bool isError = cause.finding && m_files->report.findings[*cause.finding].severity == Severity::Error;
      return std::tuple(cause.isConfirmed, isError, cause.finding.has_value());
    });
    if (causes.front().isConfirmed)
      std::erase_if(causes, [](const Cause& cause) { return cause.rule == &kOtherModel; });
    std::erase_if(m_result.ruledOut,
                  [&](const Rule* rule) { return std::ranges::count(causes, rule, &Cause::rule) > 0; });
  }

  [[nodiscard]] bool wasRuledOut(const Rule* rule) const { return std::ranges::count(m_result.ruledOut, rule) > 0; }

  Explanation giveUp() {
    const Traceback& traceback = m_result.traceback;
    if (traceback.call.empty()) {
      m_result.remark =
          SL_TEXT("explain",
                  "Not recognised. Savelens recognises errors from saving, loading, restoring, serving and "
                  "converting a model. If this is such an error, provide the whole log, or open the model.");
      return std::move(m_result);
    }
    m_result.remark = Message(SL_TEXT("explain", "Not recognised.")).then(m_result.remark);
    m_result.hint =
        Message(SL_TEXT("explain", "The traceback shows only that the program failed while %1."), traceback.step)
            .then(nextStep(traceback));
    return std::move(m_result);
  }

  [[nodiscard]] Message nextStep(const Traceback& traceback) const {
    if ((traceback.activities & (Loading | Restoring | Unpickling)) == 0)
      return SL_TEXT("explain",
                     "Look at the last frame that is in your own code. A file that this call left may be incomplete.");
    if (m_files == nullptr)
      return SL_TEXT("explain",
                     "Drop the model on Savelens, or run “diagnose” on it, to see whether its files are at fault.");
    if (m_files->report.failsForTarget())
      return {SL_TEXT("explain", "%1 has a fault, which may or may not be the cause. “diagnose” describes it."),
              m_files->model.title};
    return {SL_TEXT("explain", "No error was found in %1, so compare the releases that wrote it and that read it."),
            m_files->model.title};
  }

  void addCauses(const Sighting& sighting, bool leads) {
    const std::string& path = sighting.hit.fields["path"];
    if (!path.empty() && path != kCutOff && !path.starts_with("ram:") && std::ranges::count(m_result.paths, path) == 0)
      m_result.paths.push_back(path);
    std::vector<Cause> causes = causesOf(sighting, m_log);
    if (m_files != nullptr)
      for (const Rule* rule : holdAgainstFiles(causes, sighting, leads, *m_files))
        if (!wasRuledOut(rule)) m_result.ruledOut.push_back(rule);
    for (Cause& cause : causes) {
      const auto known = std::ranges::find(m_result.causes, cause.rule, &Cause::rule);
      if (known != m_result.causes.end() && !known->isConfirmed && cause.isConfirmed)
        *known = std::move(cause);
      else if (known == m_result.causes.end() && !wasRuledOut(cause.rule))
        m_result.causes.push_back(std::move(cause));
    }
  }

  /// Each finding says what TensorFlow would print, which covers messages that are too plain for the tables.
  void addPredictedErrors(const std::vector<Sighting>& sightings, size_t error) {
    for (const auto& [index, hit] : findingsQuotedIn(m_log, m_files->report)) {
      const Finding& finding = m_files->report.findings[index];
      // Where a symptom has read a name from the same words, the finding must be about that name.
      const auto differs = [&, &hit = hit](const Sighting& one) {
        return one.hit.start < hit.end && hit.start < one.hit.end && !nameIn(one.hit.fields).empty() &&
               !findingFor(*finding.rule, one.hit.fields, m_files->report);
      };
      if (wasRuledOut(finding.rule) || (!sightings.empty() && m_tracebacks.errorAt(hit.start) != error) ||
          std::ranges::any_of(sightings, differs))
        continue;
      const auto known = std::ranges::find(m_result.causes, finding.rule, &Cause::rule);
      if (known == m_result.causes.end())
        adopt(m_result.causes.emplace_back(Cause{.quote = quoteOf(hit, m_log)}), m_files->report, index);
      else if (!known->isConfirmed)
        adopt(*known, m_files->report, index);
    }
  }

  const LogText& m_log;
  const Diagnosed* m_files;
  Tracebacks m_tracebacks;
  Explanation m_result;
};

}  // namespace

Explanation explainLog(const LogText& log, const Diagnosed* files) {
  return Explainer(log, files).run();
}

}  // namespace savelens
