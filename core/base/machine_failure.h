#pragma once

#include <memory>
#include <stdexcept>

#include "core/base/message.h"

namespace savelens {

/// This machine cannot do the work, as when $TMPDIR is full. Like a lack of memory, it is thrown past every reader, so
/// that none can take it for damage to a model.
class MachineFailure : public std::runtime_error {
 public:
  explicit MachineFailure(const Message& reason)
      : std::runtime_error(reason.render()), m_reason(std::make_shared<const Message>(reason)) {}

  [[nodiscard]] const Message& reason() const { return *m_reason; }

 private:
  std::shared_ptr<const Message> m_reason;
};

}  // namespace savelens
