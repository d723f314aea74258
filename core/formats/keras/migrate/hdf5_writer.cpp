#include <absl/strings/escaping.h>

#include "core/base/machine_failure.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/formats/keras/migrate/steps.h"
#include "core/platform/child_process.h"
#include "core/storage/spliced_source.h"

// The helper is given these lines, with all text in hexadecimal:
//
//   group NAME
//   dataset NAME TYPE SIZE...
//
// It answers:
//
//   values OFFSET        for each dataset, where its values belong
//   page OFFSET BYTES    the rest of the file, in order, with zeros between
//   size BYTES           at the end; or else: error TEXT
namespace savelens::keras {
namespace {

struct Layout {
  std::vector<uint64_t> places;
  Splice structure;
  std::optional<uint64_t> size;
  std::string error;

  void padTo(uint64_t offset) {
    static const SourcePtr kZeros = sourceOf(UINT64_MAX, [](uint64_t, std::span<char> buffer) {
      std::ranges::fill(buffer, '\0');
      return buffer.size();
    });
    if (offset > structure.size()) structure.append(kZeros, {0, offset - structure.size()});
  }

  void take(std::string_view line) {
    const std::vector<std::string_view> words = split(line, ' ');
    if (words.size() < 2) return;
    const uint64_t number = parseDigits(words[1]).value_or(0);
    if (words[0] == "values") places.push_back(number);
    if (words[0] == "page" || words[0] == "size") padTo(number);
    if (words[0] == "page") structure.append(absl::HexStringToBytes(std::string(words.back())));
    if (words[0] == "size") size = number;
    if (words[0] == "error") error = absl::HexStringToBytes(std::string(words[1]));
  }
};

}  // namespace

absl::StatusOr<SourcePtr> writeHdf5(const std::vector<std::string>& groups, const std::vector<Dataset>& datasets,
                                    const Progress& progress) {
  Command command{programBeside("savelens-hdf5"), {"--lay-out"}};
  for (const std::string& group : groups) command.input += "group " + absl::BytesToHexString(group) + '\n';
  for (const Dataset& dataset : datasets) {
    command.input += "dataset " + absl::BytesToHexString(dataset.path) + ' ' + dtypeName(dataset.dtype);
    for (const int64_t size : dataset.shape.dims) command.input += ' ' + std::to_string(size);
    command.input += '\n';
  }
  Layout layout;
  const ChildEnd end = runChild(command, progress, [&](std::string_view line) { layout.take(line); });
  const Message failure = Message(SL_TEXT("migrate", "%1 could not write the weights."), command.program)
                              .then(layout.error.empty() ? end.describe() : Message::verbatim(layout.error));
  if (end.kind == ChildEnd::Kind::NotStarted) throw MachineFailure(failure);
  if (!layout.size || layout.places.size() != datasets.size()) return makeError(absl::StatusCode::kInternal, failure);

  std::map<uint64_t, const Dataset*> byPlace;
  for (size_t i = 0; i < datasets.size(); ++i)
    if (datasets[i].range.size > 0) byPlace[layout.places[i]] = &datasets[i];
  const SourcePtr structure = layout.structure.toSource();
  Splice file;
  for (const auto& [place, dataset] : byPlace)
    file.append(structure, {file.size(), place - file.size()}).append(dataset->source, dataset->range);
  return file.append(structure, {file.size(), *layout.size - file.size()}).toSource();
}

}  // namespace savelens::keras
