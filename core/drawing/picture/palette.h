#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/diagnosis/finding.h"

namespace savelens {

using Rgb = uint32_t;  ///< 0xRRGGBB

/// From `a` at 0 to `b` at 1.
Rgb blend(Rgb a, Rgb b, double share);

/// A fill, with the colour of the line and the text that go on it.
struct Shade {
  Rgb fill = 0;
  Rgb line = 0;
};

enum class Hue : uint8_t {
  Plain,
  Grey,
  OpenScope,
  // A series, for devices and kinds. None is red or amber, which mean findings.
  Green,
  Blue,
  Violet,
  Teal,
  Pink,
  Olive,
  Brown,
  // A rising scale.
  Heat1,
  Heat2,
  Heat3,
  Heat4,
  Good,
  Accent,
  Warning,
  Error,
};

constexpr size_t kSeriesLength = 7;
constexpr Hue hueInSeries(size_t index) {
  return static_cast<Hue>(static_cast<size_t>(Hue::Green) + index);
}

/// No severity means that all is well.
Hue hueOf(std::optional<Severity> severity);

/// Every colour of the window and of its pictures.
struct Palette {
  Rgb text;
  Rgb faint;
  Rgb base;
  Rgb chrome;
  Rgb canvas;
  Rgb border;
  Rgb outline;
  Rgb edge;
  std::array<Shade, static_cast<size_t>(Hue::Error) + 1> shades;

  [[nodiscard]] Shade operator[](Hue hue) const { return shades.at(static_cast<size_t>(hue)); }
};

extern const Palette kLightPalette;
extern const Palette kDarkPalette;

}  // namespace savelens
