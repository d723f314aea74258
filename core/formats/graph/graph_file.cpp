#include "core/formats/graph/graph_file.h"

#include "core/base/parallel.h"
#include "core/formats/common/limits.h"
#include "core/formats/graph/graph_reader.h"
#include "core/model/protobuf/check_message.h"
#include "core/model/protobuf/text_format.h"
#include "core/storage/line_ends.h"

namespace savelens {
namespace {

Format formatOf(const Content& content) {
  if (content.kind == Content::Kind::SavedModel) return Format::SavedModel;
  return content.kind == Content::Kind::MetaGraph ? Format::MetaGraph : Format::GraphDef;
}

/// The part of the file's wire bytes that can be trusted, and whether that is the whole message.
struct SoundPart {
  uint64_t size = 0;
  bool complete = false;
};

/// How far the reading of a model had come.
class Bookmark {
 public:
  explicit Bookmark(Model& model)
      : m_model(model), m_graphs(model.graphs.size()), m_tensors(model.tensors.size()), m_damage(model.damage.size()) {}

  void rewind() const {
    m_model.graphs.resize(m_graphs);
    m_model.tensors.resize(m_tensors);
    m_model.damage.resize(m_damage);
  }

 private:
  Model& m_model;
  size_t m_graphs;
  size_t m_tensors;
  size_t m_damage;
};

/// A value may hold any bytes, but a name must be UTF-8.
void checkStrayNames(const Reading& reading, FileId id, const MessageType& type) {
  const std::vector<Damage>& damage = reading.model.damage;
  if (damage.empty() || damage.back().kind != Damage::Kind::StrayBytesInStrings || damage.back().file != id) return;
  std::optional<ParseFault> fault = checkMessage(*reading.file(id).wire, type, reading.progress);
  if (!fault) return;
  fault->line = damage.back().fault.line;
  fault->column = damage.back().fault.column;
  reading.addFault(id, *fault);
}

SoundPart convertText(const Reading& reading, FileId id, const MessageType& type) {
  if (reading.file(id).size >= kProtobufLimit) {
    reading.addDamage(Damage::Kind::Over2GiB, id);
    return {};
  }
  ParsedText parsed = textToWire(reading.readText(id), type, reading.progress);
  if (parsed.fault) reading.addFault(id, *parsed.fault);
  reading.file(id).wire = memorySource(std::move(parsed.wire));
  if (!parsed.fault) checkStrayNames(reading, id, type);
  return {reading.file(id).wire->size(), !parsed.fault};
}

/// A file that is cut between two fields still parses. It shows only if the graph itself is gone.
void requireGraphDef(const Reading& reading, FileId id, Format format, const Fields& root) {
  if (format == Format::GraphDef) return;
  const Fields metaGraph = format == Format::SavedModel ? root.bytes(2).fields() : root;
  if (metaGraph.bytes(2).number != 0) return;
  reading.addFault(id, {.truncated = true,
                        .offset = reading.file(id).size,
                        .fieldPath = format == Format::SavedModel ? "meta_graphs" : "graph_def",
                        .reason = SL_TEXT("formats", "the graph itself is absent")});
}

void readSoundPart(const Reading& reading, FileId id, Format format, SoundPart sound) {
  const SourcePtr bytes = reading.file(id).bytes();
  if (sound.size == 0) return;
  reading.progress.begin(sound.size);
  ReadWindow window(*bytes);
  const Fields root(window, {0, sound.size});
  if (sound.complete) requireGraphDef(reading, id, format, root);
  if (format == Format::GraphDef) {
    GraphReader reader(reading, id, sound.complete);
    reader.readGraphDef(root);
    return reader.finish();
  }
  if (format == Format::MetaGraph) return readMetaGraph(reading, id, root, sound.complete);
  for (const Field& field : root) {
    if (!field.isBytes(2)) continue;
    readMetaGraph(reading, id, field.fields(), sound.complete);
    reading.model.graphs.back().field = field.range();
  }
}

/// Reads the file as if it were sound while another core checks it, and starts again if it was not.
void readBinary(const Reading& reading, FileId id, Format format) {
  // Every sound graph has an LF of its own within a few bytes: it is the tag of a node's name.
  const SourcePtr undone = withoutInsertedCarriageReturns(reading.file(id).content);
  if (undone) reading.putRight(id, undone);
  const SourcePtr content = reading.file(id).content;
  if (content->size() >= kProtobufLimit) reading.addDamage(Damage::Kind::Over2GiB, id);
  const Bookmark start(reading.model);
  std::optional<ParseFault> fault;
  inParallel([&] { readSoundPart(reading, id, format, {content->size(), true}); },
             [&] { fault = checkMessage(*content, graphMessageType(format), reading.progress); });
  if (!fault) {
    if (undone) reading.addDamage(Damage::Kind::LineEndsConverted, id);
    return;
  }
  start.rewind();
  if (undone) {
    reading.addDamage(Damage::Kind::MangledAsText, id,
                      SL_TEXT("formats", "every LF follows a CR, and taking those out does not restore the file"));
  } else if (reading.rejectIfDecodedAsText(id)) {
    return;
  } else {
    reading.addFault(id, *fault);
  }
  readSoundPart(reading, id, format, {fault->truncated ? content->size() : fault->offset, false});
}

}  // namespace

const MessageType& graphMessageType(Format format) {
  if (format == Format::SavedModel) return Schema::get().message("tensorflow.SavedModel");
  return Schema::get().message(format == Format::GraphDef ? "tensorflow.GraphDef" : "tensorflow.MetaGraphDef");
}

void readGraphFile(const Reading& reading, FileId id, const Content& content) {
  const Format format = formatOf(content);
  const Bookmark start(reading.model);
  try {
    if (!content.isText) return readBinary(reading, id, format);
    readSoundPart(reading, id, format, convertText(reading, id, graphMessageType(format)));
  } catch (const Limit& limit) {
    start.rewind();
    reading.addDamage(Damage::Kind::OverLimit, id, limit.describe());
  }
}

}  // namespace savelens
