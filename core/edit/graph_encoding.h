#pragma once

#include "core/model/graph.h"
#include "core/model/protobuf/fields.h"

// New parts of a graph file, as whole protobuf fields.
namespace savelens {

template <class T>
AttrValue attrOf(T item) {
  return {std::vector<T>{std::move(item)}};
}

template <class T>
AttrValue attrListOf(std::vector<T> items) {
  return {std::move(items), true};
}

struct NewTensor {
  DType dtype = DType::String;
  Shape shape;
  std::vector<std::string> strings;
  Splice numbers;  ///< Row-major. They stay where they are until the copy is written.
};

struct NewNode {
  std::string name;
  std::string op;
  std::vector<std::string> inputs;
  std::vector<std::pair<std::string_view, AttrValue>> attrs;
  std::string_view device;
  std::optional<NewTensor> value;  ///< Of a Const.
};

/// An entry of a node's attributes.
Splice attrField(std::string_view key, const AttrValue& attr);
Splice attrField(std::string_view key, const NewTensor& tensor);
/// `encoded` is an AttrValue.
Splice encodedAttrField(std::string_view key, const Splice& encoded);
/// Of a graph, or of a function. `more` are further fields of the node.
Splice nodeField(bool isInFunction, const NewNode& node, const Splice& more = {});
/// An entry of a map with strings for keys.
std::string entryField(uint32_t map, std::string_view key, const std::string& value);
/// Of a meta graph.
std::string signatureField(const Signature& signature);
std::string saverField(const Saver& saver);

}  // namespace savelens
