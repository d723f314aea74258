#include "core/platform/windows/invocation.h"

#include <algorithm>
#include <map>

#include "core/base/strings.h"
#include "core/platform/machine.h"
#include "core/platform/path.h"
#include "core/platform/windows/system.h"

namespace savelens {
namespace {

/// So that the C runtime reads it back as it is. Backslashes count double only before a quotation mark.
std::string quoted(std::string_view word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string_view::npos) return std::string(word);
  std::string text = "\"";
  size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

std::string withBackslashes(std::string path) {
  std::ranges::replace(path, '/', '\\');
  return path;
}

/// CreateProcess's own search begins in the current folder, which may be a model's.
std::string locate(const std::string& program) {
  const std::string path = asPath(program);
  return path.find('/') != std::string::npos ? withProgramEnding(path) : findProgram(path, environmentVariable("PATH"));
}

std::wstring environmentWith(const std::vector<std::string>& added) {
  std::map<std::wstring, std::wstring> byName;
  const auto add = [&](const std::wstring& variable) {
    std::wstring name = variable.substr(0, variable.find(L'=', 1));
    byName[CharUpperW(name.data())] = variable;
  };
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  for (const wchar_t* variable = own.get(); *variable != 0; variable += wcslen(variable) + 1) add(variable);
  // Nor is a batch file to look there.
  add(L"NoDefaultCurrentDirectoryInExePath=1");
  for (const std::string& variable : added) add(widened(variable));
  std::wstring block;
  for (const auto& [name, variable] : byName)
    if (variable.size() > name.size()) block.append(variable).push_back(L'\0');
  return block;
}

}  // namespace

Invocation::Invocation(const Command& command) : environment(environmentWith(command.variables)) {
  const std::string path = withBackslashes(locate(command.program));
  if (path.empty()) throw std::system_error(ERROR_FILE_NOT_FOUND, std::system_category());
  std::string words = '"' + path + '"';
  for (const std::string& argument : command.arguments) words += ' ' + quoted(argument);
  program = widened(path);
  line = widened(words);
  if (endsWithIgnoringCase(path, ".exe")) return;
  // cmd.exe has no quoting that holds, so a model's name could become a command.
  for (const std::string& argument : command.arguments)
    if (argument.find_first_of("\"%!^&|<>()\r\n") != std::string::npos)
      throw std::system_error(kUnfitForBatchFile, std::system_category());
  program = widened(withBackslashes(joinPath(systemFolder(), "cmd.exe")));
  line = L"cmd.exe /d /s /c \"" + line + L'"';
}

}  // namespace savelens
