#include "core/drawing/layout/treemap.h"

#include <algorithm>
#include <numeric>

namespace savelens {

std::vector<Rect> layOutTreemap(std::span<const uint64_t> sizes, Rect area) {
  std::vector<Rect> tiles;
  double remaining = std::accumulate(sizes.begin(), sizes.end(), 0.0);
  while (!sizes.empty()) {
    // A strip along the shorter side takes tiles for as long as that makes its worst one squarer.
    const bool upright = area.width >= area.height;
    const double side = upright ? area.height : area.width;
    const double depth = upright ? area.width : area.height;
    const auto worstRatio = [&](double sum, uint64_t last) {
      const double thickness = depth * sum / remaining;
      return std::max(side * static_cast<double>(sizes.front()) / sum / thickness,
                      thickness * sum / static_cast<double>(last) / side);
    };
    size_t count = 1;
    auto sum = static_cast<double>(sizes.front());
    for (; count < sizes.size() &&
           worstRatio(sum + static_cast<double>(sizes[count]), sizes[count]) <= worstRatio(sum, sizes[count - 1]);
         ++count)
      sum += static_cast<double>(sizes[count]);

    const double thickness = depth * sum / remaining;
    double along = 0;
    for (const uint64_t size : sizes.first(count)) {
      const double length = side * static_cast<double>(size) / sum;
      tiles.push_back(upright ? Rect{area.x, area.y + along, thickness, length}
                              : Rect{area.x + along, area.y, length, thickness});
      along += length;
    }
    area = upright ? Rect{area.x + thickness, area.y, area.width - thickness, area.height}
                   : Rect{area.x, area.y + thickness, area.width, area.height - thickness};
    remaining -= sum;
    sizes = sizes.subspan(count);
  }
  return tiles;
}

}  // namespace savelens
