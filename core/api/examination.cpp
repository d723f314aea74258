#include "core/api/examination.h"

#include "core/analysis/network/ends.h"
#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {

ModelPtr openModel(const std::string& path, Progress& progress, Reading reading) {
  const bool isEager = reading == Reading::Everything && isBucketUrl(path);
  return openModel(isEager ? bucketFileSystem(path, reading) : diskFileSystem(), path, progress);
}

ModelPtr SeveralModels::open(const std::string& path, Progress& progress, Reading reading) const {
  return isUrl(path) ? openModel(path, progress, reading) : openModel(m_disk, path, progress);
}

void Examination::analyse(const Target& target) {
  if (!analysis || analysis->target != target) analysis = std::make_shared<const Analysis>(*model, target);
}

void Examination::readValues(ScanDepth depth, Progress& progress) {
  if (!scan) scan = std::make_shared<const ValueScan>(scanValues(*model, depth, progress));
}

void Examination::judge(const Target& target) {
  analyse(target);
  report = diagnose(*model, scan.get(), *analysis);
}

Message Examination::matchObstacle() const {
  const bool isReadable = model->hasFormat() && (knowsEveryKey(*model) || model->damage.empty());
  return analysis->match && isReadable ? analysis->match->obstacle : Message();
}

Lines Examination::loadingCode() const {
  if (!model->isLoadable() || !model->hasContent() || model->format->loadingCode == nullptr) return {};
  return model->format->loadingCode(*model, pythonString(model->tensorflowPath),
                                    [&] { return likelySignature(*model, 0); });
}

Examination examine(ModelPtr model, const Target& target, std::optional<ScanDepth> depth, Progress& progress) {
  Examination examination{std::move(model)};
  if (depth) examination.readValues(*depth, progress);
  if (!progress.cancelled()) examination.judge(target);
  return examination;
}

}  // namespace savelens
