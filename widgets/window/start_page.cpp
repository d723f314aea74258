#include "widgets/window/start_page.h"

#include <QBoxLayout>
#include <QIcon>
#include <QPushButton>

#include "core/platform/path.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/text.h"
#include "widgets/window/recent_models.h"

namespace savelens {
namespace {

constexpr int kColumnWidth = 620;
constexpr size_t kMaxRecent = 5;

QPushButton* recentButton(const std::string& path) {
  QPushButton* button = pushButton({}, "recent", "row");
  auto* name = new ElidedLabel(Qt::ElideMiddle);
  auto* folder = new ElidedLabel(Qt::ElideLeft);
  name->setText(shown(baseName(path)));
  folder->setText(shown(folderOf(path)));
  folder->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setLook(name, "link");
  setLook(folder, "faint");
  auto* layout = new QHBoxLayout(button);
  layout->setContentsMargins(10, 0, 10, 0);
  layout->setSpacing(24);
  layout->addWidget(name);
  layout->addWidget(folder, 1);
  button->setAccessibleName(shown(path));
  button->setCursor(Qt::PointingHandCursor);
  return button;
}

}  // namespace

StartPage::StartPage() : m_recent(new QVBoxLayout) {
  auto* page = new QFrame;
  setLook(page, "canvas");
  setWidget(page);
  setWidgetResizable(true);
  setFrameShape(NoFrame);
  setFocusPolicy(Qt::NoFocus);
  auto* column = new QWidget;
  column->setFixedWidth(kColumnWidth);
  QBoxLayout* parts = stack(column, {dropZone()});
  parts->addSpacing(22);
  parts->addLayout(m_recent);
  auto* layout = new QVBoxLayout(page);
  layout->addStretch(2);
  layout->addWidget(strip({nullptr, column, nullptr}));
  layout->addStretch(3);
}

QWidget* StartPage::dropZone() {
  auto* icon = new QLabel;
  icon->setPixmap(QIcon(":/savelens.svg").pixmap(QSize(64, 64), devicePixelRatio()));
  QLabel* title = plainLabel(translated(SL_TEXT("start", "Drop a TensorFlow model here")), "title");
  QLabel* explanation =
      plainLabel(translated(SL_TEXT("start",
                                    "A SavedModel, a checkpoint, a graph or a Keras file, also inside a pickle or an "
                                    "archive. See what is in it, and why it will not load. It is never changed.")),
                 "faint");
  explanation->setWordWrap(true);
  explanation->setFixedWidth(kColumnWidth - 44);
  explanation->setContentsMargins(40, 0, 40, 0);
  QPushButton* file = pushButton(translated(SL_TEXT("start", "Open a file…")), "openFile", "primary");
  QPushButton* folder = pushButton(translated(SL_TEXT("start", "Open a folder…")), "openFolder");
  QPushButton* url = pushButton(translated(SL_TEXT("start", "Open a bucket…")), "openBucket");
  QPushButton* example = pushButton(translated(SL_TEXT("start", "Try the example")), "example");
  connect(file, &QPushButton::clicked, this, &StartPage::fileWanted);
  connect(folder, &QPushButton::clicked, this, &StartPage::folderWanted);
  connect(url, &QPushButton::clicked, this, &StartPage::urlWanted);
  connect(example, &QPushButton::clicked, this, &StartPage::exampleWanted);

  QPushButton* explain =
      pushButton(translated(SL_TEXT("start", "Only have an error message? Paste it here")), "explain", "link");
  explain->setCursor(Qt::PointingHandCursor);
  connect(explain, &QPushButton::clicked, this, &StartPage::explanationWanted);

  auto* zone = new QFrame;
  setLook(zone, "dropZone");
  QBoxLayout* layout =
      stack(zone, {icon, title, explanation, strip({nullptr, file, folder, url, example, nullptr}), explain});
  layout->setContentsMargins(20, 44, 20, 26);
  layout->setSpacing(14);
  for (QLabel* label : {icon, title, explanation}) label->setAlignment(Qt::AlignCenter);
  return zone;
}

void StartPage::showEvent(QShowEvent* event) {
  QScrollArea::showEvent(event);
  while (const QLayoutItem* item = m_recent->takeAt(0)) {
    delete item->widget();
    delete item;
  }
  std::vector<std::string> paths = recentModels();
  paths.resize(std::min(paths.size(), kMaxRecent));
  if (!paths.empty()) m_recent->addWidget(plainLabel(translated(SL_TEXT("start", "Recent models")), "heading"));
  for (const std::string& path : paths) {
    QPushButton* button = recentButton(path);
    connect(button, &QPushButton::clicked, this, [this, path] { emit recentChosen(path); });
    m_recent->addWidget(button);
  }
}

}  // namespace savelens
