#pragma once

#include <memory>
#include <string>
#include <vector>

namespace savelens {

/// A document under construction. All that it is given stays plain text in it.
class Markup {
 public:
  using Rows = std::vector<std::vector<std::string>>;

  static std::unique_ptr<Markup> html(std::string_view title);
  static std::unique_ptr<Markup> markdown();

  virtual ~Markup() = default;

  virtual void heading(int level, std::string_view text) = 0;
  /// The lead is bold, and may be empty.
  virtual void paragraph(std::string_view lead, std::string_view text) = 0;
  virtual void code(std::string_view line) = 0;
  /// The first row has the headings.
  virtual void table(const Rows& rows) = 0;
  virtual std::string finish() = 0;
};

}  // namespace savelens
