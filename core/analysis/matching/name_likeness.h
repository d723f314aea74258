#pragma once

#include <compare>
#include <string>
#include <vector>

namespace savelens {

/// A name in the words that it is made of, with the usual synonyms made one: "W" and "weights" are "kernel".
class SpelledName {
 public:
  /// Ordered from the unrelated to the same.
  struct Likeness {
    size_t sharedEnd = 0;  ///< Whole components, as after a change of scope.
    double sharedWords = 0;

    auto operator<=>(const Likeness&) const = default;
  };

  explicit SpelledName(std::string_view name);

  [[nodiscard]] Likeness likenessTo(const SpelledName& other) const;
  /// The numbers in it, as one string.
  [[nodiscard]] std::string numbers() const;

 private:
  std::vector<std::string> m_components;
  std::vector<std::string> m_words;  ///< Sorted.
};

}  // namespace savelens
