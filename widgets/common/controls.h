#pragma once

#include <initializer_list>
#include <optional>

#include <QVariant>

#include "core/diagnosis/finding.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QWidget;

namespace savelens {

// Small pieces that every panel builds alike. A look is a name that resources/style.qss knows.

/// Never takes its text for markup.
QLabel* plainLabel(const QString& text, const char* look = "");
QPushButton* pushButton(const QString& text, const char* name, const char* look = "");
/// Shows resources/icons/ICON.svg. The words are its tooltip, and its name for a screen reader.
QPushButton* iconButton(const char* icon, const QString& words, const char* name);
void setLook(QWidget* widget, const char* look);

/// Widgets side by side in a strip. A null pointer stands for the room that is left over.
QWidget* strip(std::initializer_list<QWidget*> widgets, const char* look = "");
/// Gives a panel these widgets from top to bottom, with no margin.
QBoxLayout* stack(QWidget* panel, std::initializer_list<QWidget*> widgets);

/// What the delegates draw beside an item's text.
enum ItemRole : uint16_t {
  DetailRole = Qt::UserRole,
  SeverityRole,
  RuleRole,
};

/// For SeverityRole, where a badge is to say so.
constexpr int kAllIsWell = -1;

QVariant fromSeverity(std::optional<Severity> severity);
std::optional<Severity> toSeverity(const QVariant& value);

}  // namespace savelens
