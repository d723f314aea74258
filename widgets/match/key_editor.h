#pragma once

#include <QWidget>

#include "core/edit/edits.h"
#include "widgets/match/pairing_model.h"

class QCheckBox;
class QLineEdit;

namespace savelens {

/// The part of the export in which keys are paired, renamed and dropped.
class KeyEditor : public QWidget {
  Q_OBJECT

 public:
  explicit KeyEditor(const SnapshotPtr& snapshot);

  [[nodiscard]] KeyChoices choices() const;
  [[nodiscard]] bool hasTable() const { return m_pairs.rowCount({}) > 0; }

 signals:
  void changed();

 private:
  QWidget* patternRows();

  PairingModel m_pairs{true};
  QCheckBox* m_strip;
  QLineEdit* m_pattern;
  QLineEdit* m_replacement;
  QLineEdit* m_drop;
};

}  // namespace savelens
