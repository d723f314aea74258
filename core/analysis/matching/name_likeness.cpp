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
  const std::hash<std::string> hash;
  std::vector<std::string> numbers;
  for (const std::string_view component : split(name, '/')) {
    const std::vector<std::string> words = wordsOf(component);
    m_components.push_back(hash(joined(words, "_")));
    for (const std::string& word : words) {
      m_words.push_back(hash(word));
      if (absl::ascii_isdigit(word.front())) numbers.push_back(word);
    }
  }
  std::ranges::sort(numbers);
  m_numbers = joined(numbers, " ");
  std::ranges::sort(m_words);
}

SpelledName::Likeness SpelledName::likenessTo(const SpelledName& other) const {
  const auto parting = std::ranges::mismatch(m_components.rbegin(), m_components.rend(), other.m_components.rbegin(),
                                             other.m_components.rend());
  // Faster than set_intersection, which would store what we only count.
  size_t shared = 0;
  auto theirs = other.m_words.begin();
  for (const size_t word : m_words) {
    while (theirs != other.m_words.end() && *theirs < word) ++theirs;
    if (theirs == other.m_words.end() || *theirs != word) continue;
    ++shared;
    ++theirs;
  }
  return {static_cast<size_t>(parting.in1 - m_components.rbegin()),
          2 * static_cast<double>(shared) /
              static_cast<double>(std::max<size_t>(m_words.size() + other.m_words.size(), 1))};
}

}  // namespace savelens
