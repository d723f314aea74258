#include "core/analysis/matching/name_likeness.h"

#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>

#include "core/base/strings.h"

namespace savelens {
namespace {

std::string usualWord(std::string word) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array kSynonyms{Pair{"w", "kernel"},           Pair{"weight", "kernel"},
                                 Pair{"weights", "kernel"},     Pair{"matrix", "kernel"},
                                 Pair{"filter", "kernel"},      Pair{"b", "bias"},
                                 Pair{"biases", "bias"},        Pair{"scale", "gamma"},
                                 Pair{"offset", "beta"},        Pair{"embeddings", "embedding"},
                                 Pair{"normalization", "norm"}, Pair{"fc", "dense"},
                                 Pair{"linear", "dense"},       Pair{"var", "variance"}};
  const auto* found = std::ranges::find(kSynonyms, word, &Pair::first);
  return found != kSynonyms.end() ? std::string(found->second) : std::move(word);
}

/// "Conv2d_3a" is conv, 2, d, 3, a.
std::vector<std::string> wordsOf(std::string_view component) {
  std::vector<std::string> words;
  char before = '_';
  for (const char c : component) {
    const bool isMark = absl::ascii_ispunct(c);
    const bool begins = absl::ascii_ispunct(before) || absl::ascii_isdigit(c) != absl::ascii_isdigit(before) ||
                        (absl::ascii_isupper(c) && absl::ascii_islower(before));
    if (!isMark && begins) words.emplace_back();
    if (!isMark) words.back() += absl::ascii_tolower(c);
    before = c;
  }
  for (std::string& word : words) word = usualWord(std::move(word));
  return words;
}

}  // namespace

SpelledName::SpelledName(std::string_view name) {
  for (const std::string_view component : split(name, '/')) {
    const std::vector<std::string> words = wordsOf(component);
    m_components.push_back(joined(words, "_"));
    m_words.insert(m_words.end(), words.begin(), words.end());
  }
  std::ranges::sort(m_words);
}

SpelledName::Likeness SpelledName::likenessTo(const SpelledName& other) const {
  const auto parting = std::ranges::mismatch(m_components.rbegin(), m_components.rend(), other.m_components.rbegin(),
                                             other.m_components.rend());
  std::vector<std::string_view> shared;
  std::ranges::set_intersection(m_words, other.m_words, std::back_inserter(shared));
  return {static_cast<size_t>(parting.in1 - m_components.rbegin()),
          2 * static_cast<double>(shared.size()) /
              static_cast<double>(std::max<size_t>(m_words.size() + other.m_words.size(), 1))};
}

std::string SpelledName::numbers() const {
  std::string text;
  for (const std::string& word : m_words)
    if (absl::ascii_isdigit(word.front())) text += word + ' ';
  return text;
}

}  // namespace savelens
