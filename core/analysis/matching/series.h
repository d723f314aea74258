#pragma once

#include <string>
#include <string_view>

namespace savelens {

/// "blocks/#/fc#" for "blocks/3/fc1": what the names of a numbered series have in common.
std::string seriesOf(std::string_view name);

/// The last component of the name that has a digit in it; empty if none has.
std::string_view numberedComponent(std::string_view name);

/// Whether that component counts places in a list, as "3" and "layer_with_weights-3" do.
bool isPosition(std::string_view component);

/// The last run of digits in the name.
std::string_view lastNumber(std::string_view name);

}  // namespace savelens
