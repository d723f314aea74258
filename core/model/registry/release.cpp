#include "core/model/registry/release.h"

#include <algorithm>

#include "core/base/strings.h"
#include "core/platform/machine.h"

namespace savelens {

extern const std::string_view kReleaseTable;

namespace {

std::vector<Release> readReleases() {
  std::vector<Release> list;
  for (const std::string_view line : split(kReleaseTable, '\n'))
    if (!line.empty())
      list.push_back(
          {line.substr(0, line.rfind('.')), static_cast<char>('a' + list.size()), line.ends_with("\tkernels")});
  return list;
}

}  // namespace

std::optional<int64_t> ordinalOf(std::string_view version) {
  constexpr uint64_t kMinors = 100;
  const std::vector<std::string_view> parts = split(version, '.');
  const std::optional<uint64_t> major = parts.size() >= 2 ? parseDigits(parts[0]) : std::nullopt;
  const std::optional<uint64_t> minor = major ? parseDigits(parts[1]) : std::nullopt;
  if (!minor || *major >= kMinors || *minor >= kMinors) return std::nullopt;
  return *major * kMinors + *minor;
}

std::span<const Release> releases() {
  static const std::vector<Release> kReleases = readReleases();
  return kReleases;
}

const Release* nearestRelease(std::string_view version) {
  const std::optional<int64_t> wanted = ordinalOf(version);
  if (!wanted) return nullptr;
  return &*std::ranges::min_element(
      releases(), {}, [&](const Release& release) { return std::abs(*ordinalOf(release.name) - *wanted); });
}

const Release& kernelsFor(const Release& release) {
  return *std::ranges::find_if(releases().subspan(release.letter - 'a'), &Release::hasKernels);
}

const Release& Target::release() const {
  const Release* nearest = nearestRelease(tensorflow);
  return nearest != nullptr ? *nearest : releases().back();
}

Message describeGpus(uint32_t count) {
  return count == 0 ? SL_TEXT("target", "no GPU")
                    : counted(count, SL_TEXT("target", "%1 GPU"), SL_TEXT("target", "%1 GPUs"));
}

uint32_t Target::gpuCount() const {
  return gpus ? *gpus : localGpuCount().value_or(1);
}

bool Target::knowsItsGpus() const {
  return gpus || localGpuCount();
}

Message Target::describe() const {
  Message version(SL_TEXT("target", "TensorFlow %1"), release().name);
  if (!tensorflow.empty() && !isExact())
    version = {SL_TEXT("target", "%1 (the closest known release to %2)"), version, tensorflow};
  if (!knowsItsGpus()) return {SL_TEXT("target", "%1, on this machine, whose GPUs cannot be counted"), version};
  return {gpus ? SL_TEXT("target", "%1, with %2") : SL_TEXT("target", "%1, on this machine with %2"), version,
          describeGpus(gpuCount())};
}

std::string Target::kerasVersion() const {
  if (!keras.empty()) return keras;
  const bool bringsKeras2 = ordinalOf(tensorflow) && ordinalOf(tensorflow) < ordinalOf("2.16");
  if (!bringsKeras2) return std::string(kerasReleases().back().name);
  return tensorflow.starts_with("1.") ? "2.2" : tensorflow;
}

Message Target::describeKeras() const {
  Message version(SL_TEXT("target", "Keras %1"), kerasVersion());
  if (ordinalOf(kerasVersion()) == ordinalOf(kerasRelease().name)) return version;
  return {SL_TEXT("target", "%1 (judged by the tables of %2)"), version, kerasRelease().name};
}

bool Target::isExact() const {
  return ordinalOf(tensorflow) == ordinalOf(release().name);
}

}  // namespace savelens
