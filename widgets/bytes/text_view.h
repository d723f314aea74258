#pragma once

#include <QPlainTextEdit>

#include "core/model/protobuf/parse_fault.h"
#include "core/storage/text_excerpt.h"

namespace savelens {

/// Numbered lines of a text file, with the place of a fault marked.
class TextView : public QPlainTextEdit {
 public:
  TextView();

  void setExcerpt(const TextExcerpt& excerpt, const std::optional<ParseFault>& fault);
  void showRow(int row);
};

}  // namespace savelens
