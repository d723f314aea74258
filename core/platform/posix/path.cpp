#include "core/platform/path.h"

#include <algorithm>
#include <fnmatch.h>

#include "core/base/strings.h"

namespace savelens {

constexpr std::string_view kBucketScheme = "gs://";

std::string joinPath(std::string_view folder, std::string_view name) {
  std::string path(folder);
  if (!path.empty() && !path.ends_with('/')) path += '/';
  return path.append(name);
}

std::string_view baseName(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path) {
  return withoutTrailingSlashes(path.substr(0, path.rfind('/') + 1));
}

std::string parentFolder(std::string_view folder) {
  const std::string_view name = baseName(folder);
  if (folder.empty() || name == "." || name == "..") return joinPath(folder, "..");
  return std::string(folderOf(folder));
}

std::string_view withoutTrailingSlashes(std::string_view path) {
  while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  return path;
}

bool isUrl(std::string_view path) {
  const size_t colon = path.find("://");
  return colon != std::string_view::npos && colon > 1 && path.find('/') > colon;
}

bool isBucketUrl(std::string_view path) {
  return path.starts_with(kBucketScheme) && !bucketOf(path).empty();
}

std::string_view bucketOf(std::string_view url) {
  url.remove_prefix(std::min(url.size(), kBucketScheme.size()));
  return url.substr(0, url.find('/'));
}

std::string_view objectOf(std::string_view url) {
  const size_t start = url.find_first_not_of('/', kBucketScheme.size() + bucketOf(url).size());
  return start == std::string_view::npos ? std::string_view() : withoutTrailingSlashes(url.substr(start));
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

}  // namespace savelens
