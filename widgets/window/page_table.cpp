#include "widgets/window/page_table.h"

#include "widgets/bytes/bytes_page.h"
#include "widgets/compare/compare_page.h"
#include "widgets/graph/graph_page.h"
#include "widgets/layers/layers_page.h"
#include "widgets/match/match_page.h"
#include "widgets/panels/report_page.h"
#include "widgets/panels/size_page.h"
#include "widgets/panels/variables_page.h"
#include "widgets/restore/restore_page.h"
#include "widgets/run/run_page.h"
#include "widgets/sheets/pages.h"
#include "widgets/values/values_page.h"

namespace savelens {
namespace {

template <class Widget>
QWidget* create(Document& document) {
  return new Widget(document);
}

bool hasOps(const Snapshot& snapshot) {
  return snapshot.model->hasOps();
}

bool hasContent(const Snapshot& snapshot) {
  return snapshot.model->hasContent();
}

bool hasGradients(const Snapshot& snapshot) {
  return snapshot.report.has(Category::Gradient) ||
         std::ranges::any_of(snapshot.model->graphs, [](const Graph& graph) { return !graph.gradients.empty(); });
}

constexpr std::array kPages{
    PageInfo{Task::Overview, Page::Overview, SL_TEXT("window", "Overview"), SL_TEXT("menu", "&Overview"), Qt::Key_1,
             [](Document& document) -> QWidget* { return new ReportPage(document, "overview", overviewSheet); },
             [](const Snapshot&) { return true; }},
    PageInfo{Task::Network, Page::Graph, SL_TEXT("window", "Graph"), SL_TEXT("menu", "&Graph"), Qt::Key_2,
             create<GraphPage>, [](const Snapshot& snapshot) { return !snapshot.model->graphs.empty(); }},
    PageInfo{
        Task::Network, Page::Layers, SL_TEXT("summary", "Layers"), SL_TEXT("menu", "La&yers"), Qt::Key_Y,
        create<LayersPage>,
        [](const Snapshot& snapshot) { return !snapshot.model->graphs.empty() || snapshot.model->variableCount > 0; }},
    PageInfo{Task::Network, Page::Devices, SL_TEXT("window", "Devices"), SL_TEXT("menu", "&Devices"), Qt::Key_5,
             [](Document& document) -> QWidget* { return new ReportPage(document, "devices", devicesSheet); }, hasOps},
    PageInfo{Task::Network, Page::Gradients, SL_TEXT("window", "Gradients"), SL_TEXT("menu", "G&radients"), Qt::Key_6,
             [](Document& document) -> QWidget* { return new ReportPage(document, "gradients", gradientsSheet); },
             hasGradients},
    PageInfo{Task::Weights, Page::Variables, SL_TEXT("names", "Variables"), SL_TEXT("menu", "&Variables"), Qt::Key_3,
             create<VariablesPage>, [](const Snapshot& snapshot) { return !snapshot.outline->tensors.empty(); }},
    PageInfo{Task::Weights, Page::Values, SL_TEXT("window", "Values"), SL_TEXT("menu", "Va&lues"), Qt::Key_4,
             create<ValuesPage>, [](const Snapshot& snapshot) { return !snapshot.model->tensors.empty(); }},
    PageInfo{Task::Files, Page::Size, SL_TEXT("window", "Size"), SL_TEXT("menu", "&Size"), Qt::Key_7, create<SizePage>,
             hasOps},
    PageInfo{Task::Files, Page::Bytes, SL_TEXT("window", "Bytes"), SL_TEXT("menu", "&Bytes"), Qt::Key_B,
             create<BytesPage>,
             [](const Snapshot& snapshot) { return std::ranges::any_of(snapshot.model->files, &ModelFile::present); }},
    PageInfo{Task::Test, Page::Restore, SL_TEXT("window", "Restore"), SL_TEXT("menu", "Restore &test"), Qt::Key_8,
             create<RestorePage>, hasContent},
    PageInfo{Task::Test, Page::Run, SL_TEXT("window", "Run"), SL_TEXT("menu", "Training r&un"), Qt::Key_J,
             create<RunPage>, [](const Snapshot& snapshot) { return snapshot.run != nullptr; }},
    PageInfo{Task::TwoModels, Page::Match, SL_TEXT("window", "Match"), SL_TEXT("menu", "&Match"), Qt::Key_9,
             create<MatchPage>,
             [](const Snapshot& snapshot) {
               return snapshot.model->variableCount > 0 && !snapshot.model->format->holdsOnlyArrays;
             }},
    PageInfo{Task::TwoModels, Page::Compare, SL_TEXT("window", "Compare"), SL_TEXT("menu", "&Compare"), Qt::Key_0,
             create<ComparePage>, hasContent},
};

}  // namespace

Text titleOf(Task task) {
  // In the order of the enum.
  constexpr std::array<Text, kTaskCount> kTitles{SL_TEXT("window", "Overview"), SL_TEXT("tasks", "Network"),
                                                 SL_TEXT("tasks", "Weights"),   SL_TEXT("tasks", "Files"),
                                                 SL_TEXT("tasks", "Test"),      SL_TEXT("tasks", "Two models")};
  return kTitles.at(static_cast<size_t>(task));
}

std::span<const PageInfo> pageTable() {
  return kPages;
}

}  // namespace savelens
