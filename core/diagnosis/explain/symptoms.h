#pragma once

#include <vector>

#include "core/diagnosis/explain/log_text.h"
#include "core/diagnosis/finding.h"

namespace savelens {

/// An error as TensorFlow, Keras, TensorFlow Serving or jax2tf words it, and what it can come from.
struct Symptom {
  std::vector<std::string_view> patterns;  ///< As LogText::find takes them.
  std::vector<const Rule*> rules;          ///< Likeliest first.
  Text meaning;                            ///< %1 is the path, and %2 the name.
  Text advice;                             ///< For the first rule, if there is better than its own.
  std::string_view context;                ///< If not empty, the log must mention one of these too.
  bool (*accepts)(const LogText::Hit& hit, const LogText& log) = nullptr;
};

/// Most telling first. Where two match the same words, the earlier takes them.
const std::vector<Symptom>& symptoms();

/// A hint of TensorFlow's own that leads away from the cause.
struct FalseLead {
  std::string_view pattern;
  std::vector<const Rule*> unlessRules;  ///< For which it is right.
  Text warning;
};

const std::vector<FalseLead>& falseLeads();

}  // namespace savelens
