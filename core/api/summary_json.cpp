#include "core/api/summary_json.h"

#include "core/api/json.h"

namespace savelens {
namespace {

class Writer {
 public:
  Writer& operator<<(std::string_view text) {
    m_text += text;
    return *this;
  }
  Writer& operator<<(uint64_t count) { return *this << std::to_string(count); }
  Writer& operator<<(std::optional<uint64_t> count) { return count ? *this << *count : *this << "null"; }
  Writer& operator<<(const Shape& shape) {
    if (shape.unknownRank) return *this << "null";
    return list(shape.dims, [&](int64_t size) { *this << std::to_string(std::max<int64_t>(size, -1)); });
  }

  Writer& quote(std::string_view text) {
    if (std::ranges::all_of(text, [](char sign) { return sign >= ' ' && sign <= '~' && sign != '"' && sign != '\\'; }))
      return *this << "\"" << text << "\"";
    return *this << Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }

  template <class Items, class Write>
  Writer& list(const Items& items, Write write, std::string_view brackets = "[]") {
    m_text += brackets[0];
    for (std::string_view comma; const auto& item : items) {
      m_text += std::exchange(comma, ",");
      write(item);
    }
    m_text += brackets[1];
    return *this;
  }

  std::string take() { return std::move(m_text); }

 private:
  std::string m_text;
};

}  // namespace

std::string summaryDocument(const Summary& summary, bool withShapes, bool isWhole) {
  const std::string head = documentText({{"complete", isWhole}});
  Writer out;
  out << std::string_view(head).substr(0, head.rfind('}')) << R"(,"parameters":)" << summary.parameters
      << R"(,"trainable":)" << summary.trainable << R"(,"multiply_adds":)" << summary.multiplyAdds;
  const auto begin = [&](std::string_view name, DType dtype, const Shape& shape) -> Writer& {
    (out << R"({"name":)").quote(name) << R"(,"dtype":)";
    return (dtype != DType::Invalid ? out.quote(dtypeName(dtype)) : out << "null") << R"(,"shape":)" << shape;
  };
  const auto writeEnd = [&](const SignatureTensor& end) { begin(end.key, end.dtype, end.shape) << "}"; };
  (out << R"(,"inputs":)").list(summary.inputs, writeEnd);
  (out << R"(,"outputs":)").list(summary.outputs, writeEnd);
  (out << R"(,"layers":)").list(summary.layers, [&](const NetworkSummary::Layer& layer) {
    (out << R"({"name":)").quote(layer.name) << R"(,"type":)";
    (layer.type.empty() ? out << "null" : out.quote(layer.type)) << R"(,"outputs":)";
    out.list(layer.outputs, [&](const Shape& shape) { out << shape; })
        << R"(,"parameters":)" << layer.parameters << R"(,"trainable":)" << layer.trainable << R"(,"multiply_adds":)"
        << layer.multiplyAdds << R"(,"weights":)";
    out.list(layer.weights, [&](uint32_t weight) { out.quote(summary.weights[weight].name); }) << "}";
  });
  (out << R"(,"weights":)").list(summary.weights, [&](const NetworkSummary::Weight& weight) {
    begin(weight.name, weight.dtype, weight.shape) << R"(,"trainable":)" << (weight.isTrainable ? "true}" : "false}");
  });
  if (withShapes)
    (out << R"(,"shapes":)")
        .list(
            summary.measured ? topLevelShapes(*summary.measured) : NamedShapes(),
            [&](const auto& tensor) { out.quote(tensor.first) << ":" << tensor.second; }, "{}");
  return (out << "}\n").take();
}

}  // namespace savelens
