#pragma once

#include <string>
#include <vector>

class QMimeData;

namespace savelens {

/// The end of the file in UTF-8, if it is a log. A label map or a vocabulary is text too, but tells of no error.
std::string logAt(const std::string& path);

/// What was dropped or pasted. At most one of the two is set.
struct Dropped {
  std::vector<std::string> paths;
  std::string log;

  /// A file counts as a log if it is text, and no part of a model.
  static Dropped from(const QMimeData& mime);
};

}  // namespace savelens
