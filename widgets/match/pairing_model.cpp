#include "widgets/match/pairing_model.h"

#include "core/base/strings.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

constexpr std::array kHeadings{SL_TEXT("match", "Variable"), SL_TEXT("match", "Expects"), SL_TEXT("match", "Status"),
                               SL_TEXT("match", "Proposed key"), SL_TEXT("match", "Matched")};

}  // namespace

PairingModel::PairingModel(bool isEditable) : HeadedModel(kHeadings), m_isEditable(isEditable) {}

void PairingModel::setSnapshot(SnapshotPtr snapshot) {
  if (snapshot && m_snapshot && snapshot->analysis == m_snapshot->analysis) return;
  beginResetModel();
  m_snapshot = std::move(snapshot);
  m_rows.clear();
  m_chosen.clear();
  if (m_snapshot && m_snapshot->analysis->matched() != nullptr)
    for (const Pairing& pair : m_snapshot->analysis->matched()->pairs) m_rows.push_back(&pair);
  std::ranges::sort(m_rows, naturalLess, &Pairing::key);
  std::ranges::stable_sort(m_rows, {},
                           [](const Pairing* pair) { return std::pair(pair->isWell(), pair->isOptimizerState); });
  endResetModel();
}

TensorId PairingModel::keyAt(int row) const {
  const auto chosen = m_chosen.find(m_rows[row]->key);
  return chosen != m_chosen.end() ? chosen->second : m_rows[row]->best();
}

std::vector<TensorId> PairingModel::choicesAt(int row) const {
  constexpr size_t kMaxChoices = 2000;
  const Pairing& pair = *m_rows[row];
  std::vector<TensorId> likely = pair.candidates;
  if (keyAt(row) != kNone) likely.insert(likely.begin(), keyAt(row));
  const std::vector<TensorId>& unused = m_snapshot->analysis->matched()->unused;
  std::vector<TensorId> choices;
  std::vector<bool> isListed(m_snapshot->model->variableCount);
  for (const std::vector<TensorId>& list : {likely, unused, m_snapshot->outline->tensors}) {
    for (const TensorId id : list) {
      if (choices.size() == kMaxChoices || isListed[id] || !pair.shape.admits(m_snapshot->model->tensors[id].shape))
        continue;
      isListed[id] = true;
      choices.push_back(id);
    }
  }
  return choices;
}

QString PairingModel::nameOf(TensorId key) const {
  return key != kNone ? shown(shortTensorName(m_snapshot->model->tensors[key]))
                      : translated(SL_TEXT("match", "(no key)"));
}

int PairingModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QString PairingModel::text(int row, int column) const {
  const Pairing& pair = *m_rows[row];
  switch (column) {
    case VariableColumn: return shown(shortKey(pair.key));
    case WantsColumn: return shown(pair.dtype != DType::Invalid ? typeText(pair.dtype, pair.shape) : pair.shape.text());
    case StatusColumn: return translated(describeFit(pair, *m_snapshot->model));
    case KeyColumn: return m_isEditable || keyAt(row) != pair.read ? nameOf(keyAt(row)) : QString();
    default: break;
  }
  if (m_chosen.contains(pair.key)) return translated(SL_TEXT("match", "by you"));
  if (pair.proposed != kNone && pair.proposed != pair.read) return translated(labelOf(pair.basis).title);
  if (!pair.candidates.empty())
    return translated(
        counted(pair.candidates.size(), SL_TEXT("match", "%1 key could fit"), SL_TEXT("match", "%1 keys could fit")));
  return pair.isOptimizerState ? translated(SL_TEXT("match", "optimizer state")) : QString();
}

QVariant PairingModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (role == Qt::DisplayRole) return text(index.row(), index.column());
  if (role == Qt::ToolTipRole) return plainToolTip(text(index.row(), index.column()));
  if (role != Qt::ForegroundRole) return {};
  if (index.column() == StatusColumn) return m_rows[index.row()]->isWell() ? theme().good.line : theme().error.line;
  if (index.column() == KeyColumn && m_isEditable) return theme().accent.line;
  return index.column() == WantsColumn || index.column() == BasisColumn ? theme().faint : theme().text;
}

Qt::ItemFlags PairingModel::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, m_isEditable && index.column() == KeyColumn);
}

bool PairingModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value.toUInt() == keyAt(index.row()))
    return false;
  m_chosen[m_rows[index.row()]->key] = value.toUInt();
  emit dataChanged(index, index.siblingAtColumn(BasisColumn));
  return true;
}

}  // namespace savelens
