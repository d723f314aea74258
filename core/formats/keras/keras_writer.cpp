#include "core/base/reason.h"
#include "core/formats/keras/config.h"
#include "core/formats/keras/keras.h"
#include "core/storage/packed/archive.h"
#include "core/storage/spliced_source.h"

namespace savelens {

absl::StatusOr<SourcePtr> withoutNeedlessSettings(const Model& model, Progress& progress) {
  const KerasFacts& facts = kerasFacts(model);
  const SourcePtr& file = model.files.front().content;
  keras::Json config = *keras::parseConfig(facts.config);
  keras::dropNeedlessSettings(config);
  std::string text = keras::configText(config);
  if (model.format == &kKerasH5Format) {
    // Padded to its old length, so that no other byte of the file has to move.
    const uint64_t end = facts.configOffset + facts.config.size();
    if (text.size() > facts.config.size())
      return makeError(absl::StatusCode::kInternal, SL_TEXT("reasons", "the new config is longer than the old"));
    text.resize(facts.config.size(), ' ');
    return Splice()
        .append(file, {0, facts.configOffset})
        .append(std::move(text))
        .append(file, {end, file->size() - end})
        .toSource();
  }
  // A new zip would give damaged weights a checksum that fits them.
  if (absl::Status status = verifyZip(*file, progress); !status.ok()) return status;
  Allowance allowance(file->size(), progress);
  Container zip;
  Members members;
  if (absl::Status status = readArchive(file, allowance, zip, members); !status.ok()) return status;
  members["config.json"] = memorySource(std::move(text));
  return writeZip(members);
}

}  // namespace savelens
