#pragma once

#include <initializer_list>

class QAbstractItemModel;
class QString;
class QTableView;

namespace savelens {

/// A table with no grid or frame, in which one whole row is selected at a time.
QTableView* plainTable(const char* name, const QString& title, QAbstractItemModel* model);

/// Columns are fitted to their first rows only. This makes room for a text of any row, if all digits are as wide.
void widenFor(QTableView* table, int column, const QString& text);
/// That column takes the room that the others leave, but stays wide enough for a name.
/// Returns by how much the columns are too wide all the same.
int fillWithColumn(QTableView* table, int column);

/// Those columns share the room that the others leave.
void stretchColumns(QTableView* table, std::initializer_list<int> columns);

}  // namespace savelens
