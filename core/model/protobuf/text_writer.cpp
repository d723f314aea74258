#include <google/protobuf/text_format.h>

#include "core/model/protobuf/descriptors.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/text_format.h"
#include "core/platform/parallel.h"
#include "core/storage/spool.h"

namespace savelens {
namespace {

namespace pb = google::protobuf;

/// libprotobuf takes one core, and many times the memory of the text. So it gets a few nodes at a time.
class TextWriter {
 public:
  explicit TextWriter(const ByteSource& wire) : m_window(wire) {}

  SourcePtr write(const MessageType& type) {
    plan({m_window.source().whole()}, type, 0);
    flush();
    return m_isValid ? m_text.finish() : nullptr;
  }

 private:
  static constexpr uint64_t kPartBytes = uint64_t{64} << 10U;
  static constexpr int kDeepestPart = 5;

  /// Fields of one message; or with no type, text.
  struct Part {
    const MessageType* type = nullptr;
    int depth = 0;
    std::string bytes;
  };

  /// Protobuf merges the messages that are given for a single field, and prints the fields by their numbers.
  void plan(const std::vector<ByteRange>& messages, const MessageType& type,
            int depth) {  // NOLINT(*-no-recursion): a few levels.
    std::map<uint32_t, std::vector<Field>> byNumber;
    for (const ByteRange message : messages) {
      uint64_t end = message.offset;
      for (const Field& field : Fields(m_window, message)) {
        byNumber[field.number].push_back(field);
        if (field.start == end && !field.isCut()) end = field.payload.end();
      }
      // Something would be left out.
      if (end != message.end()) m_isValid = false;
    }
    for (const auto& [number, fields] : byNumber) {
      const FieldType* kind = type.field(number);
      if (kind == nullptr || kind->message == nullptr || !kind->repeated) {
        planOne(fields, type, depth);
        continue;
      }
      for (const Field& field : fields) planOne({&field, 1}, type, depth);
    }
  }

  void planOne(std::span<const Field> fields, const MessageType& owner, int depth) {  // NOLINT(*-no-recursion)
    const FieldType* kind = owner.field(fields.front().number);
    const auto isLarge = [](const Field& field) { return field.payload.size > kPartBytes; };
    if (kind != nullptr && kind->message != nullptr && depth < kDeepestPart &&
        kind->message->name != "tensorflow.NodeDef" &&
        std::ranges::all_of(
            kind->message->fields, [](const FieldType& inner) { return inner.oneof.empty(); }) &&
        std::ranges::any_of(fields, isLarge)) {
      const std::string indent(2 * static_cast<size_t>(depth), ' ');
      std::vector<ByteRange> messages;
      for (const Field& field : fields) messages.push_back(field.payload);
      m_parts.push_back({.bytes = indent + std::string(kind->name) + " {\n"});
      plan(messages, *kind->message, depth + 1);
      m_parts.push_back({.bytes = indent + "}\n"});
      return;
    }
    if (m_parts.empty() || m_parts.back().type != &owner || m_parts.back().bytes.size() > kPartBytes) {
      constexpr size_t kPartsAtOnce = 64;
      if (m_parts.size() >= kPartsAtOnce) flush();
      m_parts.push_back({&owner, depth});
    }
    for (const Field& field : fields) m_parts.back().bytes += m_window.view(field.start, field.range().size);
  }

  void flush() {
    parallelFor(m_parts.size(), [&](size_t i) {
      Part& part = m_parts[i];
      if (part.type == nullptr) return;
      pb::Arena arena;
      pb::Message* message = newProtobufMessage(*part.type, arena);
      pb::TextFormat::Printer printer;
      printer.SetInitialIndentLevel(part.depth);
      if (!message->ParsePartialFromString(part.bytes) || !printer.PrintToString(*message, &part.bytes))
        m_isValid = false;
    });
    for (const Part& part : std::exchange(m_parts, {})) m_text.append(part.bytes);
  }

  ReadWindow m_window;
  std::vector<Part> m_parts;
  Spool m_text;
  std::atomic<bool> m_isValid = true;
};

}  // namespace

SourcePtr wireToText(const ByteSource& wire, const MessageType& type) {
  return TextWriter(wire).write(type);
}

}  // namespace savelens
