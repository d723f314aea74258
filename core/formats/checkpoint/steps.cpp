#include "core/formats/checkpoint/steps.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/strings.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/common/read_context.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

using Part = StepFileName::Part;

// A V1 checkpoint has no telling name. Past this many entries, only likely names are looked into.
constexpr size_t kMaxEntriesToSniff = 200;

class Survey {
 public:
  Survey(const FileSystem& fileSystem, const std::string& folder) : m_fileSystem(fileSystem), m_folder(folder) {}

  void addByName(const FolderEntry& entry) {
    if (entry.name.starts_with("._")) return;  // The twins that macOS makes.
    if (entry.kind == EntryKind::Folder) return addFolder(entry.name);
    const StepFileName name = StepFileName::parse(entry.name);
    if (name.temporary) {
      step(name.step).leftovers.push_back(entry.name);
    } else if (name.part == Part::Index) {
      step(name.step).index = entry.name;
    } else if (name.part == Part::Meta) {
      step(name.step).meta = entry.name;
    } else if (name.part == Part::Shard) {
      step(name.step).shards.push_back(entry.name);
      step(name.step).expectedParts = name.count;
    } else {
      m_unexplained.push_back(entry.name);
    }
  }

  /// Returns the steps that the files would be of which it has not looked into.
  std::set<std::string, std::less<>> addTables(std::optional<std::string_view> hint, bool sniffAll) {
    std::set<std::string, std::less<>> passedOver;
    for (const std::string& file : m_unexplained) {
      const StepFileName name = StepFileName::parse(file);
      const auto known = m_steps.find(name.step);
      const bool hasGraph = known != m_steps.end() && !known->second.meta.empty();
      if (known != m_steps.end() && !known->second.index.empty()) continue;
      if (!sniffAll && !hasGraph && name.step != hint && file.find("ckpt") == std::string::npos) {
        passedOver.emplace(name.step);
        continue;
      }
      // Beside its .meta, a file is the checkpoint whatever has become of its content.
      const bool named = hasGraph && known->second.shards.empty();
      if (!named && sniffPath(m_fileSystem, joinPath(m_folder, file)).kind != Content::Kind::V1Table) continue;
      step(name.step).tables.push_back(file);
      step(name.step).expectedParts = name.count;
    }
    return passedOver;
  }

  std::vector<Step> oldestFirst() {
    std::vector<Step> steps;
    for (auto& [name, step] : m_steps) {
      if (step.exists()) {
        const std::string& file = step.isV1() ? step.tables.front() : step.index;
        step.modifiedNanoseconds = m_fileSystem.info(joinPath(m_folder, file)).modifiedNanoseconds;
      }
      steps.push_back(std::move(step));
    }
    std::ranges::sort(steps, [](const Step& a, const Step& b) {
      const std::pair keyA(stepNumber(a.name), a.modifiedNanoseconds);
      const std::pair keyB(stepNumber(b.name), b.modifiedNanoseconds);
      return keyA != keyB ? keyA < keyB : naturalLess(a.name, b.name);
    });
    return steps;
  }

 private:
  void addFolder(const std::string& name) {
    const std::string_view owner = stepOfTemporaryFolder(name);
    if (owner == name) return;
    const auto isPart = [](const FolderEntry& entry) { return entry.name.starts_with("part-"); };
    if (std::ranges::any_of(m_fileSystem.entries(joinPath(m_folder, name)), isPart))
      step(owner).leftovers.push_back(name);
  }

  Step& step(std::string_view name) {
    return m_steps.try_emplace(std::string(name), Step{.name = std::string(name)}).first->second;
  }

  const FileSystem& m_fileSystem;
  const std::string& m_folder;
  std::map<std::string, Step, std::less<>> m_steps;
  std::vector<std::string> m_unexplained;
};

/// With one mark for each run of characters that depend on an encoding.
std::string asciiOutline(std::string_view name) {
  std::string outline;
  for (const char c : name)
    if (isAscii({&c, 1}) || !outline.ends_with('\0')) outline += isAscii({&c, 1}) ? c : '\0';
  return outline;
}

template <class Map>
void addOnce(Map& steps, const typename Map::key_type& key, const Step& step) {
  if (const auto [entry, isNew] = steps.emplace(key, &step); !isNew) entry->second = nullptr;
}

template <class Map>
const Step* lookUp(const Map& steps, const typename Map::key_type& key) {
  const auto found = steps.find(key);
  return found != steps.end() ? found->second : nullptr;
}

template <class Predicate>
const Step* newest(const Steps& steps, Predicate predicate) {
  for (size_t i = steps.size(); i-- > 0;)
    if (predicate(steps[i])) return &steps[i];
  return nullptr;
}

}  // namespace

Steps surveySteps(const FileSystem& fileSystem, const std::string& folder, std::string_view hint) {
  const auto survey = [&](std::optional<std::string_view> wanted) {
    const std::vector<FolderEntry> entries = fileSystem.entries(folder);
    Survey files(fileSystem, folder);
    for (const FolderEntry& entry : entries) files.addByName(entry);
    auto passedOver = files.addTables(wanted, entries.size() <= kMaxEntriesToSniff);
    return std::pair(Steps(files.oldestFirst()), std::move(passedOver));
  };
  const auto usual = fileSystem.remembered(folder, "steps", [&] { return survey(std::nullopt); });
  return usual->second.contains(hint) ? survey(hint).first : usual->first;
}

StepFinder::StepFinder(const Steps& steps) {
  for (const Step& step : steps) {
    m_byName[step.name] = &step;
    if (!step.exists()) continue;
    addOnce(m_byFoldedName, foldedName(step.name), step);
    if (isAscii(step.name)) continue;
    addOnce(m_byOutline, asciiOutline(step.name), step);
    if (stepNumber(step.name) >= 0) addOnce(m_byNumber, stepNumber(step.name), step);
  }
}

const Step* StepFinder::meantBy(std::string_view entry) const {
  if (const Step* exact = lookUp(m_byName, stepOfEntry(entry))) return exact;
  const std::string_view name = stepOfEntry(entry.substr(0, entry.find_last_not_of(" \t/") + 1));
  for (const std::string& spelling : {std::string(name), readAsCodePage437(name)})
    if (const Step* folded = lookUp(m_byFoldedName, foldedName(spelling))) return folded;
  // No encoding is guessed: where a name is no UTF-8, what is plain ASCII has to single the step out.
  const Step* outlined = lookUp(m_byOutline, asciiOutline(name));
  if (outlined != nullptr && !(isUtf8(name) && isUtf8(outlined->name))) return outlined;
  // In Shift JIS and GBK, the second byte of a character may look like ASCII.
  return isUtf8(entry) ? nullptr : lookUp(m_byNumber, stepNumber(name));
}

const Step* namedStep(const Steps& steps, const StateFile& state) {
  if (state.current.empty()) return nullptr;
  // Nearly always, and then no name has to be folded.
  if (const Step* exact = steps.find(stepOfEntry(state.current))) return exact;
  const Step* step = StepFinder(steps).meantBy(state.current);
  // In "C:\runs\best-5", a parser takes "\b" for one character.
  return step != nullptr || state.currentAsWritten.empty() ? step : steps.find(stepOfEntry(state.currentAsWritten));
}

const Step* latestStep(const Steps& steps, const StateFile* state) {
  const Step* named = state != nullptr ? namedStep(steps, *state) : nullptr;
  const auto isIndex = [](const std::string& name) { return StepFileName::parse(name).part != Part::Shard; };
  if (named != nullptr && (named->exists() || !named->shards.empty() || std::ranges::any_of(named->leftovers, isIndex)))
    return named;
  if (const Step* whole = newest(steps, [](const Step& step) { return step.isWhole(); })) return whole;
  if (const Step* indexed = newest(steps, [](const Step& step) { return step.exists(); })) return indexed;
  return named != nullptr ? named : newest(steps, [](const Step& step) { return !step.isGraphOnly(); });
}

}  // namespace savelens
