#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/message.h"
#include "core/model/registry/keras_release.h"

namespace savelens {

/// A TensorFlow whose registries are in our tables.
struct Release {
  std::string_view name;  ///< Such as "2.14".
  char letter = 'a';      ///< Marks its rows.
  bool hasKernels = false;
};

/// 214 for "2.14.1". Nothing if the text is no version.
std::optional<int64_t> ordinalOf(std::string_view version);

/// Oldest first.
std::span<const Release> releases();
/// Null if the text is no version, as "2.14" and "1.15.5" are. Of two that are equally near, the older.
const Release* nearestRelease(std::string_view version);
/// The release itself, or the next one whose kernels are known.
const Release& kernelsFor(const Release& release);

/// "no GPU", "2 GPUs"
Message describeGpus(uint32_t count);

struct Model;

/// Where a model must load.
struct Target {
  std::optional<uint32_t> gpus;          ///< Unset for this machine, on which a fault is only a warning.
  std::string tensorflow;                ///< Empty for the newest release.
  std::shared_ptr<const Model> against;  ///< The model that it must restore into, in place of its own graph.
  std::string keras;                     ///< Whose load_model() must load it. Empty for the one that TensorFlow brings.

  [[nodiscard]] const Release& release() const;
  /// The version was named, and it is that of a known release, not merely near one.
  [[nodiscard]] bool isExact() const;
  /// As it was named; or else that of TensorFlow up to 2.15, and the newest after that, which is what pip installs.
  [[nodiscard]] std::string kerasVersion() const;
  /// The table that stands for that version.
  [[nodiscard]] const KerasRelease& kerasRelease() const { return *kerasReleaseFor(kerasVersion()); }
  /// "Keras 3.8, judged by the table of 3.5"
  [[nodiscard]] Message describeKeras() const;
  /// One, if it is not known.
  [[nodiscard]] uint32_t gpuCount() const;
  [[nodiscard]] bool knowsItsGpus() const;
  /// "TensorFlow 2.14 (the nearest to 2.15), 2 GPUs"
  [[nodiscard]] Message describe() const;
  bool operator==(const Target&) const = default;
};

}  // namespace savelens
