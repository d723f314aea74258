#include "widgets/layers/layers_model.h"

#include <QLinearGradient>

#include "core/base/strings.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

using Request = LayersModel::Request;
using enum LayersModel::Column;

constexpr std::array kHeadings{SL_TEXT("variables", "Name"),    SL_TEXT("summary", "Type"),
                               SL_TEXT("summary", "Shape"),     SL_TEXT("summary", "Parameters"),
                               SL_TEXT("summary", "Trainable"), SL_TEXT("summary", "Multiply-adds")};

std::string wordsIn(const Request& request, uint32_t entry, int column) {
  if (request.listsWeights) {
    const NetworkSummary::Weight& weight = request.summary->weights[entry];
    if (column == NameColumn) return weight.name;
    return column == TypeColumn ? dtypeName(weight.dtype) : weight.shape.text();
  }
  const NetworkSummary::Layer& layer = request.summary->layers[entry];
  if (column == NameColumn) return layer.name;
  return column == TypeColumn ? std::string(layer.type) : shapesText(layer.outputs);
}

/// Nothing if it is unknown. A shape counts by its elements.
std::optional<uint64_t> numberIn(const Request& request, uint32_t entry, int column) {
  if (request.listsWeights) {
    const NetworkSummary::Weight& weight = request.summary->weights[entry];
    return column == ArithmeticColumn || (column == TrainableColumn && !weight.isTrainable) ? 0 : weight.parameters();
  }
  const NetworkSummary::Layer& layer = request.summary->layers[entry];
  if (column == ArithmeticColumn) return layer.multiplyAdds;
  if (column != ShapeColumn) return column == ParametersColumn ? layer.parameters : layer.trainable;
  const int64_t values = layer.outputs.empty() ? -1 : productOf(axesOf(layer.outputs.front(), 1));
  return values >= 0 ? std::optional<uint64_t>(values) : std::nullopt;
}

void sortRows(const Request& request, std::vector<uint32_t>& rows, size_t entries) {
  if (request.column < 0) return;
  const bool falls = request.order == Qt::DescendingOrder;
  if (request.column == NameColumn || request.column == TypeColumn) {
    std::vector<std::string> words(entries);
    for (const uint32_t row : rows) words[row] = wordsIn(request, row, request.column);
    std::ranges::stable_sort(
        rows, [&](uint32_t a, uint32_t b) { return naturalLess(words[falls ? b : a], words[falls ? a : b]); });
    return;
  }
  std::ranges::stable_sort(rows, {}, [&](uint32_t row) {
    const std::optional<uint64_t> number = numberIn(request, row, request.column);
    return std::pair(!number, falls ? ~number.value_or(0) : number.value_or(0));
  });
}

/// The model's own name, before those of all its layers. Only its inputs lie outside.
std::string_view sharedScopeOf(const Summary& summary) {
  if (summary.layers.size() < summary.inputs.size() + 2) return {};
  const std::string_view last = summary.layers.back().name;
  const std::string_view scope = last.substr(0, last.find('/') + 1);
  const auto outside =
      std::ranges::count_if(summary.layers, [&](const auto& layer) { return !layer.name.starts_with(scope); });
  return std::cmp_less_equal(outside, summary.inputs.size()) ? scope : std::string_view();
}

}  // namespace

LayersModel::LayersModel() : HeadedModel(kHeadings, ParametersColumn, ArithmeticColumn) {}

LayersModel::Arrangement LayersModel::arrange(const Request& request) {
  Arrangement result{request};
  if (!request.listsWeights) result.sharedScope = sharedScopeOf(*request.summary);
  const size_t entries = request.listsWeights ? request.summary->weights.size() : request.summary->layers.size();
  const std::vector<std::string_view> wanted = split(request.filter, ' ');
  std::array<uint64_t, ArithmeticColumn + 1> most{};
  for (uint32_t entry = 0; entry < entries; ++entry) {
    std::string all;
    for (int column = NameColumn; column <= ArithmeticColumn; ++column) {
      const bool hasWords = column <= ShapeColumn;
      const std::string words = hasWords ? wordsIn(request, entry, column) : "";
      const uint64_t size = hasWords ? words.size() : numberIn(request, entry, column).value_or(0);
      if (size > most.at(column)) result.largest.at(column) = entry;
      most.at(column) = std::max(most.at(column), size);
      all += lowerCase(words) + ' ';
    }
    if (std::ranges::all_of(wanted, [&](std::string_view word) { return all.find(word) != std::string::npos; }))
      result.rows.push_back(entry);
  }
  sortRows(request, result.rows, entries);
  return result;
}

void LayersModel::change(const std::function<void(Request&)>& edit) {
  edit(m_request);
  m_job.abandon();
  if (!m_request.summary) return show({});
  m_job.start([request = m_request](Progress&) { return arrange(request); },
              [this](Arrangement arrangement) { show(std::move(arrangement)); });
}

void LayersModel::sort(int column, Qt::SortOrder order) {
  change([&](Request& request) {
    request.column = column;
    request.order = order;
  });
}

void LayersModel::show(Arrangement arrangement) {
  beginResetModel();
  m_shown = std::move(arrangement);
  endResetModel();
}

int LayersModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(m_shown.rows.size());
}

int LayersModel::rowOf(uint32_t entry) const {
  const auto found = std::ranges::find(m_shown.rows, entry);
  return found == m_shown.rows.end() ? -1 : static_cast<int>(found - m_shown.rows.begin());
}

QString LayersModel::widestText(int column) const {
  return m_shown.rows.empty() ? QString() : text(m_shown.largest.at(column), column).replace('1', '0');
}

QString LayersModel::text(uint32_t entry, int column) const {
  if (column <= ShapeColumn) {
    const std::string words = wordsIn(m_shown.request, entry, column);
    return shown(column == NameColumn && words.starts_with(m_shown.sharedScope)
                     ? words.substr(m_shown.sharedScope.size())
                     : words);
  }
  const std::optional<uint64_t> number = numberIn(m_shown.request, entry, column);
  if (!number) return "?";
  return *number > 0 ? countText(*number) : QString();
}

QVariant LayersModel::headerData(int section, Qt::Orientation orientation, int role) const {
  // Whoever sorts by a figure is looking for the largest.
  if (role == Qt::InitialSortOrderRole) return section >= ShapeColumn ? Qt::DescendingOrder : Qt::AscendingOrder;
  return HeadedModel::headerData(section, orientation, role);
}

QVariant LayersModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const uint32_t entry = entryAt(index.row());
  const int column = index.column();
  switch (role) {
    case Qt::DisplayRole: return text(entry, column);
    case Qt::ToolTipRole:
      return plainToolTip(column == NameColumn ? shown(wordsIn(m_shown.request, entry, column)) : text(entry, column));
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::ForegroundRole: return column == TypeColumn || column == ShapeColumn ? theme().faint : theme().text;
    case Qt::BackgroundRole: break;
    default: return {};
  }
  if (column != ParametersColumn && column != ArithmeticColumn) return {};
  // A bar, as long as the figure is against the largest.
  const auto amount = static_cast<double>(numberIn(m_shown.request, entry, column).value_or(0));
  if (amount == 0) return {};
  const double start =
      1 - 0.94 * amount / static_cast<double>(*numberIn(m_shown.request, m_shown.largest.at(column), column));
  QLinearGradient bar(0, 0, 1, 0);
  bar.setCoordinateMode(QGradient::ObjectMode);
  bar.setStops({{start - 0.001, Qt::transparent}, {start, QColor(theme().palette[Hue::Heat1].fill)}});
  return QBrush(bar);
}

}  // namespace savelens
