#include "widgets/match/pairing_model.h"

#include <algorithm>

#include <QComboBox>
#include <QStyledItemDelegate>
#include <QTableView>

#include "core/base/strings.h"
#include "core/edit/transfer.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

constexpr std::array kHeadings{SL_TEXT("match", "Variable"), SL_TEXT("match", "Expects"), SL_TEXT("match", "Status"),
                               SL_TEXT("match", "Source"), SL_TEXT("match", "Matched")};

class KeyChooser : public QStyledItemDelegate {
 public:
  explicit KeyChooser(PairingModel* model) : QStyledItemDelegate(model), m_model(model) {}

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                        const QModelIndex& index) const override {
    auto* box = new QComboBox(parent);
    box->setObjectName("key");
    box->setStyleSheet("padding: 0 4px;");
    for (const TensorId id : m_model->choicesAt(index.row())) box->addItem(m_model->nameOf(id, index.row()), id);
    for (const TensorId none : {KeyChoices::kKeepNew, kNone}) box->addItem(m_model->nameOf(none, index.row()), none);
    connect(box, &QComboBox::activated, m_model,
            [model = m_model, box, index] { model->setData(index, box->currentData(), Qt::EditRole); });
    return box;
  }
  void setEditorData(QWidget* editor, const QModelIndex& index) const override {
    auto* box = static_cast<QComboBox*>(editor);
    box->setCurrentIndex(box->findData(m_model->keyAt(index.row())));
  }
  /// A choice counts as soon as it is made.
  void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const override {}

 private:
  PairingModel* m_model;
};

}  // namespace

QTableView* pairingTable(const char* name, PairingModel* model) {
  QTableView* table = plainTable(name, translated(SL_TEXT("tables", "Pairs")), model);
  stretchColumns(table, {PairingModel::VariableColumn, PairingModel::KeyColumn});
  table->setItemDelegateForColumn(PairingModel::KeyColumn, new KeyChooser(model));
  table->setEditTriggers(QAbstractItemView::AllEditTriggers);
  return table;
}

PairingModel::PairingModel(Document& document) : HeadedModel(kHeadings), m_document(document) {
  connect(&document, &Document::pairingChanged, this, [this] {
    takeChoices();
    if (!m_rows.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, BasisColumn));
  });
}

void PairingModel::takeChoices() {
  if (m_rows.empty()) return;
  const Match& match = *m_snapshot->analysis->matched();
  const KeyChoices& choices = m_document.pairing();
  m_sources = chooseSources(*m_snapshot->model, match, choices);
  // Without a transfer, what has no source stays missing.
  for (size_t i = 0; i < m_sources.size() && !choices.transfers(&match); ++i)
    if (m_sources[i] == KeyChoices::kKeepNew) m_sources[i] = match.pairs[i].best();
}

void PairingModel::setSnapshot(SnapshotPtr snapshot) {
  if (snapshot && m_snapshot && snapshot->analysis == m_snapshot->analysis) return;
  beginResetModel();
  m_snapshot = std::move(snapshot);
  m_rows.clear();
  if (m_snapshot && m_snapshot->analysis->matched() != nullptr)
    for (const Pairing& pair : m_snapshot->analysis->matched()->pairs) m_rows.push_back(&pair);
  takeChoices();
  std::ranges::sort(m_rows, naturalLess, &Pairing::label);
  std::ranges::stable_sort(m_rows, {}, [](const Pairing* pair) {
    return std::tuple(pair->isWell(), pair->isOptimizerState, pair->proposed != kNone);
  });
  endResetModel();
}

TensorId PairingModel::keyAt(int row) const {
  return m_sources[m_rows[row] - m_snapshot->analysis->matched()->pairs.data()];
}

std::vector<TensorId> PairingModel::choicesAt(int row) const {
  constexpr size_t kMaxChoices = 2000;
  const Pairing& pair = *m_rows[row];
  std::vector<TensorId> likely = pair.candidates;
  if (keyAt(row) < KeyChoices::kKeepNew) likely.insert(likely.begin(), keyAt(row));
  const std::vector<TensorId>& unused = m_snapshot->analysis->matched()->unused;
  std::vector<TensorId> choices;
  std::vector<bool> isListed(m_snapshot->model->variableCount);
  for (const std::vector<TensorId>& list : {likely, unused, m_snapshot->outline->tensors}) {
    for (const TensorId id : list) {
      if (choices.size() == kMaxChoices || id >= isListed.size() || isListed[id] ||
          !pair.shape.admits(m_snapshot->model->tensors[id].shape))
        continue;
      isListed[id] = true;
      choices.push_back(id);
    }
  }
  return choices;
}

QString PairingModel::nameOf(TensorId key, int row) const {
  if (key == KeyChoices::kKeepNew)
    return translated(m_rows[row]->own != kNone ? SL_TEXT("match", "(keep the new value)")
                                                : SL_TEXT("match", "(draw from its initializer)"));
  return key != kNone ? shown(m_snapshot->model->tensors[key].label()) : translated(SL_TEXT("match", "(none)"));
}

int PairingModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QString PairingModel::text(int row, int column) const {
  const Pairing& pair = *m_rows[row];
  switch (column) {
    case VariableColumn: return shown(pair.label());
    case WantsColumn: return shown(pair.dtype != DType::Invalid ? typeText(pair.dtype, pair.shape) : pair.shape.text());
    case StatusColumn: return translated(describeFit(pair, *m_snapshot->model));
    case KeyColumn: return nameOf(keyAt(row), row);
    default: break;
  }
  if (m_document.pairing().pairs.contains(pair.key)) return translated(SL_TEXT("match", "by you"));
  if (pair.proposed != kNone && pair.proposed != pair.read) return translated(labelOf(pair.basis).title);
  if (!pair.candidates.empty())
    return translated(
        counted(pair.candidates.size(), SL_TEXT("match", "%1 key could fit"), SL_TEXT("match", "%1 keys could fit")));
  return pair.isOptimizerState ? translated(SL_TEXT("match", "optimizer state")) : QString();
}

QVariant PairingModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (role == Qt::DisplayRole) return text(index.row(), index.column());
  if (role == Qt::ToolTipRole)
    return plainToolTip(index.column() == VariableColumn ? shown(m_rows[index.row()]->key)
                                                         : text(index.row(), index.column()));
  if (role != Qt::ForegroundRole) return {};
  if (index.column() == StatusColumn && m_rows[index.row()]->isWell()) return theme().good.line;
  if (index.column() == StatusColumn)
    return keyAt(index.row()) == kNone || m_rows[index.row()]->isMisplaced() ? theme().error.line : theme().faint;
  if (index.column() == KeyColumn) return theme().accent.line;
  return index.column() == WantsColumn || index.column() == BasisColumn ? theme().faint : theme().text;
}

Qt::ItemFlags PairingModel::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == KeyColumn);
}

bool PairingModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value.toUInt() == keyAt(index.row()))
    return false;
  KeyChoices choices = m_document.pairing();
  choices.pairs[m_rows[index.row()]->key] = value.toUInt();
  m_document.setPairing(std::move(choices));
  return true;
}

}  // namespace savelens
