#pragma once

#include <QLabel>

#include "core/drawing/layout/scope_tree.h"

namespace savelens {

/// The scopes around the selected box, as links. The outer ones give way when room is short.
class Breadcrumbs : public QLabel {
  Q_OBJECT

 public:
  Breadcrumbs();

  void setTrail(const ScopeTree& scopes, ItemId item);

 signals:
  void chosen(savelens::ItemId item);

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

 private:
  void refresh();

  std::vector<std::pair<ItemId, QString>> m_trail;
};

}  // namespace savelens
