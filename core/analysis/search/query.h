#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/base/message.h"
#include "core/model/tensor.h"

namespace re2 {
class RE2;
}

namespace savelens {

/// One word of a query, in any letter case.
class TextPattern {
 public:
  explicit TextPattern(std::string_view word);

  /// Empty if it is well formed.
  [[nodiscard]] Message problem() const;
  [[nodiscard]] bool matches(std::string_view text) const;
  /// From the start of a word, and to the end of a number: "int8" is not in "uint8", nor "GPU:1" in "GPU:10".
  [[nodiscard]] bool matchesWords(std::string_view text) const;
  /// The word is the whole text, or all of it after a slash.
  [[nodiscard]] bool isEndOf(std::string_view text) const;

 private:
  std::string m_lowerCase;
  std::shared_ptr<const re2::RE2> m_expression;  ///< Null for a plain word.
};

/// "3x3x?x64", "[3, 3, *]" or "[]". A lone number without brackets is any one dimension.
class ShapePattern {
 public:
  static std::optional<ShapePattern> parse(std::string_view text);

  [[nodiscard]] bool matches(const Shape& shape) const;

 private:
  std::vector<std::optional<int64_t>> m_dims;  ///< Unset where any size will do.
  bool m_isAnyOne = false;
};

struct Query {
  struct AttrTerm {
    TextPattern key;
    std::optional<TextPattern> value;
  };

  explicit Query(std::string_view text);

  /// Only a node has these.
  [[nodiscard]] bool needsNode() const { return !ops.empty() || !attrs.empty(); }
  [[nodiscard]] bool isByNameAlone() const {
    return !needsNode() && devices.empty() && dtypes.empty() && shapes.empty();
  }

  Message problem;
  std::vector<TextPattern> names;
  std::vector<TextPattern> ops;
  std::vector<TextPattern> devices;
  std::vector<TextPattern> dtypes;
  std::vector<ShapePattern> shapes;
  std::vector<AttrTerm> attrs;

 private:
  void add(std::string_view word);
  TextPattern checked(std::string_view word);
};

}  // namespace savelens
