#pragma once

#include <map>

#include "core/analysis/graph/typed_body.h"
#include "core/model/model.h"

namespace savelens {

/// A body as it stands in the file; or what a signature computes.
struct NetworkSource {
  BodyId body;
  uint32_t signature = kNone;

  bool operator==(const NetworkSource&) const = default;
};

/// The serving signature of the serving graph, or else that graph's top level.
NetworkSource networkOf(const Model& model);
/// The signatures that can be followed in its graph, itself among them. None unless it is one.
std::vector<NetworkSource> signaturesBeside(const Model& model, NetworkSource source);

/// A node in one use of its body.
struct Site {
  uint32_t frame = 0;
  uint32_t node = kNone;

  [[nodiscard]] bool valid() const { return node != kNone; }
  auto operator<=>(const Site&) const = default;
};

/// An output of a site. Without a node it is the frame's argument at that port, and without a port too it is nothing.
struct Outlet {
  Site site;
  uint32_t port = kNone;

  [[nodiscard]] bool isArgument() const { return !site.valid() && port != kNone; }
  auto operator<=>(const Outlet&) const = default;
};

/// Every use of a function that a source leads to: by a call, a branch or a loop. Past its limits a call has no frame.
/// The same source always gives the same frames, so a site means the same to the picture, the shapes and a cut.
class CallTree {
 public:
  static constexpr size_t kMaxFrames = UINT16_MAX;

  /// One use of a body. The first is the source's own.
  struct Frame {
    enum class Kind : uint8_t { Root, Call, Branch, LoopBody, LoopCondition };

    Kind kind = Kind::Root;
    uint32_t function = kNone;
    Site call;
    uint32_t depth = 0;
    uint32_t first = 0;            ///< The number of its first site.
    uint32_t hiddenArguments = 0;  ///< Its first, for which the call has no input.
    std::string scope;             ///< Before the names of its nodes.
    bool hasOwnScope = false;      ///< If not, it shares its caller's.
  };

  CallTree(const Model& model, NetworkSource source);
  /// Adds the frames that these top-level nodes need, after the others.
  void expand(std::vector<uint32_t> targets);

  [[nodiscard]] const Model& model() const { return m_model; }
  [[nodiscard]] const Graph& graph() const { return m_graph; }
  [[nodiscard]] const CallGraph& calls() const { return m_calls; }
  [[nodiscard]] NetworkSource source() const { return m_source; }
  [[nodiscard]] const std::vector<Frame>& frames() const { return m_frames; }
  [[nodiscard]] const Body& body(uint32_t frame) const { return m_graph.body(m_frames[frame].function); }
  /// Only for the frame of a function.
  [[nodiscard]] const TypedBody& typed(uint32_t frame) const { return m_bodies.at(m_frames[frame].function).typed; }
  [[nodiscard]] const Node& node(Site site) const { return body(site.frame).nodes[site.node]; }
  [[nodiscard]] NodeId idOf(Site site) const {
    return {{m_source.body.graph, m_frames[site.frame].function}, site.node};
  }
  [[nodiscard]] uint32_t siteCount() const { return m_siteCount; }
  [[nodiscard]] uint32_t numberOf(Site site) const { return m_frames[site.frame].first + site.node; }
  /// In the first frame of its body. Not valid if there is none.
  [[nodiscard]] Site siteOf(NodeId node) const;
  /// With the scopes of the calls that lead to it.
  [[nodiscard]] std::string nameOf(Site site) const;
  /// A top-level tensor that a signature or an asset names.
  [[nodiscard]] Outlet find(std::string_view tensor) const;

  /// A call's one; the branches in order, an If's true one first; or a loop's body, and then its condition.
  [[nodiscard]] std::span<const uint32_t> framesOf(Site site) const;
  [[nodiscard]] Outlet sourceOf(uint32_t frame, const Input& input) const;
  /// Nothing if it has no such data input.
  [[nodiscard]] Outlet inputOf(Site site, uint32_t index) const;
  /// What the caller passes. For a loop, the first time round.
  [[nodiscard]] Outlet passedTo(uint32_t frame, uint32_t argument) const;
  [[nodiscard]] Outlet resultOf(uint32_t frame, uint32_t index) const;
  /// Past any Identity, within its frame.
  [[nodiscard]] Outlet pastIdentities(Outlet outlet) const;
  /// Whether the loop's body returns that argument as it came.
  [[nodiscard]] bool isInvariant(uint32_t body, uint32_t argument) const;

 private:
  struct Known {
    TypedBody typed;
    std::map<std::string_view, uint32_t> arguments;
  };

  [[nodiscard]] std::vector<std::pair<Frame::Kind, uint32_t>> calleesOf(Site site) const;
  void addFrame(Frame frame);
  void addCallees(uint32_t frame, const std::vector<uint32_t>& nodes);
  void addBelow(const std::vector<uint32_t>& nodes);
  [[nodiscard]] bool mayEnter(uint32_t frame, uint32_t function) const;
  void nameFrame(Frame& frame, size_t branch, bool isAlone);
  [[nodiscard]] std::string_view shortName(Site site) const;

  const Model& m_model;
  const Graph& m_graph;
  NetworkSource m_source;
  CallGraph m_calls;
  std::map<std::string_view, uint32_t> m_functions;
  std::map<std::string_view, uint32_t> m_ends;
  std::map<uint32_t, Known> m_bodies;
  std::vector<Frame> m_frames;
  std::map<Site, std::vector<uint32_t>> m_callees;
  std::map<std::string, uint32_t> m_scopeUses;
  std::vector<size_t> m_weights;  ///< Of each function.
  size_t m_weightLeft = 0;
  uint32_t m_siteCount = 0;
};

}  // namespace savelens
