#pragma once

#include <string>
#include <string_view>

// Paths are bytes joined by '/', handled as text. The empty folder is the current one.
namespace savelens {

std::string joinPath(std::string_view folder, std::string_view name);

/// The last component.
std::string_view baseName(std::string_view path);

/// All but the last component.
std::string_view folderOf(std::string_view path);

/// The folder above, also for "", "." and "..".
std::string parentFolder(std::string_view folder);

std::string_view withoutTrailingSlashes(std::string_view path);

/// Starts with a scheme, such as gs://.
bool isUrl(std::string_view path);

/// "gs://", and a name after it.
bool isBucketUrl(std::string_view path);
std::string_view bucketOf(std::string_view url);
/// What follows the bucket, with no slash at either end.
std::string_view objectOf(std::string_view url);

/// Whether a path is the folder or lies below it. Both must be canonical.
bool isWithin(std::string_view path, std::string_view folder);

constexpr std::string_view kPatternCharacters = "[]*?\\";
std::string withoutPatternCharacters(std::string name);

/// Whether a path still means itself when it is read as a glob pattern, as TensorFlow reads it.
bool matchesItselfAsPattern(const std::string& path);

}  // namespace savelens
