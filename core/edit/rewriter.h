#pragma once

#include <map>
#include <optional>

#include "core/model/protobuf/fields.h"

namespace savelens {

/// Gathers changes to the fields of a valid message, at any depth, and gives the message with them made and the
/// lengths around them corrected. All other bytes stay as they are, so unknown fields survive.
///
/// A field is named by its range: tag, length and payload. A change may be made twice. Two different changes of one
/// field overlap, and so does a change inside a field that is replaced.
class Rewriter {
 public:
  /// Stands for the outermost message, which is no field.
  static constexpr ByteRange kRoot{UINT64_MAX, 0};

  explicit Rewriter(SourcePtr message) : m_message(std::move(message)), m_window(*m_message) {}

  [[nodiscard]] Fields inside(ByteRange field);

  /// With any number of fields, or none.
  void replace(ByteRange field, const std::string& fields);
  /// Adds fields at the end of a message.
  void append(ByteRange message, const Splice& fields);
  void append(ByteRange message, std::string fields) { append(message, Splice(std::move(fields))); }
  /// These take the place of all the message's fields with that number; in a map, of those with that key.
  void set(ByteRange message, uint32_t number, std::string fields, std::optional<std::string_view> key = {});
  /// An empty one is left out.
  void setString(ByteRange message, uint32_t number, std::string_view value);

  [[nodiscard]] bool empty() const { return m_changes.empty(); }
  /// Null if changes overlap.
  [[nodiscard]] SourcePtr finish();
  /// Then: the offset of a field at which they do.
  [[nodiscard]] uint64_t overlap() const { return m_overlap.value_or(0); }

 private:
  struct Change {
    std::optional<std::string> replacement;
    Splice suffix;
  };

  Splice rewrite(ByteRange range);

  SourcePtr m_message;
  ReadWindow m_window;
  std::map<uint64_t, Change> m_changes;  ///< By the offset of the field.
  /// What was set where there was no field yet, by message, number and key.
  std::map<std::tuple<uint64_t, uint32_t, std::string>, std::string> m_added;
  std::optional<uint64_t> m_overlap;
};

}  // namespace savelens
