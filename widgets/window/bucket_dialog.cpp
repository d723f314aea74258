#include "widgets/window/bucket_dialog.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>
#include <QTreeWidget>

#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace savelens {
namespace {

constexpr size_t kMaxEntries = 5000;
constexpr int kNameRole = Qt::UserRole;
constexpr int kIsFolderRole = Qt::UserRole + 1;

}  // namespace

BucketDialog::BucketDialog(const QString& url, QWidget* parent)
    : QDialog(parent),
      m_url(new QLineEdit(url)),
      m_up(pushButton(translated(SL_TEXT("bucket", "Up")), "up")),
      m_browse(pushButton(translated(SL_TEXT("bucket", "Browse")), "browseBucket")),
      m_open(pushButton(translated(SL_TEXT("bucket", "Open")), "openUrl", "primary")),
      m_entries(new QTreeWidget),
      m_status(plainLabel({}, "faint")) {
  setWindowTitle(translated(SL_TEXT("bucket", "Open from a bucket")));
  resize(620, 460);
  m_url->setObjectName("url");
  m_url->setPlaceholderText(translated(SL_TEXT("bucket", "gs://bucket/folder or s3://bucket/folder")));
  m_url->setAccessibleName(windowTitle());
  m_entries->setObjectName("entries");
  m_entries->setFrameShape(QFrame::NoFrame);
  m_entries->setColumnCount(2);
  m_entries->setHeaderHidden(true);
  m_entries->setRootIsDecorated(false);
  m_entries->header()->setStretchLastSection(false);
  m_entries->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  m_status->setObjectName("bucketStatus");
  m_status->setWordWrap(true);
  m_status->setContentsMargins(16, 8, 16, 10);
  QPushButton* cancel = pushButton(translated(SL_TEXT("bucket", "Cancel")), "");
  stack(this,
        {strip({m_up, m_url, m_browse}, "spacious"), m_entries, m_status, strip({nullptr, cancel, m_open}, "footer")});
  m_open->setDefault(true);
  m_url->setFocus();

  connect(&m_job, &Job::failed, m_status, &QLabel::setText);
  connect(m_url, &QLineEdit::textChanged, this, &BucketDialog::refresh);
  connect(m_browse, &QPushButton::clicked, this, [this] { browse(typed()); });
  connect(m_up, &QPushButton::clicked, this, [this] { browse(std::string(folderOf(typed()))); });
  connect(
      m_entries, &QTreeWidget::itemActivated, this,
      [this](const QTreeWidgetItem* item) { item->data(0, kIsFolderRole).toBool() ? browse(chosen()) : accept(); },
      Qt::QueuedConnection);
  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  connect(m_open, &QPushButton::clicked, this, &QDialog::accept);
  refresh();
}

std::string BucketDialog::typed() const {
  return std::string(withoutTrailingSlashes(toPath(m_url->text().trimmed())));
}

std::string BucketDialog::chosen() const {
  const QTreeWidgetItem* item = m_entries->selectedItems().value(0);
  return item != nullptr ? joinPath(typed(), item->data(0, kNameRole).toByteArray().toStdString()) : typed();
}

void BucketDialog::refresh() {
  m_job.abandon();
  m_entries->clear();
  const bool isValid = isBucketUrl(typed());
  m_browse->setEnabled(isValid);
  m_open->setEnabled(isValid);
  m_up->setEnabled(isValid && !objectOf(typed()).empty());
  m_status->setText(translated(SL_TEXT("bucket",
                                       "Enter a model's URL to open it, or a bucket to browse it. Opening downloads "
                                       "only the indexes and the graph, not the values.")));
}

BucketDialog::Listing BucketDialog::list(const std::string& url) {
  const FileSystemPtr bucket = bucketFileSystem(url);
  Listing listing;
  for (const FolderEntry& entry : bucket->entries(url))
    listing.entries.push_back({entry.name, entry.kind == EntryKind::File
                                               ? std::optional(bucket->info(joinPath(url, entry.name)).size)
                                               : std::nullopt});
  std::ranges::sort(listing.entries, [](const Entry& a, const Entry& b) {
    return a.size.has_value() != b.size.has_value() ? !a.size : naturalLess(a.name, b.name);
  });
  if (const absl::Status outage = bucket->outage(); !outage.ok())
    listing.problem = translated(describeOutage(outage, url));
  return listing;
}

void BucketDialog::browse(const std::string& url) {
  m_url->setText(QString::fromStdString(url));
  m_status->setText(translated(SL_TEXT("bucket", "Listing…")));
  m_job.start([url](Progress&) { return list(url); }, [this](const Listing& listing) { show(listing); });
}

void BucketDialog::show(const Listing& listing) {
  const size_t count = listing.entries.size();
  m_entries->clear();
  for (const Entry& entry : std::span(listing.entries).first(std::min(count, kMaxEntries))) {
    auto* item = new QTreeWidgetItem(m_entries, {shown(entry.name), entry.size ? bytesText(*entry.size) : QString()});
    item->setIcon(0, style()->standardIcon(entry.size ? QStyle::SP_FileIcon : QStyle::SP_DirIcon));
    item->setData(0, kNameRole, QByteArray::fromStdString(entry.name));
    item->setData(0, kIsFolderRole, !entry.size);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
  }
  Message status = SL_TEXT("bucket", "“Open” opens the selected entry, or this folder if none is selected.");
  if (count > kMaxEntries)
    status = status.then({SL_TEXT("bucket", "The first %1 of %2 entries are shown."), kMaxEntries, count});
  if (count == 0) status = SL_TEXT("bucket", "There is no folder at this URL.");
  m_status->setText(listing.problem.isEmpty() ? translated(status) : listing.problem);
}

}  // namespace savelens
