#include "core/formats/keras/tables.h"

#include <map>
#include <mutex>

#include "core/base/strings.h"

namespace savelens {

extern const std::string_view kKerasTable;

namespace keras {
namespace {

/// Parsed when it is first asked for, since a model needs few of them.
class Row {
 public:
  Row(std::string_view releases, std::string_view text) : letters(releases), m_text(text) {}

  [[nodiscard]] const Json& facts() const {
    std::call_once(m_once, [this] { m_facts = Json::parse(m_text); });
    return m_facts;
  }

  std::string_view letters;

 private:
  std::string_view m_text;
  mutable std::once_flag m_once;
  mutable Json m_facts;
};

using Rows = std::multimap<std::string_view, Row>;

const Rows& rows() {
  static const Rows kRows = [] {
    Rows all;
    for (const std::string_view line : split(kKerasTable.substr(kKerasTable.find('\n')), '\n'))
      if (const std::vector<std::string_view> parts = split(line, '\t'); parts.size() == 3)
        all.emplace_hint(all.end(), std::piecewise_construct, std::tuple(parts[0]), std::tuple(parts[1], parts[2]));
    return all;
  }();
  return kRows;
}

const Json& settingOf(const Json& row, const Json& config, const std::string& key) {
  return config.contains(key) ? member(config, key) : member(member(row, "settings"), key);
}

std::vector<int64_t> sizesOf(const Json& shape, const Json& config) {
  std::vector<int64_t> sizes;
  for (const Json& axis : shape) {
    const Json& setting = axis.is_null() ? axis : member(config, axis[0].get<std::string>());
    const Json& size = setting.is_array() && sizes.size() < setting.size() ? setting[sizes.size()] : setting;
    sizes.push_back(size.is_number_unsigned() && size <= INT32_MAX ? size.get<int64_t>() * axis[1].get<int64_t>() : -1);
  }
  sizes.erase(sizes.begin(), std::ranges::find_if(sizes, [](int64_t size) { return size >= 0; }));
  return sizes;
}

}  // namespace

const Json& findRow(const KerasRelease& release, std::string_view family, std::string_view name) {
  static const Json kNull;
  const auto [first, last] = rows().equal_range(std::string(family).append("/").append(name));
  for (auto row = first; row != last; ++row)
    if (row->second.letters.find(release.letter) != std::string_view::npos) return row->second.facts();
  return kNull;
}

std::vector<const Json*> findRows(std::string_view family, std::string_view name) {
  std::vector<const Json*> found;
  for (const KerasRelease& release : kerasReleases())
    if (const Json& row = findRow(release, family, name); !row.is_null()) found.insert(found.begin(), &row);
  return found;
}

std::vector<std::string_view> namesIn(std::string_view family) {
  const std::string start = std::string(family) + '/';
  std::vector<std::string_view> names;
  for (auto row = rows().lower_bound(start); row != rows().end() && row->first.starts_with(start);
       row = rows().upper_bound(row->first))
    names.push_back(row->first.substr(start.size()));
  return names;
}

bool hasQuirk(const KerasRelease& release, std::string_view name) {
  if (findRows("quirk", name).empty()) throw std::logic_error("no release has the quirk " + std::string(name));
  return !findRow(release, "quirk", name).is_null();
}

std::string_view familyOfSetting(std::string_view key) {
  for (const std::string_view family : {"initializer", "regularizer", "constraint"})
    if (key.ends_with(family)) return family;
  return {};
}

std::optional<std::vector<Variable>> variablesOf(const Json& row, const Json& config) {
  if (!member(row, "variables").is_array()) return std::nullopt;
  std::vector<Variable> variables;
  for (const Json& one : member(row, "variables")) {
    bool exists = true;
    for (const auto& [key, needed] : member(one, "if").items()) {
      const Json& value = settingOf(row, config, key);
      // A mean of 0 is given all the same.
      const bool isOn = key == "mean" ? !value.is_null() : isSet(value);
      if (key == "scale" && isSet(member(config, "rms_scaling"))) continue;  // That scales in any case.
      exists = exists && (needed.is_boolean() ? needed == isOn : needed == value);
    }
    const std::string path = textOf(one, "name");
    const size_t leaf = path.rfind('/') + 1;
    if (exists)
      variables.push_back(
          {path.substr(0, leaf), path.substr(leaf), one.contains("statistic"), sizesOf(one["shape"], config)});
  }
  return variables;
}

}  // namespace keras
}  // namespace savelens
