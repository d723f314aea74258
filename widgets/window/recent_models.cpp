#include "widgets/window/recent_models.h"

#include <QSettings>

namespace savelens {
namespace {

/// A list of percent-encoded paths, since a path is bytes and need not be text.
constexpr const char* kKey = "recent/models";
constexpr qsizetype kMaxModels = 8;

}  // namespace

std::vector<std::string> recentModels() {
  std::vector<std::string> paths;
  for (const QString& entry : QSettings().value(kKey).toStringList())
    paths.push_back(QByteArray::fromPercentEncoding(entry.toUtf8()).toStdString());
  return paths;
}

void rememberModel(const std::string& path) {
  const QString entry = QString::fromLatin1(QByteArray::fromStdString(path).toPercentEncoding("/"));
  QSettings settings;
  QStringList entries = settings.value(kKey).toStringList();
  entries.removeAll(entry);
  entries.prepend(entry);
  settings.setValue(kKey, entries.mid(0, kMaxModels));
}

void forgetModels() {
  QSettings().remove(kKey);
}

}  // namespace savelens
