#pragma once

#include "widgets/document/document.h"

namespace savelens {

/// One page of the workspace, with its tab and its entry in the View menu.
struct PageInfo {
  Page page;
  Text title;
  Text menuTitle;
  Qt::Key key;  ///< With Ctrl.
  QWidget* (*create)(Document& document);
  bool (*appliesTo)(const Snapshot& snapshot);
};

/// In the order of their tabs.
std::span<const PageInfo> pageTable();

}  // namespace savelens
