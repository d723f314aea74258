#include "widgets/window/status_line.h"

#include <algorithm>

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

#include "core/storage/file_system.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

QString statusOf(const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  if (!model.hasFormat()) return {};
  QStringList parts{translated(model.format->title)};
  if (!model.containers.empty()) parts += translated({SL_TEXT("window", "in %1"), model.describePacking()});
  if (!model.writer.empty()) parts += translated({SL_TEXT("window", "written by %1"), model.writer});
  if (snapshot.scan && model.variableCount > 0 && model.fileSystem->outage().ok()) {
    const auto sound = std::ranges::count_if(std::span(*snapshot.scan).first(model.variableCount), &TensorScan::ok);
    parts +=
        translated({model.format->hasChecksums ? SL_TEXT("window", "checksums verified for %1 of %2 variables")
                                               : SL_TEXT("window", "%1 of %2 variables read; they have no checksums"),
                    sound, model.variableCount});
  }
  return parts.join(" · ");
}

}  // namespace

StatusLine::StatusLine(Document& document) {
  auto* status = new ElidedLabel;
  auto* path = new ElidedLabel(Qt::ElideMiddle);
  QLabel* caption = plainLabel(translated(SL_TEXT("window", "Path to load")), "small");
  QPushButton* copy = pushButton(translated(SL_TEXT("window", "Copy")), "copyPath", "small");
  setLook(this, "status");
  setLook(status, "small");
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  path->setObjectName("path");
  path->setFont(codeFont());
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(12, 3, 12, 3);
  layout->setSpacing(8);
  layout->addWidget(status);
  layout->addSpacing(16);
  layout->addStretch();
  for (QWidget* widget : std::initializer_list<QWidget*>{caption, path, copy}) layout->addWidget(widget);
  hide();
  connect(copy, &QPushButton::clicked, this, [&document] {
    QGuiApplication::clipboard()->setText(QString::fromStdString(document.snapshot()->model->tensorflowPath));
  });
  connect(&document, &Document::stageChanged, this, [=, this, &document] {
    const SnapshotPtr& snapshot = document.snapshot();
    setVisible(snapshot && snapshot->model->hasFormat());
    if (!snapshot) return;
    status->setText(statusOf(*snapshot));
    path->setText(shown(snapshot->model->tensorflowPath));
    for (QWidget* widget : std::initializer_list<QWidget*>{caption, path, copy})
      widget->setVisible(snapshot->model->isLoadable());
  });
}

}  // namespace savelens
