#include <absl/container/flat_hash_map.h>

#include "core/base/strings.h"
#include "core/drawing/picture/parts.h"

namespace savelens {
namespace {

struct Family {
  Text title;
  Hue hue;
  std::string_view words;  ///< An op or a Keras class is of the last family that has a part of its name.
};

enum : uint8_t { kOther, kStored, kEnd };

constexpr std::array kFamilies{
    Family{SL_TEXT("graph", "other"), Hue::Plain},
    Family{SL_TEXT("graph", "stored values"), Hue::Grey},
    Family{SL_TEXT("graph", "input/output"), Hue::Green},
    Family{
        SL_TEXT("graph", "shape"), Hue::Brown,
        "Shape Reshape Flatten Concat Split Slice Pad Transpose Squeeze ExpandDims Pack "
        "Unpack Tile Permute Resize UpSampling Cropping reshape broadcast concatenate slice transpose dimension_size"},
    Family{SL_TEXT("graph", "control"), Hue::Olive,
           "PartitionedCall While If Case Switch Merge Enter Exit NextIteration LoopCond while case"},
    Family{SL_TEXT("graph", "activation"), Hue::Pink,
           "Relu ReLU Elu ELU Selu Gelu Sigmoid Tanh Softmax Softplus Softsign Activation tanh logistic"},
    Family{SL_TEXT("graph", "pooling"), Hue::Teal, "Pool reduce_window"},
    Family{SL_TEXT("graph", "normalization"), Hue::Violet, "BatchNorm Normalization LRN"},
    Family{SL_TEXT("graph", "layer"), Hue::Blue,
           "Conv1D Conv2D Conv3D Conv2d MatMul Einsum Dense Embedding ResourceGather LSTM "
           "GRU RNN Attention Bidirectional dot_general convolution"}};

uint8_t familyOf(std::string_view op) {
  const auto isIn = [&](std::string_view word) { return !word.empty() && op.find(word) != std::string_view::npos; };
  if (op.ends_with("Summary") || op.ends_with("Checkpoints") || op.find("ToDense") != std::string_view::npos)
    return kOther;
  for (auto family = static_cast<uint8_t>(kFamilies.size() - 1); family > kEnd; --family)
    if (std::ranges::any_of(split(kFamilies.at(family).words, ' '), isIn)) return family;
  return kOther;
}

}  // namespace

VertexColours colourByFamily(const PictureFacts& facts, const Diagram& diagram) {
  VertexColours colours{.firstIsBlank = true};
  for (const Family& family : kFamilies)
    colours.legend.push_back({Message(family.title).render(facts.translate), family.hue});
  absl::flat_hash_map<std::string_view, uint8_t> known;
  for (const Diagram::Vertex& vertex : diagram.vertices) {
    if (vertex.role != Diagram::Role::Op) {
      colours.entries.push_back(vertex.role == Diagram::Role::Input || vertex.role == Diagram::Role::Output ? kEnd
                                                                                                            : kStored);
      continue;
    }
    const auto [found, added] = known.try_emplace(facts.model.node(vertex.node).op);
    if (added) found->second = familyOf(found->first);
    colours.entries.push_back(found->second);
  }
  return colours;
}

}  // namespace savelens
