#include "widgets/window/example.h"

#include <QDir>
#include <QFile>

#include "core/platform/path.h"

namespace savelens {

FileSystemPtr exampleFileSystem() {
  std::map<std::string, std::string> files;
  for (const QFileInfo& entry : QDir(":/example").entryInfoList(QDir::Files)) {
    QFile file(entry.filePath());
    if (file.open(QFile::ReadOnly))
      files[joinPath(kExamplePath, entry.fileName().toStdString())] = file.readAll().toStdString();
  }
  return memoryFileSystem(files);
}

}  // namespace savelens
