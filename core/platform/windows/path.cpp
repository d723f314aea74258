#include "core/platform/path.h"

#include <algorithm>

#include <absl/strings/ascii.h>

#include "core/base/strings.h"
#include "core/platform/windows/system.h"
// After windows.h.
#include <shlwapi.h>

namespace savelens {
namespace {

bool hasDrive(std::string_view path) {
  return path.size() >= 2 && absl::ascii_isalpha(path[0]) && path[1] == ':';
}

/// With any ending, and with spaces before that.
bool namesADevice(std::string_view name) {
  std::string stem = lowerCase(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  if (isOneOf(stem, {"con", "prn", "aux", "nul", "conin$", "conout$"})) return true;
  if (!stem.starts_with("com") && !stem.starts_with("lpt")) return false;
  return (stem.size() == 4 && absl::ascii_isdigit(stem[3])) || isOneOf(stem.substr(3), {"¹", "²", "³"});
}

}  // namespace

std::string asPath(std::string text) {
  if (isUrl(text)) return text;
  // No name has one. "Copy as path" adds two, and a shell makes one of the backslash that ends a quoted folder.
  std::erase(text, '"');
  std::ranges::replace(text, '\\', '/');
  if (lowerCase(text).starts_with("//?/unc/")) return "//" + text.substr(8);
  if ((text.starts_with("//?/") || text.starts_with("//./")) && hasDrive(text.substr(4))) return text.substr(4);
  if (!hasDrive(text) || text[2] == '/') return text;
  // "D:model" starts at that drive's current folder.
  return joinPath(asPath(narrowed(fullPath(widened(text.substr(0, 2))))), text.substr(2));
}

std::string_view rootOf(std::string_view path) {
  if (hasDrive(path) && (path.size() == 2 || path[2] == '/')) return path.substr(0, 3);
  if (!path.starts_with("//")) return path.substr(0, path.starts_with('/') ? 1 : 0);
  const size_t server = path.find('/', 2);
  return server == std::string_view::npos ? path : path.substr(0, path.find('/', server + 1));
}

bool isOnAnotherServer(std::string_view path, const std::string& folder) {
  // The kernel's own spelling can lead anywhere.
  if (path.starts_with("/?\?/")) return true;
  const auto serverOf = [](std::string_view place) {
    return place.starts_with("//") ? lowerCase(place.substr(0, place.find('/', 2))) : "";
  };
  const std::string server = serverOf(path);
  return !server.empty() && server != serverOf(folder) && server != serverOf(canonicalPath(folder));
}

bool isAllowedName(std::string_view name) {
  const auto isReserved = [](unsigned char c) {
    return c < ' ' || std::string_view(R"(<>:"/\|?*)").find(static_cast<char>(c)) != std::string_view::npos;
  };
  // Windows drops a dot or a space at the end, so that other programs could not open the file.
  return isUtf8(name) && std::ranges::none_of(name, isReserved) && !name.ends_with('.') && !name.ends_with(' ') &&
         !namesADevice(name);
}

/// TensorFlow matches each component from the first with a pattern character on. For Windows a bracket is then
/// nothing special, but ";" separates patterns.
bool matchesItselfAsPattern(const std::string& path) {
  const size_t first = path.find_first_of(kPatternCharacters);
  return first == std::string::npos || path.find(';', path.rfind('/', first) + 1) == std::string::npos;
}

std::vector<std::string> expandWildcards(const std::string& path) {
  const std::string_view last = baseName(withoutTrailingSlashes(path));
  if (isUrl(path) || last.find_first_of("*?") == std::string_view::npos) return {path};
  const std::wstring pattern = widened(last);
  const std::string folder(folderOf(withoutTrailingSlashes(path)));
  std::vector<std::string> paths;
  for (const FolderEntry& entry : listFolder(folder).value_or(std::vector<FolderEntry>()))
    if (!entry.name.starts_with('.') && PathMatchSpecW(widened(entry.name).c_str(), pattern.c_str()) != 0)
      paths.push_back(joinPath(folder, entry.name));
  return paths.empty() ? std::vector{path} : paths;
}

std::string homeFolder(const std::function<std::string(const char*)>& variable) {
  return asPath(variable("USERPROFILE"));
}

std::string configFolder(const std::function<std::string(const char*)>& variable) {
  return asPath(variable("APPDATA"));
}

}  // namespace savelens
