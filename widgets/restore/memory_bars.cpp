#include "widgets/restore/memory_bars.h"

#include <QPainter>
#include <QPainterPath>

#include "core/base/quantities.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/restore/rows_model.h"

namespace savelens {
namespace {

constexpr int kTrackHeight = 8;
constexpr int kGap = 10;

}  // namespace

MemoryBars::MemoryBars(const RestoreSession& session) : m_session(session) {
  setObjectName("memory");
  setAccessibleName(translated(SL_TEXT("restore", "Memory of each device")));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  connect(&session, &RestoreSession::changed, this, &MemoryBars::refresh);
  connect(&session, &RestoreSession::advanced, this, &MemoryBars::refresh);
}

QString MemoryBars::Bar::figures() const {
  if (!problem.isEmpty()) return problem;
  Message free(SL_TEXT("restore", "%1 of %2 free"), formatBytes(memory.freeBytes), formatBytes(memory.totalBytes));
  if (planned == 0) return translated(free);
  if (results == 0 || ranOut) return translated({SL_TEXT("restore", "Needs %1 · %2"), formatBytes(planned), free});
  return translated({SL_TEXT("restore", "Restored %1 · %2 before"), formatBytes(results), free});
}

MemoryBars::Bar MemoryBars::barOf(const Gpu* gpu) const {
  Bar bar{translated(deviceLabel(gpu)), translated(SL_TEXT("restore", "Host memory")), m_session.hostMemoryState()};
  if (gpu != nullptr) {
    bar.detail = translated({SL_TEXT("restore", "%1 · compute capability %2"), gpu->name, gpu->capability()});
    bar.memory = gpu->memory;
    if (!gpu->problem.empty()) bar.problem = translated({SL_TEXT("restore", "Cannot be used: %1"), gpu->problem});
  }
  const RestoreRun* run = m_session.run();
  if (run == nullptr) return bar;
  const std::vector<Gpu>& used = run->plan->gpus;
  const auto device =
      gpu == nullptr ? 0U : static_cast<size_t>(std::ranges::find(used, gpu->number, &Gpu::number) - used.begin()) + 1;
  if (device > used.size()) return bar;
  const DeviceState& state = run->latest.devices[device];
  if (state.memory.totalBytes > 0) bar.memory = state.memory;
  bar.planned = run->plan->bytesByDevice[device];
  bar.results = state.restoredBytes;
  bar.ranOut = state.unplacedLoad != kNone;
  return bar;
}

void MemoryBars::refresh() {
  m_bars.clear();
  if (m_session.survey()) {
    for (const Gpu& gpu : m_session.survey()->gpus) m_bars.push_back(barOf(&gpu));
    m_bars.push_back(barOf(nullptr));
  }
  QStringList lines;
  for (const Bar& bar : m_bars) lines += bar.title + ": " + bar.detail + ". " + bar.figures();
  setAccessibleDescription(lines.join('\n'));
  setToolTip(plainToolTip(accessibleDescription()));
  updateGeometry();
  update();
}

/// A server's eight cards would push the rows off the page.
int MemoryBars::columns() const {
  return static_cast<int>(m_bars.size() + 2) / 3;
}

int MemoryBars::barHeight() const {
  return fontMetrics().height() + QFontMetrics(smallFont(font())).height() + kTrackHeight + 7;
}

QSize MemoryBars::sizeHint() const {
  const int rows = m_bars.empty() ? 1 : (static_cast<int>(m_bars.size()) + columns() - 1) / columns();
  return {320, rows * (barHeight() + kGap) - kGap};
}

void MemoryBars::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (int i = 0; std::cmp_less(i, m_bars.size()); ++i) {
    const double pitch = (width() + 2.0 * kGap) / columns();
    const int row = i / columns();
    paintBar(painter, m_bars[i],
             QRectF(i % columns() * pitch, row * (barHeight() + kGap), pitch - 2 * kGap, barHeight()));
  }
}

void MemoryBars::paintBar(QPainter& painter, const Bar& bar, const QRectF& place) const {
  const auto write = [&](const QRectF& line, const QString& text, const QFont& face, const QColor& colour) {
    painter.setFont(face);
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignVCenter,
                     QFontMetrics(face).elidedText(text, Qt::ElideRight, static_cast<int>(line.width())));
  };
  const QRectF heading(place.topLeft(), QSizeF(place.width(), fontMetrics().height()));
  write(heading, bar.title, boldFont(font()), theme().text);
  write(heading.adjusted(QFontMetrics(boldFont(font())).horizontalAdvance(bar.title) + 8, 0, 0, 0), bar.detail, font(),
        theme().faint);

  const QRectF track(place.left(), heading.bottom() + 4, place.width(), kTrackHeight);
  QPainterPath outline;
  outline.addRoundedRect(track, 4, 4);
  painter.fillPath(outline, theme().border);
  const auto widthOf = [&](uint64_t bytes) {
    // A small model on a large card must still show.
    const double share = static_cast<double>(bytes) / static_cast<double>(std::max<uint64_t>(bar.memory.totalBytes, 1));
    return bytes == 0 ? 0 : std::clamp(share * track.width(), 4.0, track.width());
  };
  const auto fill = [&](double left, double length, const QColor& colour) {
    QPainterPath part;
    part.addRect(track.left() + left, track.top(), length, track.height());
    painter.fillPath(outline.intersected(part), colour);
  };
  const bool isShort = bar.ranOut || bar.planned > bar.memory.freeBytes;
  const double others = std::min(widthOf(bar.memory.totalBytes - std::min(bar.memory.totalBytes, bar.memory.freeBytes)),
                                 track.width() - (bar.planned > 0 ? 4 : 0));
  fill(0, others, theme().outline);
  fill(others, widthOf(bar.planned),
       QColor(blend((isShort ? theme().error : theme().accent).line.rgb(), theme().palette.base, 0.6)));
  fill(others, widthOf(bar.results), (isShort ? theme().error : theme().accent).line);
  write(QRectF(QPointF(place.left(), track.bottom() + 3), place.bottomRight()), bar.figures(), smallFont(font()),
        isShort || !bar.problem.isEmpty() ? theme().error.line : theme().faint);
}

}  // namespace savelens
