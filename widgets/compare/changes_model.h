#pragma once

#include "core/analysis/compare/comparison.h"
#include "widgets/common/headed_model.h"

namespace savelens {

/// The differences of a comparison: those of the tensors, and then those of the graphs.
class ChangesModel : public HeadedModel {
 public:
  enum Column : uint8_t { NameColumn, ChangeColumn, LargestColumn, RelativeColumn, CosineColumn };

  ChangesModel();

  void setComparison(std::shared_ptr<const Comparison> comparison);
  [[nodiscard]] const std::shared_ptr<const Comparison>& comparison() const { return m_comparison; }
  /// One of these two is null.
  [[nodiscard]] const VariableChange* variableAt(int row) const;
  [[nodiscard]] const GraphChange* graphAt(int row) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

 private:
  [[nodiscard]] QString text(int row, int column) const;

  std::shared_ptr<const Comparison> m_comparison;
};

}  // namespace savelens
