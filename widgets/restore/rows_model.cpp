#include "widgets/restore/rows_model.h"

#include <algorithm>
#include <array>
#include <numeric>

#include <QPainter>

#include "core/analysis/graph/summary.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

// In the order of Column.
constexpr std::array kHeadings{SL_TEXT("restore", "Tensor"), SL_TEXT("restore", "Type and shape"),
                               SL_TEXT("restore", "Size"), SL_TEXT("restore", "Device"), SL_TEXT("restore", "Result")};

Message destinationOf(const RestorePlan& plan, const RestoreRow& row) {
  if (row.tensor == kNone) return {};
  if (row.use == RestoreRow::Use::Unused) return SL_TEXT("restore", "not used");
  if (row.use == RestoreRow::Use::HostType && !plan.gpus.empty()) return SL_TEXT("restore", "CPU, by type");
  if (row.parts.size() > 1) return SL_TEXT("restore", "several devices");
  return deviceLabel(row.device() == kCpu ? nullptr : &plan.gpus[row.device() - 1]);
}

}  // namespace

Message deviceLabel(const Gpu* gpu) {
  return gpu != nullptr ? Message(SL_TEXT("restore", "GPU %1"), gpu->number) : SL_TEXT("restore", "CPU");
}

RowsModel::RowsModel(const Document& document, const RestoreSession& session)
    : HeadedModel(kHeadings, SizeColumn, SizeColumn),
      m_document(document),
      m_session(session),
      m_good(badgeIcon(std::nullopt)),
      m_bad(badgeIcon(Severity::Error)),
      m_neither(paintedIcon([](QPainter& painter, const QRectF& rect) {
        painter.setPen(QPen(theme().outline, 4));
        painter.drawEllipse(rect.adjusted(3, 3, -3, -3));
      })) {
  connect(&session, &RestoreSession::changed, this, &RowsModel::arrange);
  connect(&session, &RestoreSession::advanced, this, [this] {
    if (!m_order.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, ResultColumn));
  });
}

void RowsModel::arrange() {
  beginResetModel();
  const RestoreRun* run = m_session.run();
  m_plan = run != nullptr ? run->plan : nullptr;
  m_order.resize(m_plan ? m_plan->rows.size() : 0);
  std::iota(m_order.begin(), m_order.end(), 0);
  if (m_plan) {
    // As in the other panels, where layer 2 comes before layer 10.
    std::vector<uint32_t> rank(m_plan->model->tensors.size(), kNone);
    for (uint32_t place = 0; const TensorId tensor : m_document.snapshot()->outline->tensors) rank[tensor] = place++;
    std::ranges::stable_sort(m_order, {}, [&](uint32_t row) {
      return m_plan->rows[row].tensor == kNone ? kNone : rank[m_plan->rows[row].tensor];
    });
  }
  std::ranges::stable_partition(m_order, [&](uint32_t row) { return isFailure(run->statuses[row]); });
  endResetModel();
}

int RowsModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

Message RowsModel::resultOf(int row) const {
  const RowStatus status = statusAt(row);
  const bool isOver = m_session.stage() >= RestoreSession::Stage::InTensorFlow;
  if (status == RowStatus::Waiting && !isOver) return {};
  if (status == RowStatus::Skipped) return SL_TEXT("restore", "unsaved, skipped");
  return labelOf(status).title;
}

QString RowsModel::text(int row, int column) const {
  const RestoreRow& planned = rowAt(row);
  const Tensor* tensor = planned.tensor != kNone ? &m_plan->model->tensors[planned.tensor] : nullptr;
  switch (column) {
    case NameColumn:
      return shown(tensor != nullptr && tensor->name == planned.name ? tensor->label() : shortKey(planned.name));
    case TypeColumn: return tensor != nullptr ? shown(typeText(tensor->dtype, tensor->shape)) : QString();
    case SizeColumn: return tensor != nullptr ? bytesText(tensor->bytes) : QString();
    case DeviceColumn: return translated(destinationOf(*m_plan, planned));
    default: return translated(resultOf(row));
  }
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid() || m_session.run() == nullptr) return {};
  const RowStatus status = statusAt(index.row());
  const Tint* tint = isFailure(status) ? &theme().error : nullptr;
  if (status == RowStatus::Ok) tint = &theme().good;
  switch (role) {
    case Qt::DisplayRole: return text(index.row(), index.column());
    case Qt::ToolTipRole:
      return plainToolTip(index.column() == NameColumn ? shown(rowAt(index.row()).name)
                                                       : text(index.row(), index.column()));
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::DecorationRole:
      if (index.column() != NameColumn) return {};
      if (tint == nullptr) return m_neither;
      return status == RowStatus::Ok ? m_good : m_bad;
    case Qt::BackgroundRole:
      return tint != nullptr ? tint->fill.lighter(status == RowStatus::Ok ? 103 : 100) : QVariant();
    case Qt::ForegroundRole:
      if (index.column() == ResultColumn && tint != nullptr) return tint->line;
      return index.column() == TypeColumn || index.column() == ResultColumn ? theme().faint : theme().text;
    default: return {};
  }
}

}  // namespace savelens
