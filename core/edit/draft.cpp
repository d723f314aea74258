#include "core/edit/draft.h"

#include <algorithm>
#include <set>

#include "core/edit/folder_survey.h"
#include "core/formats/graph/graph_file.h"
#include "core/model/protobuf/text_format.h"

namespace savelens {
namespace {

/// Values first, then what points to them.
int writingOrder(const PlannedFile& file) {
  if (file.name == kStateFileName || file.name.starts_with("saved_model.")) return 2;
  return file.name.ends_with(".index") ? 1 : 0;
}

}  // namespace

Draft::Draft(const Model& model, const Progress& progress)
    : m_model(model), m_stepName(model.step() != nullptr ? model.step()->name : "") {
  if (model.isWholeFolder) {
    FolderSurvey survey = surveyFolder(model, progress);
    for (const auto& [name, size] : survey.files) m_files[name] = {name, name, nullptr, size};
    m_plan = {.emptyFolders = std::move(survey.emptyFolders),
              .leftOut = std::move(survey.leftOut),
              .obstacle = survey.obstacle};
  }
  for (const ModelFile& file : model.files)
    if (file.present && file.role != FileRole::Container)
      m_files[file.name] = {file.name, file.name, nullptr, file.size, file.contentPutRight ? nullptr : file.content};
}

void Draft::restore(FileId id) {
  const ModelFile& file = m_model.files[id];
  PlannedFile& planned = m_files.at(file.name);
  if (file.contentPutRight) planned.content = file.content;
  if (planned.name == file.name) planned.name = file.properName;
}

void Draft::renameStep(const std::string& prefix) {
  for (const ModelFile& file : m_model.files) {
    if (!file.present || file.role == FileRole::State || file.role == FileRole::Container) continue;
    std::string& name = m_files.at(file.name).name;
    if (!name.empty() && name.starts_with(m_stepName)) name.replace(0, m_stepName.size(), prefix);
  }
  m_stepName = prefix;
}

void Draft::rewrite(FileId id, SourcePtr content) {
  m_files.at(m_model.files[id].name).content = std::move(content);
}

void Draft::write(const std::string& name, SourcePtr content) {
  // A file that leaves for another name takes its content along, as a shard that someone called "checkpoint" does.
  const auto old = m_files.find(name);
  const bool leaves = old != m_files.end() && !old->second.name.empty() && old->second.name != name;
  PlannedFile& file = m_files[leaves ? name + '/' : name];
  file.name = name;
  file.content = std::move(content);
}

void Draft::put(const std::map<std::string, SourcePtr>& files) {
  for (const auto& [name, content] : files) write(name, content);
}

void Draft::replaceVariables(const std::map<std::string, SourcePtr>& files) {
  for (const ModelFile& file : m_model.files)
    if (file.present && (file.role == FileRole::Index || file.role == FileRole::Shard || file.role == FileRole::Table))
      m_files.at(file.name).name.clear();
  put(files);
}

void Draft::becomeStep(const std::string& prefix, const std::map<std::string, SourcePtr>& files, bool keepsGraph) {
  for (auto& [origin, file] : m_files) file.name.clear();
  if (keepsGraph) {
    m_files.at(m_model.files[m_model.graphs.front().file].name).name = prefix + ".meta";
  } else {
    m_edits.reset();
    m_graph.reset();
  }
  put(files);
  m_plan.emptyFolders.clear();
  m_stepName = prefix;
  m_isNewStep = true;
}

void Draft::refuse(Message reason) {
  m_plan.obstacle = std::move(reason);
}

Rewriter& Draft::graphEdits() {
  return m_edits ? *m_edits : m_edits.emplace(graphBytes());
}

const SourcePtr& Draft::graphBytes() {
  if (!m_graph) m_graph = m_model.files[m_model.graphs.front().file].bytes();
  if (m_edits && !m_edits->empty()) m_graph = m_edits->finish();
  m_edits.reset();
  return m_graph;
}

void Draft::applyEdits() {
  if (!m_graph) return;
  const FileId id = m_model.graphs.front().file;
  const ModelFile& file = m_model.files[id];
  SourcePtr edited = graphBytes();
  if (edited == file.bytes()) return;
  if (file.isText) {
    std::optional<std::string> text =
        wireToText(edited->readRange(edited->whole()),
                   graphMessageType(m_model.graphs.front().sections.empty() ? Format::GraphDef : m_model.format));
    if (!text) m_plan.obstacle = {SL_TEXT("repair", "The repaired %1 cannot be written as text."), file.name};
    edited = memorySource(std::move(text).value_or(""));
  }
  rewrite(id, edited);
}

/// A stale fingerprint would give the new model the old one's identity.
void Draft::dropStaleFingerprint() {
  const bool changed = std::ranges::any_of(m_files, [](const auto& entry) { return entry.second.content != nullptr; });
  if (changed && m_model.format == Format::SavedModel && m_files.contains(kFingerprintName))
    m_files.at(kFingerprintName).name.clear();
}

std::string Draft::pathToOpen() const {
  if (m_isNewStep) return m_stepName;
  if (m_model.isTrainingCheckpoint()) return m_stepName + m_model.step()->pattern();
  if (m_model.isWholeFolder || m_model.files.empty() || m_files.empty()) return {};
  return m_files.at(m_model.files.front().name).name;
}

Plan Draft::finish(std::vector<PlannedRepair> repairs) {
  applyEdits();
  dropStaleFingerprint();
  Plan plan = std::move(m_plan);
  plan.repairs = std::move(repairs);
  plan.open = pathToOpen();
  std::set<std::string> taken;
  for (const auto& [key, file] : m_files)
    if (file.name != file.origin) taken.insert(file.name);
  for (auto& [key, file] : m_files) {
    if (file.content) file.size = file.content->size();
    const bool displaced = file.name == file.origin && taken.contains(file.name);
    if (file.name.empty() || displaced) {
      plan.leftOut.push_back(file.origin);
    } else {
      plan.files.push_back(file);
    }
  }
  std::ranges::stable_sort(plan.files, {}, writingOrder);
  return plan;
}

}  // namespace savelens
