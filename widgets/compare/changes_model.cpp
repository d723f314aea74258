#include "widgets/compare/changes_model.h"

#include <cmath>

#include "core/base/quantities.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

constexpr std::array kHeadings{SL_TEXT("compare", "Name"), SL_TEXT("compare", "Change"), SL_TEXT("compare", "Max diff"),
                               SL_TEXT("compare", "Rel. diff"), SL_TEXT("compare", "Cosine")};

}  // namespace

ChangesModel::ChangesModel() : HeadedModel(kHeadings, LargestColumn, CosineColumn) {}

void ChangesModel::setComparison(std::shared_ptr<const Comparison> comparison) {
  beginResetModel();
  m_comparison = std::move(comparison);
  endResetModel();
}

const VariableChange* ChangesModel::variableAt(int row) const {
  return row < std::ssize(m_comparison->variables) ? &m_comparison->variables[row] : nullptr;
}

const GraphChange* ChangesModel::graphAt(int row) const {
  return variableAt(row) == nullptr ? &m_comparison->graphs[row - m_comparison->variables.size()] : nullptr;
}

int ChangesModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() || !m_comparison
             ? 0
             : static_cast<int>(m_comparison->variables.size() + m_comparison->graphs.size());
}

QString ChangesModel::text(int row, int column) const {
  const VariableChange* change = variableAt(row);
  if (column == NameColumn) return shown(change != nullptr ? m_comparison->labelOf(*change) : graphAt(row)->name);
  if (column == ChangeColumn)
    return translated(change != nullptr ? m_comparison->describe(*change) : describe(*graphAt(row)));
  if (change == nullptr || change->distance.kind != ValueDistance::Kind::Measured || change->twin != kNone) return {};
  const double value = std::array{change->distance.largest, change->distance.relative, change->distance.cosine}.at(
      column - LargestColumn);
  return std::isnan(value) ? QString() : shown(formatValue(value));
}

QVariant ChangesModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (role == Qt::DisplayRole) return text(index.row(), index.column());
  if (role == Qt::ToolTipRole) return plainToolTip(text(index.row(), index.column()));
  if (role == Qt::TextAlignmentRole) return alignmentOf(index.column());
  if (role != Qt::ForegroundRole || index.column() != ChangeColumn) return {};
  const VariableChange* change = variableAt(index.row());
  if (change != nullptr && (change->kind == VariableChange::Kind::Unreadable || change->distance.nonFinite > 0))
    return theme().error.line;
  return change != nullptr && change->kind == VariableChange::Kind::Unmoved ? theme().warning.line : theme().faint;
}

}  // namespace savelens
