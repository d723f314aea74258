#include "core/model/registry/ops.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <mutex>

#include "core/base/strings.h"

namespace savelens {

// Written by tools/knowledge, which describes their columns.
extern const std::string_view kOpTable;
extern const std::string_view kKernelTable;
extern const std::string_view kContribTable;

namespace {

using Row = std::vector<std::string_view>;

/// The rows that start with the name, by binary search in the text.
std::vector<Row> rowsOf(std::string_view table, std::string_view name) {
  const auto nameAt = [&](size_t start) { return table.substr(start, table.find('\t', start) - start); };
  size_t low = 0;
  for (size_t high = table.size(); low < high;) {
    const size_t middle = (low + high) / 2;
    const size_t start = middle == 0 ? 0 : table.rfind('\n', middle - 1) + 1;
    if (nameAt(start) < name) {
      low = table.find('\n', start) + 1;
    } else {
      high = start;
    }
  }
  std::vector<Row> rows;
  for (; low < table.size() && nameAt(low) == name; low = table.find('\n', low) + 1)
    rows.push_back(split(table.substr(low, table.find('\n', low) - low), '\t'));
  return rows;
}

bool holdsFor(const Row& row, const Release& release) {
  return row[1].find(release.letter) != std::string_view::npos;
}

template <class Item>
std::vector<Item> parseWords(std::string_view column, Item (*parse)(std::string_view)) {
  std::vector<Item> items;
  for (const std::string_view word : split(column, ' '))
    if (!word.empty()) items.push_back(parse(word));
  return items;
}

OpArgument parseArgument(std::string_view word) {
  const Row parts = split(word, ':');
  OpArgument argument{.name = parts[0], .countAttr = parts.size() > 2 ? parts[2] : std::string_view()};
  argument.isReference = parts[1].starts_with('&');
  const std::string_view type = parts[1].substr(argument.isReference ? 1 : 0);
  argument.isList = type.starts_with('[');
  if (const std::optional<uint64_t> number = parseDigits(type)) {
    argument.type = dtypeFromWire(*number);
  } else {
    argument.typeAttr = argument.isList ? type.substr(1, type.size() - 2) : type;
  }
  return argument;
}

OpAttribute parseAttribute(std::string_view word) {
  const size_t sign = word.find('=');
  return {word.substr(0, sign), sign == std::string_view::npos ? std::nullopt : std::optional(word.substr(sign + 1))};
}

Kernel parseKernel(const Row& row) {
  Kernel kernel{.label = row[3], .constraints = parseWords(row[5], parseAttribute)};
  if (row[2] != "CPU") kernel.device = row[2] == "GPU" ? Kernel::Device::Gpu : Kernel::Device::Default;
  std::from_chars(row[4].data(), row[4].data() + row[4].size(), kernel.priority);
  return kernel;
}

}  // namespace

const OpAttribute* OpInfo::attribute(std::string_view name) const {
  const auto found = std::ranges::find(attributes, name, &OpAttribute::name);
  return found == attributes.end() ? nullptr : &*found;
}

const OpInfo* findOp(const Release& release, std::string_view name) {
  static std::mutex mutex;
  static std::map<std::pair<char, std::string_view>, OpInfo> parsed;
  const std::scoped_lock lock(mutex);
  if (const auto known = parsed.find({release.letter, name}); known != parsed.end()) return &known->second;
  for (const Row& row : rowsOf(kOpTable, name)) {
    if (!holdsFor(row, release)) continue;
    OpInfo& op = parsed[{release.letter, row[0]}] = {
        parseWords(row[2], parseArgument), parseWords(row[3], parseArgument), parseWords(row[4], parseAttribute)};
    const auto isList = [](const OpArgument& argument) { return argument.isList || !argument.countAttr.empty(); };
    op.takesLists = std::ranges::any_of(op.inputs, isList);
    op.givesLists = std::ranges::any_of(op.outputs, isList);
    for (const Row& kernel : rowsOf(kKernelTable, name))
      if (holdsFor(kernel, kernelsFor(release))) op.kernels.push_back(parseKernel(kernel));
    return &op;
  }
  return nullptr;
}

const Release* firstReleaseWith(std::string_view op) {
  const auto found =
      std::ranges::find_if(releases(), [&](const Release& release) { return findOp(release, op) != nullptr; });
  return found == releases().end() ? nullptr : &*found;
}

std::string_view packageOf(std::string_view op) {
  constexpr std::string_view kText = "tensorflow_text";
  // By the start of the op's name.
  constexpr auto kPackages =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"Addons>", "tensorflow_addons"},
                                                                    {"IO>", "tensorflow_io"},
                                                                    {"Scann>", "scann"},
                                                                    {"TFRA>", "tensorflow_recommenders_addons"},
                                                                    {"SimpleML", "tensorflow_decision_forests"},
                                                                    {"Horovod", "horovod.tensorflow"},
                                                                    {"DALI", "nvidia.dali.plugin.tf"},
                                                                    {"TFText>", kText},
                                                                    {"Sentencepiece", kText},
                                                                    {"CaseFoldUTF8", kText},
                                                                    {"NormalizeUTF8", kText},
                                                                    {"RegexSplitWithOffsets", kText},
                                                                    {"WordpieceTokenize", kText},
                                                                    {"FastWordpiece", kText},
                                                                    {"FastBertNormalize", kText},
                                                                    {"WhitespaceTokenize", kText},
                                                                    {"UnicodeScriptTokenize", kText},
                                                                    {"SplitMergeTokenize", kText},
                                                                    {"SentenceFragments", kText},
                                                                    {"ConstrainedSequence", kText},
                                                                    {"RougeL", kText}});
  for (const auto& [start, package] : kPackages)
    if (op.starts_with(start)) return package;
  return rowsOf(kContribTable, op).empty() ? std::string_view() : "tf.contrib";
}

}  // namespace savelens
