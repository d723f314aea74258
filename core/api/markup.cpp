#include "core/api/markup.h"

#include <absl/strings/ascii.h>

#include "core/base/strings.h"

namespace savelens {
namespace {

constexpr const char* kHtmlHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.5 Inter, system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
pre { background: #8882; padding: .7em; white-space: pre-wrap }
table { border-collapse: collapse }
td, th { text-align: left; padding: .2em 1.5em .2em 0; border-bottom: 1px solid #8884 }
</style>
)";

class Html : public Markup {
 public:
  explicit Html(std::string_view title) : m_text(kHtmlHead + element("title", title) + "</head><body>\n") {}

  void heading(int level, std::string_view text) override {
    m_text += element('h' + std::to_string(level), text) + '\n';
  }
  void paragraph(std::string_view lead, std::string_view text) override {
    m_text += "<p>" + (lead.empty() ? "" : element("b", lead) + ' ') + escapedMarkup(printable(text)) + "</p>\n";
  }
  void code(std::string_view line) override { m_text += element("pre", line) + '\n'; }
  void table(const Rows& rows) override {
    m_text += "<table>\n";
    for (const std::vector<std::string>& row : rows) {
      m_text += "<tr>";
      for (const std::string& cell : row) m_text += element(&row == rows.data() ? "th" : "td", cell);
      m_text += "</tr>\n";
    }
    m_text += "</table>\n";
  }
  std::string finish() override { return m_text + "</body></html>\n"; }

 private:
  static std::string element(const std::string& tag, std::string_view text) {
    return '<' + tag + '>' + escapedMarkup(printable(text)) + "</" + tag + '>';
  }

  std::string m_text;
};

class Markdown : public Markup {
 public:
  void heading(int level, std::string_view text) override {
    m_text += std::string(level, '#') + ' ' + escaped(text) + "\n\n";
  }
  void paragraph(std::string_view lead, std::string_view text) override {
    m_text += (lead.empty() ? "" : "**" + escaped(lead) + "** ") + escaped(text) + "\n\n";
  }
  void code(std::string_view line) override { m_text += "    " + printable(line) + "\n\n"; }
  void table(const Rows& rows) override {
    for (const std::vector<std::string>& row : rows) {
      for (const std::string& cell : row) m_text += "| " + escaped(cell) + ' ';
      m_text += "|\n";
      if (&row == rows.data()) m_text += '|' + joined(std::vector<std::string>(row.size(), " --- "), "|") + "|\n";
    }
    m_text += '\n';
  }
  std::string finish() override { return m_text; }

 private:
  /// Marks that begin a list or a quotation count only at the start, and an underscore not inside a word.
  static std::string escaped(std::string_view text) {
    const std::string plain = printable(text);
    const size_t start = plain.find_first_not_of(" 0123456789");
    std::string result;
    for (size_t i = plain.find_first_not_of(' '); i < plain.size(); ++i) {
      const char c = plain[i];
      const bool isInWord = i > 0 && absl::ascii_isalnum(plain[i - 1]) && absl::ascii_isalnum(plain[i + 1]);
      const bool linksOn = (c == ':' && plain[i + 1] == '/') || (c == '.' && result.ends_with("www"));
      if (std::string_view("\\`*[]<>|&~#$@!").find(c) != std::string_view::npos || (c == '_' && !isInWord) || linksOn ||
          (i == start && absl::ascii_ispunct(c) &&
           (i == 0 || plain[i + 1] == ' ' || !absl::ascii_isdigit(plain[i - 1]))))
        result += '\\';
      result += c;
    }
    return result;
  }

  std::string m_text;
};

}  // namespace

std::unique_ptr<Markup> Markup::html(std::string_view title) {
  return std::make_unique<Html>(title);
}

std::unique_ptr<Markup> Markup::markdown() {
  return std::make_unique<Markdown>();
}

}  // namespace savelens
