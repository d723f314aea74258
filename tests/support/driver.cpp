#include "tests/support/driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>
#include <QWindow>

#include "widgets/common/job.h"
#include "widgets/common/language_choice.h"
#include "widgets/common/painter_surface.h"
#include "widgets/sheets/sheet.h"

namespace savelens::test {
namespace {

Qt::DropAction dropOn(const QWidget* window, const QStringList& paths, QPointF share) {
  QList<QUrl> urls;
  for (const QString& path : paths) urls += QUrl::fromLocalFile(path);
  QMimeData mime;
  mime.setUrls(urls);
  const QPoint place = QPointF(share.x() * window->width(), share.y() * window->height()).toPoint();
  // With Shift held, the file manager proposes to move the model.
  QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton, Qt::ShiftModifier);
  QDropEvent dropped(place, Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton, Qt::ShiftModifier);
  // To the native window, which has to find the widget that takes drops.
  QCoreApplication::sendEvent(window->windowHandle(), &enter);
  if (!enter.isAccepted()) return Qt::IgnoreAction;
  QCoreApplication::sendEvent(window->windowHandle(), &dropped);
  Driver::settle();
  return dropped.dropAction();
}

}  // namespace

Driver::Driver() {
  QCoreApplication::setOrganizationName("savelens");
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.filePath("settings"));
  applyLanguage();
  applyTheme();
  window = std::make_unique<MainWindow>();
  window->resize(1440, 900);
  window->show();
  if (QTest::qWaitForWindowExposed(window.get())) window->activateWindow();
  if (!QTest::qWaitForWindowActive(window.get())) qFatal("The window did not appear");
}

QString Driver::place(const Files& files, const QString& name) const {
  writeFolder(files, folder.filePath(name).toStdString());
  return folder.filePath(name);
}

Qt::DropAction Driver::drop(const QString& path, QPointF share) const {
  return dropOn(window.get(), {path}, share);
}

void Driver::dropAll(const QStringList& paths) const {
  dropOn(window.get(), paths, {0.5, 0.5});
}

void Driver::type(QKeyCombination key) const {
  QWidget* target = QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window.get();
  QTest::keyClick(target, key.key(), key.keyboardModifiers());
  settle();
}

void Driver::choose(const char* box, const QString& entry) const {
  auto* widget = find<QComboBox>(box);
  const int index = widget->findText(entry);
  if (index < 0) qFatal("%s has no entry %s", box, qPrintable(entry));
  while (widget->currentIndex() != index)
    QTest::keyClick(widget, widget->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
  settle();
}

void Driver::command(const QString& words) const {
  auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  const QList<QAction*> actions =
      menu != nullptr ? menu->actions() : window->tab().findChildren<QAction*>() + window->findChildren<QAction*>();
  const auto found =
      std::ranges::find_if(actions, [&](const QAction* action) { return action->text().remove('&') == words; });
  if (found == actions.end()) qFatal("There is no command %s", qPrintable(words));
  if (menu != nullptr) menu->close();
  (*found)->trigger();
  settle();
}

QByteArray Driver::saveAs(const QString& name) const {
  auto* dialog = window->findChild<QFileDialog*>();
  if (dialog == nullptr) qFatal("No file dialog is open");
  auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
  field->setText(folder.filePath(name));
  QTest::keyClick(field, Qt::Key_Return);
  settle();
  window->activateWindow();
  settle();
  QFile file(folder.filePath(name));
  return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void Driver::settle() {
  // More rounds than the longest chain of jobs in which each one's result starts the next.
  for (int round = 0; round < 10; ++round) {
    // A job may be waiting for a server in this thread.
    while (!Job::pool().waitForDone(5)) QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
}

void Driver::press(const char* button) const {
  if (!find<QPushButton>(button)->isVisible()) qFatal("The button %s is hidden", button);
  QTest::mouseClick(find<QPushButton>(button), Qt::LeftButton);
  settle();
}

QString Driver::read(const char* name) const {
  const auto* label = window->tab().findChild<QLabel*>(name);
  if (label == nullptr) label = window->findChild<QLabel*>(name);
  return label != nullptr ? label->text()
                          : find<QTextBrowser>(name)->toPlainText().remove(Sheet::kBreak).remove(Sheet::kNoBreak);
}

void Driver::follow(const char* sheet, const QString& link) const {
  auto* view = find<QTextBrowser>(sheet);
  QString pattern;
  for (const QChar sign : link)
    pattern += QRegularExpression::escape(sign) + '[' + Sheet::kBreak + Sheet::kNoBreak + "]?";
  const QRegularExpression words(pattern);
  QTextCursor cursor = view->document()->find(words);
  while (!cursor.isNull() && !cursor.charFormat().isAnchor()) cursor = view->document()->find(words, cursor);
  if (cursor.isNull()) qFatal("There is no link %s", qPrintable(link));
  cursor.setPosition(cursor.selectionStart() + 1);
  view->setTextCursor(cursor);
  QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect().center());
  settle();
}

QString Driver::page() const {
  const auto* pages = find<QTabWidget>("pages");
  return pages->isVisible() ? pages->tabText(pages->currentIndex()) : "Start";
}

QModelIndex Driver::row(const char* view, const QString& label, const QModelIndex& parent) const {
  const QAbstractItemModel* model = find<QAbstractItemView>(view)->model();
  return model->match(model->index(0, 0, parent), Qt::DisplayRole, label, 1, Qt::MatchExactly | Qt::MatchRecursive)
      .value(0);
}

void Driver::click(const char* view, const QModelIndex& index) const {
  auto* widget = find<QAbstractItemView>(view);
  widget->scrollTo(index);
  QTest::mouseClick(widget->viewport(), Qt::LeftButton, {}, widget->visualRect(index).center());
  settle();
}

QString Driver::selectedIn(const char* view) const {
  return find<QAbstractItemView>(view)->selectionModel()->selectedRows().value(0).data().toString();
}

const Picture::Box* Driver::box(const QString& title) const {
  const std::vector<Picture::Box>& boxes = canvas()->scene()->picture.boxes;
  const auto found = std::ranges::find(boxes, title.toStdString(), &Picture::Box::title);
  return found == boxes.end() ? nullptr : &*found;
}

QRectF Driver::onScreen(const QString& title) const {
  if (box(title) == nullptr) qFatal("There is no box %s", qPrintable(title));
  return canvas()->camera().onScreen(toQt(box(title)->rect));
}

QPoint Driver::pointOn(const QString& title) const {
  return QPointF(onScreen(title).center().x(), onScreen(title).top() + 6).toPoint();
}

void Driver::doubleClick(const QString& title) const {
  const QPoint point = pointOn(title);
  QTest::mouseClick(canvas(), Qt::LeftButton, {}, point);
  QTest::mouseDClick(canvas(), Qt::LeftButton, {}, point);
  settle();
}

}  // namespace savelens::test
