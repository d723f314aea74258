#pragma once

#include <QWidget>

#include "core/analysis/values/distribution.h"

namespace savelens {

/// How a tensor's values are spread, or a few words on why that is not shown.
class Histogram : public QWidget {
 public:
  Histogram();

  void setNotice(const QString& notice);
  void setDistribution(Distribution distribution);
  [[nodiscard]] const Distribution& distribution() const { return m_distribution; }

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  [[nodiscard]] QRectF plot() const;

  Distribution m_distribution;
  QString m_caption;
};

}  // namespace savelens
