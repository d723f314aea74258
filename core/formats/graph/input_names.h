#pragma once

#include <span>

#include "core/model/graph.h"

namespace savelens {

/// One of the last few nodes, if it has that name. Most inputs name one, and this spares them a search and a copy.
uint32_t findRecentNode(const Body& body, std::string_view name);

/// Gives each input and result that has none yet the first node of its name, and lists the names that are repeated.
void resolveInputs(Body& body, std::span<Argument> results = {});

}  // namespace savelens
