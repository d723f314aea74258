#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace savelens {

/// A device of the target machine: the CPU, or a GPU's index plus one.
using DeviceId = int32_t;
constexpr DeviceId kCpu = 0;
constexpr DeviceId kUnplaced = -1;

/// "GPU:0"
std::string shortDeviceName(DeviceId device);
/// "/job:localhost/replica:0/task:0/device:GPU:0"
std::string fullDeviceName(DeviceId device);

/// A request for a device, any part of which may be left open.
struct DeviceName {
  static constexpr int64_t kAny = -1;

  std::string job;
  int64_t replica = kAny;
  int64_t task = kAny;
  std::string type;
  int64_t index = kAny;

  /// By the grammar of TensorFlow's C++ code. Nothing if the text is malformed.
  static std::optional<DeviceName> parse(std::string_view text);
  /// What a malformed name was probably meant to be; a name with every part open if there is no telling.
  static DeviceName guess(std::string_view text);
  /// Python's importer corrects some spellings that C++ refuses, such as "cpu:0". Nothing if it refuses this one.
  static std::optional<DeviceName> correctedByPython(std::string_view text);
  /// Python's importer refuses a few names that C++ takes.
  static bool isRefusedByPython(std::string_view text);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool isLocal() const;
  [[nodiscard]] bool matches(DeviceId device) const;
  /// Whether the machine has a device that matches, whatever the job.
  [[nodiscard]] bool isPresent(uint32_t gpus) const;
  [[nodiscard]] bool isCompatibleWith(const DeviceName& other) const;
  /// With the parts that are open here taken from the other.
  [[nodiscard]] DeviceName completedBy(const DeviceName& other) const;
  [[nodiscard]] DeviceName withoutJob() const { return {.type = type, .index = index}; }
  /// The nearest name that the machine can satisfy: on its own job, and left open where it has no such device.
  [[nodiscard]] DeviceName fittedTo(uint32_t gpus) const;
};

}  // namespace savelens
