#pragma once

#include <string>
#include <vector>

#include <QColor>
#include <QStringList>

#include "widgets/document/part.h"

namespace savelens {

/// A page of formatted text under construction. Every string is escaped on its way in, so names stay names.
class Sheet {
 public:
  struct Link {
    enum class Action : uint8_t {
      None,
      Select,
      ShowValues,
      SelectFinding,
      ShowFinding,
      PreviewRepair,
      Open,
      OpenElsewhere,
      Compare,
      Copy
    };

    Action action = Action::None;
    Part part;
    size_t finding = 0;
    std::string text;  ///< The path to open or to compare with, or the text to copy.
  };

  struct Cell {
    Cell(QString plain) : text(std::move(plain)) {}  // NOLINT(*-explicit-*)
    Cell(QString label, Link target) : text(std::move(label)), link(std::move(target)) {}
    Cell(QString label, const Part& part) : text(std::move(label)), link{Link::Action::Select, part} {}

    QString text;
    Link link;
  };

  /// Marks where a line may end within a name. It is not seen, and not copied.
  static constexpr QChar kBreak{0x200b};
  /// Likewise, where it may not.
  static constexpr QChar kNoBreak{0x2060};
  /// Lists stop here, and say how many more there are.
  static constexpr size_t kMaxRows = 40;

  void title(const QString& text);
  void subtitle(const QString& text, const QColor& colour = {});
  void section(const QString& heading);
  /// The cells flow on as one paragraph.
  void paragraph(const std::vector<Cell>& cells);
  void code(const QString& text);
  /// A faint label with its value. Left out if the value is empty. The remark follows it, faint too.
  void field(const QString& label, const Cell& value, const QString& remark = {});
  /// Begins a section that is a list, with headings over the details of its rows.
  void header(const QString& heading, const QStringList& columns);
  /// An entry of a list, with faint details on its right.
  void row(const Cell& entry, const QStringList& details = {});
  /// Ends a list of `total` entries, of which kMaxRows were shown.
  void more(size_t total);

  [[nodiscard]] QString html() const;
  [[nodiscard]] const std::vector<Link>& links() const { return m_links; }

 private:
  enum class Table : uint8_t { None, Fields, Rows };

  void enter(Table table);
  QString render(const Cell& cell);

  QString m_html;
  Table m_table = Table::None;
  std::vector<Link> m_links;
};

}  // namespace savelens
