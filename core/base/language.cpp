#include "core/base/language.h"

#include <atomic>
#include <map>

#include <absl/strings/str_replace.h>

#include "core/base/strings.h"

namespace savelens {

extern const std::string_view kGermanCatalogue;
extern const std::string_view kChineseCatalogue;

namespace {

constexpr std::array kLanguages{Language{"en", "English"}, Language{"de", "Deutsch", &kGermanCatalogue},
                                Language{"zh_CN", "简体中文", &kChineseCatalogue}};

/// By source, then by context.
using Catalogue = std::map<std::string, std::map<std::string, std::string, std::less<>>, std::less<>>;

std::atomic<const Catalogue*> inUse = nullptr;

std::string unescaped(std::string_view xml) {
  return absl::StrReplaceAll(
      {xml.data(), xml.size()},
      {{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&#xa0;", "\u00a0"}});
}

/// Reads just what lupdate writes, since the command line has no Qt. A test checks this against a real XML parser.
Catalogue parseCatalogue(std::string_view xml) {
  Catalogue catalogue;
  std::string context;
  std::string source;
  for (const std::string_view element : split(xml, '<')) {
    const std::string_view tag = element.substr(0, element.find('>'));
    const std::string_view text = element.substr(element.find('>') + 1);
    if (tag == "name") context = unescaped(text);
    if (tag == "source") source = unescaped(text);
    if (tag == "translation") catalogue[source][context] = unescaped(text);
  }
  return catalogue;
}

/// Null if we do not have it.
const Language* languageOf(std::string_view locale) {
  std::string name = lowerCase(locale.substr(0, locale.find_first_of(".@")));
  std::ranges::replace(name, '-', '_');
  const std::vector<std::string_view> parts = split(name, '_');
  if (parts.size() > 1 && (parts[1] == "tw" || parts[1] == "hk" || parts[1] == "mo" || parts[1] == "hant"))
    return nullptr;
  const auto* found = std::ranges::find(kLanguages, parts[0], [](const Language& one) { return one.id.substr(0, 2); });
  return found != kLanguages.end() ? found : nullptr;
}

}  // namespace

std::span<const Language> languages() {
  return kLanguages;
}

const Language& languageAmong(std::string_view locales) {
  for (const std::string_view locale : split(locales, ':'))
    if (const Language* language = languageOf(locale)) return *language;
  return kLanguages.front();
}

void useLanguage(const Language& language) {
  // Kept, since another thread may still be reading the one before.
  static std::map<std::string_view, Catalogue> parsed;
  if (language.catalogue != nullptr && !parsed.contains(language.id))
    parsed[language.id] = parseCatalogue(*language.catalogue);
  inUse = language.catalogue != nullptr ? &parsed[language.id] : nullptr;
}

std::string translateText(Text text) {
  const Catalogue* catalogue = inUse;
  if (catalogue == nullptr) return text.source;
  const auto contexts = catalogue->find(text.source);
  if (contexts == catalogue->end()) return text.source;
  const auto found = contexts->second.find(text.context);
  return found != contexts->second.end() ? found->second : text.source;
}

}  // namespace savelens
