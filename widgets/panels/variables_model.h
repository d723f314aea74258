#pragma once

#include "widgets/common/headed_model.h"
#include "widgets/common/job.h"
#include "widgets/document/snapshot.h"

namespace savelens {

/// The model's tensors as a table. It sorts and filters off the GUI thread, and resets when that is done.
class VariablesModel : public HeadedModel {
 public:
  enum Column : uint8_t {
    NameColumn,
    TypeColumn,
    ShapeColumn,
    SizeColumn,
    MinColumn,
    MaxColumn,
    MeanColumn,
    ProblemColumn
  };

  VariablesModel();

  [[nodiscard]] const Job& job() const { return m_job; }
  void setSnapshot(SnapshotPtr snapshot);
  /// Keeps the rows whose name, type or shape holds every word, in any letter case.
  void setFilter(const QString& words);
  void sort(int column, Qt::SortOrder order) override;

  [[nodiscard]] TensorId tensorAt(int row) const { return m_shown.rows[row]; }
  /// Of a column of figures, while no filter is set.
  [[nodiscard]] QString widestText(int column) const;
  /// -1 if the tensor is not listed.
  [[nodiscard]] int rowOf(TensorId tensor) const;
  /// Of the rows that the filter keeps.
  [[nodiscard]] const TensorTotals& totals() const { return m_shown.totals; }
  [[nodiscard]] bool hasProblems() const { return m_shown.hasProblems; }
  /// The values have been looked for, and no tensor has a number to show.
  [[nodiscard]] bool lacksValues() const { return m_shown.lacksValues; }

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

 private:
  struct Request {
    SnapshotPtr snapshot;
    std::string filter;
    int column = NameColumn;
    Qt::SortOrder order = Qt::AscendingOrder;
  };
  struct Arrangement {
    SnapshotPtr snapshot;
    std::vector<TensorId> rows;
    TensorTotals totals;
    bool hasProblems = false;
    std::map<int, std::string> widest;
    bool lacksValues = false;
  };

  static Arrangement arrange(const Request& request);
  void rearrange();
  void show(Arrangement arrangement);
  [[nodiscard]] QString text(TensorId id, int column) const;

  Job m_job;
  Request m_request;
  Arrangement m_shown;
};

}  // namespace savelens
