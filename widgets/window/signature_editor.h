#pragma once

#include <map>

#include <QWidget>

#include "core/model/model.h"

class QListWidget;

namespace savelens {

/// Lists a model's signatures, to be renamed or dropped.
class SignatureEditor : public QWidget {
  Q_OBJECT

 public:
  explicit SignatureEditor(const Model& model);

  /// The new name of each that changes. It is empty for one that is dropped.
  [[nodiscard]] std::map<std::string, std::string> changes() const;

 signals:
  void changed();

 private:
  std::vector<std::string> m_names;
  QListWidget* m_list;
};

}  // namespace savelens
