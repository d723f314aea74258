#include "widgets/window/page_bar.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

#include "widgets/common/text.h"

namespace savelens {
namespace {

int taskOf(int page) {
  return static_cast<int>(pageTable()[page].task);
}

QTabBar* tabBar(const char* name, Text title) {
  auto* bar = new QTabBar;
  bar->setObjectName(name);
  bar->setAccessibleName(translated(title));
  bar->setFocusPolicy(Qt::TabFocus);
  bar->setDrawBase(false);
  bar->setExpanding(false);
  return bar;
}

}  // namespace

PageBar::PageBar(QTabWidget* pages)
    : m_pages(pages),
      m_tasks(tabBar("tasks", SL_TEXT("window", "Tasks"))),
      m_pagesOfTask(tabBar("pagesOfTask", SL_TEXT("window", "Pages"))) {
  for (size_t task = 0; task < kTaskCount; ++task) m_tasks->addTab(translated(titleOf(static_cast<Task>(task))));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(6, 0, 12, 0);
  layout->addWidget(m_tasks);
  layout->addStretch();
  layout->addWidget(m_pagesOfTask, 0, Qt::AlignVCenter);
  pages->tabBar()->hide();
  connect(pages, &QTabWidget::currentChanged, this, &PageBar::refresh);
  connect(m_tasks, &QTabBar::currentChanged, this, &PageBar::turnToTask);
  connect(m_pagesOfTask, &QTabBar::currentChanged, this,
          [this](int tab) { m_pages->setCurrentIndex(m_pagesOfTask->tabData(tab).toInt()); });
}

void PageBar::refresh() {
  const QSignalBlocker quietTasks(m_tasks);
  const QSignalBlocker quietPages(m_pagesOfTask);
  const int current = m_pages->currentIndex();
  if (current < 0) return;
  m_lastPages.at(taskOf(current)) = current;
  std::array<bool, kTaskCount> hasPages{};
  int tab = 0;
  for (int page = 0; page < m_pages->count(); ++page) {
    if (!m_pages->isTabVisible(page)) continue;
    hasPages.at(taskOf(page)) = true;
    if (taskOf(page) != taskOf(current)) continue;
    if (tab == m_pagesOfTask->count()) m_pagesOfTask->addTab({});
    m_pagesOfTask->setTabText(tab, m_pages->tabText(page));
    m_pagesOfTask->setTabData(tab, page);
    if (page == current) m_pagesOfTask->setCurrentIndex(tab);
    ++tab;
  }
  while (m_pagesOfTask->count() > tab) m_pagesOfTask->removeTab(tab);
  // Their room would show beside a lone tab.
  m_pagesOfTask->setUsesScrollButtons(tab > 1);
  m_pagesOfTask->setVisible(pageTable()[current].task != Task::Overview);
  for (int task = 0; task < m_tasks->count(); ++task)
    if (m_tasks->isTabVisible(task) != hasPages.at(task)) m_tasks->setTabVisible(task, hasPages.at(task));
  m_tasks->setCurrentIndex(taskOf(current));
  m_tasks->updateGeometry();
}

void PageBar::turnToTask(int task) {
  const auto belongs = [&](int page) { return taskOf(page) == task && m_pages->isTabVisible(page); };
  if (task < 0) return;
  if (belongs(m_lastPages.at(task))) return m_pages->setCurrentIndex(m_lastPages.at(task));
  for (int page = 0; page < m_pages->count(); ++page)
    if (belongs(page)) return m_pages->setCurrentIndex(page);
}

}  // namespace savelens
