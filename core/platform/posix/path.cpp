#include "core/platform/path.h"

#include <algorithm>
#include <fnmatch.h>

#include "core/base/strings.h"

namespace savelens {

std::string joinPath(std::string_view folder, std::string_view name) {
  return joinName(folder, name);
}

std::string_view baseName(std::string_view path) {
  return leafName(path);
}

std::string_view folderOf(std::string_view path) {
  return parentName(path);
}

bool isAbsolute(std::string_view path) {
  return path.starts_with('/');
}

std::string parentFolder(std::string_view folder) {
  const std::string_view name = baseName(folder);
  if (folder.empty() || name == "." || name == "..") return joinPath(folder, "..");
  return std::string(folderOf(folder));
}

bool isUrl(std::string_view path) {
  const size_t colon = path.find("://");
  return colon != std::string_view::npos && colon > 1 && path.find('/') > colon;
}

bool isWithin(std::string_view path, std::string_view folder) {
  return path == folder || path.starts_with(joinPath(folder, ""));
}

std::string withoutPatternCharacters(std::string name) {
  std::ranges::replace_if(name, [](char c) { return kPatternCharacters.find(c) != std::string_view::npos; }, '_');
  return name;
}

bool matchesItselfAsPattern(const std::string& path) {
  return std::ranges::all_of(split(path, '/'), [](std::string_view part) {
    const std::string component(part);
    return fnmatch(component.c_str(), component.c_str(), 0) == 0;
  });
}

std::string configFolder(const std::function<std::string(const char*)>& variable) {
  return variable("HOME") + "/.config";
}

}  // namespace savelens
