#include "widgets/match/key_editor.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace savelens {
namespace {

QLineEdit* patternField(const char* name, Text example, Text purpose) {
  auto* field = new QLineEdit;
  field->setObjectName(name);
  field->setPlaceholderText(translated(example));
  field->setAccessibleName(translated(purpose));
  return field;
}

}  // namespace

QCheckBox* keepNewBox(Document& document, const char* name) {
  auto* box = new QCheckBox(translated(SL_TEXT("match", "Keep the new model's values where nothing fits")));
  box->setObjectName(name);
  const auto follow = [box, &document] { box->setChecked(document.pairing().keepsNew); };
  follow();
  for (const auto signal : {&Document::pairingChanged, &Document::modelChanged})
    QObject::connect(&document, signal, box, follow);
  QObject::connect(box, &QCheckBox::clicked, &document, [&document](bool isOn) {
    KeyChoices choices = document.pairing();
    choices.keepsNew = isOn;
    document.setPairing(std::move(choices));
  });
  return box;
}

KeyEditor::KeyEditor(Document& document)
    : m_document(document),
      m_pairs(document),
      m_weightsOnly(new QCheckBox(translated(SL_TEXT("export", "As a .weights.h5")))),
      m_strip(new QCheckBox(translated(SL_TEXT("export", "Drop the optimizer's state")))),
      m_pattern(patternField("renamePattern", SL_TEXT("export", "A regular expression: ^encoder/"),
                             SL_TEXT("export", "The pattern to rename"))),
      m_replacement(patternField("renameText", SL_TEXT("export", "backbone/"), SL_TEXT("export", "Its replacement"))),
      m_drop(patternField("dropPattern", SL_TEXT("export", "A regular expression: ^logits/"),
                          SL_TEXT("export", "The pattern to drop"))),
      m_patterns(patternRows()) {
  m_pairs.setSnapshot(document.snapshot());
  m_strip->setObjectName("stripOptimizer");
  m_weightsOnly->setObjectName("weightsOnly");
  QTableView* table = pairingTable("pairs", &m_pairs);
  table->setMinimumHeight(130);
  QCheckBox* keepNew = keepNewBox(document, "keepNewInCopy");
  QWidget* transfer = strip({keepNew, m_weightsOnly, nullptr});
  stack(this, {m_patterns, transfer, table});
  for (QWidget* part : {transfer, static_cast<QWidget*>(table)}) part->setVisible(hasTable());
  m_weightsOnly->setVisible(hasTable() && document.snapshot()->report.target.against->format->loadsByLayer);
  refresh();

  connect(this, &KeyEditor::changed, this, &KeyEditor::refresh);
  connect(&document, &Document::pairingChanged, this, &KeyEditor::changed);
  connect(m_weightsOnly, &QCheckBox::toggled, this, &KeyEditor::changed);
  connect(m_strip, &QCheckBox::toggled, this, &KeyEditor::changed);
  for (const QLineEdit* field : {m_pattern, m_replacement, m_drop})
    connect(field, &QLineEdit::textChanged, this, &KeyEditor::changed);
}

QWidget* KeyEditor::patternRows() {
  auto* rows = new QWidget;
  auto* grid = new QGridLayout(rows);
  grid->setContentsMargins(16, 6, 16, 6);
  grid->addWidget(m_strip, 0, 0, 1, 4);
  grid->addWidget(plainLabel(translated(SL_TEXT("export", "Rename keys"))), 1, 0);
  grid->addWidget(m_pattern, 1, 1);
  grid->addWidget(plainLabel(translated(SL_TEXT("export", "to"))), 1, 2);
  grid->addWidget(m_replacement, 1, 3);
  grid->addWidget(plainLabel(translated(SL_TEXT("export", "Drop keys"))), 2, 0);
  grid->addWidget(m_drop, 2, 1);
  rows->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  return rows;
}

/// A transfer has the other model's keys.
void KeyEditor::refresh() {
  const Snapshot& snapshot = *m_document.snapshot();
  m_patterns->setVisible(hasKeysToEdit(*snapshot.model) &&
                         !m_document.pairing().transfers(snapshot.analysis->matched()));
}

KeyChoices KeyEditor::choices() const {
  KeyChoices choices = m_document.pairing();
  choices.isWeightsOnly = m_weightsOnly->isChecked();
  if (m_patterns->isHidden()) return choices;
  choices.stripsOptimizer = m_strip->isChecked();
  if (!m_pattern->text().isEmpty())
    choices.renames.push_back({m_pattern->text().toStdString(), m_replacement->text().toStdString()});
  if (!m_drop->text().isEmpty()) choices.drops.push_back(m_drop->text().toStdString());
  return choices;
}

}  // namespace savelens
