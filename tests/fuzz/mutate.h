#pragma once

#include <random>
#include <string>

namespace savelens::test {

/// Cuts the bytes off, flips a bit, or drops, repeats or overwrites a few.
std::string mutatedBytes(std::string bytes, std::mt19937_64& random);

/// Changes one field at any depth, and corrects the lengths around it, so that the change gets past the parser.
std::string mutatedMessage(const std::string& message, std::mt19937_64& random);

/// Removes one value at any depth, or puts another of the same text, or an odd one, in its place.
std::string mutatedJson(const std::string& text, std::mt19937_64& random);

}  // namespace savelens::test
