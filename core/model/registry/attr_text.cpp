#include "core/model/registry/attr_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include "core/base/strings.h"

namespace savelens {
namespace {

constexpr const char* kOpaque = "?";

struct Spelling {
  std::string operator()(const AttrString& string) const {
    std::string text;
    for (const unsigned char byte : string.text) {
      const bool plain = absl::ascii_isalnum(byte) || byte == '_' || byte == '.' || byte == '-' || byte == '~';
      text += plain ? std::string(1, static_cast<char>(byte)) : absl::StrFormat("%%%02X", byte);
    }
    return text;
  }
  std::string operator()(int64_t number) const { return std::to_string(number); }
  std::string operator()(float number) const { return absl::StrFormat("%g", number); }
  std::string operator()(bool truth) const { return truth ? "1" : "0"; }
  std::string operator()(DType type) const { return std::to_string(static_cast<int>(type)); }
  std::string operator()(const Shape& shape) const { return shape.unknownRank ? "*" : kOpaque; }
  std::string operator()(const auto& /*other*/) const { return kOpaque; }
};

}  // namespace

std::vector<std::string> attrItems(const AttrValue& value) {
  std::vector<std::string> spelled;
  std::visit(
      [&]<class Items>(const Items& items) {
        if constexpr (!std::is_same_v<Items, std::monostate>)
          for (const typename Items::value_type& item : items) spelled.push_back(Spelling()(item));
      },
      value.items);
  return spelled;
}

bool isDefault(const OpAttribute& attribute, const AttrValue& value) {
  const std::string text = joined(attrItems(value), "|");
  return attribute.values == text && text.find(kOpaque) == std::string::npos;
}

bool isAmong(std::string_view item, std::string_view values) {
  for (size_t start = 0; start <= values.size();) {
    const size_t end = std::min(values.find('|', start), values.size());
    if (values.substr(start, end - start) == item) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace savelens
