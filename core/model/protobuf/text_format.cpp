#include "core/model/protobuf/text_format.h"

#include <algorithm>
#include <climits>
#include <map>

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/stubs/common.h>
#include <google/protobuf/text_format.h>

#include "core/model/protobuf/descriptors.h"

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

/// Hands out the text in blocks, and stops when the work is cancelled.
class TextStream final : public pb::io::ZeroCopyInputStream {
 public:
  explicit TextStream(std::string_view text, const Progress* progress = nullptr)
      : m_array(text.data(), static_cast<int>(std::min<size_t>(text.size(), INT_MAX)), kBlockBytes),
        m_progress(progress) {}

  bool Next(const void** data, int* size) override {
    return (m_progress == nullptr || !m_progress->cancelled()) && m_array.Next(data, size);
  }
  void BackUp(int count) override { m_array.BackUp(count); }
  bool Skip(int count) override { return m_array.Skip(count); }
  [[nodiscard]] int64_t ByteCount() const override { return m_array.ByteCount(); }

 private:
  static constexpr int kBlockBytes = 1 << 16;
  pb::io::ArrayInputStream m_array;
  const Progress* m_progress;
};

class Tokens {
 public:
  explicit Tokens(std::string_view text) : m_stream(text) {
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
  for (; token != nullptr && beforeFault(); token = tokens.next()) {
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
}

}  // namespace

ParsedText textToWire(std::string_view utf8, const MessageType& type, const Progress& progress,
                      RepeatedScalar repeatedScalar) {
  const std::unique_ptr<pb::Message> message = newProtobufMessage(type);
  FirstError errors;
  pb::TextFormat::Parser parser;
  parser.RecordErrorsTo(&errors);
  parser.SetRecursionLimit(kDeepestMessage);
  TextStream stream(utf8, &progress);
  // What was read before a fault is kept.
  std::ignore = repeatedScalar == RepeatedScalar::LastWins ? parser.Merge(&stream, message.get())
                                                           : parser.Parse(&stream, message.get());
  if (errors.fault && !progress.cancelled()) locate(utf8, type, *errors.fault);
  return {message->SerializeAsString(), std::move(errors.fault)};
}

std::optional<std::string> wireToText(const std::string& wire, const MessageType& type) {
  const std::unique_ptr<pb::Message> message = newProtobufMessage(type);
  std::string text;
  if (!message->ParseFromString(wire) || !pb::TextFormat::PrintToString(*message, &text)) return std::nullopt;
  return text;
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
