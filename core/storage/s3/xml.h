#pragma once

#include <string>
#include <vector>

// As much of XML as S3's replies use: no element holds another of its own name, and none that we read has attributes.
namespace savelens::cloud::s3 {

/// What stands between the tags of each element of that name.
std::vector<std::string_view> elementsIn(std::string_view xml, std::string_view name);

/// That of the first, with its entities resolved. Empty if there is none.
std::string textOf(std::string_view xml, std::string_view name);

}  // namespace savelens::cloud::s3
