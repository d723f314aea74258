#include "widgets/panels/variables_model.h"

#include <algorithm>
#include <array>

#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

using Column = VariablesModel::Column;

constexpr std::array kHeadings{SL_TEXT("variables", "Name"),  SL_TEXT("variables", "Type"),
                               SL_TEXT("variables", "Shape"), SL_TEXT("variables", "Size"),
                               SL_TEXT("variables", "Min"),   SL_TEXT("variables", "Max"),
                               SL_TEXT("variables", "Mean"),  SL_TEXT("variables", "Problem")};

Message problemOf(const Snapshot& snapshot, TensorId id) {
  return snapshot.scan ? describeHealth((*snapshot.scan)[id]) : Message();
}

/// Nothing for a cell that holds no number.
std::optional<double> numberIn(const Snapshot& snapshot, TensorId id, int column) {
  const Tensor& tensor = snapshot.model->tensors[id];
  if (column == Column::SizeColumn) return tensor.bytes;
  if (column == Column::ShapeColumn) return tensor.shape.elements();
  if (column == Column::ProblemColumn) return problemOf(snapshot, id).empty() ? std::nullopt : std::optional(1.0);
  if (!snapshot.scan) return std::nullopt;
  const TensorScan& scan = (*snapshot.scan)[id];
  if (!scan.ok() || scan.numbers.finite == 0) return std::nullopt;
  if (column == Column::MeanColumn) return scan.numbers.mean();
  return column == Column::MinColumn ? scan.numbers.min : scan.numbers.max;
}

std::string figureIn(const Snapshot& snapshot, TensorId id, int column) {
  const Tensor& tensor = snapshot.model->tensors[id];
  if (column == Column::ShapeColumn) return tensor.shape.text();
  if (column == Column::SizeColumn) return formatBytes(tensor.bytes);
  const std::optional<double> number = numberIn(snapshot, id, column);
  return number ? formatValue(*number) : "";
}

bool matches(const Tensor& tensor, const std::vector<std::string_view>& words) {
  const std::string text = lowerCase(std::string(shortTensorName(tensor)) + ' ' + std::string(tensor.variableName) +
                                     ' ' + dtypeName(tensor.dtype) + ' ' + tensor.shape.text());
  return std::ranges::all_of(words, [&](std::string_view word) {
    return text.find(word) != std::string::npos || lowerCase(tensor.name) == word;
  });
}

/// The rows come in the order of their keys, which also decides ties. Empty cells go last either way.
void sortRows(std::vector<TensorId>& rows, const Snapshot& snapshot, int column, Qt::SortOrder order) {
  const bool falling = order == Qt::DescendingOrder;
  if (column == Column::NameColumn) {
    const auto nameOf = [&](TensorId id) { return snapshot.model->tensors[id].label(); };
    if (!std::ranges::is_sorted(rows, naturalLess, nameOf)) std::ranges::stable_sort(rows, naturalLess, nameOf);
    if (falling) std::ranges::reverse(rows);
    return;
  }
  if (column == Column::TypeColumn) {
    std::ranges::stable_sort(
        rows, [&](std::string_view a, std::string_view b) { return falling ? naturalLess(b, a) : naturalLess(a, b); },
        [&](TensorId id) { return describe(snapshot.model->tensors[id].dtype).name; });
    return;
  }
  std::vector<std::pair<bool, double>> keys(snapshot.model->tensors.size());
  for (const TensorId id : rows) {
    const std::optional<double> number = numberIn(snapshot, id, column);
    keys[id] = {!number, number.value_or(0) * (falling ? -1 : 1)};
  }
  std::ranges::stable_sort(rows, {}, [&](TensorId id) { return keys[id]; });
}

}  // namespace

VariablesModel::VariablesModel() : HeadedModel(kHeadings, SizeColumn, MeanColumn) {}

VariablesModel::Arrangement VariablesModel::arrange(const Request& request) {
  const Snapshot& snapshot = *request.snapshot;
  const std::vector<std::string_view> words = split(request.filter, ' ');
  Arrangement result{request.snapshot};
  result.lacksValues = snapshot.scan != nullptr;
  for (const TensorId id : snapshot.outline->tensors) {
    result.hasProblems = result.hasProblems || !problemOf(snapshot, id).empty();
    result.lacksValues = result.lacksValues && !numberIn(snapshot, id, Column::MinColumn);
    if (!request.filter.empty() && !matches(snapshot.model->tensors[id], words)) continue;
    result.rows.push_back(id);
    result.totals.add(snapshot.model->tensors[id]);
  }
  for (int column = Column::ShapeColumn; column <= Column::MeanColumn && request.filter.empty(); ++column) {
    std::string& widest = result.widest[column];
    for (const TensorId id : result.rows)
      if (std::string text = figureIn(snapshot, id, column); text.size() > widest.size()) widest = std::move(text);
  }
  sortRows(result.rows, snapshot, request.column, request.order);
  return result;
}

void VariablesModel::setSnapshot(SnapshotPtr snapshot) {
  // At once, since the old rows' ids mean nothing in another model.
  if (!snapshot || !m_request.snapshot || snapshot->model != m_request.snapshot->model) show({});
  m_request.snapshot = std::move(snapshot);
  rearrange();
}

void VariablesModel::setFilter(const QString& words) {
  m_request.filter = lowerCase(words.simplified().toStdString());
  rearrange();
}

void VariablesModel::sort(int column, Qt::SortOrder order) {
  m_request.column = column;
  m_request.order = order;
  rearrange();
}

void VariablesModel::rearrange() {
  m_job.abandon();
  if (m_request.snapshot)
    m_job.start([request = m_request](Progress&) { return arrange(request); },
                [this](Arrangement arrangement) { show(std::move(arrangement)); });
}

void VariablesModel::show(Arrangement arrangement) {
  beginResetModel();
  m_shown = std::move(arrangement);
  endResetModel();
}

int VariablesModel::rowOf(TensorId tensor) const {
  const auto found = std::ranges::find(m_shown.rows, tensor);
  return found == m_shown.rows.end() ? -1 : static_cast<int>(found - m_shown.rows.begin());
}

int VariablesModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(m_shown.rows.size());
}

QString VariablesModel::text(TensorId id, int column) const {
  const Tensor& tensor = m_shown.snapshot->model->tensors[id];
  switch (column) {
    case NameColumn: return shown(tensor.label());
    case TypeColumn: return shown(dtypeName(tensor.dtype));
    case ProblemColumn: return translated(problemOf(*m_shown.snapshot, id));
    default: return shown(figureIn(*m_shown.snapshot, id, column));
  }
}

QString VariablesModel::widestText(int column) const {
  const auto found = m_shown.widest.find(column);
  return found != m_shown.widest.end() ? shown(found->second).replace('1', '0') : QString();
}

QVariant VariablesModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const TensorId id = tensorAt(index.row());
  switch (role) {
    case Qt::DisplayRole: return text(id, index.column());
    case Qt::ToolTipRole:
      return plainToolTip(index.column() == NameColumn ? shown(m_shown.snapshot->model->tensors[id].name)
                                                       : text(id, index.column()));
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::ForegroundRole: {
      const std::optional<Severity> mark = m_shown.snapshot->marks.on({Part::Kind::Tensor, id});
      if (mark && (index.column() == NameColumn || index.column() == ProblemColumn)) return theme().of(mark).line;
      return index.column() == TypeColumn || index.column() == ShapeColumn ? theme().faint : theme().text;
    }
    default: return {};
  }
}

}  // namespace savelens
