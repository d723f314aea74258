#include "widgets/window/change_notice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "core/platform/path.h"
#include "core/storage/file_system.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace savelens {
namespace {

/// A new step shows in the state file, which is among them.
std::vector<std::string> pathsOf(const Model& model) {
  if (!model.containers.empty()) return {model.containers.front().path};
  std::vector<std::string> paths{model.requestedPath};
  for (const ModelFile& file : model.files) paths.push_back(joinPath(model.folder, file.name));
  return paths;
}

/// The first look comes after the reading, and a trainer may have written in between. The sizes are known from then.
std::vector<std::pair<uint64_t, int64_t>> asOpened(const Model& model,
                                                   std::vector<std::pair<uint64_t, int64_t>> stamps) {
  for (size_t id = 0; id < model.files.size() && model.containers.empty(); ++id)
    if (model.files[id].content || !model.files[id].present) stamps[id + 1].first = model.files[id].size;
  return stamps;
}

}  // namespace

ChangeNotice::ChangeNotice(Document& document) : m_document(document) {
  QPushButton* reload = pushButton(translated(SL_TEXT("window", "Reload")), "reload");
  QPushButton* ignore = iconButton("close", translated(SL_TEXT("window", "Keep what is shown")), "ignoreChange");
  setObjectName("changeNotice");
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  stack(this, {strip({plainLabel(translated(SL_TEXT("window", "The files have changed since they were read."))), reload,
                      nullptr, ignore},
                     "changed")});
  hide();
  connect(reload, &QPushButton::clicked, &document, &Document::reload);
  connect(ignore, &QPushButton::clicked, this, [this] {
    m_known = m_latest;
    hide();
  });
  connect(&document, &Document::modelChanged, this, [this] {
    m_job.abandon();
    m_known.reset();
    hide();
    look();
  });
  connect(&m_timer, &QTimer::timeout, this, [this] {
    if (parentWidget()->isVisible()) look();
  });
  m_timer.start(2000);
}

void ChangeNotice::look() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  if (!snapshot || snapshot->model->isRemote() || m_job.running()) return;
  m_job.start(
      [model = snapshot->model](Progress&) {
        Stamps stamps;
        for (const std::string& path : pathsOf(*model)) {
          const FileInfo info = model->origin->info(path);
          stamps.push_back(info.kind == EntryKind::File ? std::pair(info.size, info.modifiedNanoseconds)
                                                        : std::pair<uint64_t, int64_t>(0, static_cast<int>(info.kind)));
        }
        return stamps;
      },
      [this](Stamps stamps) {
        m_latest = std::move(stamps);
        if (!m_known) m_known = asOpened(*m_document.snapshot()->model, m_latest);
        setVisible(m_known != m_latest);
      });
}

}  // namespace savelens
