#pragma once

#include <cstdint>

namespace savelens {

/// Each has a row in widgets/window/page_table.cpp.
enum class Page : uint8_t {
  Overview,
  Graph,
  Layers,
  Variables,
  Values,
  Devices,
  Gradients,
  Size,
  Bytes,
  Restore,
  Run,
  Match,
  Compare
};

}  // namespace savelens
