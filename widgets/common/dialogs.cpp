#include "widgets/common/dialogs.h"

#include <algorithm>

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSettings>

#include "core/model/model.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"

namespace savelens {

std::string askForModel(QWidget* parent, const QString& title) {
  return toPath(QFileDialog::getOpenFileName(parent, title));
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& endings,
                    std::function<void(const QString& path)> save) {
  constexpr const char* kFolderKey = "recent/saveFolder";
  const QString plainName =
      name.right(80).replace(QRegularExpression("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption), "-");
  auto* dialog = new QFileDialog(parent, title, QSettings().value(kFolderKey, QDir::homePath()).toString());
  QStringList filters;
  for (const QString& ending : endings) filters += ending.toUpper() + " (*." + ending + ')';
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilters(filters);
  dialog->setDefaultSuffix(endings.front());
  dialog->selectFile(plainName + '.' + endings.front());
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [=](const QString& filter) { dialog->setDefaultSuffix(endings.value(filters.indexOf(filter))); });
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=, save = std::move(save)](const QString& path) {
    QSettings().setValue(kFolderKey, QFileInfo(path).path());
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) return save(path);
    // The dialog has not asked about replacing this one.
    const QString whole = path + '.' + dialog->defaultSuffix();
    if (!QFileInfo::exists(whole)) return save(whole);
    tell(parent, Message::verbatim(title.toStdString()),
         translated(
             {SL_TEXT("window", "%1 already exists. To replace it, choose it by its full name, with the extension."),
              toPath(whole)}));
  });
  dialog->open();
}

void askAndSave(QWidget* parent, const Message& title, const QString& name, const QStringList& endings,
                const std::function<Message(const QString& path)>& write) {
  askWhereToSave(parent, translated(title), name, endings, [=](const QString& path) {
    auto* job = new Job;
    job->setParent(parent);
    const auto finish = [=](const QString& failure) {
      job->deleteLater();
      if (!failure.isEmpty()) tell(parent, title, failure);
    };
    QObject::connect(job, &Job::failed, parent, finish);
    job->start([=](Progress&) { return write(path); }, [=](const Message& failure) { finish(translated(failure)); });
  });
}

Message replaceFile(const QString& path, std::string_view bytes, const Model& model) {
  const auto isTheFile = [&](const ModelFile& own) {
    return QFileInfo(path) ==
           QFileInfo(QDir(QString::fromStdString(model.folder)).filePath(QString::fromStdString(own.name)));
  };
  if (QFileInfo::exists(path) && std::ranges::any_of(model.files, isTheFile))
    return {SL_TEXT("window", "%1 belongs to the model, so nothing was written there."), toPath(path)};
  QSaveFile file(path);
  const auto size = static_cast<qint64>(bytes.size());
  if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.commit()) return {};
  return {SL_TEXT("window", "%1 cannot be written: %2."), toPath(path), file.errorString().toStdString()};
}

void tell(QWidget* parent, const Message& title, const QString& text) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, translated(title), text, QMessageBox::Ok, parent);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

}  // namespace savelens
