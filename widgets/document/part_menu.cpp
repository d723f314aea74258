#include "widgets/document/part_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include "widgets/common/text.h"
#include "widgets/document/document.h"
#include "widgets/document/part_names.h"
#include "widgets/document/tensor_export.h"

namespace savelens {

QMenu* passingMenu(QWidget* parent) {
  auto* menu = new QMenu(parent);
  menu->setObjectName("contextMenu");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  return menu;
}

void addPartActions(QMenu* menu, Document& document, const Part& part) {
  using enum Part::Kind;
  const Snapshot& snapshot = *document.snapshot();
  QObject::connect(&document, &Document::modelChanged, menu, &QMenu::close);
  const auto addShowing = [&](Text title, const Part& shownPart, Page page) {
    menu->addAction(translated(title), &document, [&document, shownPart, page] {
      document.select(shownPart, Document::Reveal::No);
      emit document.pageRequested(page);
    });
  };
  const QString name = part.kind == Tensor ? shown(snapshot.model->tensors[part.id].name) : nameOf(snapshot, part);
  menu->addAction(
      translated(part.kind == Tensor ? SL_TEXT("menu", "Copy the &key") : SL_TEXT("menu", "Copy the &name")), menu,
      [name] { QGuiApplication::clipboard()->setText(name); });
  const TensorId tensor = snapshot.tensorOf(part);
  if (tensor != kNone) addShowing(SL_TEXT("menu", "Show the &values"), {Tensor, tensor}, Page::Values);
  if (part.kind == Tensor && snapshot.outline->links.nodeOf(part.id).valid())
    addShowing(SL_TEXT("menu", "Show in the &graph"), part, Page::Graph);
  if (part.kind == File || part.kind == Tensor ||
      (part.kind == Node && snapshot.model->hasOps() &&
       !snapshot.model->files[snapshot.model->graphs[part.body.graph].file].isText))
    addShowing(SL_TEXT("menu", "Show the &bytes"), part, Page::Bytes);
  if (part.kind == Tensor || (part.kind == TensorScope && !snapshot.outline->tensors.empty()))
    menu->addAction(translated(SL_TEXT("menu", "&Export the values…")), &document,
                    [parent = menu->parentWidget(), &document, part] { exportTensors(parent, document, part); });
  if (part.kind == TensorScope && snapshot.model->hasLabels())
    menu->addAction(translated(SL_TEXT("menu", "Export them under their variables' &names…")), &document,
                    [parent = menu->parentWidget(), &document, part] {
                      exportTensors(parent, document, part, ArrayNaming::Labels);
                    });
}

void addGroupingActions(QMenu* menu, Document& document) {
  if (!document.snapshot() || document.snapshot()->model->findVariable(kObjectGraphKey) == kNone) return;
  menu->addSeparator();
  for (const auto& [title, grouping] :
       {std::pair(SL_TEXT("menu", "Group variables by &scope"), TensorGrouping::ByScope),
        std::pair(SL_TEXT("menu", "Group variables by &object"), TensorGrouping::ByObject)}) {
    QAction* action = menu->addAction(translated(title), &document,
                                      [&document, grouping = grouping] { document.setGrouping(grouping); });
    action->setCheckable(true);
    action->setChecked(document.grouping() == grouping);
  }
}

}  // namespace savelens
