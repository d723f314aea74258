#include "widgets/window/target_chooser.h"

#include <ranges>

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/document/document.h"

namespace savelens {

TargetChooser::TargetChooser(Document& document) {
  auto* gpus = new QComboBox;
  gpus->setObjectName("gpus");
  gpus->setAccessibleName(translated(SL_TEXT("window", "GPUs of the target machine")));
  gpus->addItem(translated(SL_TEXT("window", "this machine")));
  for (const uint32_t count : {0U, 1U, 2U, 3U, 4U, 6U, 8U, 16U}) gpus->addItem(translated(describeGpus(count)), count);
  auto* versions = new QComboBox;
  versions->setObjectName("tensorflow");
  versions->setAccessibleName(translated(SL_TEXT("window", "TensorFlow of the target machine")));
  for (const Release& release : std::views::reverse(releases()))
    versions->addItem("TensorFlow " + shown(release.name), shown(release.name));

  if (document.target().gpus) gpus->setCurrentIndex(gpus->findData(*document.target().gpus));
  versions->setCurrentIndex(std::max(0, versions->findData(shown(document.target().tensorflow))));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(14, 0, 0, 0);
  layout->setSpacing(8);
  layout->addWidget(plainLabel(translated(SL_TEXT("window", "Must load on")), "faint"));
  for (QComboBox* box : {gpus, versions}) {
    layout->addWidget(box);
    connect(box, &QComboBox::activated, this, [&document, gpus, versions] {
      const QVariant count = gpus->currentData();
      document.setTarget(
          {count.isValid() ? std::optional(count.toUInt()) : std::nullopt,
           versions->currentIndex() == 0 ? std::string() : versions->currentData().toString().toStdString(),
           document.target().against});
    });
  }
  connect(&document, &Document::modelChanged, this, [this, &document, gpus] {
    const Model* model = document.snapshot() ? document.snapshot()->model.get() : nullptr;
    // The release of TensorFlow decides which Keras there is.
    setVisible(model != nullptr &&
               (model->hasOps() || (model->format->isLoadedByTensorFlow && !model->format->isNative)));
    gpus->setVisible(model != nullptr && model->hasOps());
  });
}

}  // namespace savelens
