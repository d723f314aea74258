#include <algorithm>

#include "core/analysis/run/timeline.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/formats/event_log.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

using Series = std::map<std::string, std::vector<LoggedScalar>>;

constexpr size_t kMaxCurves = 3;
constexpr size_t kMaxFolders = 100;
constexpr ptrdiff_t kDeepestFolder = 3;

bool isLoss(std::string_view tag) {
  return lowerCase(tag).find("loss") != std::string::npos && tag.find("loss_scale") == std::string_view::npos;
}

/// The lower, the likelier it is the whole loss.
std::pair<bool, size_t> rankOf(std::string_view tag) {
  return {!isOneOf(lowerCase(leafName(tag)), {"loss", "epoch_loss", "total_loss", "train_loss", "val_loss"}),
          tag.size()};
}

/// The folders that have logs, by their names, with the losses of each.
std::map<std::string, Series> findLogs(const FileSystem& fileSystem, const Timeline& timeline) {
  std::set<std::string_view> steps;
  for (const TimelineStep& step : timeline.steps) steps.insert(step.name);
  std::map<std::string, Series> logs;
  std::vector<std::string> folders{""};
  for (size_t next = 0; next < folders.size() && logs.size() < kMaxCurves; ++next) {
    const std::string folder = folders[next];
    Series series;
    // Their names have the time.
    for (const FolderEntry& entry : fileSystem.entries(joinPath(timeline.folder, folder))) {
      const std::string name = joinName(folder, entry.name);
      if (entry.kind == EntryKind::Folder && !steps.contains(name) && !entry.name.starts_with('.') &&
          folders.size() < kMaxFolders && std::ranges::count(name, '/') < kDeepestFolder)
        folders.push_back(name);
      if (entry.kind != EntryKind::File || entry.name.find("tfevents") == std::string::npos) continue;
      if (const absl::StatusOr<SourcePtr> file = fileSystem.open(joinPath(timeline.folder, name)); file.ok())
        readLoggedScalars(**file, isLoss, series);
    }
    if (!series.empty()) logs[folder] = std::move(series);
  }
  return logs;
}

/// The log's step at each of the timeline's. It counts as the files' names do, or as the optimizer does.
std::map<double, double> placesFor(const Timeline& timeline, bool countsEpochs, int64_t lastLogged) {
  std::map<double, double> byName;
  std::map<double, double> byCounter;
  for (size_t place = 0; place < timeline.steps.size(); ++place) {
    const TimelineStep& step = timeline.steps[place];
    if (step.isAside) continue;
    // Keras logs its first epoch as 0, and saves it as 1.
    if (step.number >= 0)
      byName[static_cast<double>(step.number - (countsEpochs ? 1 : 0))] = static_cast<double>(place);
    if (step.counter) byCounter[static_cast<double>(*step.counter)] = static_cast<double>(place);
  }
  const auto distance = [&](const std::map<double, double>& places) {
    return places.size() < 2 ? INFINITY
                             : std::abs(std::log((places.rbegin()->first + 2) / (static_cast<double>(lastLogged) + 2)));
  };
  return !countsEpochs && distance(byCounter) < distance(byName) ? byCounter : byName;
}

}  // namespace

std::vector<LossCurve> readLosses(const FileSystem& fileSystem, const Timeline& timeline) {
  std::vector<LossCurve> curves;
  for (const auto& [folder, series] : findLogs(fileSystem, timeline)) {
    const auto& [tag, scalars] =
        *std::ranges::min_element(series, {}, [](const auto& one) { return rankOf(one.first); });
    const std::map<double, double> places = placesFor(timeline, tag.starts_with("epoch_"), scalars.back().step);
    LossCurve curve{joinName(leafName(folder), tag)};
    for (const auto& [step, value] : scalars) {
      const auto at = static_cast<double>(step);
      const auto after = places.lower_bound(at);
      if (after == places.end() || (after == places.begin() && after->first != at)) continue;
      const auto before = after->first == at ? after : std::prev(after);
      const double share = before == after ? 0 : (at - before->first) / (after->first - before->first);
      curve.points.push_back({std::lerp(before->second, after->second, share), value});
    }
    if (!curve.points.empty()) curves.push_back(std::move(curve));
  }
  return curves;
}

}  // namespace savelens
