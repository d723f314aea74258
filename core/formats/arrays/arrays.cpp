#include "core/formats/arrays/arrays.h"

#include <mutex>

#include "core/model/values/axis_walk.h"
#include "core/storage/spool.h"

namespace savelens::arrays {

void adopt(Model& model, std::map<std::string, Tensor> tensors) {
  for (auto& [name, tensor] : tensors) {
    tensor.name = model.strings.keep(name);
    model.tensors.push_back(std::move(tensor));
  }
  model.variableCount = model.tensors.size();
}

SourcePtr fromColumnMajor(SourcePtr values, const Shape& shape, size_t width) {
  std::vector<uint64_t> strides;
  uint64_t stride = width;
  for (const int64_t size : shape.dims) strides.push_back(std::exchange(stride, stride * size));
  const uint64_t size = values->size();
  const auto state = std::make_shared<std::pair<std::once_flag, SourcePtr>>();
  return sourceOf(size, [=, values = std::move(values), dims = shape.dims](uint64_t offset, std::span<char> buffer) {
    std::call_once(state->first, [&] {
      const std::string stored = values->readRange(values->whole());
      Spool spool;
      AxisWalk walk(dims, strides);
      for (uint64_t done = 0; done < size && stored.size() == size; done += width)
        spool.append(std::string_view(stored).substr(walk.next(), width));
      state->second = spool.finish();
    });
    return state->second->read(offset, buffer);
  });
}

}  // namespace savelens::arrays
