#pragma once

#include "widgets/common/headed_model.h"
#include "widgets/document/document.h"

class QTableView;

namespace savelens {

/// What the other model wants, and the key that each of its variables should get. What does not fit comes first.
class PairingModel : public HeadedModel {
  Q_OBJECT

 public:
  enum Column : uint8_t { VariableColumn, WantsColumn, StatusColumn, KeyColumn, BasisColumn };

  /// The choices are the document's.
  explicit PairingModel(Document& document);

  void setSnapshot(SnapshotPtr snapshot);
  /// kNone if there is none, or KeyChoices::kKeepNew.
  [[nodiscard]] TensorId keyAt(int row) const;
  /// The keys that have the shape for it: the likely ones first.
  [[nodiscard]] std::vector<TensorId> choicesAt(int row) const;
  [[nodiscard]] QString nameOf(TensorId key, int row) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
  /// Takes a TensorId.
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 private:
  void takeChoices();
  [[nodiscard]] QString text(int row, int column) const;

  Document& m_document;
  SnapshotPtr m_snapshot;
  std::vector<const Pairing*> m_rows;
  std::vector<TensorId> m_sources;  ///< For each pair, with the choices.
};

/// In which a click on a source offers the others.
QTableView* pairingTable(const char* name, PairingModel* model);

}  // namespace savelens
