#pragma once

class QWidget;

namespace savelens {

/// In a window of its own, of which there is at most one.
void showManual(QWidget& parent);

}  // namespace savelens
