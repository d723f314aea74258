#pragma once

#include <vector>

#include "core/formats/keras/json.h"
#include "core/model/registry/keras_release.h"

// What each release of Keras accepts, as tools/keras_tables has found by trying it.
//
// A family is layer, op, initializer, regularizer, constraint, loss, metric, optimizer or schedule; with "()" after it,
// the functions of that family. An op's name begins with its module, as in "numpy.Add". A row is an object with:
//
//   modules       under which the loader finds the class, the public one first
//   settings      each one that it accepts, with its default
//   required      those that the config must have
//   any           true if it ignores those that it does not know
//   is            the name that it is defined under
//   call          of a layer: the parameters of its call(), and "*" if it takes any
//   passes_mask   of a layer: whether its output has the mask of its input
//   variables     of a layer, or null if they are not known: each with its name, the settings that decide its shape,
//                 those that decide whether it exists ("if"), and whether it is a "statistic", which is not trained
//   state         of an optimizer: its variables, for a model with the weights a and b
namespace savelens::keras {

/// Null if the release lacks it.
const Json& findRow(const KerasRelease& release, std::string_view family, std::string_view name);
/// The rows of all releases that have it, the newest first.
std::vector<const Json*> findRows(std::string_view family, std::string_view name);
/// The names of a family in any release.
std::vector<std::string_view> namesIn(std::string_view family);

/// Those are the functions of tools/keras_tables/quirks.py.
bool hasQuirk(const KerasRelease& release, std::string_view name);

/// The family of what a layer's setting holds, such as "initializer" for "bias_initializer". Empty for any other.
std::string_view familyOfSetting(std::string_view key);

struct Variable {
  std::string group;  ///< The inner layer that has it, such as "cell/". Empty for the layer's own.
  std::string name;
  bool isStatistic = false;
  std::vector<int64_t> lastSizes;  ///< The end of its shape, with -1 where the config does not tell.
};

/// In the order of layer.weights. Nothing if they are not known.
std::optional<std::vector<Variable>> variablesOf(const Json& row, const Json& config);

}  // namespace savelens::keras
