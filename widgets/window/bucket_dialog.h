#pragma once

#include <QDialog>

#include "widgets/common/job.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace savelens {

/// Asks for a bucket's URL, and lets the user walk the bucket's folders.
class BucketDialog : public QDialog {
 public:
  BucketDialog(const QString& url, QWidget* parent);

  /// The selected entry, or else what was typed.
  [[nodiscard]] std::string chosen() const;

 private:
  struct Entry {
    std::string name;
    std::optional<uint64_t> size;  ///< Nothing for a folder.
  };
  struct Listing {
    std::vector<Entry> entries;
    QString problem;
  };

  static Listing list(const std::string& url);
  [[nodiscard]] std::string typed() const;
  void browse(const std::string& url);
  void show(const Listing& listing);
  void refresh();

  Job m_job;
  QLineEdit* m_url;
  QPushButton* m_up;
  QPushButton* m_browse;
  QPushButton* m_open;
  QTreeWidget* m_entries;
  QLabel* m_status;
};

}  // namespace savelens
