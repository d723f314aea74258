#include "widgets/layers/sizes_row.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace savelens {

SizesRow::SizesRow(Figures& figures) : m_figures(figures), m_problem(plainLabel({}, "error")) {
  m_problem->setObjectName("sizesProblem");
  m_problem->setWordWrap(true);
  stack(this, {m_problem})->setContentsMargins(16, 0, 16, 8);
  setInputs({});
}

void SizesRow::setInputs(std::vector<SignatureTensor> inputs) {
  constexpr size_t kMostFields = 8;
  constexpr int kInLine = 2;
  std::erase_if(inputs, [](const SignatureTensor& input) { return productOf(input.shape) >= 0; });
  // Those with more than an open batch come first.
  std::ranges::stable_sort(inputs, {},
                           [](const SignatureTensor& input) { return productOf(axesOf(input.shape, 1)) >= 0; });
  inputs.resize(std::min(inputs.size(), kMostFields));
  m_inputs = std::move(inputs);
  m_fields.clear();
  delete m_row;
  m_row = new QWidget;
  auto* grid = new QGridLayout(m_row);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setColumnStretch(2 * kInLine, 1);
  for (int place = 0; const SignatureTensor& input : m_inputs) {
    QLabel* label =
        plainLabel(translated({SL_TEXT("summary", "Shape of %1"),
                               fontMetrics().elidedText(shown(input.key), Qt::ElideMiddle, 110).toStdString()}),
                   "faint");
    QLineEdit* field =
        m_fields.emplace_back(new QLineEdit(input.shape.unknownRank ? QString() : shown(input.shape.text())));
    field->setObjectName("sizes");
    field->setPlaceholderText("[1, 224, 224, 3]");
    field->setFixedWidth(150);
    field->setAccessibleName(translated({SL_TEXT("summary", "Shape of %1"), input.key}));
    field->setToolTip(
        plainToolTip(translated({SL_TEXT("summary", "Give the open sizes of %1, and press Enter"), input.key})));
    connect(field, &QLineEdit::editingFinished, this, &SizesRow::apply);
    grid->addWidget(label, place / kInLine, 2 * (place % kInLine));
    grid->addWidget(field, place / kInLine, 2 * (place % kInLine) + 1);
    ++place;
  }
  qobject_cast<QBoxLayout*>(layout())->insertWidget(0, m_row);
  m_problem->hide();
  setVisible(!m_inputs.empty());
}

void SizesRow::apply() {
  InputSizes sizes;
  Message fault;
  for (size_t i = 0; i < m_fields.size(); ++i) {
    const std::string text = m_fields[i]->text().trimmed().toStdString();
    const std::optional<Shape> shape = text.empty() ? m_inputs[i].shape : parseShape(text);
    if (!shape) fault = {SL_TEXT("summary", "“%1” is not a shape such as [1, 224, 224, 3]."), text};
    if (shape && shape != m_inputs[i].shape) sizes[m_inputs[i].key] = *shape;
  }
  if (fault.empty()) fault = checkSizes(sizes, m_inputs);
  m_problem->setText(translated(fault));
  m_problem->setVisible(!fault.empty());
  if (fault.empty() && sizes != m_figures.sizes()) m_figures.setSizes(std::move(sizes));
}

}  // namespace savelens
