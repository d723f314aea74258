#include "core/formats/locate.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/base/strings.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/common/read_context.h"
#include "core/formats/event_log.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

using Kind = Location::Kind;
using Entries = std::vector<FolderEntry>;

// A home folder may be dropped by mistake, so the search for a model is bounded.
constexpr size_t kMaxFolders = 500;
constexpr int kDeepestFolder = 4;
constexpr size_t kMaxSniffed = 200;

bool isNamedLikeGraph(std::string_view name) {
  return std::ranges::any_of(std::array{".pb", ".pbtxt", ".meta"},
                             [&](auto ending) { return endsWithIgnoringCase(name, ending); });
}

bool isNamedLikeModel(std::string_view name) {
  return isNamedLikeGraph(name) || formatOfEnding(name) != nullptr;
}

class Locator {
 public:
  Locator(const FileSystem& fileSystem, bool isBounded) : m_fileSystem(fileSystem), m_isBounded(isBounded) {}

  Location locate(const std::string& given) {
    const std::string path(given == rootOf(given) ? given : withoutTrailingSlashes(given));
    const EntryKind kind = m_fileSystem.info(path).kind;
    if (kind == EntryKind::Folder) {
      const bool alsoAPrefix = path == given && m_fileSystem.info(path + ".index").kind == EntryKind::File;
      return alsoAPrefix && inFolder(path).kind == Kind::Nothing ? ofPrefix(path) : ofFolder(path);
    }
    if (kind != EntryKind::Absent) return ofFile(path);
    // Whoever gives a prefix means its values, even if only the graph is there.
    Location location = ofPrefix(path);
    if (location.kind == Kind::File) location = {Kind::Step, location.folder, std::string(baseName(path))};
    return location;
  }

  /// The numbered folders beside a SavedModel that is in one itself.
  void offerOtherVersions(Location& location) {
    const std::string name(baseName(location.folder));
    if (location.kind != Kind::SavedModel || !location.alternatives.empty() || !parseDigits(name)) return;
    const std::string parent = parentFolder(location.folder);
    const auto versions = m_fileSystem.remembered(parent, "versions", [&] {
      std::vector<Alternative> all;
      for (const std::string& version : subfolders(parent))
        if (const std::string folder = joinPath(parent, version);
            parseDigits(version) && all.size() <= kMaxFolders && savedModelAt(folder).kind == Kind::SavedModel)
          all.push_back({version, folder});
      return all;
    });
    for (const Alternative& other : *versions)
      if (other.label != name && location.alternatives.size() < kMaxFolders) location.alternatives.push_back(other);
  }

 private:
  using Search = Location (Locator::*)(const std::string& folder);

  /// The file that makes a folder a SavedModel, in the order in which TensorFlow tries them, then by content.
  std::string graphFileOf(const std::string& folder, const Entries& entries) {
    for (const bool exact : {true, false})
      for (const std::string_view wanted : {"saved_model.pb", "saved_model.pbtxt", "saved_model.cpb"})
        for (const FolderEntry& entry : entries)
          if (entry.kind != EntryKind::Folder && (exact ? entry.name : lowerCase(entry.name)) == wanted)
            return entry.name;
    if (!hasVariables(folder)) return {};
    for (const auto& [name, content] : sniffAll(folder, entries))
      if (content.kind == Content::Kind::SavedModel) return name;
    return {};
  }

  [[nodiscard]] bool hasVariables(const std::string& folder) const {
    return m_fileSystem.info(joinPath(folder, "variables/variables.index")).kind == EntryKind::File;
  }

  std::vector<std::pair<std::string, Content>> sniffAll(const std::string& folder, const Entries& entries) {
    std::vector<std::pair<std::string, Content>> files;
    for (const FolderEntry& entry : entries) {
      if (entry.kind != EntryKind::File || entry.name.starts_with("._")) continue;
      if (m_sniffed >= 10 * kMaxSniffed || (entries.size() > kMaxSniffed && !isNamedLikeModel(entry.name))) {
        m_metFileLimit = true;
        continue;
      }
      files.emplace_back(entry.name, sniffPath(m_fileSystem, joinPath(folder, entry.name)));
      ++m_sniffed;
    }
    return files;
  }

  Location savedModelAt(const std::string& folder) {
    const std::string graph = graphFileOf(folder, m_fileSystem.entries(folder));
    if (graph.empty() && !hasVariables(folder)) return {};
    return {Kind::SavedModel, folder, graph};
  }

  /// The SavedModel whose variables or assets are in this folder.
  Location savedModelAround(std::string folder) {
    for (int level = 0; level < kDeepestFolder; ++level, folder = parentFolder(folder)) {
      std::string name(baseName(folder));
      const bool isInOtherCase = name != lowerCase(name) && isOneOf(lowerCase(name), {"assets", "variables"});
      if (isOneOf(name, {"", ".", ".."}) || isInOtherCase) name = baseName(m_fileSystem.canonical(folder));
      if (isOneOf(name, {"assets", "assets.extra"}) || (level == 0 && isOneOf(name, {"variables", "debug"})))
        return savedModelAt(parentFolder(folder));
    }
    return {};
  }

  /// The model whose files lie directly in the folder.
  Location inFolder(const std::string& folder) {
    const Entries entries = m_fileSystem.entries(folder);
    if (std::string graph = graphFileOf(folder, entries); !graph.empty()) return {Kind::SavedModel, folder, graph};
    const Steps steps = surveySteps(m_fileSystem, folder);
    const bool hasState = std::ranges::count(entries, kStateFileName, &FolderEntry::name) > 0 &&
                          sniffPath(m_fileSystem, joinPath(folder, kStateFileName)).kind == Content::Kind::State;
    if (latestStep(steps, nullptr) != nullptr || (hasState && steps.size() > 0)) return {Kind::TrainingFolder, folder};
    if (hasVariables(folder)) return {Kind::SavedModel, folder};

    Location graph = filesIn(folder, entries, &Content::holdsGraph);
    // Under any name, a SavedModel's graph needs its variables.
    if (graph.kind == Kind::File &&
        sniffPath(m_fileSystem, joinPath(folder, graph.name)).kind == Content::Kind::SavedModel)
      graph.kind = Kind::SavedModel;
    return graph;
  }

  /// The first of the files that are wanted; the others are offered.
  template <class Wanted>
  Location filesIn(const std::string& folder, const Entries& entries, Wanted wanted) {
    Location found;
    for (const auto& [name, content] : sniffAll(folder, entries)) {
      if (!static_cast<bool>(std::invoke(wanted, content))) continue;
      if (found.kind == Kind::Nothing) {
        found = {Kind::File, folder, name};
      } else {
        found.alternatives.push_back({name, joinPath(folder, name)});
      }
    }
    return found;
  }

  /// The newest first, since a training callback leaves one for each epoch.
  Location modelFilesIn(const std::string& folder) {
    Entries entries = m_fileSystem.entries(folder);
    std::map<std::string, int64_t> times;
    for (const FolderEntry& entry : entries)
      if (entries.size() <= kMaxSniffed || isNamedLikeModel(entry.name))
        times[entry.name] = m_fileSystem.info(joinPath(folder, entry.name)).modifiedNanoseconds;
    std::ranges::sort(entries, [&](const FolderEntry& a, const FolderEntry& b) {
      // A config alone is the last resort.
      if (a.name.ends_with(".json") != b.name.ends_with(".json")) return b.name.ends_with(".json");
      return times[a.name] != times[b.name] ? times[a.name] > times[b.name] : naturalLess(b.name, a.name);
    });
    Location found = filesIn(folder, entries, &Content::format);
    // A link that leads nowhere, as in a cache whose download has stopped.
    for (const FolderEntry& entry : entries)
      if (found.kind == Kind::Nothing && entry.kind == EntryKind::Absent && isNamedLikeModel(entry.name))
        found = {Kind::File, folder, entry.name};
    return found;
  }

  Location containersIn(const std::string& folder) {
    return filesIn(folder, m_fileSystem.entries(folder),
                   [](const Content& content) { return content.isContainer && !content.isEventLog; });
  }

  [[nodiscard]] bool logsAGraph(const std::string& path) const {
    const absl::StatusOr<SourcePtr> file = m_fileSystem.open(path);
    Members graph;
    return file.ok() && (!readEventLog(*file, graph).ok() || !graph.empty());
  }

  /// The newest that has a graph. Their names have the time.
  Location eventLogIn(const std::string& folder) {
    const std::vector<std::pair<std::string, Content>> files = sniffAll(folder, m_fileSystem.entries(folder));
    for (const auto& [name, content] : std::views::reverse(files))
      if (content.isEventLog && logsAGraph(joinPath(folder, name))) return {Kind::File, folder, name};
    return {};
  }

  /// An Orbax checkpoint or a TensorFlow.js model, whose data files could pass for damaged containers.
  Location foreignModelIn(const std::string& folder) {
    for (const char* name : {"_METADATA", "_CHECKPOINT_METADATA", "manifest.ocdbt", "model.json"})
      if (const Content content = sniffPath(m_fileSystem, joinPath(folder, name));
          content.kind == Content::Kind::OtherFormat && content.format == nullptr && !content.isContainer)
        return {Kind::File, folder, name};
    return {};
  }

  /// Orbax keeps its data up to two folders below the files that name it.
  Location orbaxAround(std::string folder) {
    for (int level = 0; level < 3; ++level, folder = parentFolder(folder))
      if (Location found = foreignModelIn(folder); found.kind != Kind::Nothing && found.name != "model.json")
        return found;
    return {};
  }

  /// In a folder "d", or in one for each array.
  [[nodiscard]] bool holdsOrbaxData(const std::string& folder) const {
    return baseName(m_fileSystem.canonical(folder)) == "d" ||
           m_fileSystem.info(joinPath(folder, ".zarray")).kind == EntryKind::File;
  }

  Location foreignModelAround(const std::string& folder) {
    return holdsOrbaxData(folder) ? orbaxAround(folder) : foreignModelIn(folder);
  }

  /// A Hugging Face cache keeps its files in blobs/, and links to them by their names in snapshots/REVISION.
  void orderAsCache(const std::string& folder, std::vector<std::string>& names) const {
    if (std::ranges::count(names, "snapshots") > 0) std::erase(names, "blobs");
    if (baseName(folder) != "snapshots") return;
    const std::string revision = mainRevision(parentFolder(folder));
    std::ranges::stable_partition(names, [&](const std::string& name) { return name == revision; });
  }

  /// Empty unless the cache has that snapshot.
  [[nodiscard]] std::string mainRevision(const std::string& cache) const {
    const std::vector<FolderEntry> entries = m_fileSystem.entries(cache);
    if (std::ranges::count(entries, "snapshots", &FolderEntry::name) == 0) return {};
    const absl::StatusOr<SourcePtr> main = m_fileSystem.open(joinPath(cache, "refs/main"));
    const std::string text = main.ok() ? (*main)->readRange({0, 256}) : "";
    for (const FolderEntry& entry : m_fileSystem.entries(joinPath(cache, "snapshots")))
      if (entry.kind == EntryKind::Folder && entry.name == text.substr(0, text.find_first_of("\r\n")))
        return entry.name;
    return {};
  }

  /// Another revision is another model, so it is only offered.
  Location ofCache(const std::string& cache, const std::string& revision) {
    const std::string snapshots = joinPath(cache, "snapshots");
    Location found = ofPlainFolder(joinPath(snapshots, revision));
    for (const std::string& other : subfolders(snapshots))
      if (other != revision) found.alternatives.push_back({joinPath("snapshots", other), joinPath(snapshots, other)});
    return found;
  }

  /// Numbered versions first, highest first; then the rest by name.
  [[nodiscard]] std::vector<std::string> subfolders(const std::string& folder) const {
    std::vector<std::string> names;
    for (const FolderEntry& entry : m_fileSystem.entries(folder))
      if (entry.kind == EntryKind::Folder && !entry.name.starts_with('.') && entry.name != "__MACOSX")
        names.push_back(entry.name);
    std::ranges::sort(names, [](const std::string& a, const std::string& b) {
      const auto key = [](const std::string& name) { return std::pair(parseDigits(name), stepNumber(name)); };
      return key(a) != key(b) ? key(a) > key(b) : a < b;
    });
    orderAsCache(folder, names);
    return names;
  }

  [[nodiscard]] std::vector<std::string> levelBelow(const std::string& root, const std::vector<std::string>& level,
                                                    size_t most) const {
    std::vector<std::string> next;
    for (size_t i = 0; i < level.size() && next.size() < most; ++i)
      for (const std::string& name : subfolders(joinPath(root, level[i]))) next.push_back(joinPath(level[i], name));
    next.resize(std::min(next.size(), most));
    return next;
  }

  /// Of the models that are nearest below the folder, the first; the others are offered.
  Location below(const std::string& root, Search search) {
    Location found;
    std::vector<std::string> level{""};
    size_t visited = 0;
    for (int depth = 0; (depth < kDeepestFolder || !m_isBounded) && !level.empty() && found.kind == Kind::Nothing;
         ++depth) {
      level = levelBelow(root, level, m_isBounded ? kMaxFolders - visited : SIZE_MAX);
      visited += level.size();
      m_metFolderLimit = m_metFolderLimit || (m_isBounded && visited == kMaxFolders);
      for (const std::string& relative : level) {
        Location location = (this->*search)(joinPath(root, relative));
        if (location.kind == Kind::Nothing) continue;
        if (found.kind == Kind::Nothing) {
          found = std::move(location);
        } else {
          const bool isFile = location.kind == Kind::File && search != &Locator::inFolder;
          found.alternatives.push_back(
              isFile ? Alternative{joinPath(relative, location.name), joinPath(location.folder, location.name)}
                     : Alternative{relative, location.folder});
        }
      }
    }
    if (found.kind == Kind::Nothing) m_metDepthLimit = m_metDepthLimit || !levelBelow(root, level, 1).empty();
    return found;
  }

  /// With no model to open, a file that stands in for one explains more than "nothing here".
  Location standIn(const std::string& folder) {
    for (const auto& [name, content] : sniffAll(folder, m_fileSystem.entries(folder))) {
      const bool foreignModel = content.kind == Content::Kind::OtherFormat && !content.isEventLog;
      if (content.kind == Content::Kind::State && name == kStateFileName) return {Kind::TrainingFolder, folder};
      if (foreignModel || content.kind == Content::Kind::LfsPointer || isNamedLikeModel(name))
        return {Kind::File, folder, name};
    }
    return {Kind::Nothing, folder};
  }

  /// Its files are gone, and its folders are not.
  [[nodiscard]] bool isEmptiedSavedModel(const std::string& folder) const {
    const auto isVisible = [](const FolderEntry& entry) { return !entry.name.starts_with('.'); };
    const auto isItsOwn = [&](const FolderEntry& entry) {
      return !isVisible(entry) ||
             (entry.kind == EntryKind::Folder && isOneOf(entry.name, {"variables", "assets", "assets.extra"}));
    };
    const std::string variables = joinPath(folder, "variables");
    return m_fileSystem.info(variables).kind == EntryKind::Folder &&
           std::ranges::none_of(m_fileSystem.entries(variables), isVisible) &&
           std::ranges::all_of(m_fileSystem.entries(folder), isItsOwn);
  }

  Location ofFolder(const std::string& folder) {
    const std::string revision = mainRevision(folder);
    return revision.empty() ? ofPlainFolder(folder) : ofCache(folder, revision);
  }

  Location ofPlainFolder(const std::string& folder) {
    if (Location around = savedModelAround(folder); around.kind != Kind::Nothing) return around;
    if (Location direct = inFolder(folder); direct.kind != Kind::Nothing) return direct;
    Location file = modelFilesIn(folder);
    Location deeper = below(folder, &Locator::inFolder);
    if (file.kind != Kind::Nothing && deeper.kind != Kind::Nothing)
      file.alternatives.push_back({deeper.folder.substr(joinPath(folder, "").size()), deeper.folder});
    if (file.kind != Kind::Nothing || deeper.kind != Kind::Nothing) return file.kind != Kind::Nothing ? file : deeper;
    m_sniffed = 0;
    if (Location found = below(folder, &Locator::modelFilesIn); found.kind != Kind::Nothing) return found;
    m_sniffed = 0;
    if (Location found = foreignModelAround(folder); found.kind != Kind::Nothing) return found;
    if (Location found = containersIn(folder); found.kind != Kind::Nothing) return found;
    // A folder that holds another framework's model is not searched for a data set to unpack.
    if (Location found = standIn(folder); found.kind != Kind::Nothing) return found;
    for (const Search search : {&Locator::foreignModelIn, &Locator::containersIn})
      if (Location found = below(folder, search); found.kind != Kind::Nothing) return found;
    m_sniffed = 0;
    if (Location found = eventLogIn(folder); found.kind != Kind::Nothing) return found;
    if (Location found = below(folder, &Locator::eventLogIn); found.kind != Kind::Nothing) return found;
    if (isEmptiedSavedModel(folder)) return {Kind::SavedModel, folder};
    if (Location around = orbaxAround(folder); around.kind != Kind::Nothing) return around;
    return {.folder = folder, .limit = limitMet()};
  }

  [[nodiscard]] Message limitMet() const {
    if (m_metFolderLimit) return {SL_TEXT("limits", "%1 folders"), kMaxFolders};
    if (m_metDepthLimit) return {SL_TEXT("limits", "%1 levels"), kDeepestFolder};
    return m_metFileLimit
               ? Message(SL_TEXT("limits", "%1 files in a folder, or %2 in all"), kMaxSniffed, 10 * kMaxSniffed)
               : Message();
  }

  Location ofPrefix(const std::string& path) {
    const std::string folder(folderOf(path));
    const std::string name(withoutShardPattern(baseName(path)));
    const Steps steps = surveySteps(m_fileSystem, folder, name);
    if (name == "variables") {
      if (Location around = savedModelAround(folder); around.kind != Kind::Nothing) return around;
    }
    if (const Step* step = steps.find(name))
      return {step->isGraphOnly() ? Kind::File : Kind::Step, folder, step->isGraphOnly() ? step->meta : name};
    // A disk may ignore letter case.
    if (m_fileSystem.info(path + ".index").kind == EntryKind::File)
      for (const Step& step : steps)
        if (foldedName(step.name) == foldedName(name)) return {Kind::Step, folder, step.name};
    Location nothing{Kind::Nothing, folder};
    for (const Step& step : std::views::reverse(steps))
      if (step.exists()) nothing.alternatives.push_back({step.name, joinPath(folder, step.name)});
    return nothing;
  }

  Location ofFile(const std::string& path) {
    const std::string folder(folderOf(path));
    const std::string name(baseName(path));
    const Content content = sniffPath(m_fileSystem, path);
    const StepFileName parsed = StepFileName::parse(name);
    if (lowerCase(name).starts_with("saved_model.") && isOneOf(lowerCase(name).substr(12), {"pb", "pbtxt", "cpb"}))
      return savedModelAt(folder);
    if (content.kind == Content::Kind::SavedModel) return {Kind::SavedModel, folder, name};
    if (content.format != nullptr || claimByName(m_fileSystem, folder, name).format != nullptr)
      return {Kind::File, folder, name};
    const bool companion = std::ranges::count(kCompanionNames, name) > 0;
    if (Location around = companion ? savedModelAt(folder) : savedModelAround(folder); around.kind != Kind::Nothing)
      if (parsed.step == "variables" || parsed.part == StepFileName::Part::None) return around;
    if (content.kind == Content::Kind::GraphDef && parsed.part != StepFileName::Part::Meta)
      return {Kind::File, folder, name};
    if (name == kStateFileName || content.kind == Content::Kind::State) return ofFolder(folder);
    if (name.starts_with("part-") && stepOfTemporaryFolder(baseName(folder)) != baseName(folder))
      return ofPrefix(joinPath(parentFolder(folder), stepOfTemporaryFolder(baseName(folder))));
    return ofUnclaimedFile(path, content);
  }

  /// One that is no model by itself. It may be a container, or belong to what lies around it.
  Location ofUnclaimedFile(const std::string& path, const Content& content) {
    const std::string folder(folderOf(path));
    const std::string name(baseName(path));
    const StepFileName parsed = StepFileName::parse(name);
    if (content.isEventLog && !logsAGraph(path) && inFolder(folder).kind == Kind::TrainingFolder)
      return inFolder(folder);
    if ((name.starts_with("group") && name.find("-shard") != std::string::npos) ||
        (content.isContainer && holdsOrbaxData(folder)))
      if (Location around = foreignModelAround(folder); around.kind != Kind::Nothing) return around;
    if (content.isContainer && parsed.part == StepFileName::Part::None) return {Kind::File, folder, name};
    Location step = ofPrefix(joinPath(folder, parsed.step));
    if (step.kind != Kind::Nothing) return step;
    if (name.starts_with("events.out.tfevents") && inFolder(folder).kind == Kind::TrainingFolder)
      return inFolder(folder);
    if (content.kind == Content::Kind::Unknown || content.kind == Content::Kind::OtherMessage)
      if (Location around = orbaxAround(folder); around.kind != Kind::Nothing) return around;
    return {Kind::File, folder, name};
  }

  const FileSystem& m_fileSystem;
  bool m_isBounded;
  size_t m_sniffed = 0;
  bool m_metFolderLimit = false;
  bool m_metDepthLimit = false;
  bool m_metFileLimit = false;
};

}  // namespace

Location locateModel(const FileSystem& fileSystem, const std::string& path, bool atAnyDepth) {
  Locator locator(fileSystem, !atAnyDepth);
  Location location = locator.locate(path);
  locator.offerOtherVersions(location);
  return location;
}

Claim claimByName(const FileSystem& fileSystem, const std::string& folder, const std::string& name) {
  for (const Format* format : formats())
    if (std::string main = format->mainFileOf != nullptr ? format->mainFileOf(fileSystem, folder, name) : "";
        !main.empty())
      return {format, std::move(main)};
  return {nullptr, name};
}

}  // namespace savelens
