#pragma once

#include "core/diagnosis/evidence.h"
#include "core/diagnosis/rules/rules.h"
#include "core/edit/edits.h"

namespace savelens {

/// Rules that belong together, and the pure function that applies them. Each file rules/NAME_rules.cpp defines one,
/// as `extern const Family kNameRules`, and the build finds it.
struct Family {
  int order = 0;  ///< Nearest to the bytes first, which is the order in which to deal with findings.
  /// The formats that its rules apply to. A file that could not be unpacked counts as having none.
  bool (*appliesTo)(const Format& format) = nullptr;
  std::initializer_list<const Rule*> rules;
  void (*check)(const Evidence& evidence, Report& report) = nullptr;
  /// Adds what its rules cannot see of such a model.
  void (*listUnchecked)(const Model& model, std::vector<Unchecked>& list) = nullptr;
  /// May change the findings of all families.
  void (*review)(const Model& model, Report& report) = nullptr;
};

constexpr auto kAnyFile = [](const Format&) { return true; };
constexpr auto kAnyModel = [](const Format& format) { return &format != &kNoFormat; };
constexpr auto kNativeFormats = [](const Format& format) { return format.isNative; };

/// By their order.
const std::vector<const Family*>& families();

/// Only what applies to this model, the weightiest first.
std::vector<Unchecked> whatIsUnchecked(const Evidence& evidence);

}  // namespace savelens
