#pragma once

#include "core/storage/buckets/settings.h"

namespace savelens::cloud::s3 {

/// The chosen profile of AWS's two files, and the variables that override it.
class Profile {
 public:
  explicit Profile(Settings settings);

  /// A setting of the profile itself. Empty if it has none.
  [[nodiscard]] std::string value(const std::string& key) const;
  [[nodiscard]] const std::string& name() const { return m_name; }
  /// The user has named one that neither file has.
  [[nodiscard]] bool isMissing() const { return m_isMissing; }

  [[nodiscard]] std::string region() const;
  /// With no slash at its end. Empty for AWS itself.
  [[nodiscard]] std::string endpoint() const;
  [[nodiscard]] std::string authorities() const;

 private:
  using Section = std::map<std::string, std::string>;

  /// The first of the variables that is set, or else the setting.
  [[nodiscard]] std::string choose(std::initializer_list<const char*> variables, const std::string& key) const;

  Settings m_settings;
  std::string m_name;
  Section m_values;
  Section m_services;
  bool m_isMissing = false;
};

}  // namespace savelens::cloud::s3
