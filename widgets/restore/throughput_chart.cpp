#include "widgets/restore/throughput_chart.h"

#include <algorithm>

#include <QPainter>

#include "core/base/quantities.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

/// Seconds and rates. Samples are joined into at most 40 steps, which also evens out whole batches landing at once.
QPolygonF ratesOf(const std::vector<RestoreSession::Sample>& samples) {
  constexpr uint64_t kFewestBytes = uint64_t{16} << 20U;
  QPolygonF rates;
  RestoreSession::Sample last;
  for (const RestoreSession::Sample& sample : samples) {
    const double step = samples.back().seconds / 40;
    const double seconds = sample.seconds - last.seconds;
    const bool leavesASliver = samples.back().seconds - sample.seconds < std::max(step, 0.02);
    if (seconds <= 0 ||
        (&sample != &samples.back() && (seconds < step || leavesASliver || sample.bytes - last.bytes < kFewestBytes)))
      continue;
    rates.append({last.seconds + seconds / 2, static_cast<double>(sample.bytes - last.bytes) / seconds});
    last = sample;
  }
  if (rates.isEmpty() || last.bytes == 0) return {};
  rates.prepend({0, rates.front().y()});
  rates.append({last.seconds, rates.back().y()});
  return rates;
}

}  // namespace

ThroughputChart::ThroughputChart(const RestoreSession& session) : m_session(session) {
  setAccessibleName(translated(SL_TEXT("restore", "Throughput")));
  setMinimumSize(150, 4 * fontMetrics().height() + 8);
  for (const auto signal : {&RestoreSession::changed, &RestoreSession::advanced})
    connect(&session, signal, this, qOverload<>(&QWidget::update));
}

void ThroughputChart::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF heading(0, 0, width(), fontMetrics().height());
  painter.setFont(boldFont(font()));
  painter.drawText(heading, Qt::AlignVCenter, accessibleName());
  const QRectF plot = QRectF(rect()).adjusted(0.5, heading.height() + 4.5, -0.5, -0.5);
  painter.setPen(theme().border);
  painter.setBrush(theme().canvas);
  painter.drawRoundedRect(plot, 4, 4);

  const QPolygonF rates = ratesOf(m_session.samples());
  painter.setPen(theme().faint);
  painter.setFont(smallFont(font()));
  if (rates.isEmpty())
    return painter.drawText(plot, Qt::AlignCenter, translated(SL_TEXT("restore", "Drawn as tensors are restored")));
  const double seconds = rates.back().x();
  const double peak = std::ranges::max(rates, {}, &QPointF::y).y();
  const QRectF inner = plot.adjusted(1, painter.fontMetrics().height() + 5, -1, -1);
  const QPolygonF line =
      QTransform(inner.width() / seconds, 0, 0, -inner.height() / peak, inner.left(), inner.bottom()).map(rates);
  const QRectF labels = plot.adjusted(6, 2, -6, -2);
  painter.drawText(labels, Qt::AlignTop | Qt::AlignLeft, translated({SL_TEXT("restore", "peak %1"), formatRate(peak)}));
  painter.drawText(labels, Qt::AlignTop | Qt::AlignRight, shown(formatSeconds(seconds)));
  painter.setFont(font());
  painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight,
                   shown(formatRate(m_session.run() != nullptr ? m_session.run()->rate() : 0)));
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme().accent.fill);
  painter.drawPolygon(QPolygonF(line) << inner.bottomRight() << inner.bottomLeft());
  painter.setPen(QPen(theme().accent.line, 1.5));
  painter.drawPolyline(line);
}

}  // namespace savelens
