#pragma once

#include <QWidget>

#include "widgets/document/figures.h"

class QLabel;
class QLineEdit;

namespace savelens {

/// A field for each input that has open sizes. Hidden if there is none.
class SizesRow : public QWidget {
 public:
  explicit SizesRow(Figures& figures);

  /// With the inputs as the model has them.
  void setInputs(std::vector<SignatureTensor> inputs);

 private:
  void apply();

  Figures& m_figures;
  std::vector<SignatureTensor> m_inputs;
  std::vector<QLineEdit*> m_fields;
  QWidget* m_row = nullptr;
  QLabel* m_problem;
};

}  // namespace savelens
