#pragma once

#include <QAbstractScrollArea>

#include "core/storage/byte_source.h"
#include "widgets/common/job.h"

namespace savelens {

/// A file of any size as hexadecimal and as characters. It reads what is in view, off the GUI thread.
class HexView : public QAbstractScrollArea {
  Q_OBJECT

 public:
  HexView();

  /// `damage` is where the file stops making sense, if it does.
  void setSource(SourcePtr source, std::optional<uint64_t> damage);
  void setCursorAt(uint64_t offset, bool centres);
  /// Underlines the field that the cursor is in.
  void setField(ByteRange field);

  /// Takes the width for 16 bytes to a row if that fits, and otherwise for 8.
  void fitInto(int room);

  [[nodiscard]] const Job& job() const { return m_job; }
  [[nodiscard]] uint64_t cursorOffset() const { return m_cursor; }
  /// Of a byte's digits, if it is in view.
  [[nodiscard]] QRect cellOf(uint64_t offset) const;

 signals:
  void cursorMoved(uint64_t offset);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void scrollContentsBy(int dx, int dy) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] uint64_t size() const { return m_source ? m_source->size() : 0; }
  [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }
  [[nodiscard]] uint64_t rowsInView() const;
  [[nodiscard]] int xOf(uint64_t characters) const;
  [[nodiscard]] QRect characterCellOf(uint64_t offset) const;
  void paintByte(QPainter& painter, uint64_t offset) const;
  void scrollToRow(uint64_t row);
  void read();

  SourcePtr m_source;
  std::optional<uint64_t> m_damage;
  ByteRange m_field;
  uint64_t m_cursor = 0;
  uint64_t m_perRow = 16;
  uint64_t m_firstRow = 0;
  uint64_t m_rowsPerStep = 1;  ///< Of the scroll bar, which counts in ints.
  uint64_t m_readOffset = 0;
  std::string m_read;
  Job m_job;
};

}  // namespace savelens
