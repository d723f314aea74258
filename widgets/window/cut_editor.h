#pragma once

#include <QWidget>

#include "widgets/document/document.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QStandardItemModel;
class QTableView;

namespace savelens {

/// The choices of an export for deployment. It starts from the marks in the graph, and lists the ends that follow from
/// them. Those stay automatic until the user changes one.
class CutEditor : public QWidget {
  Q_OBJECT

 public:
  explicit CutEditor(Document& document);

  [[nodiscard]] CutRequest request() const;

 signals:
  void changed();

 private:
  enum class Side : uint8_t { Input, Output, Constant };

  QWidget* choicesRow();
  QWidget* buttonRow();
  void findEnds();
  void addRow(Side side, const CutRequest::End& end);
  void touch(int row);

  SnapshotPtr m_snapshot;
  std::optional<NetworkSource> m_source;
  std::vector<NetworkSource> m_sources;
  std::vector<CutRequest::End> m_found;  ///< Rows point into these, so that an unchanged name stays exact.
  std::set<Side> m_chosen;               ///< The sides that are no longer automatic.
  QComboBox* m_format;
  QLineEdit* m_name;
  QCheckBox* m_clearDevices;
  QStandardItemModel* m_rows;
  QTableView* m_table;
  Job m_job;
};

}  // namespace savelens
