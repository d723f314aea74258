#pragma once

#include <QAbstractListModel>

#include "core/analysis/search/search.h"
#include "widgets/document/snapshot.h"

namespace savelens {

class HitsModel : public QAbstractListModel {
 public:
  void setHits(SnapshotPtr snapshot, std::vector<SearchHit> hits);
  [[nodiscard]] Part partAt(int row) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

 private:
  [[nodiscard]] QString detail(const SearchHit& hit) const;

  SnapshotPtr m_snapshot;
  std::vector<SearchHit> m_hits;
};

}  // namespace savelens
