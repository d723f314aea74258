#pragma once

#include "core/model/attr_value.h"
#include "core/model/registry/ops.h"

namespace savelens {

// Compares a node's attributes with the values in our tables, which tools/knowledge/probe.py spells the same way.

/// One string for each item. A value that the tables do not spell out is "?".
std::vector<std::string> attrItems(const AttrValue& value);
/// False also where we cannot tell.
bool isDefault(const OpAttribute& attribute, const AttrValue& value);
/// Whether the item is one of the '|'-joined values.
bool isAmong(std::string_view item, std::string_view values);

}  // namespace savelens
