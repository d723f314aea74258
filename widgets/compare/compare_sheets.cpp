#include "widgets/compare/compare_sheets.h"

#include "widgets/common/text.h"

namespace savelens {
namespace {

using Action = Sheet::Link::Action;

void listSteps(Sheet& sheet, const Model& model, const std::vector<RunStep>& steps) {
  sheet.section(translated(SL_TEXT("compare", "Steps, newest first. Click one to compare with it")));
  for (size_t row = 0; row < std::min(steps.size(), Sheet::kMaxRows); ++row) {
    const RunStep& step = steps[steps.size() - 1 - row];
    sheet.row(step.path == pathInRun(model)
                  ? Sheet::Cell(translated({SL_TEXT("compare", "%1 (open)"), step.name}))
                  : Sheet::Cell(shown(step.name), Sheet::Link{.action = Action::Compare, .text = step.path}));
  }
  sheet.more(steps.size());
}

}  // namespace

Sheet candidatesSheet(const Model& model, const TrainingRun* run) {
  Sheet sheet;
  sheet.subtitle(translated(SL_TEXT("compare",
                                    "Choose a second model, or drop it on the window, to see which variables, values, "
                                    "nodes and signatures differ.")));
  if (run != nullptr && run->steps.size() > 1) {
    listSteps(sheet, model, run->steps);
  } else if (const std::vector<Alternative> others = model.othersHere(); !others.empty()) {
    sheet.section(translated(SL_TEXT("compare", "Compare with")));
    for (const Alternative& other : std::span(others).first(std::min(others.size(), Sheet::kMaxRows)))
      sheet.row({shown(other.label), Sheet::Link{.action = Action::Compare, .text = other.path}});
    sheet.more(others.size());
  }
  return sheet;
}

Sheet changeSheet(const Comparison& comparison, const VariableChange& change) {
  Sheet sheet;
  sheet.title(shown(comparison.labelOf(change)));
  for (const auto& [label, model, id] :
       {std::tuple("A", comparison.a.get(), change.a), std::tuple("B", comparison.b.get(), change.b)})
    sheet.field(label,
                id != kNone ? shown(typeText(model->tensors[id].dtype, model->tensors[id].shape))
                            : translated(SL_TEXT("compare", "absent")),
                id != kNone && model->tensors[id].name != comparison.labelOf(change)
                    ? shown(shortKey(model->tensors[id].name))
                    : QString());
  if (change.distance.kind == ValueDistance::Kind::Measured)
    sheet.field(translated(SL_TEXT("compare", "Differences")),
                translated({SL_TEXT("compare", "%1 of %2 values"), change.distance.differing,
                            comparison.a->tensors[change.a].shape.elements()}));
  if (change.twin != kNone)
    sheet.field(translated(SL_TEXT("compare", "Same values")), translated(comparison.describe(change)));
  if (change.kind == VariableChange::Kind::Unmoved)
    sheet.paragraph({translated(
        SL_TEXT("compare", "Other weights changed, but this one did not. It is frozen, or no gradient reaches it."))});
  return sheet;
}

Sheet changeSheet(const GraphChange& change) {
  Sheet sheet;
  sheet.title(shown(change.name));
  if (change.fields.empty()) sheet.paragraph({translated(describe(change))});
  const auto orNone = [](const std::string& text) {
    return text.empty() ? translated(SL_TEXT("compare", "none")) : shown(text);
  };
  for (const GraphChange::Field& field : change.fields | std::views::take(Sheet::kMaxRows))
    sheet.field(shown(field.name), field.a == field.b ? translated(SL_TEXT("compare", "values differ"))
                                                      : orNone(field.a) + " → " + orNone(field.b));
  sheet.more(change.fields.size());
  if (change.node.valid())
    sheet.paragraph({{translated(SL_TEXT("compare", "Show it in the graph")), Part::of(change.node)}});
  return sheet;
}

}  // namespace savelens
