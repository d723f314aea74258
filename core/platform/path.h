#pragma once

#include <functional>
#include <vector>

#include "core/base/names.h"

// Paths of files. Their separator is "/" on every system, and the empty folder is the current one.
namespace savelens {

/// The path that a user, a variable or a file means by this text. Every path from outside passes through here.
std::string asPath(std::string text);

std::string joinPath(std::string_view folder, std::string_view name);

/// "/", and on Windows also "C:/" or "//server/share". Empty for a relative path.
std::string_view rootOf(std::string_view path);

/// The last component.
std::string_view baseName(std::string_view path);

/// All but the last component. A root is its own folder.
std::string_view folderOf(std::string_view path);

/// The folder above, also for "", "." and "..".
std::string parentFolder(std::string_view folder);

bool isAbsolute(std::string_view path);
/// Starts with a scheme, such as gs://.
bool isUrl(std::string_view path);
/// Whether a path, as a file in `folder` spells it, is a URL or on another server. Such a path is never looked at.
bool isRemote(const std::string& text, const std::string& folder);
/// Whether a look at a path would call up another server than the one that `folder` is on. Windows would send it the
/// user's credentials.
bool isOnAnotherServer(std::string_view path, const std::string& folder);

/// Whether a path is the folder or lies below it. Both must be canonical.
bool isWithin(std::string_view path, std::string_view folder);

/// Whether a plain file can have this name, with no folder, on this system.
bool isAllowedName(std::string_view name);

constexpr std::string_view kPatternCharacters = "[]*?\\";
std::string withoutPatternCharacters(std::string name);

/// Whether a path still means itself when it is read as a glob pattern, as TensorFlow reads it.
bool matchesItselfAsPattern(const std::string& path);

/// What a command's argument with * or ? in its last component stands for, where shells leave that to programs.
std::vector<std::string> expandWildcards(const std::string& path);

// Given the environment: the user's own folder, and where programs keep their settings.
std::string homeFolder(const std::function<std::string(const char*)>& variable);
std::string configFolder(const std::function<std::string(const char*)>& variable);

}  // namespace savelens
