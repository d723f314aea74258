#pragma once

#include <string>
#include <string_view>

namespace savelens {

// Names with slashes that are not file paths: of nodes, keys, objects in a bucket and members of an archive. They
// mean the same on every system.

inline std::string joinName(std::string_view parent, std::string_view leaf) {
  return std::string(parent).append(parent.empty() || parent.ends_with('/') ? "" : "/").append(leaf);
}

inline std::string_view withoutTrailingSlashes(std::string_view name) {
  while (name.size() > 1 && name.ends_with('/')) name.remove_suffix(1);
  return name;
}

inline std::string_view leafName(std::string_view name) {
  return name.substr(name.rfind('/') + 1);
}

inline std::string_view parentName(std::string_view name) {
  return withoutTrailingSlashes(name.substr(0, name.rfind('/') + 1));
}

/// "Identity" for "Identity_12".
inline std::string_view stemOf(std::string_view name) {
  const size_t end = name.find_last_not_of("0123456789");
  return end != std::string_view::npos && end + 1 < name.size() && name[end] == '_' ? name.substr(0, end) : name;
}

}  // namespace savelens
