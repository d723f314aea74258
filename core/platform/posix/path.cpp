#include "core/platform/path.h"

#include <algorithm>
#include <fnmatch.h>

#include "core/base/strings.h"

namespace savelens {

std::string asPath(std::string text) {
  return text;
}

std::string_view rootOf(std::string_view path) {
  return path.substr(0, path.starts_with('/') ? 1 : 0);
}

bool isOnAnotherServer(std::string_view /*path*/, const std::string& /*folder*/) {
  return false;
}

bool isAllowedName(std::string_view name) {
  return name.find('\0') == std::string_view::npos;
}

bool matchesItselfAsPattern(const std::string& path) {
  return std::ranges::all_of(split(path, '/'), [](std::string_view part) {
    const std::string component(part);
    return fnmatch(component.c_str(), component.c_str(), 0) == 0;
  });
}

std::vector<std::string> expandWildcards(const std::string& path) {
  return {path};
}

std::string homeFolder(const std::function<std::string(const char*)>& variable) {
  return variable("HOME");
}

std::string configFolder(const std::function<std::string(const char*)>& variable) {
  return variable("HOME") + "/.config";
}

}  // namespace savelens
