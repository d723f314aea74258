#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/diagnosis/subjects.h"
#include "core/edit/edit.h"
#include "core/model/ids.h"
#include "core/model/protobuf/parse_fault.h"
#include "core/model/registry/release.h"

namespace savelens {

/// In rising order.
enum class Severity : uint8_t {
  Note,
  Warning,  ///< It loads, but is likely to cause trouble.
  Error,    ///< TensorFlow refuses it, or gives wrong values.
};

std::string_view severityId(Severity severity);
Text severityTitle(Severity severity);

/// What a rule is about. Code that treats findings differently goes by this, and never by an id's spelling.
enum class Category : uint8_t {
  Cloud,  ///< The files could not be fetched.
  Files,  ///< They are missing, damaged, or not what they are called.
  Paths,  ///< They are sound, and TensorFlow does not find them.
  SavedModel,
  Size,
  Graph,
  Layers,
  Placement,
  Restore,
  Gradient,
  Values,
  // No look at the files shows these.
  RestoreTest,
  TensorFlowCheck,
  Program,
};

/// The name in JSON.
std::string_view categoryId(Category category);

/// One kind of fault. Its id is a promise to scripts, and never changes.
struct Rule {
  std::string_view id;
  Category category;
  Text title;
  Severity severity = Severity::Error;  ///< The usual one.
  Text advice;                          ///< What to change in the code that saved the model.
  // For the tables of docs/repairs.md, in Markdown.
  std::string_view when;    ///< When it fires, or is of another severity, if the title does not say.
  std::string_view repair;  ///< Empty if it has none. † marks what is opt-in.
};

struct Finding {
  const Rule* rule = nullptr;
  Severity severity = Severity::Error;
  Message message;
  Message advice;
  std::string tensorflowSays;
  Subjects subjects;
  std::optional<std::vector<std::string>> survivors;  ///< Where values are lost: the variables that are not.
  std::optional<ParseFault> position;
  std::optional<Edit> repair;
  bool failsOnlyWhenRun = false;
  /// What the verdict says, if not the usual. A warning that has one fails on the target all the same.
  Message headline;
  Message ownTitle;  ///< In place of the rule's, if that would say too little.

  [[nodiscard]] Message title() const { return ownTitle.empty() ? rule->title : ownTitle; }
  /// What TensorFlow says, unless its wording varies so much that only a word or two are certain.
  [[nodiscard]] std::string_view quote() const;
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
  std::vector<Finding> ignored;  ///< At the user's wish.

  /// A finding with the rule's usual severity and advice. The reference is valid until the next call.
  Finding& add(const Rule& rule, Message message, Subjects subjects, std::string tensorflowSays = {});

  /// Adds those that it does not have yet.
  void merge(const std::vector<Finding>& others);
  void sort();
  /// Sets the findings of these rules aside.
  void ignore(const std::set<const Rule*>& rules);

  [[nodiscard]] size_t count(Severity severity) const;
  [[nodiscard]] size_t repairable() const;
  [[nodiscard]] bool hasErrors() const { return count(Severity::Error) > 0; }
  /// Also for a warning with a headline.
  [[nodiscard]] bool failsForTarget() const;
  /// An error in the files that no repair mends. Writing their values anew would hide it.
  [[nodiscard]] bool hasBrokenFiles() const;
  [[nodiscard]] bool has(Category category) const;

  /// "1 error, 2 warnings"
  [[nodiscard]] Message tally() const;
};

}  // namespace savelens
