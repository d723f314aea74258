#pragma once

#include <QTextBrowser>

namespace savelens {

/// One page of the manual, which is compiled into the program.
class ManualView : public QTextBrowser {
  Q_OBJECT

 public:
  ManualView();

  /// The Markdown of a page, such as "docs/cli.md". Empty if there is none.
  static QString sourceOf(const QString& page);
  /// At the heading that the fragment names, as on GitHub.
  void showPage(const QString& page, const QString& fragment = {});

 signals:
  void pageShown(const QString& page);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void follow(const QUrl& link);

  QString m_page;
};

}  // namespace savelens
