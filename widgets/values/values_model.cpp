#include "widgets/values/values_model.h"

#include <cmath>

#include <QRect>
#include <QTimer>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/values/cells.h"

namespace savelens {
namespace {

constexpr int kTileRows = 64;
constexpr int kTileColumns = 16;

}  // namespace

ValuesModel::ValuesModel() {
  m_due.setSingleShot(true);
  connect(&m_due, &QTimer::timeout, this, &ValuesModel::readNext);
}

void ValuesModel::show(ModelPtr model, TensorId tensor, Slice slice) {
  beginResetModel();
  m_job.abandon();
  m_model = std::move(model);
  m_tensor = tensor;
  m_slice = std::move(slice);
  m_tiles.clear();
  m_asked.clear();
  endResetModel();
}

int ValuesModel::rowCount(const QModelIndex& parent) const {
  return m_model && !parent.isValid() ? static_cast<int>(m_slice.rows()) : 0;
}

int ValuesModel::columnCount(const QModelIndex& parent) const {
  return m_model && !parent.isValid() ? static_cast<int>(m_slice.columns()) : 0;
}

QRect ValuesModel::cellsOf(TileId tile) const {
  return QRect(tile.second * kTileColumns, tile.first * kTileRows, kTileColumns, kTileRows) &
         QRect(0, 0, columnCount({}), rowCount({}));
}

void ValuesModel::ask(TileId tile) const {
  constexpr size_t kMaxAsked = 12;
  if (std::ranges::count(m_asked, tile) > 0) return;
  // What has been scrolled past is no longer wanted.
  if (m_asked.size() == kMaxAsked) m_asked.pop_back();
  m_asked.push_front(tile);
  m_due.start();
}

void ValuesModel::readNext() {
  constexpr size_t kMaxTiles = 64;
  if (m_job.running() || m_asked.empty()) return;
  const TileId id = m_asked.front();
  m_job.start([model = m_model, tensor = m_tensor, slice = m_slice,
               cells = cellsOf(id)](Progress& progress) { return readRect(*model, tensor, slice, cells, progress); },
              [this, id](Tile tile) {
                const auto distance = [&](const auto& held) {
                  return std::abs(held.first.first - id.first) + std::abs(held.first.second - id.second);
                };
                if (m_tiles.size() == kMaxTiles) m_tiles.erase(std::ranges::max_element(m_tiles, {}, distance));
                m_tiles[id] = std::move(tile);
                std::erase(m_asked, id);
                const QRect cells = cellsOf(id);
                emit dataChanged(index(cells.top(), cells.left()), index(cells.bottom(), cells.right()));
                readNext();
              });
}

QVariant ValuesModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const DType dtype = m_model->tensors[m_tensor].dtype;
  if (role == Qt::TextAlignmentRole)
    return static_cast<int>((dtype == DType::String ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
  const TileId id{index.row() / kTileRows, index.column() / kTileColumns};
  const auto tile = m_tiles.find(id);
  if (tile == m_tiles.end()) {
    if (role == Qt::DisplayRole) ask(id);
    return {};
  }
  const std::optional<std::string>& cell =
      tile->second[index.row() % kTileRows * cellsOf(id).width() + index.column() % kTileColumns];
  const bool isOdd = !cell || (dtype != DType::String && !std::isfinite(elementValue(dtype, *cell)));
  switch (role) {
    case Qt::DisplayRole: return cell ? shortText(dtype, *cell) : translated(SL_TEXT("values", "missing"));
    case Qt::ToolTipRole: return cell ? plainToolTip(exactText(dtype, *cell)) : QString();
    case Qt::BackgroundRole: return isOdd ? theme().error.fill : QVariant();
    case Qt::ForegroundRole: return isOdd ? theme().error.line : theme().text;
    default: return {};
  }
}

QVariant ValuesModel::headerData(int section, Qt::Orientation orientation, int role) const {
  const bool isColumn = orientation == Qt::Horizontal;
  if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
  return role == Qt::DisplayRole ? QString::number((isColumn ? m_slice.firstColumn : m_slice.firstRow) + section)
                                 : QVariant();
}

}  // namespace savelens
