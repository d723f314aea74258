#pragma once

#include "core/analysis/network/summarize.h"
#include "widgets/common/job.h"

namespace savelens {

/// The summary of the open model's network, which is computed only once a panel has asked for it.
class Figures : public QObject {
  Q_OBJECT

 public:
  Figures();

  void setModel(ModelPtr model);
  /// Another source has other inputs, so their sizes are forgotten.
  void setSource(NetworkSource source);
  void setSizes(InputSizes sizes);
  void want();
  /// For what is only nice to have.
  void wantIfSmall();

  [[nodiscard]] const InputSizes& sizes() const { return m_sizes; }
  /// Null until it is there. It keeps its model alive.
  [[nodiscard]] const std::shared_ptr<const Summary>& summary() const { return m_summary; }

 signals:
  void sizesChanged();
  void summarized();
  void failed(const QString& reason);

 private:
  void start();

  Job m_job;
  ModelPtr m_model;
  std::optional<NetworkSource> m_source;
  InputSizes m_sizes;
  std::shared_ptr<const Summary> m_summary;
};

}  // namespace savelens
