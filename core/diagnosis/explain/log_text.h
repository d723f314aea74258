#pragma once

#include <optional>
#include <string>
#include <vector>

namespace savelens {

/// A log as people paste it: with stray bytes, colour codes, a prefix on each line, and lines wrapped anywhere.
class LogText {
 public:
  struct Hit {
    size_t start = 0;
    size_t length = 0;
    std::string text;  ///< What was matched, on one line.
    std::string path;
    std::string name;
  };

  explicit LogText(std::string_view bytes);

  /// Searches the messages, and not the source lines that a traceback quotes. Letter case, quotes and white space do
  /// not count. In the pattern, "…" is a gap, and "{path}" and "{name}" are gaps whose text is wanted.
  [[nodiscard]] std::vector<Hit> find(std::string_view pattern) const;
  /// Anywhere, in any of the words between "|".
  [[nodiscard]] bool mentions(std::string_view words) const;

 private:
  /// A part of a pattern, between its gaps.
  struct Words {
    std::string_view text;
    std::string Hit::* captured = nullptr;  ///< Gets the gap before it.
    size_t found = 0;
  };
  using Pattern = std::vector<Words>;

  static Pattern parse(std::string_view text);
  /// Whether the rest comes after where its first words were found.
  bool follows(Pattern& pattern) const;
  [[nodiscard]] Hit hitOf(const Pattern& pattern) const;
  [[nodiscard]] std::string wanted(size_t from, std::optional<size_t> to) const;

  std::string m_all;       ///< Squeezed.
  std::string m_messages;  ///< With wrapped lines joined.
  std::string m_squeezed;
  std::vector<uint32_t> m_places;  ///< In the messages, of each squeezed byte.
};

}  // namespace savelens
