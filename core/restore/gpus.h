#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/message.h"
#include "core/platform/machine.h"

namespace savelens {

struct Gpu {
  uint32_t number = 0;  ///< CUDA's.
  std::string name;
  int major = 0;
  int minor = 0;
  MemoryState memory;
  std::string problem;  ///< The driver's reason, if the card cannot be used.
  int multiprocessors = 0;

  /// "cuda:0"
  [[nodiscard]] std::string id() const { return "cuda:" + std::to_string(number); }
  /// For one that has a problem, or is passed over.
  [[nodiscard]] Message whyUnusable() const;
  /// "9.0"
  [[nodiscard]] std::string capability() const { return std::to_string(major) + '.' + std::to_string(minor); }
  /// Of so much free memory, what TensorFlow leaves to the driver and to its libraries.
  [[nodiscard]] uint64_t reserveOf(uint64_t freeBytes) const;
};

/// What the driver says of this machine.
struct GpuSurvey {
  enum class Lack : uint8_t { Nothing, BuiltWithoutCuda, NoDriver, DriverTooOld, NoDevice, DriverFailed };

  Lack lack = Lack::Nothing;
  // As CUDA counts: 13000 is 13.0.
  int driverVersion = 0;
  int runtimeVersion = 0;
  std::string detail;
  std::vector<Gpu> gpus;

  /// By us, and by TensorFlow, which passes over a small card beside a larger one and numbers the rest without it.
  [[nodiscard]] bool isUsable(const Gpu& gpu) const;
  [[nodiscard]] std::vector<Gpu> usable() const;
  /// Why none is usable.
  [[nodiscard]] Message describeLack() const;
};

/// Where the user wants a test to run.
struct DeviceChoice {
  enum class Kind : uint8_t { Auto, Cpu, Cuda };

  Kind kind = Kind::Auto;
  std::optional<uint32_t> gpu;  ///< Just this one.

  /// From "auto", "cpu", "cuda" or "cuda:N".
  static std::optional<DeviceChoice> parse(std::string_view text);
};

struct GpuSelection {
  std::vector<Gpu> gpus;  ///< They stand for the model's GPU:0, GPU:1 and so on.
  Message whyNone;
};

/// `wanted` is the target's number of GPUs, if it names one.
GpuSelection selectGpus(const GpuSurvey& survey, const DeviceChoice& choice, std::optional<uint32_t> wanted);

}  // namespace savelens
