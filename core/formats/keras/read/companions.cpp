#include "core/base/strings.h"
#include "core/base/text_encoding.h"
#include "core/formats/keras/json.h"
#include "core/formats/keras/read/readers.h"
#include "core/platform/path.h"

// Which files of a folder belong together.
namespace savelens::keras {
namespace {

constexpr size_t kMaxCandidates = 50;

/// "model" for "model_weights.h5", "model.weights.h5" and "Model-architecture.json".
std::string stemOf(const std::string& name) {
  std::string stem = lowerCase(name.substr(0, name.rfind('.')));
  for (const std::string_view word : {"weights", "weight", "architecture", "arch", "config", "json"})
    if (const size_t at = stem.find(word); at != std::string::npos) stem.erase(at, word.size());
  std::erase_if(stem, [](char sign) { return sign == '_' || sign == '-' || sign == '.' || sign == ' '; });
  return stem;
}

std::vector<std::string> filesEndingIn(const FileSystem& fileSystem, const std::string& folder,
                                       std::string_view endings) {
  std::vector<std::string> names;
  for (const FolderEntry& entry : fileSystem.entries(folder))
    if (entry.kind == EntryKind::File && !entry.name.starts_with('.') &&
        isAmong(lowerCase(entry.name.substr(entry.name.rfind('.') + 1)), endings))
      names.push_back(entry.name);
  return names;
}

std::vector<std::string> modelJsonsIn(const FileSystem& fileSystem, const std::string& folder) {
  std::vector<std::string> names = filesEndingIn(fileSystem, folder, "json");
  names.resize(std::min(names.size(), kMaxCandidates));
  std::erase_if(names, [&](const std::string& name) {
    const absl::StatusOr<SourcePtr> file = fileSystem.open(joinPath(folder, name));
    return !file.ok() || !isModelJson(**file, false);
  });
  return names;
}

}  // namespace

std::string stemOfShard(const std::string& name) {
  constexpr size_t kEnding = std::string_view("_00000.weights.h5").size();
  const size_t length = name.size() - std::min(name.size(), kEnding);
  return length > 0 && name.ends_with(".weights.h5") && parseDigits(name.substr(length + 1, 5)) ? name.substr(0, length)
                                                                                                : "";
}

std::string mainFileOf(const FileSystem& fileSystem, const std::string& folder, const std::string& name) {
  const auto ifThere = [&](const std::string& other) {
    return fileSystem.info(joinPath(folder, other)).kind == EntryKind::File ? other : "";
  };
  if (name.ends_with(".weights.json")) return name;
  if (name == "config.json")
    return ifThere("model.weights.json").empty() ? ifThere("model.weights.h5") : "model.weights.json";
  const std::string stem = stemOfShard(name);
  return stem.empty() ? "" : ifThere(stem + ".weights.json");
}

bool isModelJson(const ByteSource& file, bool /*asLastResort*/) {
  const std::string start = decodeText(file.readRange({0, 64}));
  if (const size_t first = start.find_first_not_of(" \t\r\n\""); first == std::string::npos || start[first] != '{')
    return false;
  const std::string head = decodeText(file.readRange({0, 8192}));
  const auto has = [&](const char* word) { return head.find(word) != std::string::npos; };
  return has("class_name") && has("\"config") && (has("\"layers") || has("\"Sequential")) && !has("modelTopology") &&
         !has("\"cell_type\"") && !has("\"trial_id\"");
}

std::string weightsBeside(const FileSystem& fileSystem, const std::string& folder, const std::string& json) {
  std::vector<std::string> all = filesEndingIn(fileSystem, folder, "h5 hdf5");
  std::erase(all, json);
  std::vector<std::string> alike;
  std::ranges::copy_if(all, std::back_inserter(alike),
                       [&](const std::string& name) { return stemOf(name) == stemOf(json); });
  // Beside a whole model of the same name, those that are called weights are meant.
  if (alike.size() > 1)
    std::erase_if(alike, [](const auto& name) { return lowerCase(name).find("weight") == std::string::npos; });
  if (alike.size() == 1) return alike.front();
  return all.size() == 1 && modelJsonsIn(fileSystem, folder).size() <= 1 ? all.front() : "";
}

std::string jsonBeside(const FileSystem& fileSystem, const std::string& folder, const std::string& weights) {
  for (const std::string& json : modelJsonsIn(fileSystem, folder))
    if (weightsBeside(fileSystem, folder, json) == weights) return json;
  return {};
}

}  // namespace savelens::keras
