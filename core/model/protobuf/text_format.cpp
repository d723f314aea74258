#include "core/model/protobuf/text_format.h"

#include <algorithm>
#include <map>

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream.h>
#include <google/protobuf/stubs/common.h>
#include <google/protobuf/text_format.h>

#include "core/model/protobuf/descriptors.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/text_runs.h"
#include "core/platform/parallel.h"

namespace savelens {
namespace {

namespace pb = google::protobuf;
using Tokenizer = pb::io::Tokenizer;

class FirstError final : public pb::io::ErrorCollector {
 public:
#if GOOGLE_PROTOBUF_VERSION >= 4022000
  void RecordError(int line, pb::io::ColumnNumber column, std::string_view message) override {
#else
  void AddError(int line, pb::io::ColumnNumber column, const std::string& message) override {
#endif
    if (fault) return;
    const std::string_view reason = std::string_view(message).substr(0, message.find_last_not_of(". ") + 1);
    fault = ParseFault{.line = std::max(line, 0) + 1, .column = column + 1, .reason = Message::verbatim(reason)};
    fault->isTooDeep = reason.starts_with("Message is too deep");
  }

  std::optional<ParseFault> fault;
};

/// Hands out some parts of text in blocks, and stops when the work is cancelled.
class TextStream final : public pb::io::ZeroCopyInputStream {
 public:
  explicit TextStream(std::vector<std::string_view> parts, const Progress* progress = nullptr)
      : m_parts(std::move(parts)), m_progress(progress) {}

  bool Next(const void** data, int* size) override {
    constexpr size_t kBlockBytes = size_t{64} << 10U;
    for (; m_part < m_parts.size() && m_offset == m_parts[m_part].size(); m_offset = 0) ++m_part;
    if (m_part == m_parts.size() || (m_progress != nullptr && m_progress->cancelled())) return false;
    const std::string_view block = m_parts[m_part].substr(m_offset, kBlockBytes);
    *data = block.data();
    *size = static_cast<int>(block.size());
    m_offset += block.size();
    m_count += *size;
    return true;
  }
  void BackUp(int count) override {
    m_offset -= static_cast<size_t>(count);
    m_count -= count;
  }
  bool Skip(int /*count*/) override { return false; }
  [[nodiscard]] int64_t ByteCount() const override { return m_count; }

 private:
  std::vector<std::string_view> m_parts;
  const Progress* m_progress;
  size_t m_part = 0;
  size_t m_offset = 0;
  int64_t m_count = 0;
};

class Tokens {
 public:
  explicit Tokens(std::string_view text) : m_stream({text}) {
    m_tokenizer.set_comment_style(Tokenizer::SH_COMMENT_STYLE);
    m_tokenizer.set_allow_f_after_float(true);
  }

  /// Null at the end.
  const Tokenizer::Token* next() { return m_tokenizer.Next() ? &m_tokenizer.current() : nullptr; }

 private:
  TextStream m_stream;
  FirstError m_ignored;
  Tokenizer m_tokenizer{&m_stream, &m_ignored};
};

/// A message whose opening brace has been passed.
struct Level {
  const MessageType* type = nullptr;
  std::string step;
  std::map<std::string, size_t> seen;

  Level enter(const FieldType* field) {
    if (field == nullptr) return {nullptr, "?"};
    const std::string name(field->name);
    return {field->message, field->repeated ? name + "[" + std::to_string(seen[name]++) + "]" : name};
  }
};

/// libprotobuf gives only a position. This follows the braces up to it, to name the field.
void locate(std::string_view text, const MessageType& root, ParseFault& fault) {
  std::vector<Level> levels{{&root, {}, {}}};
  const FieldType* field = nullptr;
  Tokens tokens(text);
  const Tokenizer::Token* token = tokens.next();
  const auto beforeFault = [&] {
    return std::pair(token->line + 1, token->column + 1) < std::pair(fault.line, fault.column);
  };
  Tokenizer::Token last{};
  for (; token != nullptr && beforeFault(); token = tokens.next()) {
    last = *token;
    Level& level = levels.back();
    if (token->type == Tokenizer::TYPE_IDENTIFIER) {
      field = level.type != nullptr ? level.type->field(token->text) : nullptr;
    } else if (token->text == "{" || token->text == "<") {
      levels.push_back(level.enter(field));
      field = nullptr;
    } else if ((token->text == "}" || token->text == ">") && levels.size() > 1) {
      levels.pop_back();
      field = nullptr;
    }
  }
  for (size_t i = 1; i < levels.size(); ++i) fault.fieldPath += (i > 1 ? "." : "") + levels[i].step;
  fault.truncated = token == nullptr && levels.size() > 1;
  // It has passed a name by the time that it finds it unknown.
  if (const std::string reason = fault.reason.render();
      reason.starts_with("Unknown enumeration value of \"" + last.text + '"') ||
      reason.ends_with("has no field named \"" + last.text + '"')) {
    fault.line = last.line + 1;
    fault.column = last.column + 1;
  }
}

ParsedText parse(std::vector<std::string_view> parts, const MessageType& type, size_t depth, const Progress& progress,
                 RepeatedScalar repeatedScalar) {
  pb::Arena arena;
  pb::Message* message = newProtobufMessage(type, arena);
  FirstError errors;
  pb::TextFormat::Parser parser;
  parser.RecordErrorsTo(&errors);
  // No field is required, and the search for one would take a walk of its own.
  parser.AllowPartialMessage(true);
  parser.SetRecursionLimit(kDeepestMessage - static_cast<int>(depth));
  TextStream stream(std::move(parts), &progress);
  // What was read before a fault is kept.
  std::ignore =
      repeatedScalar == RepeatedScalar::LastWins ? parser.Merge(&stream, message) : parser.Parse(&stream, message);
  return {message->SerializePartialAsString(), std::move(errors.fault)};
}

/// The text with one empty element in place of each run, padded so that all else keeps its line and column.
class Skeleton {
 public:
  Skeleton(std::string_view text, std::span<const TextRun> runs) {
    for (const TextRun& run : runs) {
      const std::string_view before = text.substr(0, static_cast<size_t>(run.text.data() - text.data()));
      const std::string_view name = run.owner->field(run.path.back().field)->name;
      parts.insert(parts.end(), {before, name, "{}"});
      pass(before);
      const size_t written = m_column + name.size() + 2;
      const auto lines = static_cast<size_t>(std::ranges::count(run.text, '\n'));
      pass(run.text);
      pad(m_lineEnds, lines);
      pad(m_spaces, lines > 0 ? m_column : m_column - written);
      text.remove_prefix(before.size() + run.text.size());
    }
    parts.push_back(text);
  }

  std::vector<std::string_view> parts;

 private:
  /// As protobuf's tokenizer counts.
  void pass(std::string_view text) {
    const size_t lineEnd = text.rfind('\n');
    if (lineEnd != std::string_view::npos) m_column = 0;
    for (const char c : text.substr(lineEnd + 1)) m_column += c == '\t' ? 8 - m_column % 8 : 1;
  }

  void pad(std::string_view filler, size_t count) {
    for (; count > 0; count -= parts.back().size()) parts.push_back(filler.substr(0, count));
  }

  std::string m_lineEnds = std::string(4096, '\n');
  std::string m_spaces = std::string(4096, ' ');
  size_t m_column = 0;
};

using RunsByPath = std::map<std::vector<TextRun::Step>, SourcePtr>;

/// A message of the skeleton, with the runs in their places.
Splice withRuns(const SourcePtr& skeleton, const Fields& message, std::vector<TextRun::Step> path,
                const RunsByPath& runs) {  // NOLINT(*-no-recursion): a path is short.
  Splice whole;
  std::map<uint32_t, size_t> counts;
  path.emplace_back();
  for (const Field& field : message) {
    path.back() = {field.number, counts[field.number]++};
    const auto run = runs.lower_bound(path);
    if (run == runs.end() || run->first.size() < path.size() ||
        !std::equal(path.begin(), path.end(), run->first.begin())) {
      whole.append(skeleton, field.range());
    } else if (run->first.size() == path.size()) {
      whole.append(run->second, run->second->whole());
    } else {
      whole.append(bytesField(field.number, withRuns(skeleton, field.fields(), path, runs)));
    }
  }
  return whole;
}

}  // namespace

ParsedText textToWire(std::string_view utf8, const MessageType& type, const Progress& progress,
                      RepeatedScalar repeatedScalar) {
  // libprotobuf takes one core, and many times the memory of the text. So it gets a few nodes at a time.
  std::vector<TextRun> runs = findTextRuns(utf8, type);
  std::vector<SourcePtr> wires(runs.size());
  std::atomic<bool> hasFailed = false;
  parallelFor(runs.size(), [&](size_t i) {
    if (hasFailed) return;
    ParsedText run = parse({runs[i].text}, *runs[i].owner, runs[i].path.size() - 1, progress, repeatedScalar);
    if (run.fault) hasFailed = true;
    if (!run.fault) wires[i] = memorySource(std::move(run.wire));
  });
  // The skeleton meets that fault again, and at its true place.
  runs.resize(static_cast<size_t>(std::ranges::find(wires, nullptr) - wires.begin()));
  ParsedText parsed = parse(Skeleton(utf8, runs).parts, type, 0, progress, repeatedScalar);
  if (parsed.fault && !progress.cancelled()) locate(utf8, type, *parsed.fault);
  if (runs.empty()) return parsed;
  RunsByPath byPath;
  for (size_t i = 0; i < runs.size(); ++i) byPath[runs[i].path] = wires[i];
  const SourcePtr skeleton = memorySource(std::move(parsed.wire));
  ReadWindow window(*skeleton);
  return {withRuns(skeleton, Fields(window), {}, byPath).toString(), std::move(parsed.fault)};
}

std::string firstTextField(std::string_view utf8) {
  Tokens tokens(utf8);
  const Tokenizer::Token* token = tokens.next();
  if (token == nullptr || token->type != Tokenizer::TYPE_IDENTIFIER) return {};
  std::string name = token->text;
  token = tokens.next();
  return token != nullptr && (token->text == ":" || token->text == "{" || token->text == "<") ? name : std::string();
}

}  // namespace savelens
