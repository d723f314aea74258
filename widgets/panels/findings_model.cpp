#include "widgets/panels/findings_model.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace savelens {

void FindingsModel::setSnapshot(SnapshotPtr snapshot) {
  beginResetModel();
  m_snapshot = std::move(snapshot);
  endResetModel();
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
  return m_snapshot && !parent.isValid() ? static_cast<int>(m_snapshot->report.findings.size()) : 0;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Finding& finding = m_snapshot->report.findings[index.row()];
  switch (role) {
    case Qt::DisplayRole: return translated(finding.title());
    case Qt::AccessibleDescriptionRole:
    case DetailRole: return translated(finding.message);
    case SeverityRole: return fromSeverity(finding.severity);
    case RuleRole: return shown(finding.rule->id);
    default: return {};
  }
}

}  // namespace savelens
