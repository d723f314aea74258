#include "core/model/values/checkpoint_objects.h"

#include "core/model/protobuf/fields.h"
#include "core/model/values/preview.h"

namespace savelens {

SavedObject::Child readChild(const Fields& reference) {
  return {reference.bytes(2).string(), static_cast<uint32_t>(reference.integer(1))};
}

SavedObject::Slot readSlot(const Fields& reference) {
  return {static_cast<uint32_t>(reference.integer(1)), reference.bytes(2).string(),
          static_cast<uint32_t>(reference.integer(3))};
}

std::vector<CheckpointObject> readCheckpointObjects(const Model& model) {
  const TensorId id = model.findVariable(kObjectGraphKey);
  if (id == kNone) return {};
  const SourcePtr source = memorySource(singleString(model, model.tensors[id]).value_or(""));
  ReadWindow window(*source);
  std::vector<CheckpointObject> objects;
  for (const Field& node : Fields(window)) {
    if (!node.isBytes(1)) continue;
    CheckpointObject& object = objects.emplace_back();
    for (const Field& field : node.fields()) {
      const Fields parts = field.fields();
      if (field.isBytes(1)) object.children.push_back(readChild(parts));
      if (field.isBytes(3)) object.slotVariables.push_back(readSlot(parts));
      if (field.isBytes(2))
        object.values.push_back(
            {parts.bytes(3).string(), parts.bytes(2).string(), parts.bytes(1).text() == "VARIABLE_VALUE"});
    }
  }
  return objects;
}

}  // namespace savelens
