#include "core/drawing/picture/palette.h"

#include <cmath>

namespace savelens {

// clang-format off
constexpr Palette kLightPalette{
    .text = 0x1f2937, .faint = 0x5c6880, .base = 0xffffff, .chrome = 0xf3f4f6, .canvas = 0xfafbfc,
    .border = 0xdfe3ea, .outline = 0xc3cad6, .edge = 0x94a0b4,
    .shades = {{{0xffffff, 0x9aa7bb}, {0xf1f2f5, 0xb4bdcc}, {0xf0f5fc, 0xbccbe2},
                {0xe2f3e5, 0x62a772}, {0xdbe9fd, 0x6395de}, {0xeee4fb, 0x9a7bd1}, {0xd5f3f3, 0x36a3a6},
                {0xfbe2f1, 0xcb6fa8}, {0xf0f3d2, 0x9aa534}, {0xebe3da, 0x9c8366},
                {0xf5f0fd, 0xc2b0e6}, {0xe8dcfa, 0xa98cdc}, {0xd7c3f5, 0x8c66cf}, {0xc4a8ef, 0x6c40bb},
                {0xe5f4e9, 0x23793c}, {0xe1ecfc, 0x1d5dd1}, {0xfdf3dd, 0x9a5c00}, {0xfdeaea, 0xc62828}}}};

constexpr Palette kDarkPalette{
    .text = 0xe3e7ee, .faint = 0x9fabbf, .base = 0x1a1e26, .chrome = 0x232833, .canvas = 0x15181f,
    .border = 0x313845, .outline = 0x485265, .edge = 0x6b778d,
    .shades = {{{0x232833, 0x5d6a80}, {0x2a2f3a, 0x4d576a}, {0x1a2130, 0x36445e},
                {0x1d3626, 0x559a67}, {0x1e3150, 0x5486d0}, {0x332950, 0x9478cc}, {0x173a3d, 0x37a0a3},
                {0x45243a, 0xc06a9f}, {0x33381a, 0x949f36}, {0x3a3027, 0x9c8366},
                {0x27233a, 0x5d5088}, {0x332a54, 0x7a63b5}, {0x41326f, 0x9a7ddd}, {0x503a8c, 0xbda2fa},
                {0x182e20, 0x62c883}, {0x1f3152, 0x74a9ff}, {0x382c14, 0xedb14c}, {0x3d1e22, 0xff8585}}}};
// clang-format on

Rgb blend(Rgb a, Rgb b, double share) {
  Rgb mixed = 0;
  for (const unsigned shift : {0U, 8U, 16U})
    mixed |= static_cast<Rgb>(std::lround(std::lerp(a >> shift & 0xffU, b >> shift & 0xffU, share))) << shift;
  return mixed;
}

Hue hueOf(std::optional<Severity> severity) {
  if (!severity) return Hue::Good;
  if (severity == Severity::Note) return Hue::Accent;
  return severity == Severity::Error ? Hue::Error : Hue::Warning;
}

}  // namespace savelens
