#pragma once

#include <clocale>

namespace savelens {

/// While it lives, C libraries on this thread take names for UTF-8, whatever the user's locale is.
class Utf8Locale {
 public:
  Utf8Locale() : m_utf8(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_previous(uselocale(m_utf8)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(m_previous);
    if (m_utf8 != nullptr) freelocale(m_utf8);
  }

 private:
  locale_t m_utf8;
  locale_t m_previous;
};

}  // namespace savelens
