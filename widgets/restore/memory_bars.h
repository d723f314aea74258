#pragma once

#include <QWidget>

#include "widgets/restore/restore_session.h"

namespace savelens {

/// Each GPU and the host, with a bar of its memory: what others hold, what is planned, and what has arrived.
class MemoryBars : public QWidget {
 public:
  explicit MemoryBars(const RestoreSession& session);

  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Bar {
    QString title;
    QString detail;
    MemoryState memory;
    uint64_t planned = 0;
    uint64_t results = 0;
    bool ranOut = false;
    QString problem;

    [[nodiscard]] QString figures() const;
  };

  void refresh();
  [[nodiscard]] Bar barOf(const Gpu* gpu) const;
  [[nodiscard]] int columns() const;
  [[nodiscard]] int barHeight() const;
  void paintBar(QPainter& painter, const Bar& bar, const QRectF& place) const;

  const RestoreSession& m_session;
  std::vector<Bar> m_bars;
};

}  // namespace savelens
