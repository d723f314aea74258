#include "core/edit/draft.h"
#include "core/edit/edits.h"
#include "core/model/network.h"

namespace savelens {
namespace {

using Names = std::map<std::string, std::string>;

Message faultIn(const Model& model, const Names& names) {
  const std::vector<std::string> known = signatureNames(model);
  for (const Graph& graph : model.graphs) {
    std::set<std::string> after;
    for (const Signature& signature : graph.signatures) {
      if (signature.isInternal()) continue;
      const auto found = names.find(signature.name);
      const Signature renamed{found != names.end() ? found->second : signature.name};
      if (renamed.isInternal()) return {SL_TEXT("repair", "The name %1 is reserved for loaders."), renamed.name};
      if (!renamed.name.empty() && !after.insert(renamed.name).second)
        return {SL_TEXT("repair", "Two signatures would be called %1."), renamed.name};
    }
  }
  for (const auto& [name, next] : names)
    if (!std::ranges::binary_search(known, name))
      return Message(SL_TEXT("repair", "%1 has no signature %2."), model.title, name)
          .then(known.empty() ? Message() : Message(SL_TEXT("cli", "Available: %1."), listed(known, 12)));
  return {};
}

}  // namespace

Edit renameSignatures(std::map<std::string, std::string> names) {
  Message summary;
  for (const auto& [name, next] : names)
    summary = summary.then(next.empty() ? Message(SL_TEXT("repair", "Drop the signature %1."), name)
                                        : Message(SL_TEXT("repair", "Rename the signature %1 to %2."), name, next));
  // In a pass, since a repair may write a signature anew.
  const auto rename = [names = std::move(names)](Draft& draft) {
    if (const Message fault = faultIn(draft.original(), names); !fault.empty()) return draft.refuse(fault);
    const ModelPtr model = draft.reread();
    for (uint32_t graph = 0; graph < model->graphs.size(); ++graph) draft.graph().renameSignatures(graph, names);
    for (const auto& [name, next] : names)
      if (names.contains(next)) draft.plan().keepsSignatures = false;
  };
  return {.summary = summary,
          .change = [rename](Draft& draft) { draft.later(Draft::Stage::Graph, rename); },
          .id = "option/signatures"};
}

}  // namespace savelens
