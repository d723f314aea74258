#include "core/api/loading_code.h"

#include <algorithm>

#include <absl/strings/str_format.h>

#include "core/base/strings.h"
#include "core/drawing/diagram/ends.h"
#include "core/model/network.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

using Lines = std::vector<std::string>;

Lines ofSavedModel(const Model& model, const std::string& path) {
  const Graph& graph = model.graphs[servingGraph(model)];
  Lines tags;
  for (const std::string& tag : graph.tags) tags.push_back(pythonString(tag));
  Lines lines{"model = tf.saved_model.load(" + path +
              (model.graphs.size() > 1 ? ", tags=[" + joined(tags, ", ") + "])" : ")")};
  if (const uint32_t signature = servingSignature(graph); signature != kNone) {
    lines.push_back("predict = model.signatures[" + pythonString(graph.signatures[signature].name) + "]");
    lines.emplace_back("print(predict.structured_input_signature, predict.structured_outputs)");
  }
  return lines;
}

Lines ofMetaGraph(const Model& model, const std::string& path) {
  const Graph& graph = model.graphs.front();
  const bool restores = model.isTrainingCheckpoint();
  const std::string meta = restores ? pythonString(joinPath(model.folder, model.files[graph.file].name)) : path;
  Lines lines{"session = tf.compat.v1.Session(graph=tf.Graph())", "with session.graph.as_default():",
              "    saver = tf.compat.v1.train.import_meta_graph(" + meta + ", clear_devices=True)"};
  if (restores) lines.push_back("    saver.restore(session, " + path + ")");
  return lines;
}

Lines ofCheckpoint(const std::string& path) {
  return {"reader = tf.train.load_checkpoint(" + path + ")",
          "for key, shape in sorted(reader.get_variable_to_shape_map().items()):",
          "    print(key, shape)  # reader.get_tensor(key) gives the values"};
}

Lines ofGraphDef(const Model& model, const std::string& path) {
  constexpr size_t kMostEnds = 8;
  const bool isText = model.files[model.graphs.front().file].isText;
  Lines lines{"with tf.io.gfile.GFile(" + path + ", \"rb\") as file:",
              isText ? "    graph_def = text_format.Parse(file.read(), tf.compat.v1.GraphDef())"
                     : "    graph_def = tf.compat.v1.GraphDef.FromString(file.read())",
              "with tf.Graph().as_default() as graph:", "    tf.import_graph_def(graph_def, name=\"\")"};
  const Signature likely = likelySignature(model, 0);
  for (const auto& [variable, tensors] : {std::pair("inputs", &likely.inputs), std::pair("outputs", &likely.outputs)}) {
    Lines names;
    for (const SignatureTensor& tensor : std::span(*tensors).first(std::min(tensors->size(), kMostEnds)))
      names.push_back(pythonString(tensor.tensor));
    if (!names.empty())
      lines.push_back(variable + (" = [graph.get_tensor_by_name(name) for name in [" + joined(names, ", ") + "]]"));
    if (tensors->size() > kMostEnds) lines.back() += "  # and " + std::to_string(tensors->size() - kMostEnds) + " more";
  }
  return lines;
}

Lines ofKeras(const Model& model, const std::string& path) {
  if (model.keras->config.empty())
    return {"import h5py", "", "# The file has weights alone: build the model, and call its load_weights.",
            "with h5py.File(" + path + ") as file:", "    file.visit(print)"};
  return {model.keras->version.starts_with("3.") ? "import keras" : "import tf_keras as keras", "",
          "model = keras.models.load_model(" + path + ", compile=False)", "model.summary()"};
}

}  // namespace

std::string pythonString(std::string_view bytes) {
  const bool isText = printable(bytes) == bytes;
  std::string literal = isText ? "\"" : "b\"";
  for (const char c : bytes) {
    const auto byte = static_cast<uint8_t>(c);
    if (c == '"' || c == '\\') literal += '\\';
    literal += isText || (byte >= ' ' && byte <= '~') ? std::string(1, c) : absl::StrFormat("\\x%02x", byte);
  }
  // Python's own spelling of a name that is no text.
  return literal + (isText ? "\"" : R"py(".decode(errors="surrogateescape"))py");
}

Lines loadingCode(const Model& model) {
  if (!model.isLoadable() || !model.hasContent()) return {};
  const std::string path = pythonString(model.tensorflowPath);
  if (model.keras) return ofKeras(model, path);
  Lines lines{"import tensorflow as tf", ""};
  Lines body;
  if (model.graphs.empty() || (model.isTrainingCheckpoint() && !model.graphs.front().saver)) {
    body = ofCheckpoint(path);
  } else if (model.format == Format::GraphDef) {
    if (model.files[model.graphs.front().file].isText)
      lines.insert(lines.begin() + 1, "from google.protobuf import text_format");
    body = ofGraphDef(model, path);
  } else {
    body = model.format == Format::SavedModel ? ofSavedModel(model, path) : ofMetaGraph(model, path);
  }
  lines.insert(lines.end(), body.begin(), body.end());
  return lines;
}

}  // namespace savelens
