#include "core/diagnosis/finding.h"

#include <algorithm>
#include <array>

#include "core/base/strings.h"

namespace savelens {
namespace {

struct SeverityWords {
  std::string_view id;
  Text title;
  Text one;
  Text many;
};

// In the order of Severity.
constexpr std::array kSeverities{
    SeverityWords{"note", SL_TEXT("findings", "Note"), SL_TEXT("findings", "%1 note"), SL_TEXT("findings", "%1 notes")},
    SeverityWords{"warning", SL_TEXT("findings", "Warning"), SL_TEXT("findings", "%1 warning"),
                  SL_TEXT("findings", "%1 warnings")},
    SeverityWords{"error", SL_TEXT("findings", "Error"), SL_TEXT("findings", "%1 error"),
                  SL_TEXT("findings", "%1 errors")},
};

const SeverityWords& wordsFor(Severity severity) {
  return kSeverities.at(static_cast<size_t>(severity));
}

}  // namespace

std::string_view severityId(Severity severity) {
  return wordsFor(severity).id;
}

Text severityTitle(Severity severity) {
  return wordsFor(severity).title;
}

std::string_view categoryId(Category category) {
  // In the order of Category.
  constexpr std::array kIds{
      "cloud",    "files",  "paths",        "saved_model",      "size",   "graph", "layers", "placement", "restore",
      "gradient", "values", "restore_test", "tensorflow_check", "program"};
  return kIds.at(static_cast<size_t>(category));
}

Finding& Report::add(const Rule& rule, Message message, Subjects subjects, std::string tensorflowSays) {
  return findings.emplace_back(Finding{.rule = &rule,
                                       .severity = rule.severity,
                                       .message = std::move(message),
                                       .advice = rule.advice,
                                       .tensorflowSays = std::move(tensorflowSays),
                                       .subjects = std::move(subjects)});
}

std::string_view Finding::quote() const {
  std::vector<std::string_view> words = split(tensorflowSays, ' ');
  std::erase(words, "…");
  const bool hasGap = tensorflowSays.find("…") != std::string::npos;
  const bool hasPosition = tensorflowSays.find_first_of("0123456789") != std::string::npos;
  return hasGap && !hasPosition && words.size() <= 2 ? std::string_view() : tensorflowSays;
}

bool Finding::isSameAs(const Finding& other) const {
  return rule == other.rule && subjects.haveTheSameNames(other.subjects);
}

void Report::merge(const std::vector<Finding>& others) {
  const auto own = static_cast<ptrdiff_t>(findings.size());
  for (const Finding& other : others)
    if (std::none_of(findings.begin(), findings.begin() + own, [&](const Finding& one) { return one.isSameAs(other); }))
      findings.push_back(other);
  sort();
}

void Report::sort() {
  std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
}

size_t Report::count(Severity severity) const {
  return static_cast<size_t>(std::ranges::count(findings, severity, &Finding::severity));
}

size_t Report::repairable() const {
  return static_cast<size_t>(
      std::ranges::count_if(findings, [](const Finding& finding) { return finding.repair.has_value(); }));
}

bool Report::failsForTarget() const {
  return hasErrors() || std::ranges::any_of(findings, [](const Finding& finding) { return !finding.headline.empty(); });
}

bool Report::hasBrokenFiles() const {
  const auto isBroken = [](const Finding& finding) {
    return finding.severity == Severity::Error && finding.rule->category <= Category::Files && !finding.repair;
  };
  return std::ranges::any_of(findings, isBroken) || std::ranges::any_of(ignored, isBroken);
}

void Report::ignore(const std::set<const Rule*>& rules) {
  for (Finding& finding : std::exchange(findings, {}))
    (rules.contains(finding.rule) ? ignored : findings).push_back(std::move(finding));
}

bool Report::has(Category category) const {
  return std::ranges::any_of(findings, [&](const Finding& finding) { return finding.rule->category == category; });
}

Message Report::tally() const {
  Message text;
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
    if (count(severity) == 0) continue;
    const Message part = counted(count(severity), wordsFor(severity).one, wordsFor(severity).many);
    text = text.empty() ? part : Message(SL_TEXT("lists", "%1, %2"), text, part);
  }
  return text;
}

}  // namespace savelens
