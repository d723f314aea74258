#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Marks a sentence for translation. lupdate reads the call, so both arguments must be literals.
#define SL_TEXT(context, source) (::savelens::Text{context, source})

namespace savelens {

/// An untranslated template with the placeholders %1 to %9.
struct Text {
  const char* context = "";
  const char* source = "";
};

/// What JSON and people call one value of an enum.
struct Label {
  std::string_view id;
  Text title;
};

using Translator = std::string (*)(Text);

/// A template and its arguments, kept apart until a front end chooses the language.
class Message {
 public:
  Message() = default;

  template <class... Arguments>
  Message(Text text, const Arguments&... arguments) : m_text(text), m_isTemplate(true) {  // NOLINT(*-explicit-*)
    (m_arguments.push_back(argument(arguments)), ...);
  }

  /// Text that is never translated or searched for placeholders, such as a name from a model.
  static Message verbatim(std::string_view text);
  /// Text that has been rendered already, in English and in the language in use.
  static Message translated(std::string_view english, std::string_view translation);

  /// For a template whose placeholders have names, such as {layer}. Other braces stay.
  static Message withFields(Text text, const std::vector<std::pair<std::string_view, std::string>>& fields);

  /// With its digits grouped as the language does.
  static Message fromNumber(uint64_t number);

  /// Two sentences, one after the other. Either may be empty.
  [[nodiscard]] Message then(const Message& next) const;

  /// The reverse.
  [[nodiscard]] std::vector<Message> sentences() const;

  [[nodiscard]] bool empty() const { return !m_isTemplate && m_verbatim.empty(); }

  /// English, unless a translator is given.
  [[nodiscard]] std::string render(Translator translate = nullptr) const;

 private:
  static Message argument(const Message& message) { return message; }
  static Message argument(Text text) { return {text}; }
  static Message argument(std::string_view text) { return verbatim(text); }
  static Message argument(std::integral auto number) { return fromNumber(static_cast<uint64_t>(number)); }

  Text m_text;
  bool m_isTemplate = false;
  bool m_hasFields = false;  ///< The arguments are placeholders and their values by turns.
  std::string m_verbatim;
  std::vector<Message> m_arguments;  ///< For verbatim text: its translation, if it has one.
};

/// The singular or the plural wording, with the count as %1.
template <class... Arguments>
Message counted(uint64_t count, Text one, Text many, const Arguments&... arguments) {
  return Message(count == 1 ? one : many, count, arguments...);
}

/// "a, b and c", or "a, b, c and 7 more".
Message listed(const std::vector<std::string>& names, size_t most = 3);
/// Likewise, of `count` names, of which the first `most` + 1 are enough.
Message listedAmong(const std::vector<std::string>& names, size_t count, size_t most);

}  // namespace savelens
