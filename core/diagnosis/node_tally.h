#pragma once

#include "core/diagnosis/evidence.h"

namespace savelens {

/// The nodes that share one kind of fault, for one finding that tells of the first.
class NodeTally {
 public:
  void add(NodeId node, const Message& message, std::string tensorflowSays);
  /// Null if there are no nodes.
  Finding* report(const Evidence& evidence, Report& report, const Rule& rule) const;  // NOLINT(*-nodiscard)

 private:
  std::vector<NodeId> m_nodes;
  Message m_message;
  std::string m_tensorflowSays;
};

}  // namespace savelens
