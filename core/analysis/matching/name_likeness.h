#pragma once

#include <compare>
#include <string>
#include <string_view>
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
  [[nodiscard]] const std::string& numbers() const { return m_numbers; }

 private:
  // Hashes, since up to a million pairs of names are compared.
  std::vector<size_t> m_components;
  std::vector<size_t> m_words;  ///< Sorted.
  std::string m_numbers;
};

/// "blocks/#/fc#" for "blocks/3/fc1": what the names of a numbered series have in common.
std::string seriesOf(std::string_view name);

/// The last component of the name that has a digit in it; empty if none has.
std::string_view numberedComponent(std::string_view name);

/// Whether that component counts places in a list, as "3" and "layer_with_weights-3" do.
bool isPosition(std::string_view component);

/// The last run of digits in the name.
std::string_view lastNumber(std::string_view name);

}  // namespace savelens
