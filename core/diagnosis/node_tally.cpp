#include "core/diagnosis/node_tally.h"

#include <algorithm>

namespace savelens {

void NodeTally::add(NodeId node, const Message& message, std::string tensorflowSays) {
  if (m_nodes.empty()) {
    m_message = message;
    m_tensorflowSays = std::move(tensorflowSays);
  }
  if (m_nodes.empty() || m_nodes.back() != node) m_nodes.push_back(node);
}

Finding* NodeTally::report(const Evidence& evidence, Report& report, const Rule& rule) const {
  if (m_nodes.empty()) return nullptr;
  const BodyId body = m_nodes.front().body;
  Message message = m_message;
  if (body.function != kNone)
    message = message.then({SL_TEXT("graph", "That is in the function %1."),
                            evidence.model.graphs[body.graph].functions[body.function].name});
  if (m_nodes.size() > 1) message = message.then({SL_TEXT("graph", "%1 nodes are affected in total."), m_nodes.size()});
  Finding& finding = report.add(rule, message, evidence.nodeSubjects(m_nodes), m_tensorflowSays);
  if (std::ranges::none_of(m_nodes, [&](NodeId node) { return evidence.isLoaded(node.body); }))
    finding.severity = std::min(finding.severity, Severity::Warning);
  return &finding;
}

}  // namespace savelens
