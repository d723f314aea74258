#include "core/base/strings.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/common/contents.h"
#include "core/formats/graph/graph_file.h"
#include "core/model/protobuf/fields.h"
#include "core/storage/spliced_source.h"

namespace savelens {
namespace {

/// People and their scripts take ".pb" for binary and ".pbtxt" for text.
void checkGraphName(const ReadContext& context, FileId id, bool isText) {
  ModelFile& file = context.file(id);
  const std::string_view wrong = isText ? ".pb" : ".pbtxt";
  if (!endsWithIgnoringCase(file.name, wrong)) return;
  file.properName = file.name.substr(0, file.name.size() - wrong.size()) + (isText ? ".pbtxt" : ".pb");
  context.addDamage(Damage::Kind::WrongName, id);
}

void readLoneGraph(const ReadContext& context, const Location& /*location*/) {
  const Content content = sniffContent(context.file(0).content);
  if (content.kind == Content::Kind::GraphDef) checkGraphName(context, 0, content.isText);
  readGraphFile(context, 0, content);
  Model& model = context.model;
  const auto isVariable = [](const Node& node) { return node.op.starts_with("Var"); };
  if (model.graphs.empty() || std::ranges::none_of(model.graphs.front().top.nodes, isVariable)) return;
  const Steps steps = surveySteps(context.fileSystem(), model.folder);
  if (const Step* step = latestStep(steps, nullptr)) model.checkpointBeside = step->name;
}

absl::StatusOr<WrittenFiles> writeMetaGraph(const Contents& contents, const Progress& /*progress*/) {
  if (!contents.metaGraph) return absl::InvalidArgumentError("no graph");
  return WrittenFiles{{{contents.name + ".meta", contents.metaGraph}}, contents.name + ".meta"};
}

absl::StatusOr<WrittenFiles> writeGraphDef(const Contents& contents, const Progress& /*progress*/) {
  if (!contents.metaGraph) return absl::InvalidArgumentError("no graph");
  ReadWindow window(*contents.metaGraph);
  Splice graph;
  for (const Field& field : Fields(window))
    if (field.isBytes(proto::MetaGraphDef::graph_def)) graph.append(contents.metaGraph, field.payload);
  return WrittenFiles{{{contents.name + ".pb", graph.toSource()}}, contents.name + ".pb"};
}

Lines graphDefCode(const Model& model, const std::string& path, const std::function<Signature()>& ends) {
  constexpr size_t kMaxEnds = 8;
  if (model.graphs.empty()) return {};
  const bool isText = model.files[model.graphs.front().file].isText;
  Lines lines{"import tensorflow as tf",
              "",
              "with tf.io.gfile.GFile(" + path + ", \"rb\") as file:",
              isText ? "    graph_def = text_format.Parse(file.read(), tf.compat.v1.GraphDef())"
                     : "    graph_def = tf.compat.v1.GraphDef.FromString(file.read())",
              "with tf.Graph().as_default() as graph:",
              "    tf.import_graph_def(graph_def, name=\"\")"};
  if (isText) lines.insert(lines.begin() + 1, "from google.protobuf import text_format");
  const Signature likely = ends();
  for (const auto& [variable, tensors] : {std::pair("inputs", &likely.inputs), std::pair("outputs", &likely.outputs)}) {
    Lines names;
    for (const SignatureTensor& tensor : std::span(*tensors).first(std::min(tensors->size(), kMaxEnds)))
      names.push_back(pythonString(tensor.tensor));
    if (!names.empty())
      lines.push_back(variable + (" = [graph.get_tensor_by_name(name) for name in [" + joined(names, ", ") + "]]"));
    if (tensors->size() > kMaxEnds) lines.back() += "  # and " + std::to_string(tensors->size() - kMaxEnds) + " more";
  }
  return lines;
}

}  // namespace

SourcePtr metaGraphOf(const Model& model, uint32_t graph) {
  const Graph& own = model.graphs[graph];
  const SourcePtr& file = model.files[own.file].bytes();
  if (own.sections.empty()) return bytesField(proto::MetaGraphDef::graph_def, Splice(file)).toSource();
  ReadWindow window(*file);
  return own.field.size == 0 ? file : Splice().append(file, Fields(window, own.field).begin()->payload).toSource();
}

Lines metaGraphCode(const std::string& path) {
  return {"import tensorflow as tf", "", "session = tf.compat.v1.Session(graph=tf.Graph())",
          "with session.graph.as_default():",
          "    saver = tf.compat.v1.train.import_meta_graph(" + path + ", clear_devices=True)"};
}

constexpr Format kMetaGraphFormat{
    .id = "meta_graph",
    .title = SL_TEXT("model", "Meta graph"),
    .isNative = true,
    .isLoadedByTensorFlow = true,
    .hasChecksums = true,
    .read = readLoneGraph,
    .write = writeMetaGraph,
    .loadingCode = [](const Model&, const std::string& path, const auto&) { return metaGraphCode(path); }};

constexpr Format kGraphDefFormat{.id = "graph_def",
                                 .title = SL_TEXT("model", "GraphDef"),
                                 .isNative = true,
                                 .isLoadedByTensorFlow = true,
                                 .hasChecksums = true,
                                 .read = readLoneGraph,
                                 .conversion = "frozen",
                                 .write = writeGraphDef,
                                 .loadingCode = graphDefCode};

}  // namespace savelens
