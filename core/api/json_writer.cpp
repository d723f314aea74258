#include "core/api/json.h"

namespace savelens {
namespace {

using Write = std::function<void(std::string_view)>;

std::string textOf(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void writeValue(const Json& value, const Write& write);

/// With no brackets.
void writeMembers(const Json& value, std::string_view before, const Write& write) {  // NOLINT(*-no-recursion)
  for (auto member = value.begin(); member != value.end(); ++member) {
    write(std::exchange(before, ","));
    if (value.is_object()) write(textOf(member.key()) + ':');
    writeValue(*member, write);
  }
}

void writeValue(const Json& value, const Write& write) {  // NOLINT(*-no-recursion): as deep as our own documents.
  if (value.is_binary()) {
    const LongList& list = value.get_binary();
    write(list.brackets.substr(0, 1));
    for (size_t i = 0; i < list.count; ++i) write((i > 0 ? "," : "") + list.entry(i));
    write(list.brackets.substr(1));
  } else if (value.is_structured()) {
    write(value.is_object() ? "{" : "[");
    writeMembers(value, "", write);
    write(value.is_object() ? "}" : "]");
  } else {
    write(textOf(value));
  }
}

}  // namespace

Json longArray(size_t count, std::function<Json(size_t)> entry) {
  return Json::binary(LongList{{}, count, [entry = std::move(entry)](size_t i) { return textOf(entry(i)); }});
}

Json longObject(size_t count, std::function<std::pair<std::string_view, Json>(size_t)> entry) {
  const auto member = [entry = std::move(entry)](size_t i) {
    const auto [key, value] = entry(i);
    return textOf(key) + ':' + textOf(value);
  };
  return Json::binary(LongList{{}, count, member, "{}"});
}

void writeDocument(const Json& object, const Write& write) {
  write(R"({"schema":1)");
  writeMembers(object, ",", write);
  write("}\n");
}

std::string documentText(const Json& object) {
  std::string text;
  writeDocument(object, [&](std::string_view part) { text += part; });
  return text;
}

}  // namespace savelens
