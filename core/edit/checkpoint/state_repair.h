#pragma once

#include "core/edit/draft.h"

namespace savelens {

/// Whether a state file can hold its name.
bool canBeNamed(const Step& step);

/// A prefix in UTF-8 and without pattern characters that no other step has.
std::string plainStepName(const Model& model);

/// The state of the copy: its whole steps, by relative paths. A history that the original records is kept as it is,
/// because a Saver deletes the steps that its state file lists.
StateFile stateOfCopy(const Draft& draft);

/// A state file that is right for the original is wrong for the copy if it leads back there, or to a step that the
/// copy lacks.
bool stateFitsCopy(const Draft& draft, const StateFile& state);

}  // namespace savelens
