#pragma once

#include <memory>

#include <QApplication>

#include "core/base/message.h"

namespace savelens {

/// Starts Qt, which takes its own options out of the arguments. Where Qt would abort with a message about plugins,
/// this ends the program with the cause, and status 2.
std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv);

/// For the time before there is a window.
int sayAndEnd(const Message& text, std::FILE* stream, int status);

}  // namespace savelens
