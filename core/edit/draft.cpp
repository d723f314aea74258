#include "core/edit/draft.h"

#include <set>
#include <utility>

#include "core/base/reason.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/formats/open_model.h"
#include "core/formats/saved_model/saved_model_reader.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

/// On a disk that ignores letter case, a model's file may be listed under another name than it was opened by.
void dropOtherSpellings(const Model& model, std::map<std::string, PlannedFile>& listed) {
  std::set<std::string> unlisted;
  for (const ModelFile& file : model.files)
    if (file.present && file.role != FileRole::Container && !listed.contains(file.name))
      unlisted.insert(foldedName(file.name));
  if (!unlisted.empty())
    std::erase_if(listed, [&](const auto& file) { return unlisted.contains(foldedName(file.first)); });
}

}  // namespace

Draft::Draft(const Model& model, Target target, Progress& progress)
    : m_original(model),
      m_target(std::move(target)),
      m_progress(progress),
      m_model(ModelPtr(), &model),
      m_stepName(model.step() != nullptr ? model.step()->name : "") {
  if (model.isWholeFolder) m_plan = surveyFolder(model, progress);
  for (const PlannedFile& file : std::exchange(m_plan.files, {})) m_files[file.name] = file;
  m_plan.variables = model.variableCount;
  dropOtherSpellings(model, m_files);
  for (const ModelFile& file : model.files)
    if (file.present && file.role != FileRole::Container)
      m_files[file.name] = {file.name, file.name, nullptr, file.size, file.contentIsCorrected ? nullptr : file.content};
}

void Draft::refuse(const Message& reason) {
  if (m_plan.obstacle.empty()) m_plan.obstacle = reason;
}

void Draft::apply(const Edit& edit, std::string_view id) {
  m_usesGraph = false;
  if (edit.change) edit.change(*this);
  if (!id.empty()) m_plan.repairs.push_back({id, edit.summary, edit.aspect, m_usesGraph});
}

GraphEditor& Draft::graph() {
  m_usesGraph = true;
  return m_editor ? *m_editor : m_editor.emplace(*m_model);
}

void Draft::later(Stage stage, Change change) {
  m_usesGraph = m_usesGraph || stage == Stage::Graph;
  m_passes.emplace_back(stage, std::move(change));
}

void Draft::requirePass() const {
  if (!m_isInPass) throw std::logic_error("only a pass may build on other edits");
}

void Draft::claim(const std::string& name) {
  if (!m_claimed.insert(name).second) refuse(reasonOf(overlappingEdits(name)));
}

ModelPtr Draft::reread() {
  // Absolute, so that the search for the model never reaches the working directory.
  constexpr const char* kPlace = "/.savelens-draft";
  requirePass();
  commitGraph();
  if (!m_isStale || !m_plan.obstacle.empty()) return m_model;
  FilePlan files;
  listFiles(files);
  const std::string name =
      m_converted ? *m_converted : m_files.at(m_original.files[m_original.graphs.front().file].name).name;
  const ModelPtr copy =
      openModel(mountPlannedFiles(m_original, files.files, kPlace), joinPath(kPlace, name), m_progress);
  if (m_progress.cancelled() || copy->graphs.empty() || !std::ranges::all_of(copy->graphs, &Graph::complete)) {
    refuse({SL_TEXT("repair", "The edited graph of %1 cannot be read back."), m_original.title});
    return m_model;
  }
  m_isStale = false;
  return m_model = copy;
}

void Draft::commitGraph() {
  if (m_editor && !m_editor->empty()) {
    const FileId file = m_model->graphs.front().file;
    if (const absl::StatusOr<SourcePtr> edited = m_editor->finish(); !edited.ok()) {
      refuse(reasonOf(edited.status()));
    } else {
      m_model.get() == &m_original ? rewrite(file, *edited) : write({{m_model->files[file].name, *edited}});
    }
  }
  m_editor.reset();
}

void Draft::correct(FileId id) {
  const ModelFile& file = m_original.files[id];
  PlannedFile& planned = m_files.at(file.name);
  if (file.contentIsCorrected && !planned.content) planned.content = file.content;
  if (planned.name == file.name) planned.name = file.properName;
}

void Draft::rewrite(FileId id, SourcePtr content) {
  const std::string& name = m_original.files[id].name;
  claim(name);
  if (m_converted) refuse(reasonOf(overlappingEdits(name)));  // The file has left the copy.
  m_files.at(name).content = std::move(content);
  m_isStale = true;
}

void Draft::write(const std::map<std::string, SourcePtr>& files) {
  for (const auto& [name, content] : files) {
    if (!m_isInPass) claim(name);
    const auto wasRenamedToIt = [&name = name](const auto& entry) {
      return entry.second.name == name && entry.first != name;
    };
    const auto renamed = std::ranges::find_if(m_files, wasRenamedToIt);
    // A file that leaves for another name takes its content along, as a shard that someone called "checkpoint" does.
    const auto old = m_files.find(name);
    const bool leaves = old != m_files.end() && !old->second.name.empty() && old->second.name != name;
    PlannedFile& file = renamed != m_files.end() ? renamed->second : m_files[leaves ? name + '/' : name];
    file.name = name;
    file.content = content;
  }
  m_isStale = true;
}

void Draft::renameStep(const std::string& prefix) {
  for (const ModelFile& file : m_original.files) {
    if (!file.present || file.role == FileRole::State || file.role == FileRole::Container) continue;
    std::string& name = m_files.at(file.name).name;
    if (!name.empty() && name.starts_with(m_stepName)) name.replace(0, m_stepName.size(), prefix);
  }
  m_stepName = prefix;
}

void Draft::replaceVariables(const Contents& contents) {
  const absl::StatusOr<WrittenFiles> bundle =
      writeBundle(contents, m_original.isTrainingCheckpoint() ? m_stepName : kVariablesPrefix, m_progress);
  if (!bundle.ok()) return refuse(reasonOf(bundle.status()));
  for (const ModelFile& file : m_original.files)
    if (file.present && (file.role == FileRole::Index || file.role == FileRole::Shard || file.role == FileRole::Table))
      m_files.at(file.name).name.clear();
  write(bundle->files);
  m_plan.variables = contents.keys.size();
}

void Draft::convertTo(const Format& format, const Contents& contents) {
  requirePass();
  if (format.write == nullptr)
    return refuse({SL_TEXT("repair", "Savelens cannot write this format: %1."), format.title});
  const absl::StatusOr<WrittenFiles> written = format.write(contents, m_progress);
  if (!written.ok()) return refuse(reasonOf(written.status()));
  become(*written, written->variables.value_or(contents.keys.size()));
  m_hasGraph = contents.metaGraph != nullptr;
}

void Draft::become(const WrittenFiles& written, size_t variables) {
  requirePass();
  m_editor.reset();
  write(written.files);
  for (auto& [origin, file] : m_files)
    if (!written.files.contains(file.name)) file.name.clear();
  m_plan.emptyFolders.clear();
  m_plan.variables = variables;
  m_plan.alterations = written.alterations;
  m_converted = written.open;
  m_hasGraph = false;
}

void Draft::listFiles(FilePlan& plan) const {
  std::set<std::string> taken;
  bool isChanged = false;
  for (const auto& [key, file] : m_files) {
    if (file.name != file.origin) taken.insert(file.name);
    isChanged = isChanged || file.content;
  }
  // A stale fingerprint would give the new model the old one's identity.
  if (isChanged && m_original.format == &kSavedModelFormat) taken.insert(kFingerprintName);
  for (auto [key, file] : m_files) {
    if (file.content) file.size = file.content->size();
    if (!file.name.empty() && (file.name != file.origin || !taken.contains(file.name))) {
      plan.files.push_back(std::move(file));
    } else if (!file.origin.empty()) {
      plan.leftOut.push_back(file.origin);
    }
  }
  std::ranges::stable_sort(plan.files, {}, &PlannedFile::writingOrder);
}

FilePlan Draft::finish() {
  m_isInPass = true;
  // One at a time, since a pass may add others.
  while (!m_passes.empty() && !m_progress.cancelled()) {
    const auto next = std::ranges::min_element(m_passes, {}, &std::pair<Stage, Change>::first);
    const Change pass = std::move(next->second);
    m_passes.erase(next);
    pass(*this);
  }
  commitGraph();
  listFiles(m_plan);
  if (m_converted) {
    m_plan.open = *m_converted;
  } else if (m_original.isTrainingCheckpoint()) {
    m_plan.open = m_stepName + m_original.step()->pattern();
  } else if (!m_original.isWholeFolder && !m_original.files.empty() && !m_files.empty()) {
    m_plan.open = m_files.at(m_original.files.front().name).name;
  }
  return std::move(m_plan);
}

}  // namespace savelens
