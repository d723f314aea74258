#include "widgets/match/match_page.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTableView>

#include "core/api/examination.h"
#include "core/platform/path.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/text.h"
#include "widgets/document/document.h"
#include "widgets/match/key_editor.h"

namespace savelens {
namespace {

Message headlineOf(const Snapshot& snapshot) {
  const Match* match = snapshot.analysis->matched();
  if (match == nullptr) return SL_TEXT("match", "Will this checkpoint restore into another model?");
  if (match->route == Match::Route::None)
    return {SL_TEXT("match", "%1 of %2 variables of %3 have a source here"),
            match->pairs.size() - std::ranges::count(match->pairs, kNone, &Pairing::proposed), match->pairs.size(),
            snapshot.analysis->target.against->title};
  const auto fitting = std::ranges::count_if(match->pairs, &Pairing::isWell);
  return {SL_TEXT("match", "%1 of %2 variables fit in %3"), fitting, match->pairs.size(),
          snapshot.analysis->target.against->title};
}

Message explanationOf(const Snapshot& snapshot) {
  if (!snapshot.analysis->match)
    return SL_TEXT("match",
                   "Choose the model that your program builds, or drop it on the window: its .meta, a SavedModel, a "
                   "Keras file, or a checkpoint saved before any training. Savelens then shows every key that is "
                   "missing or does not fit, and any variables that are swapped.");
  if (!snapshot.analysis->match->obstacle.empty()) return snapshot.analysis->match->obstacle;
  return filesAreRuledOut(*snapshot.analysis, snapshot.report) ? kFilesAreRuledOut : Message();
}

}  // namespace

MatchPage::MatchPage(Document& document)
    : m_document(document),
      m_model(document),
      m_headline(new ElidedLabel(Qt::ElideMiddle)),
      m_explanation(plainLabel({}, "faint")),
      m_edit(pushButton(translated(SL_TEXT("match", "Export…")), "exportMatched")),
      m_stop(pushButton(translated(SL_TEXT("match", "Clear")), "stopMatching")),
      m_choices(strip({keepNewBox(document, "keepNew"), nullptr,
                       plainLabel(translated(SL_TEXT("match", "Click a source to choose another.")), "faint")})),
      m_table(pairingTable("match", &m_model)) {
  QPushButton* choose = pushButton(translated(SL_TEXT("match", "Choose a model…")), "chooseAgainst");
  m_headline->setObjectName("matchHeadline");
  setLook(m_headline, "strong");
  m_explanation->setObjectName("matchExplanation");
  m_explanation->setWordWrap(true);
  m_explanation->setAlignment(Qt::AlignTop);
  m_explanation->setContentsMargins(16, 0, 16, 10);
  stack(this, {strip({m_headline, nullptr, m_edit, choose, m_stop}, "spacious"), m_explanation, m_choices, m_table});

  connect(&m_opening, &Job::failed, &document, &Document::failed);
  connect(&m_opening, &Job::failed, this, &MatchPage::refresh);
  connect(choose, &QPushButton::clicked, this, [this] {
    openOther(askForModel(this, translated(SL_TEXT("match", "Any file of the model to restore into"))));
  });
  connect(m_edit, &QPushButton::clicked, &document, &Document::exportRequested);
  connect(m_stop, &QPushButton::clicked, this, [this] {
    m_opening.abandon();
    m_document.setAgainst(nullptr);
    refresh();
  });
  connect(&document, &Document::matchRequested, this, &MatchPage::openOther);
  connect(&document, &Document::modelChanged, this, [this] {
    m_opening.abandon();
    refresh();
  });
  connect(&document, &Document::reportChanged, this, &MatchPage::refresh);
  connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
    if (index.isValid() && m_model.keyAt(index.row()) < KeyChoices::kKeepNew)
      m_document.select({Part::Kind::Tensor, m_model.keyAt(index.row())}, Document::Reveal::No);
  });
}

void MatchPage::openOther(const std::string& path) {
  if (path.empty()) return;
  m_opening.start([path](Progress& progress) { return openModel(path, progress); },
                  [this](ModelPtr other) { m_document.setAgainst(std::move(other)); });
  m_headline->setText(translated({SL_TEXT("match", "Opening %1…"), baseName(withoutTrailingSlashes(path))}));
  m_stop->show();
}

void MatchPage::refresh() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  m_model.setSnapshot(snapshot);
  if (!snapshot) return;
  const bool isMatched = snapshot->analysis->matched() != nullptr;
  m_headline->setText(translated(headlineOf(*snapshot)));
  m_explanation->setText(translated(explanationOf(*snapshot)));
  m_explanation->setVisible(!m_explanation->text().isEmpty());
  m_table->setVisible(isMatched);
  m_edit->setVisible(isMatched);
  m_choices->setVisible(isMatched);
  m_stop->setVisible(snapshot->analysis->match.has_value());
}

}  // namespace savelens
