#include <set>

#include <absl/strings/ascii.h>

#include "core/base/endian.h"
#include "core/base/strings.h"
#include "core/formats/keras/migration.h"
#include "core/formats/keras/read/readers.h"
#include "core/platform/path.h"
#include "core/storage/packed/archive.h"
#include "core/storage/packed/packing.h"

namespace savelens {
namespace {

bool beginsLikeKeras(std::string_view zip) {
  constexpr size_t kNameLength = 26;
  constexpr size_t kName = 30;
  if (zip.size() < kName) return false;
  const std::string_view first = zip.substr(kName, loadLittleEndian<uint16_t>(&zip[kNameLength]));
  return first == "metadata.json" || first == "config.json" || first == "variables.h5" || first == "model.weights.h5";
}

/// By the names in the directory at its end, or by the first name if that is cut off.
bool isKerasZip(const ByteSource& zip, bool /*asLastResort*/) {
  constexpr uint64_t kLongestDirectory = uint64_t{64} << 10U;
  constexpr size_t kNameLength = 28;
  constexpr size_t kName = 46;
  const std::string head = zip.readRange({0, 512});
  if (!head.starts_with("PK\x03\x04")) return false;
  const std::string tail = zip.readRange({zip.size() - std::min(zip.size(), kLongestDirectory), kLongestDirectory});
  const size_t end = tail.rfind("PK\x05\x06");
  if (end == std::string::npos) return beginsLikeKeras(head);
  bool hasConfig = false;
  bool hasWeights = false;
  for (size_t at = tail.find("PK\x01\x02"); at < end && at + kName < tail.size();
       at = tail.find("PK\x01\x02", at + 1)) {
    const std::string_view name =
        std::string_view(tail).substr(at + kName, loadLittleEndian<uint16_t>(&tail[at + kNameLength]));
    hasConfig = hasConfig || name == "config.json";
    hasWeights = hasWeights || name == "variables.h5" || name.starts_with("model.weights.");
  }
  return hasConfig && (hasWeights || tail.find("metadata.json") != std::string::npos) &&
         tail.find("saved_model.pb") == std::string::npos;
}

bool isHdf5(const ByteSource& file, bool asLastResort) {
  return asLastResort ? startOfHdf5(file).has_value() : file.readRange({0, kHdf5Signature.size()}) == kHdf5Signature;
}

Lines loadingCode(const Model& model, const std::string& path, const std::function<Signature()>& /*ends*/) {
  if (model.lacksLayers)
    return {"import h5py", "", "# The file has weights alone: build the model, and call its load_weights.",
            "with h5py.File(" + path + ") as file:", "    file.visit(print)"};
  const KerasFacts& facts = *kerasFacts(model);
  Lines lines{facts.writer.isKeras2 ? "import tf_keras as keras" : "import keras", ""};
  Lines entries;
  std::set<std::string> seen;
  for (const keras::OwnCode& code : keras::ownCodeIn(facts)) {
    const bool isRegistered = code.layer != nullptr && code.layer->isCustom && !code.layer->registeredName.empty();
    const std::string key = isRegistered ? code.layer->registeredName : code.name;
    // A name from the file is code only if it is nothing but a name.
    const std::string name = code.name.substr(code.name.find('>') + 1);
    const bool isPlain =
        !name.empty() && std::ranges::all_of(name, [](char sign) { return absl::ascii_isalnum(sign) || sign == '_'; });
    if (!code.isLambda && seen.insert(key).second)
      entries.push_back(pythonString(key) + ": " + (isPlain ? name : "..."));
  }
  if (!entries.empty()) lines.push_back("custom_objects = {" + joined(entries, ", ") + "}  # Your own code");
  const std::string more = entries.empty() ? ")" : ", custom_objects)";
  if (facts.form == KerasFacts::Form::Json) {
    lines.push_back("model = keras.models.model_from_json(open(" + path + ").read()" + more);
    if (!facts.lacksWeights)
      lines.push_back("model.load_weights(" + pythonString(joinPath(model.folder, model.files.at(1).name)) + ')');
  } else {
    lines.push_back("model = keras.models.load_model(" + path + more);
  }
  lines.emplace_back("model.summary()");
  return lines;
}

}  // namespace

constexpr Format kKerasH5Format{.id = "keras_h5",
                                .title = SL_TEXT("model", "Keras file (HDF5)"),
                                .isLoadedByTensorFlow = true,
                                .loadsByLayer = true,
                                .description = SL_TEXT("formats", "an HDF5 file, as written by Keras"),
                                .fileRole = "keras",
                                .endings = ".h5 .hdf5",
                                .recognise = isHdf5,
                                .mainFileOf = keras::mainFileOf,
                                .truncationError = "truncated file: eof = …",
                                .otherFormatError = "file signature not found",
                                .read = keras::readKerasFile,
                                .refill = keras::refillKerasFile,
                                .summarize = keras::summarizeLayers,
                                .loadingCode = loadingCode};

constexpr Format kKerasArchiveFormat{
    .id = "keras_archive",
    .title = SL_TEXT("model", "Keras file (zip)"),
    .isLoadedByTensorFlow = true,
    .loadsByLayer = true,
    .description = SL_TEXT("formats", "a .keras file"),
    .fileRole = "keras",
    .endings = ".keras",
    .recognise = isKerasZip,
    .truncationError = "File not found: … `.keras` zip file.",
    .otherFormatError = "File not found: filepath=%1. Please ensure the file is an accessible `.keras` zip file.",
    .read = keras::readKerasFile,
    .readInSavedModel = keras::readLayersOfSavedModel,
    .conversion = "keras",
    .write = keras::writeArchive,
    .refill = keras::refillKerasFile,
    .summarize = keras::summarizeLayers,
    .failsChecksum = failsZipChecksum,
    .loadingCode = loadingCode};

constexpr Format kKerasJsonFormat{.id = "keras_json",
                                  .title = SL_TEXT("model", "Keras model (JSON)"),
                                  .isLoadedByTensorFlow = true,
                                  .loadsByLayer = true,
                                  .description = SL_TEXT("formats", "the JSON of a Keras model"),
                                  .fileRole = "keras",
                                  .recognise = keras::isModelJson,
                                  .read = keras::readKerasFile,
                                  .refill = keras::refillKerasFile,
                                  .blankVariables = keras::blankVariablesOf,
                                  .summarize = keras::summarizeLayers,
                                  .loadingCode = loadingCode};

}  // namespace savelens
