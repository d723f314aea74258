#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// Some lines of a text file of any size.
struct TextExcerpt {
  static constexpr uint64_t kLinesAround = 500;

  uint64_t firstLine = 1;
  std::vector<std::string> lines;  ///< As they are in the file, without their ends. Long ones are cut, with "…".
  size_t byteInLine = 0;           ///< Where the column is, in its line as it stands here.
  bool reachesTheEnd = false;
};

/// Lines and columns count from 1, and a tab goes on to the next multiple of 8, as protobuf counts.
TextExcerpt excerptAround(const ByteSource& source, uint64_t line, uint64_t column, const Progress& progress);

}  // namespace savelens
