#include "core/model/registry/keras_release.h"

#include <vector>

#include "core/base/strings.h"
#include "core/model/registry/release.h"

namespace savelens {

extern const std::string_view kKerasTable;

std::span<const KerasRelease> kerasReleases() {
  static const std::vector<KerasRelease> kReleases = [] {
    std::vector<KerasRelease> list;
    for (const std::string_view name : split(kKerasTable.substr(0, kKerasTable.find('\n')), '\t'))
      list.push_back({name, static_cast<char>('a' + list.size())});
    return list;
  }();
  return kReleases;
}

const KerasRelease* kerasReleaseFor(std::string_view version) {
  if (!ordinalOf(version)) return nullptr;
  const KerasRelease* found = &kerasReleases().front();
  for (const KerasRelease& release : kerasReleases())
    if (ordinalOf(release.name) <= ordinalOf(version)) found = &release;
  return found;
}

}  // namespace savelens
