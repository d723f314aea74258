#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include "core/base/text_hash.h"
#include "core/model/model.h"
#include "core/model/protobuf/fields.h"

namespace savelens {

/// Decodes attributes into a model. Equal values and names are stored once, since a graph repeats them endlessly.
class AttrReader {
 public:
  AttrReader(Model& model, FileId file) : m_model(model), m_file(file) {}

  /// From an entry of an attribute map. A tensor in it joins the model as a constant of `owner`.
  const Attr* read(const Field& entry, NodeId owner);

  std::string_view intern(std::string_view text);
  [[nodiscard]] bool hasMet(std::string_view name) const { return m_names.contains(name); }

 private:
  const AttrValue* decode(const Field& value, NodeId owner);
  void addItems(AttrValue& value, const Field& field, NodeId owner);
  AttrTensor addTensor(const Field& proto, NodeId owner);

  Model& m_model;
  FileId m_file;
  absl::flat_hash_set<std::string_view, TextHash> m_names;
  absl::flat_hash_map<std::string_view, const Attr*, TextHash> m_entries;
  StringArena m_entryBytes;
};

}  // namespace savelens
