#include "tests/support/models.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <QTemporaryDir>

#include "core/api/export.h"
#include "core/diagnosis/diagnose.h"
#include "core/formats/open_model.h"
#include "core/platform/path.h"

namespace savelens::test {
namespace {

/// MinGW takes a plain string for Latin-1.
std::filesystem::path inUtf8(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

Files copyWith(const Examined& examined, const RepairChoices& choices) {
  const QTemporaryDir folder;
  const std::string target = folder.filePath("copy").toStdString();
  Progress progress;
  const Plan plan = planExport(*examined.model, examined.report, choices, progress);
  const ExportResult result = exportCopy(*examined.model, plan, target, progress);
  return result.written() ? readFolder(target) : Files{{result.failure.render(), ""}};
}

}  // namespace

namespace fs = std::filesystem;

Files readFolder(const std::string& folder) {
  Files files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(inUtf8(folder))) {
    if (!entry.is_regular_file()) continue;
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    const std::u8string name = entry.path().lexically_relative(inUtf8(folder)).generic_u8string();
    files[{name.begin(), name.end()}] = bytes.str();
  }
  return files;
}

void writeFolder(const Files& files, const std::string& folder) {
  for (const auto& [name, bytes] : files) {
    const fs::path path = inUtf8(folder) / inUtf8(name);
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
  }
}

Files fixture(const std::string& name) {
  return readFolder(FIXTURES "/" + name);
}

Files inside(const std::string& folder, const Files& files) {
  Files moved;
  for (const auto& [name, bytes] : files) moved[joinPath(folder, name)] = bytes;
  return moved;
}

void rename(Files& files, const std::string& from, const std::string& to) {
  files[to] = files.at(from);
  files.erase(from);
}

QString Examined::findings() const {
  QStringList list;
  for (const Finding& finding : report.findings)
    if (finding.severity != Severity::Note || finding.rule->id != "gradient/bloat")
      list += text(severityId(finding.severity)) + ' ' + text(finding.rule->id);
  return list.join(", ");
}

QStringList Examined::subjects() const {
  QStringList names;
  for (const Subject& subject : report.findings.at(0).subjects.all()) names += text(subject.name);
  return names;
}

QString Examined::message() const {
  return text(report.findings.at(0).message.render());
}

const Tensor& Examined::tensor(std::string_view name) const {
  return model->tensors.at(std::ranges::find(model->tensors, name, &Tensor::name) - model->tensors.begin());
}

std::map<std::string, uint32_t> Examined::values() const {
  std::map<std::string, uint32_t> checksums;
  for (TensorId id = 0; id < model->variableCount; ++id)
    if (scan[id].ok()) checksums[std::string(model->tensors[id].name)] = scan[id].numbers.crc32c;
  return checksums;
}

Examined examine(const FileSystemPtr& fileSystem, const std::string& path, const Target& target) {
  Progress progress;
  Examined result{openModel(fileSystem, path, progress)};
  result.scan = scanValues(*result.model, ScanDepth::Statistics, progress);
  result.report = diagnose(*result.model, &result.scan, target);
  return result;
}

Examined examine(const Files& files, const std::string& path, const Target& target) {
  return examine(memoryFileSystem(inside("m", files)), path.empty() ? "m" : joinPath("m", path), target);
}

Files exported(const Examined& examined, const KeyChoices& keys) {
  return copyWith(examined, {.edits = {changeKeys(keys)}});
}

Files exportedWith(const Examined& examined, const std::vector<std::string_view>& rules) {
  RepairChoices choices;
  std::ranges::transform(rules, std::back_inserter(choices.only.emplace()), findRule);
  return copyWith(examined, choices);
}

QString text(std::string_view bytes) {
  return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

}  // namespace savelens::test
