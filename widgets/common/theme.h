#pragma once

#include <array>
#include <functional>
#include <optional>

#include <QColor>
#include <QFont>
#include <QIcon>

#include "core/diagnosis/finding.h"
#include "core/drawing/picture/palette.h"

class QPainter;
class QRectF;

namespace savelens {

/// A fill with the line and text colour that goes on it.
struct Tint {
  QColor fill;
  QColor line;
};

/// A palette in Qt's terms. resources/style.qss refers to its colours by name.
struct Theme {
  explicit Theme(const Palette& colours) : palette(colours) {}

  [[nodiscard]] Tint operator[](Hue hue) const { return {palette[hue].fill, palette[hue].line}; }
  /// No severity means that all is well.
  [[nodiscard]] Tint of(std::optional<Severity> severity) const { return (*this)[hueOf(severity)]; }

  const Palette& palette;
  QColor text{palette.text};
  QColor faint{palette.faint};
  QColor base{palette.base};
  QColor chrome{palette.chrome};
  QColor canvas{palette.canvas};
  QColor border{palette.border};
  QColor outline{palette.outline};
  QColor edge{palette.edge};
  Tint accent = (*this)[Hue::Accent];
  Tint error = (*this)[Hue::Error];
  Tint warning = (*this)[Hue::Warning];
  Tint good = (*this)[Hue::Good];
};

/// Safe in any thread.
const Theme& theme();

enum class ThemeChoice : uint8_t { System, Light, Dark };

ThemeChoice themeChoice();
/// Remembers the choice, and applies it.
void chooseTheme(ThemeChoice choice);
/// Sets the application's style, palette, font and icon.
void applyTheme();

QFont boldFont(QFont font);
QFont smallFont(QFont font);
QFont codeFont();

void paintBadge(QPainter& painter, const QRectF& rect, std::optional<Severity> severity);
QIcon badgeIcon(std::optional<Severity> severity);
/// It keeps its colours in a selected row.
QIcon paintedIcon(const std::function<void(QPainter&, const QRectF&)>& paint);

}  // namespace savelens
