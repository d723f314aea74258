#include "core/restore/gpus.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/strings.h"
#include "core/model/registry/release.h"
#include "core/platform/machine.h"

namespace savelens {
namespace {

std::string versionText(int version) {
  return std::to_string(version / 1000) + '.' + std::to_string(version % 1000 / 10);
}

}  // namespace

Message Gpu::whyUnusable() const {
  if (problem.empty())
    return {SL_TEXT("gpus", "TensorFlow ignores %1 (%2), which has too few multiprocessors."), id(), name};
  return {SL_TEXT("gpus", "%1 (%2) cannot be used: %3."), id(), name, problem};
}

uint64_t Gpu::reserveOf(uint64_t freeBytes) const {
  // In MiB, by compute capability from 6 on.
  constexpr std::array<uint64_t, 4> kReserves{500, 1050, 1536, 1800};
  const uint64_t reserve = (freeBytes < uint64_t{2} << 30U ? 225 : kReserves.at(std::clamp(major, 6, 9) - 6)) << 20U;
  return reserve < freeBytes ? reserve : 0;
}

bool GpuSurvey::isUsable(const Gpu& gpu) const {
  const std::string setting = environmentVariable("TF_MIN_GPU_MULTIPROCESSOR_COUNT");
  const int largest = std::ranges::max(gpus, {}, &Gpu::multiprocessors).multiprocessors;
  return gpu.problem.empty() &&
         std::cmp_greater_equal(gpu.multiprocessors, parseDigits(setting).value_or(std::min(largest, 8)));
}

std::vector<Gpu> GpuSurvey::usable() const {
  std::vector<Gpu> found = gpus;
  std::erase_if(found, [&](const Gpu& gpu) { return !isUsable(gpu); });
  return found;
}

Message GpuSurvey::describeLack() const {
  switch (lack) {
    case Lack::BuiltWithoutCuda: return SL_TEXT("gpus", "This Savelens was built without CUDA.");
    case Lack::NoDriver: return SL_TEXT("gpus", "This machine has no NVIDIA driver.");
    case Lack::DriverTooOld:
      return {SL_TEXT("gpus",
                      "The NVIDIA driver is too old: it supports CUDA %1, and this Savelens was built for CUDA %2."),
              versionText(driverVersion), versionText(runtimeVersion)};
    case Lack::NoDevice:
      return SL_TEXT("gpus", "The NVIDIA driver finds no device. CUDA_VISIBLE_DEVICES may be hiding it.");
    case Lack::DriverFailed: return {SL_TEXT("gpus", "The NVIDIA driver could not list the GPUs. %1"), detail};
    case Lack::Nothing: break;
  }
  return gpus.empty() ? Message() : gpus.front().whyUnusable();
}

std::optional<DeviceChoice> DeviceChoice::parse(std::string_view text) {
  constexpr std::string_view kOneGpu = "cuda:";
  if (text == "auto") return DeviceChoice{Kind::Auto};
  if (text == "cpu") return DeviceChoice{Kind::Cpu};
  if (text == "cuda") return DeviceChoice{Kind::Cuda};
  const std::optional<uint64_t> gpu =
      text.starts_with(kOneGpu) ? parseDigits(text.substr(kOneGpu.size())) : std::nullopt;
  if (!gpu || *gpu > INT32_MAX) return std::nullopt;
  return DeviceChoice{Kind::Cuda, static_cast<uint32_t>(*gpu)};
}

GpuSelection selectGpus(const GpuSurvey& survey, const DeviceChoice& choice, std::optional<uint32_t> wanted) {
  if (choice.kind == DeviceChoice::Kind::Cpu) return {};
  if (wanted == 0U) return {{}, SL_TEXT("gpus", "The target machine has no GPU.")};
  std::vector<Gpu> gpus = survey.usable();
  if (choice.gpu ? survey.gpus.empty() : gpus.empty()) return {{}, survey.describeLack()};
  if (choice.gpu) {
    if (*choice.gpu >= survey.gpus.size())
      return {{},
              {SL_TEXT("gpus", "There is no device cuda:%1. This machine has %2."), std::to_string(*choice.gpu),
               describeGpus(static_cast<uint32_t>(survey.gpus.size()))}};
    gpus = {survey.gpus[*choice.gpu]};
    if (!gpus.front().problem.empty()) return {{}, gpus.front().whyUnusable()};
  }
  if (wanted > gpus.size())
    return {{},
            {SL_TEXT("gpus", "The target machine has %1, but this test has %2 available."), describeGpus(*wanted),
             describeGpus(static_cast<uint32_t>(gpus.size()))}};
  gpus.resize(wanted.value_or(gpus.size()));
  return {std::move(gpus)};
}

}  // namespace savelens
