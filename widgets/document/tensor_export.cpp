#include "widgets/document/tensor_export.h"

#include <QProgressDialog>
#include <QTimer>

#include "core/edit/extract/extract.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"

namespace savelens {
namespace {

constexpr Text kExportValues = SL_TEXT("values", "Export the values");

/// Empty if all went as one would expect.
QString remarksOn(const ExtractResult& result) {
  constexpr size_t kMaxRemarks = 8;
  if (!result.failure.empty()) return translated(result.failure);
  QStringList lines;
  if (!result.gap.empty()) lines += translated(result.gap);
  for (const auto& [text, remarks] : {std::pair(SL_TEXT("values", "%1 was left out: %2."), &result.skipped),
                                      std::pair(SL_TEXT("values", "%1 was converted: %2."), &result.converted)}) {
    for (const ExtractResult::Remark& remark : std::span(*remarks).first(std::min(remarks->size(), kMaxRemarks)))
      lines += translated({text, remark.tensor, remark.reason});
    if (remarks->size() > kMaxRemarks)
      lines += translated({SL_TEXT("sheets", "and %1 more"), remarks->size() - kMaxRemarks});
  }
  return lines.join('\n');
}

void writeTensors(QWidget* parent, const ModelPtr& model, const std::vector<TensorId>& tensors, const std::string& path,
                  ArrayNaming naming) {
  constexpr int kSteps = 100;
  auto* dialog = new QProgressDialog(translated(SL_TEXT("values", "Writing the values…")),
                                     translated(SL_TEXT("verdict", "Cancel")), 0, kSteps + 1, parent);
  dialog->setMinimumDuration(400);
  auto* job = new Job;
  auto* timer = new QTimer(dialog);
  job->setParent(dialog);
  const auto finish = [=](const QString& remarks) {
    dialog->deleteLater();
    if (!remarks.isEmpty()) tell(parent, kExportValues, remarks);
  };
  QObject::connect(timer, &QTimer::timeout, dialog,
                   [=] { dialog->setValue(static_cast<int>(job->fraction() * kSteps)); });
  QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
  QObject::connect(job, &Job::failed, dialog, finish);
  timer->start(100);
  job->start(
      [=](Progress& progress) { return extractChosen(*model, tensors, tensors.size() > 1, path, progress, naming); },
      [=](const ExtractResult& result) { finish(remarksOn(result)); });
}

}  // namespace

void exportTensors(QWidget* parent, const Document& document, const Part& part, ArrayNaming naming) {
  const SnapshotPtr& snapshot = document.snapshot();
  std::vector<TensorId> tensors{part.id};
  QStringList endings{"npz", "safetensors"};
  if (part.kind == Part::Kind::Tensor) {
    endings.prepend("npy");
  } else {
    tensors = snapshot->outline->tensorScopes.leaves(part.id);
    for (TensorId& leaf : tensors) leaf = snapshot->outline->tensors[leaf];
    std::ranges::sort(tensors);
  }
  askWhereToSave(parent, translated(kExportValues), nameOf(*snapshot, part), endings,
                 [=](const QString& path) { writeTensors(parent, snapshot->model, tensors, toPath(path), naming); });
}

}  // namespace savelens
