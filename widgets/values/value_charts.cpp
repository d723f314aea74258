#include "widgets/values/value_charts.h"

#include <cmath>

#include <QBoxLayout>

#include "widgets/common/controls.h"
#include "widgets/common/heat_map.h"
#include "widgets/common/text.h"
#include "widgets/values/histogram.h"

namespace savelens {
namespace {

/// As many indexes as the map has cells along an axis, evenly apart.
std::vector<uint64_t> spread(uint64_t size) {
  const uint64_t count = std::min<uint64_t>(size, HeatMap::kLongestSide);
  std::vector<uint64_t> indexes;
  for (uint64_t i = 0; i < count; ++i) indexes.push_back(size / count * i + size % count * i / count);
  return indexes;
}

/// A sample would miss a lone NaN, so the places that are known to be not finite are put in.
std::vector<double> sample(const Model& model, const Tensor& tensor, const Plane& plane,
                           const std::vector<uint64_t>& marked, const Progress& progress) {
  const std::vector<uint64_t> rows = spread(plane.rows());
  const std::vector<uint64_t> columns = spread(plane.columns());
  std::vector<double> cells;
  for (const std::optional<std::string>& cell : readCells(model, tensor, plane, rows, columns, progress)) {
    if (!cell) return {};
    cells.push_back(elementValue(tensor.dtype, *cell));
  }
  const auto cellOf = [](const std::vector<uint64_t>& starts, uint64_t index) {
    return std::ranges::upper_bound(starts, index) - starts.begin() - 1;
  };
  for (const uint64_t place : marked) {
    const std::vector<uint64_t> index = plane.indexOf(place);
    const uint64_t row = plane.rowAxis != kNone ? index[plane.rowAxis] : 0;
    const uint64_t column = plane.columnAxis != kNone ? index[plane.columnAxis] : 0;
    if (plane.placeAt(row, column) == place)
      cells[cellOf(rows, row) * columns.size() + cellOf(columns, column)] = std::nan("");
  }
  return cells;
}

}  // namespace

ValueCharts::ValueCharts(Document& document)
    : m_histogram(new Histogram),
      m_heatMap(new HeatMap(translated(SL_TEXT("values", "Heat map of this slice. Click to go there.")))) {
  setLook(this, "divided");
  setFixedHeight(140);
  m_heatMap->setObjectName("valueMap");
  m_heatMap->setFixedWidth(300);
  stack(this, {m_histogram, m_heatMap})->setDirection(QBoxLayout::LeftToRight);
  for (const Job* job : {&m_counting, &m_mapping}) connect(job, &Job::failed, &document, &Document::failed);
  connect(m_heatMap, &HeatMap::clicked, this, [this](QPointF share) {
    const auto at = [](double part, uint64_t size) {
      return std::min(static_cast<uint64_t>(part * static_cast<double>(size)), size - 1);
    };
    emit placeWanted(m_plane.placeAt(at(share.y(), m_plane.rows()), at(share.x(), m_plane.columns())));
  });
  hide();
}

const Distribution& ValueCharts::distribution() const {
  return m_histogram->distribution();
}

void ValueCharts::clear() {
  m_counting.abandon();
  m_mapping.abandon();
  m_model = nullptr;
  m_histogram->setNotice({});
  m_heatMap->setCells(0, {});
  hide();
  emit distributionChanged();
}

void ValueCharts::show(const SnapshotPtr& snapshot, TensorId tensor, const Plane& plane) {
  constexpr uint64_t kLargestDownload = uint64_t{8} << 20U;
  if (snapshot->model == m_model && tensor == m_tensor) {
    if (std::exchange(m_plane, plane) != plane) mapPlane();
    return;
  }
  clear();
  const Tensor& own = snapshot->model->tensors[tensor];
  if (describe(own.dtype).width == 0 || own.shape.elements() < 2) return;
  setVisible(true);
  if (snapshot->model->isRemote() && !snapshot->scan && own.bytes > kLargestDownload)
    return m_histogram->setNotice(translated(SL_TEXT("values", "The charts appear once you download the values.")));
  m_model = snapshot->model;
  m_tensor = tensor;
  m_plane = plane;
  m_histogram->setNotice(translated(SL_TEXT("values", "Reading the values…")));
  m_counting.start(
      [snapshot, tensor](Progress& progress) {
        return distributionOf(*snapshot->model, snapshot->model->tensors[tensor],
                              snapshot->scan ? &(*snapshot->scan)[tensor] : nullptr, progress);
      },
      [this](Distribution found) {
        const bool hasMarks = found.nan + found.infinite > 0;
        m_histogram->setDistribution(std::move(found));
        if (hasMarks) mapPlane();
        emit distributionChanged();
      });
  mapPlane();
}

void ValueCharts::mapPlane() {
  std::vector<uint64_t> marked = distribution().firstNans;
  marked.insert(marked.end(), distribution().firstInfinities.begin(), distribution().firstInfinities.end());
  m_mapping.start(
      [model = m_model, tensor = m_tensor, plane = m_plane, marked](Progress& progress) {
        return sample(*model, model->tensors[tensor], plane, marked, progress);
      },
      [this](std::vector<double> cells) { m_heatMap->setCells(spread(m_plane.columns()).size(), std::move(cells)); });
}

}  // namespace savelens
