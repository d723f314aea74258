#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/diagnosis/repair.h"
#include "core/model/ids.h"
#include "core/model/protobuf/parse_fault.h"
#include "core/model/registry/release.h"

namespace savelens {

/// In rising order.
enum class Severity : uint8_t {
  Note,
  Warning,  ///< It loads, but is likely to bite.
  Error,    ///< TensorFlow refuses it, or gives wrong values.
};

std::string_view severityId(Severity severity);
Text severityTitle(Severity severity);

/// One kind of fault. Its id is a promise to scripts, and never changes.
struct Rule {
  std::string_view id;
  Text title;
  Severity severity = Severity::Error;  ///< The usual one.
  Text advice;                          ///< What to change in the code that saved the model.
  bool repairable = false;
};

/// A part of the model that a finding is about.
struct Subject {
  enum class Kind : uint8_t { Path, File, Function, Tensor, Node };

  Kind kind = Kind::Path;
  std::string name;
  uint32_t id = kNone;  ///< A FileId or a TensorId.
  NodeId node;          ///< For a function, just its body.
};

struct Finding {
  const Rule* rule = nullptr;
  Severity severity = Severity::Error;
  Message message;
  Message advice;
  std::string tensorflowSays;
  std::vector<Subject> subjects;
  std::optional<std::vector<std::string>> survivors;  ///< Where values are lost: the variables that are not.
  std::optional<ParseFault> position;
  std::optional<Repair> repair;
  bool failsOnlyWhenRun = false;
  bool needsOtherKeras = false;  ///< Only a warning, but the target's Keras refuses the file, or miscomputes it.

  /// The same rule about the same subjects, perhaps from another report.
  [[nodiscard]] bool isSameAs(const Finding& other) const;
};

/// Something that can make the model fail, and that no rule has looked at.
struct Unchecked {
  std::string_view id;
  Message what;            ///< Completes "Not checked: …".
  bool isWeighty = false;  ///< Such models often fail for this, so it tempers the verdict itself.
};

/// Errors first.
struct Report {
  std::vector<Finding> findings;
  Target target;
  std::vector<Unchecked> unchecked;

  /// A finding with the rule's usual severity and advice. The reference is valid until the next call.
  Finding& add(const Rule& rule, Message message, std::vector<Subject> subjects, std::string tensorflowSays = {});

  /// Adds those that it does not have yet.
  void merge(const std::vector<Finding>& others);
  void sort();

  [[nodiscard]] size_t count(Severity severity) const;
  [[nodiscard]] size_t repairable() const;
  [[nodiscard]] bool hasErrors() const { return count(Severity::Error) > 0; }

  /// "1 error, 2 warnings"
  [[nodiscard]] Message tally() const;
};

}  // namespace savelens
