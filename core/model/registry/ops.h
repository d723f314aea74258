#pragma once

#include <vector>

#include "core/model/dtype.h"
#include "core/model/registry/release.h"

namespace savelens {

struct OpArgument {
  std::string_view name;
  DType type = DType::Invalid;  ///< Unless an attribute gives it.
  std::string_view typeAttr;
  std::string_view countAttr;  ///< The argument stands for that many tensors.
  bool isList = false;         ///< `typeAttr` has one type for each tensor.
  bool isReference = false;
};

/// Values are spelled as attrItems spells them, and joined by '|'.
struct OpAttribute {
  std::string_view name;
  std::optional<std::string_view> values;
};

struct Kernel {
  enum class Device : uint8_t { Cpu, Gpu, Default };

  Device device = Device::Cpu;
  std::string_view label;
  int priority = 0;
  std::vector<OpAttribute> constraints;  ///< With the values that it allows.
};

struct OpInfo {
  std::vector<OpArgument> inputs;
  std::vector<OpArgument> outputs;
  std::vector<OpAttribute> attributes;  ///< With their defaults.
  std::vector<Kernel> kernels;
  bool takesLists = false;  ///< Some input stands for several tensors.
  bool givesLists = false;

  /// Null if there is none.
  [[nodiscard]] const OpAttribute* attribute(std::string_view name) const;
};

/// Null if the release has no such op. Parses just that op's rows, once. Safe from several threads.
const OpInfo* findOp(const Release& release, std::string_view name);
/// Null if no release has the op.
const Release* firstReleaseWith(std::string_view op);
/// What has to be imported or built for an op that TensorFlow itself lacks. Empty if we do not know.
std::string_view packageOf(std::string_view op);

}  // namespace savelens
