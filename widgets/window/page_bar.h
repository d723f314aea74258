#pragma once

#include <array>

#include <QFrame>

#include "widgets/window/page_table.h"

class QTabBar;
class QTabWidget;

namespace savelens {

/// Stands in for the tabs of the pages, which are too many for one row: a tab for each task, and beside them the pages
/// of the one in front.
class PageBar : public QFrame {
 public:
  /// The pages are those of the table.
  explicit PageBar(QTabWidget* pages);

  /// After a change of the pages that there are.
  void refresh();

 private:
  void turnToTask(int task);

  QTabWidget* m_pages;
  QTabBar* m_tasks;
  QTabBar* m_pagesOfTask;
  std::array<int, kTaskCount> m_lastPages{};  ///< To which each task returns.
};

}  // namespace savelens
