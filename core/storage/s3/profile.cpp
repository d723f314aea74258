#include "core/storage/s3/profile.h"

#include <absl/strings/ascii.h>

#include "core/base/strings.h"
#include "core/base/text_encoding.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens::cloud::s3 {
namespace {

using Sections = std::map<std::string, std::map<std::string, std::string>>;

std::string trimmed(std::string_view part) {
  std::string text(part);
  absl::RemoveExtraAsciiWhitespace(&text);
  return text;
}

/// A setting that is indented below another, as "s3 =", goes by "s3.name".
Sections parseIni(std::string text) {
  std::ranges::replace(text, '\r', '\n');
  Sections sections;
  std::string section;
  std::string outer;
  size_t outerIndent = 0;
  for (const std::string_view line : split(text, '\n')) {
    const size_t indent = line.find_first_not_of(" \t");
    if (indent == std::string_view::npos || line[indent] == '#' || line[indent] == ';') continue;
    if (line[indent] == '[') {
      sections[section = trimmed(line.substr(indent + 1, line.find(']') - indent - 1))];
      outer.clear();
    } else if (const size_t sign = line.find_first_of("=:"); sign != std::string_view::npos) {
      const std::string key = lowerCase(trimmed(line.substr(0, sign)));
      const bool isNested = !outer.empty() && indent > outerIndent;
      std::string& value = sections[section][isNested ? outer + key : key] = line.substr(sign + 1);
      absl::StripAsciiWhitespace(&value);
      if (isNested) continue;
      outer = key + '.';
      outerIndent = indent;
    }
  }
  return sections;
}

Sections readIni(const Settings& settings, const char* variable, const std::string& usual) {
  constexpr uint64_t kLargestFile = uint64_t{16} << 20U;
  const std::string path = asPath(settings.variable(variable).empty() ? usual : settings.variable(variable));
  const absl::StatusOr<SourcePtr> file =
      diskFileSystem()->open(path.starts_with("~/") ? joinPath(homeFolder(settings.variable), path.substr(2)) : path);
  return file.ok() ? parseIni(decodeText((*file)->readRange({0, kLargestFile}))) : Sections();
}

}  // namespace

Profile::Profile(Settings settings) : m_settings(std::move(settings)) {
  const std::string named = choose({"AWS_PROFILE", "AWS_DEFAULT_PROFILE"}, "");
  m_name = named.empty() ? "default" : named;
  Sections config = readIni(m_settings, "AWS_CONFIG_FILE", "~/.aws/config");
  Sections credentials = readIni(m_settings, "AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials");
  m_isMissing = m_name != "default" && !credentials.contains(m_name) && !config.contains("profile " + m_name);
  // Merging keeps what is there.
  m_values = std::move(credentials[m_name]);
  m_values.merge(config["profile " + m_name]);
  if (m_name == "default") m_values.merge(config[m_name]);
  m_services = std::move(config["services " + value("services")]);
}

std::string Profile::value(const std::string& key) const {
  return m_values.contains(key) ? m_values.at(key) : "";
}

std::string Profile::choose(std::initializer_list<const char*> variables, const std::string& key) const {
  for (const char* variable : variables)
    if (std::string text = m_settings.variable(variable); !text.empty()) return text;
  return value(key);
}

std::string Profile::region() const {
  const std::string region = choose({"AWS_REGION", "AWS_DEFAULT_REGION"}, "region");
  return region.empty() ? "us-east-1" : region;
}

std::string Profile::endpoint() const {
  if (lowerCase(choose({"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"}, "ignore_configured_endpoint_urls")) == "true")
    return {};
  std::string url = choose({"AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL"}, "");
  if (url.empty())
    url = m_services.contains("s3.endpoint_url") ? m_services.at("s3.endpoint_url") : value("endpoint_url");
  if (url.empty()) return url;
  return (isUrl(url) ? "" : "https://") + std::string(withoutTrailingSlashes(url));
}

std::string Profile::authorities() const {
  return asPath(choose({"AWS_CA_BUNDLE"}, "ca_bundle"));
}

}  // namespace savelens::cloud::s3
