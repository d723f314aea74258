#include "core/storage/s3/xml.h"

#include <absl/strings/str_replace.h>

namespace savelens::cloud::s3 {

std::vector<std::string_view> elementsIn(std::string_view xml, std::string_view name) {
  const std::string opening = '<' + std::string(name) + '>';
  const std::string closing = "</" + std::string(name) + '>';
  std::vector<std::string_view> elements;
  for (size_t start = xml.find(opening); start != std::string_view::npos; start = xml.find(opening, start)) {
    start += opening.size();
    const size_t end = xml.find(closing, start);
    if (end == std::string_view::npos) break;
    elements.push_back(xml.substr(start, end - start));
    start = end;
  }
  return elements;
}

std::string textOf(std::string_view xml, std::string_view name) {
  const std::vector<std::string_view> elements = elementsIn(xml, name);
  return absl::StrReplaceAll(std::string(elements.empty() ? "" : elements.front()), {{"&amp;", "&"},
                                                                                     {"&lt;", "<"},
                                                                                     {"&gt;", ">"},
                                                                                     {"&quot;", "\""},
                                                                                     {"&#34;", "\""},
                                                                                     {"&apos;", "'"},
                                                                                     {"&#39;", "'"}});
}

}  // namespace savelens::cloud::s3
