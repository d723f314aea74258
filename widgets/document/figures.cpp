#include "widgets/document/figures.h"

namespace savelens {

Figures::Figures() {
  connect(&m_job, &Job::failed, this, &Figures::failed);
}

void Figures::setModel(ModelPtr model) {
  m_job.abandon();
  m_model = std::move(model);
  m_source.reset();
  m_sizes.clear();
  m_summary.reset();
}

void Figures::setSource(NetworkSource source) {
  m_source = source;
  setSizes({});
}

void Figures::setSizes(InputSizes sizes) {
  if (std::exchange(m_sizes, std::move(sizes)) != m_sizes) emit sizesChanged();
  start();
}

void Figures::want() {
  if (m_model && !m_summary && !m_job.running()) start();
}

void Figures::wantIfSmall() {
  if (m_model && !m_model->graphs.empty() && m_model->graphs.front().top.nodes.size() <= Measurements::kMaxUnasked)
    want();
}

void Figures::start() {
  m_job.start(
      [model = m_model, source = m_source, sizes = m_sizes](Progress&) {
        const auto both =
            std::make_shared<const std::pair<ModelPtr, Summary>>(model, summarizeNetwork(*model, source, sizes));
        return std::shared_ptr<const Summary>(both, &both->second);
      },
      [this](std::shared_ptr<const Summary> summary) {
        m_summary = std::move(summary);
        emit summarized();
      });
}

}  // namespace savelens
