#include "widgets/common/language_choice.h"

#include <clocale>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include "core/platform/terminal.h"
#include "widgets/common/text.h"

namespace savelens {
namespace {

constexpr const char* kKey = "view/language";

}  // namespace

std::string languageChoice() {
  return QSettings().value(kKey).toString().toStdString();
}

void chooseLanguage(const std::string& id) {
  QSettings().setValue(kKey, QString::fromStdString(id));
}

void applyLanguage() {
  // Qt has taken the user's locale, in which the C library would write a decimal comma into files.
  std::setlocale(LC_NUMERIC, "C");
  const Language& language = languageAmong(wantedLocales(languageChoice()));
  useLanguage(language);
  // For Qt's own buttons and file dialogs.
  auto* translator = new QTranslator(QCoreApplication::instance());
  if (translator->load("qtbase_" + shown(language.id), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(translator);
}

}  // namespace savelens
