#pragma once

#include "widgets/document/document.h"

namespace savelens {

/// What the user has come for. Each has a tab, which holds a few pages.
enum class Task : uint8_t { Overview, Network, Weights, Files, Test, TwoModels };
constexpr size_t kTaskCount = 6;
Text titleOf(Task task);

/// One page of the workspace, with its tab and its entry in the View menu.
struct PageInfo {
  Task task;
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
