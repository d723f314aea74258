#pragma once

#include <QWidget>

#include "widgets/document/document.h"
#include "widgets/window/commands.h"

class QLineEdit;
class QStackedWidget;

namespace savelens {

class StartPage;
class Workspace;

/// One tab of the window: the start page, a model, or the verdicts on several.
class ModelTab : public QWidget {
 public:
  ModelTab(const Commands& commands, const Target& target);
  ~ModelTab() override;

  [[nodiscard]] Document& document() { return m_document; }
  [[nodiscard]] StartPage* startPage() const { return m_start; }
  [[nodiscard]] Workspace* workspace() const { return m_workspace; }
  /// It shows the start page, and waits for nothing.
  [[nodiscard]] bool isBlank() const;
  [[nodiscard]] QString title() const;

  void judgeAll(std::vector<std::string> paths);
  void find();
  /// A repair that gives something up is ticked only if its finding is `askedFor`.
  void exportCopy(std::optional<size_t> askedFor = {});
  void exportCut();
  void saveReport();

 private:
  Document m_document;
  QStackedWidget* m_stack;
  StartPage* m_start;
  QLineEdit* m_search;
  Workspace* m_workspace;
};

}  // namespace savelens
