#include "core/analysis/placement/device_name.h"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>

#include "core/base/strings.h"

namespace savelens {
namespace {

using Words = std::vector<std::string_view>;

bool takeName(std::string_view word, std::string& name) {
  name = word == "*" ? "" : word;
  return word == "*" || (!word.empty() && absl::ascii_isalpha(word.front()) &&
                         std::ranges::all_of(word, [](char c) { return absl::ascii_isalnum(c) || c == '_'; }));
}

bool takeNumber(std::string_view word, int64_t& number) {
  const std::optional<uint64_t> digits = parseDigits(word);
  number = digits ? static_cast<int64_t>(std::min<uint64_t>(*digits, INT32_MAX)) : DeviceName::kAny;
  return digits || word == "*";
}

bool isShortType(std::string_view word) {
  return word == "cpu" || word == "CPU" || word == "gpu" || word == "GPU";
}

bool takePart(const Words& words, DeviceName& name) {
  if (words.size() == 3)
    return words[0] == "device" && takeName(words[1], name.type) && takeNumber(words[2], name.index);
  if (words.size() != 2) return false;
  if (words[0] == "job") return takeName(words[1], name.job);
  if (words[0] == "replica") return takeNumber(words[1], name.replica);
  if (words[0] == "task") return takeNumber(words[1], name.task);
  if (words[0] == "device") return takeName(words[1], name.type) && takeNumber("*", name.index);
  if (!isShortType(words[0])) return false;
  name.type = absl::AsciiStrToUpper(std::string(words[0]));
  return takeNumber(words[1], name.index);
}

template <class Part>
bool agree(const Part& a, const Part& b, const Part& any) {
  return a == any || b == any || a == b;
}

}  // namespace

std::string shortDeviceName(DeviceId device) {
  return device == kCpu ? "CPU:0" : "GPU:" + std::to_string(device - 1);
}

std::string fullDeviceName(DeviceId device) {
  return "/job:localhost/replica:0/task:0/device:" + shortDeviceName(device);
}

std::optional<DeviceName> DeviceName::parse(std::string_view text) {
  DeviceName name;
  if (text.empty() || text == "/") return name;
  if (!text.starts_with('/')) return std::nullopt;
  for (const std::string_view part : split(text.substr(1), '/'))
    if (!takePart(split(part, ':'), name)) return std::nullopt;
  return name;
}

DeviceName DeviceName::guess(std::string_view text) {
  const std::string lower = lowerCase(text);
  DeviceName name;
  for (const auto& [word, type] : {std::pair("cpu", "CPU"), {"cuda", "GPU"}, {"gpu", "GPU"}}) {
    const size_t at = lower.rfind(word);
    if (at == std::string::npos) continue;
    const size_t start = std::min(lower.find_first_not_of(": _", at + std::string_view(word).size()), lower.size());
    name.type = type;
    takeNumber(std::string_view(lower).substr(start, lower.find_first_not_of("0123456789", start) - start), name.index);
  }
  return name;
}

std::optional<DeviceName> DeviceName::correctedByPython(std::string_view text) {
  std::string corrected;
  for (const std::string_view part : split(text, '/')) {
    if (part.empty()) continue;
    const std::string type = absl::AsciiStrToUpper(std::string(part.substr(0, part.find(':'))));
    const bool isShort = isOneOf(type, {"CPU", "GPU", "TPU", "CUSTOM", "EPU"});
    const std::string_view number = type.size() < part.size() ? part.substr(type.size()) : ":*";
    corrected += isShort ? "/device:" + type + std::string(number) : '/' + std::string(part);
  }
  return isRefusedByPython(corrected) ? std::nullopt : parse(corrected);
}

bool DeviceName::isRefusedByPython(std::string_view text) {
  int types = 0;
  for (const std::string_view part : split(text, '/')) {
    const Words words = split(part, ':');
    if (words.size() < 2) continue;
    if (part == "replica:*" || part == "task:*" || (words[0] == "device" && words.size() == 2)) return true;
    types += words[0] == "device" || isShortType(words[0]) ? 1 : 0;
  }
  return types > 1;
}

std::string DeviceName::text() const {
  std::string result = job.empty() ? "" : "/job:" + job;
  if (replica != kAny) result += "/replica:" + std::to_string(replica);
  if (task != kAny) result += "/task:" + std::to_string(task);
  if (!type.empty() || index != kAny)
    result += "/device:" + (type.empty() ? "*" : type) + ":" + (index == kAny ? "*" : std::to_string(index));
  return result;
}

bool DeviceName::isLocal() const {
  return (job.empty() || job == "localhost") && replica <= 0 && task <= 0;
}

bool DeviceName::matches(DeviceId device) const {
  return isLocal() && (type.empty() || type == (device == kCpu ? "CPU" : "GPU")) &&
         (index == kAny || index == std::max(0, device - 1));
}

bool DeviceName::isPresent(uint32_t gpus) const {
  const bool isCpu = (type.empty() || type == "CPU") && index <= 0;
  return isCpu || ((type.empty() || type == "GPU") && std::cmp_less(std::max<int64_t>(index, 0), gpus));
}

bool DeviceName::isCompatibleWith(const DeviceName& other) const {
  return agree(job, other.job, {}) && agree(replica, other.replica, kAny) && agree(task, other.task, kAny) &&
         agree(type, other.type, {}) && agree(index, other.index, kAny);
}

DeviceName DeviceName::completedBy(const DeviceName& other) const {
  return {job.empty() ? other.job : job, replica == kAny ? other.replica : replica, task == kAny ? other.task : task,
          type.empty() ? other.type : type, index == kAny ? other.index : index};
}

DeviceName DeviceName::fittedTo(uint32_t gpus) const {
  DeviceName name = withoutJob();
  if (isShortType(lowerCase(type))) name.type = absl::AsciiStrToUpper(type);
  if (name.isPresent(gpus)) return name;
  return name.type == "CPU" ? DeviceName{.type = "CPU", .index = 0} : DeviceName();
}

}  // namespace savelens
