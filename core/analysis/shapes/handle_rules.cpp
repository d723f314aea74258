// Ops on what lies behind a handle: variables, tables, queues, and the lists that loops fill.

#include "core/analysis/shapes/op_call.h"

namespace savelens {
namespace {

void giveHandle(OpCall& call, Held held, size_t port = 0) {
  call.give({}, port);
  call.out(port).held = std::make_shared<const Held>(std::move(held));
}

void declareParts(OpCall& call) {
  Held held;
  for (const Shape& shape : call.attr("shapes").all<Shape>()) held.shapes.push_back(withoutSymbols(shape));
  giveHandle(call, std::move(held));
  if (!call.op().ends_with("V2")) call.give({{2}});
}

void dequeue(OpCall& call) {
  Shape batch;
  if (call.inputCount() > 1)
    batch.dims = {call.op().starts_with("QueueDequeueMany") ? call.in(1).element().size() : -1};
  for (size_t port = 0; port < call.outputCount(); ++port) call.give(batch + call.in(0).heldShape(port), port);
}

void lookUp(OpCall& call) {
  // A table that is not known may have vectors for values.
  if (call.in(0).held) call.give(call.shape(1) + call.in(0).heldShape());
}

/// A TensorArray's elements follow its flow, as those of a list follow the list.
Held listOf(const Fact& fact) {
  return fact.held && fact.held->shapes.size() == 1 ? *fact.held : Held{{unknownShape()}, unknownShape()};
}

Shape elementOf(const Fact& fact, const Shape& declared) {
  const Held list = listOf(fact);
  return refined(refined(declared, list.shapes[0]), list.written.value_or(unknownShape()));
}

void write(OpCall& call, const Fact& before, const Shape& element, bool keepsLength) {
  Held list = listOf(before);
  list.written = relaxed(list.written.value_or(element), element);
  if (!keepsLength) list.length = -1;
  giveHandle(call, std::move(list));
}

void makeArray(OpCall& call) {
  call.give({{2}});
  const int64_t length = call.flag("dynamic_size") ? -1 : call.in(0).element().size();
  giveHandle(call, {{call.shapeAttr("element_shape")}, {}, length}, 1);
  call.out().held = call.out(1).held;
}

void giveLength(OpCall& call) {
  call.give({});
  call.out().values = {Element::ofSize(listOf(call.in(0)).length)};
}

void fromTensor(OpCall& call, const Shape& declared, int64_t length) {
  giveHandle(call, {{declared}, axesOf(call.shape(0), 1), length});
}

void concatenateList(OpCall& call, const Shape& element) {
  call.give(withSize(element, 0, -1));
  call.give({{-1}}, 1);
}

constexpr auto kRules = std::to_array<ShapeRule>({
    {"VarHandleOp", [](OpCall& call) { giveHandle(call, {{call.shapeAttr("shape")}}); }},
    {"ReadVariableOp", [](OpCall& call) { call.give(call.in(0).heldShape()); }},
    {"HashTableV2 MutableHashTableV2 AnonymousHashTable AnonymousMutableHashTable",
     [](OpCall& call) { giveHandle(call, {{Shape()}}); }},
    {"MutableHashTableOfTensorsV2", [](OpCall& call) { giveHandle(call, {{call.shapeAttr("value_shape")}}); }},
    {"LookupTableFindV2", lookUp},
    {"FIFOQueue FIFOQueueV2 PaddingFIFOQueue PaddingFIFOQueueV2 RandomShuffleQueue RandomShuffleQueueV2", declareParts},
    {"QueueDequeue QueueDequeueV2 QueueDequeueMany QueueDequeueManyV2 QueueDequeueUpTo QueueDequeueUpToV2", dequeue},

    {"TensorListReserve",
     [](OpCall& call) { giveHandle(call, {{call.in(0).asShape()}, {}, call.in(1).element().size()}); }},
    {"EmptyTensorList", [](OpCall& call) { giveHandle(call, {{call.in(0).asShape()}, {}, 0}); }},
    {"TensorListFromTensor", [](OpCall& call) { fromTensor(call, call.in(1).asShape(), sizeAt(call.shape(0), 0)); }},
    {"TensorListScatter TensorListScatterV2", [](OpCall& call) { fromTensor(call, call.in(2).asShape(), -1); }},
    {"TensorListSetItem",
     [](OpCall& call) { write(call, call.in(0), call.shape(2), !call.flag("resize_if_index_out_of_bounds")); }},
    {"TensorListPushBack", [](OpCall& call) { write(call, call.in(0), call.shape(1), false); }},
    {"TensorListScatterIntoExistingList",
     [](OpCall& call) { write(call, call.in(0), axesOf(call.shape(1), 1), false); }},
    {"TensorListGetItem", [](OpCall& call) { call.give(elementOf(call.in(0), call.in(2).asShape())); }},
    {"TensorListPopBack",
     [](OpCall& call) {
       const Shape element = elementOf(call.in(0), call.in(1).asShape());
       write(call, call.in(0), element, false);
       call.give(element, 1);
     }},
    {"TensorListStack",
     [](OpCall& call) {
       const int64_t count = call.number("num_elements", -1);
       call.give(Shape{{count >= 0 ? count : listOf(call.in(0)).length}} + elementOf(call.in(0), call.in(1).asShape()));
     }},
    {"TensorListGather",
     [](OpCall& call) { call.give(Shape{{sizeAt(call.shape(1), 0)}} + elementOf(call.in(0), call.in(2).asShape())); }},
    {"TensorListConcat TensorListConcatV2",
     [](OpCall& call) { concatenateList(call, elementOf(call.in(0), unknownShape())); }},
    {"TensorListLength TensorArraySizeV3", giveLength},

    {"TensorArrayV3", makeArray},
    {"TensorArrayGradV3",
     [](OpCall& call) {
       // The gradient of an element has the element's shape.
       giveHandle(call, {{elementOf(call.in(1), call.in(0).heldShape())}, unknownShape()}, 1);
       call.give({{2}});
       call.out().held = call.out(1).held;
     }},
    {"TensorArrayWriteV3", [](OpCall& call) { write(call, call.in(3), call.shape(2), true); }},
    {"TensorArrayScatterV3", [](OpCall& call) { write(call, call.in(3), axesOf(call.shape(2), 1), true); }},
    {"TensorArraySplitV3", [](OpCall& call) { write(call, call.in(3), withSize(call.shape(1), 0, -1), true); }},
    {"TensorArrayReadV3", [](OpCall& call) { call.give(elementOf(call.in(2), call.in(0).heldShape())); }},
    {"TensorArrayGatherV3 TensorArrayGatherV2",
     [](OpCall& call) {
       call.give(Shape{{sizeAt(call.shape(1), 0)}} +
                 elementOf(call.in(2), refined(call.shapeAttr("element_shape"), call.in(0).heldShape())));
     }},
    {"TensorArrayConcatV3", [](OpCall& call) { concatenateList(call, elementOf(call.in(1), unknownShape())); }},
});

}  // namespace

std::span<const ShapeRule> handleRules() {
  return kRules;
}

}  // namespace savelens
