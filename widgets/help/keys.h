#pragma once

class QMainWindow;
class QWidget;

namespace savelens {

/// Lists the keys of the window's menus, and those of the graph in that tab.
void showKeys(QMainWindow& window, const QWidget& tab);

}  // namespace savelens
