#include "widgets/sheets/sheet.h"

#include <QRegularExpression>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

QString escaped(const QString& text) {
  constexpr qsizetype kLongest = 4000;
  return (text.size() > kLongest ? text.left(kLongest) + "…" : text).toHtmlEscaped();
}

/// A long name may end a line after an underscore, and so need not be broken within a word.
QString breakable(const QString& text) {
  static const QRegularExpression kName(R"([^\s/]{15,})");
  static const QRegularExpression kJoint(R"((?<=[^_]_)(?=[^_\d]|\d{3})|(?<=[a-z]{3})(?=[A-Z]))");
  QString result;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& name : kName.globalMatch(text.left(4000))) {
    result += text.mid(done, name.capturedStart() - done) + name.captured().replace(kJoint, Sheet::kBreak);
    done = name.capturedEnd();
  }
  // Nor after the slash that begins a device or a path.
  return result.append(text.mid(done)).replace(" /", QString(" /") + Sheet::kNoBreak);
}

/// So that no line ends between a number and its unit.
QString withUnitsKept(QString text) {
  static const QRegularExpression kGap(R"((?<=\d) (?=(?:[KMGT]i)?B\b))");
  return text.replace(kGap, QChar(QChar::Nbsp));
}

QString faint() {
  return "color:" + theme().faint.name();
}

}  // namespace

void Sheet::title(const QString& text) {
  enter(Table::None);
  m_html += QString("<p style='font-size:large; font-weight:600; margin:%1px 0 0 0'>%2</p>")
                .arg(m_html.isEmpty() ? "0" : "28", escaped(breakable(text)));
}

void Sheet::subtitle(const QString& text, const QColor& colour) {
  enter(Table::None);
  m_html += QString("<p style='margin:3px 0 0 0; %1'>%2</p>")
                .arg(colour.isValid() ? "color:" + colour.name() : faint(), escaped(text));
}

void Sheet::section(const QString& heading) {
  enter(Table::None);
  m_html += QString("<p style='font-size:small; font-weight:600; margin:%1px 0 5px 0; %2'>%3</p>")
                .arg(m_html.isEmpty() ? "0" : "18", faint(), escaped(heading.toUpper()));
}

void Sheet::paragraph(const std::vector<Cell>& cells) {
  enter(Table::None);
  m_html += "<p style='margin:3px 0 0 0; line-height:118%; white-space:pre-wrap'>";
  for (const Cell& cell : cells) m_html += render(cell);
  m_html += "</p>";
}

void Sheet::code(const QString& text) {
  enter(Table::None);
  const QFont font = codeFont();
  m_html += QString(
                "<table width='100%' style='margin-top:4px' cellspacing='0' cellpadding='8' bgcolor='%1'><tr><td "
                "style=\"font-family:'%2', "
                "monospace; font-size:%3pt; white-space:pre-wrap\">%4</td></tr></table>")
                .arg(theme().chrome.name(), font.family(), QString::number(font.pointSizeF()), escaped(text));
}

void Sheet::field(const QString& label, const Cell& value, const QString& remark) {
  if (value.text.isEmpty()) return;
  enter(Table::Fields);
  m_html +=
      QString("<tr><td width='104' style='padding:2px 8px 2px 0; %1'>%2</td><td style='padding:2px 0'>%3</td></tr>")
          .arg(faint(), escaped(breakable(label)),
               render(value) + (remark.isEmpty()
                                    ? QString()
                                    : QString(" &nbsp;<span style='%1'>%2</span>").arg(faint(), escaped(remark))));
}

void Sheet::header(const QString& heading, const QStringList& columns) {
  enter(Table::None);
  enter(Table::Rows);
  const QString style = "font-size:small; font-weight:600; padding:18px 0 5px 0; " + faint();
  m_html += QString("<tr><td style='%1'>%2</td>").arg(style, escaped(heading.toUpper()));
  for (const QString& column : columns)
    m_html += QString("<td width='110' align='right' style='%1'>%2</td>").arg(style, escaped(column.toUpper()));
  m_html += "</tr>";
}

void Sheet::row(const Cell& entry, const QStringList& details) {
  // Longer details may wrap, or they would leave the entry no room.
  constexpr qsizetype kShortDetail = 20;
  enter(Table::Rows);
  // An entry with no details takes their room too.
  const bool standsAlone = details.size() == 1 && details.front().isEmpty();
  m_html += QString("<tr><td colspan='%1' style='padding:2px 0'>").arg(standsAlone ? 2 : 1) + render(entry) + "</td>";
  for (const QString& detail : standsAlone ? QStringList() : details)
    m_html += QString("<td align='right' style='padding:2px 0 2px 12px; white-space:%1; %2'>%3</td>")
                  .arg(detail.size() > kShortDetail ? "normal" : "nowrap", faint(), escaped(detail));
  m_html += "</tr>";
}

void Sheet::more(size_t total) {
  if (total > kMaxRows) subtitle(translated({SL_TEXT("sheets", "and %1 more"), total - kMaxRows}));
}

QString Sheet::html() const {
  return m_table == Table::None ? m_html : m_html + "</table>";
}

void Sheet::enter(Table table) {
  if (table == m_table) return;
  if (m_table != Table::None) m_html += "</table>";
  m_table = table;
  if (table != Table::None) m_html += "<table width='100%' style='margin-top:3px' cellspacing='0'>";
}

QString Sheet::render(const Cell& cell) {
  if (cell.link.action == Link::Action::None) return withUnitsKept(escaped(breakable(cell.text)));
  m_links.push_back(cell.link);
  return QString("<a href='#%1' style='text-decoration:none; color:%2'>%3</a>")
      .arg(QString::number(m_links.size() - 1), theme().accent.line.name(),
           withUnitsKept(escaped(breakable(cell.text))));
}

}  // namespace savelens
