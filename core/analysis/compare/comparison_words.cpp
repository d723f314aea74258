#include "core/analysis/compare/comparison.h"

namespace savelens {

Message Comparison::summary() const {
  using enum VariableChange::Kind;
  const auto unpaired = [&](VariableChange::Kind kind) {
    return static_cast<size_t>(std::ranges::count_if(
        variables, [&](const VariableChange& change) { return change.kind == kind && change.twin == kNone; }));
  };
  const size_t moved = variables.size() - std::ranges::count(variables, kNone, &VariableChange::twin);
  Message tally;
  for (const auto& [number, words] :
       {std::pair(unpaired(Values) + unpaired(Shape) + unpaired(Type), SL_TEXT("compare", "%1 changed")),
        std::pair(moved, SL_TEXT("compare", "%1 renamed or transposed")),
        std::pair(unpaired(OnlyA), SL_TEXT("compare", "%1 only in A")),
        std::pair(count(OnlyB), SL_TEXT("compare", "%1 only in B")),
        std::pair(count(Unreadable), SL_TEXT("compare", "%1 unreadable")),
        std::pair(sameVariables, options.tolerance > 0 ? SL_TEXT("compare", "%1 within the tolerance")
                                                       : SL_TEXT("compare", "%1 identical"))})
    if (number > 0)
      tally =
          tally.empty() ? Message(words, number) : Message(SL_TEXT("lists", "%1, %2"), tally, Message(words, number));
  Message text = tally.empty() ? SL_TEXT("compare", "No tensors were compared.")
                               : Message(SL_TEXT("compare", "Tensors: %1."), tally);
  if (count(Unmoved) > 0)
    text = text.then(counted(count(Unmoved), SL_TEXT("compare", "%1 weight did not change."),
                             SL_TEXT("compare", "%1 weights did not change.")));
  if (!comparedGraphs && !a->graphs.empty() && !b->graphs.empty())
    return text.then(SL_TEXT("compare", "A graph of layers cannot be compared with one of ops."));
  if (!comparedGraphs)
    return a->graphs.empty() && b->graphs.empty() ? text
                                                  : text.then(SL_TEXT("compare", "Only one of them has a graph."));
  return text.then(graphs.empty() ? SL_TEXT("compare", "The graphs are the same.")
                                  : counted(graphs.size(), SL_TEXT("compare", "The graphs have %1 difference."),
                                            SL_TEXT("compare", "The graphs have %1 differences.")));
}

Message Comparison::describe(const VariableChange& change) const {
  using enum VariableChange::Kind;
  if (change.twin != kNone && change.twin == change.b) return SL_TEXT("compare", "transposed");
  if (change.twin != kNone)
    return {change.isTransposed ? SL_TEXT("compare", "transposed, as %1") : SL_TEXT("compare", "moved to %1"),
            b->tensors[change.twin].label()};
  switch (change.kind) {
    case OnlyA: return SL_TEXT("compare", "only in A");
    case OnlyB: return SL_TEXT("compare", "only in B");
    case Shape: return Message::verbatim(a->tensors[change.a].shape.text() + " → " + b->tensors[change.b].shape.text());
    case Type:
      return Message::verbatim(dtypeName(a->tensors[change.a].dtype) + " → " + dtypeName(b->tensors[change.b].dtype));
    case Unreadable: return SL_TEXT("compare", "damaged or missing values");
    case Unmoved: return SL_TEXT("compare", "did not change");
    case Values: break;
  }
  return change.distance.nonFinite > 0 ? Message(SL_TEXT("compare", "values, %1 not finite"), change.distance.nonFinite)
                                       : SL_TEXT("compare", "values");
}

Message describe(const GraphChange& change) {
  // In the order of GraphChange::What.
  constexpr std::array kWhat{SL_TEXT("compare", "graph"), SL_TEXT("compare", "signature"),
                             SL_TEXT("compare", "function"), SL_TEXT("compare", "node"), SL_TEXT("compare", "asset")};
  const Text what = kWhat.at(static_cast<size_t>(change.what));
  if (change.kind != GraphChange::Kind::Changed)
    return {change.kind == GraphChange::Kind::OnlyA ? SL_TEXT("compare", "%1 only in A")
                                                    : SL_TEXT("compare", "%1 only in B"),
            what};
  constexpr size_t kMaxFields = 3;
  Message text = change.fields.front().describe();
  for (const GraphChange::Field& field :
       std::span(change.fields).first(std::min(change.fields.size(), kMaxFields)).subspan(1))
    text = {SL_TEXT("lists", "%1; %2"), text, field.describe()};
  return text;
}

Message GraphChange::Field::describe() const {
  return {SL_TEXT("compare", "%1: %2"), name,
          a == b ? SL_TEXT("compare", "values differ")
                 : Message::verbatim((a.empty() ? "–" : a) + " → " + (b.empty() ? "–" : b))};
}

}  // namespace savelens
