#pragma once

#include <map>

#include "core/model/protobuf/fields.h"
#include "core/storage/spliced_source.h"

namespace savelens {

/// Gathers changes to the fields of a valid message, at any depth, and gives the message with them made and the
/// lengths around them corrected. All other bytes stay as they are, so unknown fields survive.
///
/// A field is named by its range: tag, length and payload. Changes inside a replaced field are dropped.
class Rewriter {
 public:
  explicit Rewriter(SourcePtr message) : m_message(std::move(message)), m_window(*m_message) {}

  [[nodiscard]] Fields inside(ByteRange field);
  /// The entry with this key in the map that is field `number` of a message. Its number is 0 if there is none.
  [[nodiscard]] Field mapEntry(ByteRange message, uint32_t number, std::string_view key);

  /// With any number of fields, or none.
  void replace(ByteRange field, std::string fields);
  /// Adds fields at the end of a message.
  void append(ByteRange message, const std::string& fields);
  /// Gives a message's string field this value and no other. An empty one is left out.
  void setString(ByteRange message, uint32_t number, std::string_view value);

  [[nodiscard]] bool empty() const { return m_changes.empty(); }
  [[nodiscard]] SourcePtr finish();

 private:
  struct Change {
    std::optional<std::string> replacement;
    std::string suffix;
  };

  Splice rewrite(ByteRange range);

  SourcePtr m_message;
  ReadWindow m_window;
  std::map<uint64_t, Change> m_changes;  ///< By the offset of the field.
};

}  // namespace savelens
