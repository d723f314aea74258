#include "widgets/window/verdicts_model.h"

#include <set>

#include <QPainter>
#include <QPixmap>

#include "core/api/examination.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

constexpr std::array kHeadings{SL_TEXT("verdicts", "Model"), SL_TEXT("verdicts", "Verdict"),
                               SL_TEXT("verdicts", "Findings")};

}  // namespace

VerdictsModel::VerdictsModel() : HeadedModel(kHeadings) {}

std::vector<VerdictsModel::Row> VerdictsModel::findModels(const std::vector<std::string>& paths, Progress& progress) {
  std::vector<Row> rows;
  std::set<std::string> models;
  std::set<std::string> files;
  const SeveralModels several;
  for (const std::string& path : paths) {
    if (files.contains(path) || progress.cancelled()) continue;
    const ModelPtr model = several.open(path, progress);
    for (const ModelFile& file : model->files) files.insert(joinPath(model->folder, file.name));
    if (models.insert(model->isLoadable() ? model->tensorflowPath : path).second) rows.push_back({path});
  }
  // Many a model is just called "model", so they go by where their paths part.
  std::string_view common = rows.empty() ? "" : folderOf(withoutTrailingSlashes(rows.front().path));
  for (const Row& row : rows)
    while (common.size() > 1 && !row.path.starts_with(joinPath(common, ""))) common = folderOf(common);
  for (Row& row : rows) row.title = row.path.substr(common.size() > 1 ? common.size() + 1 : 0);
  return rows;
}

void VerdictsModel::judge(std::vector<std::string> paths, const Target& target) {
  m_target = target;
  m_several = {};
  connect(&m_job, &Job::failed, this, [this](const QString& reason) {
    const auto row = std::ranges::find_if(m_rows, [](const Row& one) { return !one.verdict; });
    if (row == m_rows.end()) return;
    row->verdict = {Severity::Error, {SL_TEXT("verdicts", "The check stopped: %1"), reason.toStdString()}};
    judgeRow(row - m_rows.begin() + 1);
  });
  m_job.start([paths = std::move(paths)](Progress& progress) { return findModels(paths, progress); },
              [this](std::vector<Row> rows) {
                if (rows.size() == 1) return emit provedToBeOne(rows.front().path);
                beginResetModel();
                m_rows = std::move(rows);
                endResetModel();
                judgeRow(0);
              });
  emit changed();
}

void VerdictsModel::judgeRow(size_t index) {
  emit changed();
  if (index == m_rows.size()) return;
  m_job.start(
      [row = m_rows[index], target = m_target, several = m_several](Progress& progress) {
        Row judged = row;
        const ModelPtr model = several.open(row.path, progress);
        const Report report =
            examine(model, target, model->isRemote() ? std::nullopt : std::optional(ScanDepth::Health), progress)
                .report;
        if (progress.cancelled()) return judged;
        judged.verdict = verdictOn(*model, report, !model->isRemote());
        judged.findings = report.findings;
        return judged;
      },
      [this, index](Row judged) {
        m_rows[index] = std::move(judged);
        emit dataChanged(this->index(static_cast<int>(index), 0), this->index(static_cast<int>(index), FindingsColumn));
        judgeRow(index + 1);
      });
}

Message VerdictsModel::tally() const {
  if (m_rows.empty()) return SL_TEXT("verdicts", "Looking for the models…");
  const auto judged = std::ranges::count_if(m_rows, [](const Row& row) { return row.verdict.has_value(); });
  const auto faulty = std::ranges::count_if(
      m_rows, [](const Row& row) { return row.verdict && row.verdict->severity == Severity::Error; });
  if (judged < std::ssize(m_rows)) return {SL_TEXT("verdicts", "Checking model %1 of %2…"), judged + 1, m_rows.size()};
  return {SL_TEXT("verdicts", "%1 models, %2 with errors"), m_rows.size(), faulty};
}

std::vector<ReportEntry> VerdictsModel::entries() const {
  std::vector<ReportEntry> all;
  for (const Row& row : m_rows)
    all.push_back(
        {row.title, row.verdict ? row.verdict->headline : SL_TEXT("verdicts", "Not checked yet."), row.findings});
  return all;
}

QVariant VerdictsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Row& row = m_rows[index.row()];
  QString text = shown(role == Qt::ToolTipRole ? row.path : row.title);
  if (index.column() == VerdictColumn)
    text = translated(row.verdict ? row.verdict->headline : SL_TEXT("verdicts", "Not checked yet."));
  if (index.column() == FindingsColumn) {
    QStringList titles;
    for (const Finding& finding : row.findings)
      if (finding.severity > Severity::Note) titles += translated(finding.title());
    text = titles.join(" · ");
  }
  if (role == Qt::DisplayRole) return text;
  if (role == Qt::ToolTipRole) return plainToolTip(text);
  if (role == Qt::DecorationRole && index.column() == VerdictColumn && row.verdict)
    return badgeIcon(row.verdict->severity);
  return role == Qt::ForegroundRole && (index.column() == FindingsColumn || !row.verdict) ? theme().faint : QVariant();
}

}  // namespace savelens
