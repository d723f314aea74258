#pragma once

#include <QWidget>

namespace savelens {

class Document;

/// "Must load on": the GPUs, the TensorFlow and the Keras for which the model is judged, as far as each applies.
class TargetChooser : public QWidget {
 public:
  explicit TargetChooser(Document& document);
};

}  // namespace savelens
