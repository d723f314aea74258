#pragma once

#include <functional>

#include "core/base/names.h"

// Paths of files, as this system spells them. The empty folder is the current one.
namespace savelens {

std::string joinPath(std::string_view folder, std::string_view name);

/// The last component.
std::string_view baseName(std::string_view path);

/// All but the last component.
std::string_view folderOf(std::string_view path);

/// The folder above, also for "", "." and "..".
std::string parentFolder(std::string_view folder);

bool isAbsolute(std::string_view path);
/// Starts with a scheme, such as gs://.
bool isUrl(std::string_view path);

/// Whether a path is the folder or lies below it. Both must be canonical.
bool isWithin(std::string_view path, std::string_view folder);

constexpr std::string_view kPatternCharacters = "[]*?\\";
std::string withoutPatternCharacters(std::string name);

/// Whether a path still means itself when it is read as a glob pattern, as TensorFlow reads it.
bool matchesItselfAsPattern(const std::string& path);

/// Where programs keep a user's settings, given the environment.
std::string configFolder(const std::function<std::string(const char*)>& variable);

}  // namespace savelens
