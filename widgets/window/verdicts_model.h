#pragma once

#include "core/api/examination.h"
#include "core/api/reports.h"
#include "core/diagnosis/verdict.h"
#include "widgets/common/headed_model.h"
#include "widgets/common/job.h"

namespace savelens {

/// Several models, judged one after the other. Paths that lead to one model share a row.
class VerdictsModel : public HeadedModel {
  Q_OBJECT

 public:
  enum Column : uint8_t { ModelColumn, VerdictColumn, FindingsColumn };

  VerdictsModel();

  void judge(std::vector<std::string> paths, const Target& target);

  [[nodiscard]] const Job& job() const { return m_job; }
  [[nodiscard]] const std::string& pathAt(int row) const { return m_rows[row].path; }
  /// "5 models, 2 with errors"
  [[nodiscard]] Message tally() const;
  [[nodiscard]] std::vector<ReportEntry> entries() const;

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
  }
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

 signals:
  void changed();
  void provedToBeOne(const std::string& path);

 private:
  struct Row {
    std::string path;
    std::string title;
    std::optional<Verdict> verdict;
    std::vector<Finding> findings;
  };

  static std::vector<Row> findModels(const std::vector<std::string>& paths, Progress& progress);
  void judgeRow(size_t index);

  std::vector<Row> m_rows;
  Target m_target;
  SeveralModels m_several;
  Job m_job;
};

}  // namespace savelens
