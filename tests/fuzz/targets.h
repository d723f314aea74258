#pragma once

#include <random>
#include <span>
#include <string>
#include <vector>

namespace savelens::test {

/// A parser, with what must hold of it on any input. libFuzzer and the seeded sweep both drive these.
struct FuzzTarget {
  std::string_view name;
  /// Throws if a promise is broken.
  void (*run)(const std::string& input);
  std::vector<std::string> (*seeds)();
  /// How its inputs are best changed, if not byte by byte.
  std::string (*mutate)(const std::string& input, std::mt19937_64& random) = nullptr;
};

std::span<const FuzzTarget> fuzzTargets();

}  // namespace savelens::test
