#include "core/base/strings.h"
#include "core/formats/checkpoint/bundle_reader.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/formats/saved_model/saved_model_reader.h"
#include "core/model/network.h"
#include "core/model/protobuf/fields.h"

namespace savelens {
namespace {

absl::StatusOr<WrittenFiles> writeSavedModel(const Contents& contents, const Progress& progress) {
  if (!contents.metaGraph) return absl::InvalidArgumentError("no graph");
  absl::StatusOr<WrittenFiles> written =
      contents.keys.empty() ? WrittenFiles() : writeBundle(contents, kVariablesPrefix, progress);
  if (!written.ok()) return written;
  written->files["saved_model.pb"] = Splice(varintField(proto::SavedModel::saved_model_schema_version, 1))
                                         .append(bytesField(proto::SavedModel::meta_graphs, Splice(contents.metaGraph)))
                                         .toSource();
  written->open.clear();
  return written;
}

Lines loadingCode(const Model& model, const std::string& path, const std::function<Signature()>& /*ends*/) {
  if (model.graphs.empty()) return bundleCode(path);
  const Graph& graph = model.graphs[servingGraph(model)];
  Lines tags;
  for (const std::string& tag : graph.tags) tags.push_back(pythonString(tag));
  Lines lines{
      "import tensorflow as tf", "",
      "model = tf.saved_model.load(" + path + (model.graphs.size() > 1 ? ", tags=[" + joined(tags, ", ") + "])" : ")")};
  if (const uint32_t signature = servingSignature(graph); signature != kNone) {
    lines.push_back("predict = model.signatures[" + pythonString(graph.signatures[signature].name) + "]");
    lines.emplace_back("print(predict.structured_input_signature, predict.structured_outputs)");
  }
  return lines;
}

}  // namespace

constexpr Format kSavedModelFormat{.id = "saved_model",
                                   .title = SL_TEXT("model", "SavedModel"),
                                   .isNative = true,
                                   .isLoadedByTensorFlow = true,
                                   .hasChecksums = true,
                                   .read = readSavedModel,
                                   .conversion = "saved_model",
                                   .write = writeSavedModel,
                                   .loadingCode = loadingCode};

}  // namespace savelens
