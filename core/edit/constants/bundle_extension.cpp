#include "core/edit/constants/bundle_extension.h"

#include <algorithm>

#include "core/edit/rewriter.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/model/values/preview.h"

namespace savelens {
namespace {

/// A restore finds each variable as a child of the root with the same name as in the model's own object graph.
std::string withVariables(std::string objectGraph, const ConstantPool& pool) {
  if (objectGraph.empty()) objectGraph = bytesField(1, "");
  const SourcePtr source = memorySource(objectGraph);
  ReadWindow window(*source);
  uint64_t objects = 0;
  for (const Field& field : Fields(window)) objects += field.isBytes(1) ? 1 : 0;
  const ByteRange root = Fields(window).begin()->range();
  const std::string hasValues = bytesField(5, varintField(1, 1));
  Rewriter rewriter(source);
  std::string added;
  for (const ConstantPool::Variable& variable : pool.variables) {
    rewriter.append(root, bytesField(1, varintField(1, objects++) + bytesField(2, variable.name)));
    added += bytesField(
        1, bytesField(2, bytesField(1, "VARIABLE_VALUE") + bytesField(2, variable.name) + bytesField(3, variable.key)) +
               hasValues);
  }
  rewriter.append(root, hasValues);
  const SourcePtr rewritten = rewriter.finish();
  return rewritten->readRange(rewritten->whole()) + added;
}

}  // namespace

std::map<std::string, SourcePtr> extendBundle(const Model& model, const ConstantPool& pool,
                                              const SourcePtr& graphFile) {
  BundleWriter bundle("variables/variables");
  bundle.extend(model);
  for (const ConstantPool::Variable& variable : pool.variables)
    bundle.add(variable.key, variable.value->dtype, variable.value->shape,
               Splice().append(graphFile, variable.value->pieces.front().range), variable.crc32c);
  const auto objectGraph = std::ranges::find(model.variables(), kObjectGraphKey, &Tensor::name);
  if (model.hasObjectGraph() && objectGraph != model.variables().end())
    bundle.addStrings(std::string(kObjectGraphKey), {},
                      {withVariables(singleString(model, *objectGraph).value_or(""), pool)});
  return bundle.files();
}

}  // namespace savelens
