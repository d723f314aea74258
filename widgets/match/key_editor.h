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
  explicit KeyEditor(Document& document);

  [[nodiscard]] KeyChoices choices() const;
  [[nodiscard]] bool hasTable() const { return m_pairs.rowCount({}) > 0; }

 signals:
  void changed();

 private:
  QWidget* patternRows();
  void refresh();

  Document& m_document;
  PairingModel m_pairs;
  QCheckBox* m_weightsOnly;
  QCheckBox* m_strip;
  QLineEdit* m_pattern;
  QLineEdit* m_replacement;
  QLineEdit* m_drop;
  QWidget* m_patterns;
};

/// It shows and changes that choice of the document.
QCheckBox* keepNewBox(Document& document, const char* name);

}  // namespace savelens
