#include "widgets/graph/breadcrumbs.h"

#include <ranges>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {

Breadcrumbs::Breadcrumbs() {
  setObjectName("breadcrumbs");
  setAccessibleName(translated(SL_TEXT("graph", "Scopes that contain the selection")));
  setTextFormat(Qt::RichText);
  setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  connect(this, &QLabel::linkActivated, this, [this](const QString& link) { emit chosen(link.toUInt()); });
}

void Breadcrumbs::setTrail(const ScopeTree& scopes, ItemId item) {
  m_trail.clear();
  for (const ItemId step : item != kNone ? scopes.lineage(item) : std::vector<ItemId>())
    m_trail.emplace_back(step, shown(scopes.title(step)));
  refresh();
}

void Breadcrumbs::refresh() {
  const int gap = fontMetrics().horizontalAdvance(" › ");
  int room = width() - 2 * gap - fontMetrics().horizontalAdvance("…");
  QString html;
  for (const auto& [item, title] : std::views::reverse(m_trail)) {
    const QString label = html.isEmpty() ? fontMetrics().elidedText(title, Qt::ElideMiddle, room) : title;
    room -= fontMetrics().horizontalAdvance(label) + gap;
    if (room < -gap) {
      html.prepend(" › …");
      break;
    }
    html.prepend(QString(" › <a href='%1' style='text-decoration:none; color:%2'>%3</a>")
                     .arg(QString::number(item), theme().accent.line.name(), label.toHtmlEscaped()));
  }
  setText(QString("<span style='white-space:pre; color:%1'>%2</span>").arg(theme().faint.name(), html.trimmed()));
}

}  // namespace savelens
