#pragma once

#include "core/analysis/network/summarize.h"
#include "widgets/common/headed_model.h"
#include "widgets/common/job.h"

namespace savelens {

/// The layers of a summary, or its weights, filtered and sorted off the GUI thread.
class LayersModel : public HeadedModel {
 public:
  enum Column : uint8_t { NameColumn, TypeColumn, ShapeColumn, ParametersColumn, TrainableColumn, ArithmeticColumn };

  struct Request {
    std::shared_ptr<const Summary> summary;
    bool listsWeights = false;
    std::string filter;
    int column = -1;  ///< For the order of the network.
    Qt::SortOrder order = Qt::AscendingOrder;
  };

  LayersModel();

  /// Changes the request, and arranges the rows anew.
  void change(const std::function<void(Request&)>& edit);
  void sort(int column, Qt::SortOrder order) override;
  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

  /// What the rows that are shown were made from.
  [[nodiscard]] const Request& shownRequest() const { return m_shown.request; }
  /// Into the summary's layers, or its weights.
  [[nodiscard]] uint32_t entryAt(int row) const { return m_shown.rows[row]; }
  /// -1 if it is not shown.
  [[nodiscard]] int rowOf(uint32_t entry) const;
  [[nodiscard]] QString widestText(int column) const;
  [[nodiscard]] Job& job() { return m_job; }

 private:
  struct Arrangement {
    Request request;
    std::vector<uint32_t> rows;

    std::string_view sharedScope;                          ///< What nearly all names begin with. It is not shown.
    std::array<uint32_t, ArithmeticColumn + 1> largest{};  ///< For each column, the entry with the most or the longest.
  };

  static Arrangement arrange(const Request& request);
  void show(Arrangement arrangement);
  [[nodiscard]] QString text(uint32_t entry, int column) const;

  Request m_request;
  Arrangement m_shown;
  Job m_job;
};

}  // namespace savelens
