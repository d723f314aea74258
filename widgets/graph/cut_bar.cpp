#include "widgets/graph/cut_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/graph/graph_canvas.h"

namespace savelens {
namespace {

using End = CutRequest::End;

/// The last tensor that leaves the box. For one of the network's outputs, the one that enters it.
std::optional<End> endOf(const Diagram& diagram, ItemId item) {
  std::vector<uint32_t> inside = diagram.scopes.leaves(item);
  std::ranges::sort(inside);
  const Diagram::Vertex& last = diagram.vertices[inside.back()];
  const bool isResult = !last.node.valid();
  const Wire* found = nullptr;
  for (const Wire& wire : diagram.wires) {
    const bool leaves = std::ranges::binary_search(inside, wire.from) && !std::ranges::binary_search(inside, wire.to);
    if (!wire.control && (isResult ? wire.to == inside.back() : leaves) &&
        (found == nullptr || wire.from > found->from))
      found = &wire;
  }
  const Diagram::Vertex& source = found != nullptr ? diagram.vertices[found->from] : last;
  if (!source.node.valid()) return std::nullopt;
  const Outlet outlet{source.site(), found != nullptr ? found->port : 0};
  const std::string name =
      diagram.tree->nameOf(outlet.site) + (outlet.port > 0 ? ':' + std::to_string(outlet.port) : "");
  const bool hasKey = isResult || (source.role == Diagram::Role::Input && !source.isStacked);
  return End{name, hasKey ? std::string(isResult ? last.name : source.name) : "", outlet};
}

struct Preview {
  CutOutline outline;
  std::vector<bool> kept;  ///< For each item.
  std::vector<std::pair<ItemId, std::string>> flags;
};

Preview previewOf(const Diagram& diagram, const CutRequest& cut) {
  Preview preview{outlineCut(diagram.tree->model(), cut)};
  const CutOutline& outline = preview.outline;
  if (diagram.source != cut.source) return preview;
  const auto keep = [&](uint32_t vertex) {
    for (ItemId item = diagram.scopes.itemOf(vertex); item != kNone && !preview.kept[item];
         item = diagram.scopes[item].parent)
      preview.kept[item] = true;
  };
  if (!outline.keeps.empty()) preview.kept.resize(diagram.scopes.size());
  for (uint32_t vertex = 0; vertex < diagram.size(); ++vertex) {
    const Site site = diagram.vertices[vertex].site();
    if (!site.valid()) {
      if (cut.outputs.empty() && !outline.keeps.empty()) keep(vertex);
      continue;
    }
    if (const uint32_t number = diagram.tree->numberOf(site); number < outline.keeps.size() && outline.keeps[number])
      keep(vertex);
    const auto isHere = [&](const End& end) { return end.outlet.site == site; };
    if (std::ranges::any_of(cut.inputs.empty() ? outline.inputs : cut.inputs, isHere))
      preview.flags.emplace_back(diagram.scopes.itemOf(vertex), translated(SL_TEXT("graph", "input")).toStdString());
    if (std::ranges::any_of(cut.outputs.empty() ? outline.outputs : cut.outputs, isHere))
      preview.flags.emplace_back(diagram.scopes.itemOf(vertex), translated(SL_TEXT("graph", "output")).toStdString());
  }
  return preview;
}

}  // namespace

CutBar::CutBar(Document& document, GraphCanvas& canvas)
    : m_document(document), m_canvas(canvas), m_words(plainLabel({})) {
  m_words->setObjectName("cut");
  m_words->setWordWrap(true);
  QPushButton* clear = pushButton(translated(SL_TEXT("graph", "Clear the marks")), "clearCut");
  QPushButton* write = pushButton(translated(SL_TEXT("graph", "Export…")), "exportCut", "primary");
  QWidget* row = strip({m_words, clear, write}, "toolbar");
  qobject_cast<QBoxLayout*>(row->layout())->setStretchFactor(m_words, 1);
  stack(this, {row});
  connect(clear, &QPushButton::clicked, this, [this] { m_document.setCut({}); });
  connect(write, &QPushButton::clicked, &document, &Document::cutRequested);
  connect(&document, &Document::cutChanged, this, &CutBar::refresh);
  connect(&m_job, &Job::failed, &document, &Document::failed);
  hide();
}

bool CutBar::canMark() const {
  const ScenePtr& scene = m_canvas.scene();
  return scene && scene->snapshot->model->hasOps() && scene->diagram().source.body.function == kNone;
}

void CutBar::toggle(std::vector<CutRequest::End> CutRequest::* side) {
  const std::optional<End> end = canMark() && m_canvas.selected() != kNone
                                     ? endOf(m_canvas.scene()->diagram(), m_canvas.selected())
                                     : std::nullopt;
  if (!end) return;
  CutRequest cut = m_document.cut();
  if (const NetworkSource source = m_canvas.scene()->diagram().source; cut.source != source) cut = {.source = source};
  if (std::erase_if(cut.*side, [&](const End& one) { return one.outlet == end->outlet; }) == 0)
    (cut.*side).push_back(*end);
  m_document.setCut(std::move(cut));
}

void CutBar::refresh() {
  const CutRequest& cut = m_document.cut();
  const bool hasMarks = m_canvas.scene() && !(cut.inputs.empty() && cut.outputs.empty());
  setVisible(hasMarks);
  m_job.abandon();
  if (!hasMarks) return m_canvas.setCut({}, {});
  m_job.start([scene = m_canvas.scene(), cut](Progress&) { return previewOf(scene->diagram(), cut); },
              [this](Preview preview) {
                const CutOutline& outline = preview.outline;
                const bool holds = outline.obstacle.empty();
                m_words->setText(
                    translated(holds ? Message(SL_TEXT("graph", "Inputs: %1  ·  Outputs: %2  ·  Nodes that stay: %3"),
                                               outline.inputs.size(), outline.outputs.size(), outline.nodes)
                                     : outline.obstacle));
                m_words->setProperty("look", holds ? "" : "error");
                m_words->style()->polish(m_words);
                m_canvas.setCut(std::move(preview.kept), std::move(preview.flags));
              });
}

}  // namespace savelens
